// The message box and its file. A draft belongs to its conversation, outlives a reload, and comes back if it is not taken.

import { _, announce, byId } from "./dom.js";
import * as saved from "./saved.js";

const box = byId("message");
const picker = byId("file");
const attached = byId("attached");
let file = null;
/** Whose draft is in the box. */
let owner = "";

export function complain(text) {
  byId("trouble").textContent = text;
}

export const focus = () => box.focus();

/** Add to what is already there. */
export function write(text) {
  setText([text, box.value].filter(Boolean).join("\n"));
  focus();
}

/** Put away the draft on show, and take out this conversation's. */
export async function turnTo(key) {
  owner = key;
  box.value = saved.draftText(key);
  showFile(null);
  const kept = await saved.draftFile(key);
  if (kept && key === owner) showFile(kept);
}

/** The draft on show is this conversation's from now on. */
export function handTo(key) {
  const [text, held] = [box.value, file];
  discard(owner);
  owner = key;
  setText(text);
  setFile(held);
}

export function discard(key) {
  saved.keepText(key, "");
  saved.keepFile(key, null);
  if (key === owner) turnTo(key);
}

export function invite(hasPlan) {
  box.placeholder = hasPlan ? _("ask_change") : _("write_budget");
}

/** `send(text, attachments)` resolves to "taken", "refused" or "lost". `page` gives `busy` and `limits`. */
export function listen(page, send) {
  box.addEventListener("input", () => saved.keepText(owner, box.value));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    if (matchMedia("(pointer: coarse)").matches) return; // A touch keyboard has no Shift+Enter.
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
    const sending = send(text, sent ? [sent] : []);
    const from = owner;
    const fate = await sending;
    // A file that was refused by itself would only be refused again.
    if (fate !== "taken") giveBack(from, text, fate === "lost" || text.trim() ? sent : null);
  });
  listenForFiles((files) => choose(files, page.limits.file_bytes));
}

function giveBack(key, text, sent) {
  saved.keepText(key, [text, saved.draftText(key)].filter(Boolean).join("\n"));
  if (key !== owner) return sent && saved.keepFile(key, sent);
  box.value = saved.draftText(key);
  setFile(file ?? sent);
  focus();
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
  saved.keepText(owner, text);
}

function setFile(next) {
  showFile(next);
  saved.keepFile(owner, next);
}

function showFile(next) {
  file = next;
  attached.hidden = !next;
  attached.querySelector("span").textContent = next?.name ?? "";
}
