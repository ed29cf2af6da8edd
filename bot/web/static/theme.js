// A classic script, so that a chosen theme is in place before the first paint.
document.documentElement.style.colorScheme = localStorage.getItem("allot:theme") ?? "";

addEventListener("click", ({ target }) => {
  if (!target.closest("#theme")) return;
  const { style } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = system === "dark" ? "light" : "dark";
  style.colorScheme = style.colorScheme === other ? "" : other;
  localStorage.setItem("allot:theme", style.colorScheme);
});
