// The message box and its file. What was typed outlives a reload, and comes back if it could not be sent.

import { _, announce, byId } from "./dom.js";

const DRAFT = "allot:draft";
const box = byId("message");
const picker = byId("file");
const attached = byId("attached");
let file = null;

export function complain(text) {
  byId("trouble").textContent = text;
}

export const focus = () => box.focus();

/** Add to what is already there. */
export function write(text) {
  setText([text, box.value].filter(Boolean).join("\n"));
  focus();
}

export function invite(hasPlan) {
  box.placeholder = hasPlan ? _("ask_change") : _("write_budget");
}

/** `send(text, attachments)` resolves to whether Allot took the message. `page` gives `busy` and `limits`. */
export function listen(page, send) {
  setText(sessionStorage.getItem(DRAFT) ?? "");
  box.addEventListener("input", () => sessionStorage.setItem(DRAFT, box.value));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    box.form.requestSubmit();
  });
  box.form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const [text, sent] = [box.value, file];
    if (page.busy || !(text.trim() || sent)) return;
    if (text.length > page.limits.text_length) {
      return complain(_("too_long", { limit: page.limits.text_length }));
    }
    setText("");
    setFile(null);
    if (await send(text, sent ? [sent] : [])) return;
    write(text);
    setFile(file ?? sent);
  });
  listenForFiles((files) => choose(files, page.limits.file_bytes));
}

function listenForFiles(take) {
  byId("attach").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    take([...picker.files]);
    picker.value = "";
  });
  attached.querySelector("button").addEventListener("click", () => {
    setFile(null);
    focus();
  });
  // Copied cells come as text and as a picture of them. The text is what is wanted.
  box.addEventListener("paste", ({ clipboardData }) => {
    if (!clipboardData.getData("text/plain")) take([...clipboardData.files]);
  });
  for (const name of ["dragover", "dragleave", "drop"]) {
    addEventListener(name, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      box.form.classList.toggle("target", name === "dragover");
      if (name === "drop") take([...event.dataTransfer.files]);
    });
  }
}

function choose([chosen, ...others], mostBytes) {
  if (!chosen) return;
  if (others.length) return complain(_("one_file"));
  if (chosen.size > mostBytes) {
    return complain(_("too_large", { file: chosen.name, megabytes: mostBytes / 2 ** 20 }));
  }
  const reader = new FileReader();
  reader.onerror = () => complain(_("unopened", { file: chosen.name }));
  reader.onload = () => {
    complain("");
    setFile({ name: chosen.name, data: reader.result.split(",")[1] ?? "" });
    announce(_("attached", { file: chosen.name }));
    focus();
  };
  reader.readAsDataURL(chosen);
}

function setText(text) {
  box.value = text;
  sessionStorage.setItem(DRAFT, text);
}

function setFile(next) {
  file = next;
  attached.hidden = !next;
  attached.querySelector("span").textContent = next?.name ?? "";
}
