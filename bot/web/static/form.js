// A Form as a modal dialog.

import { _, h } from "./dom.js";
import * as saved from "./saved.js";

/**
 * Resolves to true once `submit(values)` has succeeded, or to false on Cancel.
 * If `submit` throws, the dialog stays open with the reason and all that was typed.
 * With a `key`, what was typed before Cancel, Escape or a reload is there when the form opens again.
 */
export function ask(form, submit, key) {
  const kept = JSON.parse((key && saved.draftText(key)) || "{}");
  const values = () => Object.fromEntries(new FormData(body));
  const input = () => key && saved.keepText(key, JSON.stringify(values()));
  const alert = h("p.trouble", { role: "alert" });
  const fields = form.fields.map((field) => drawField({ ...field, value: kept[field.name] ?? field.value }));
  const send = h("button.primary", {}, form.submit);
  const cancel = h("button", { type: "button", click: () => dialog.close() }, _("cancel"));
  const body = h("form", { submit: submitted, input }, h("h2", {}, form.title), fields, alert, h("p.buttons", {}, cancel, send));
  const dialog = h("dialog", { "aria-label": form.title }, body);

  async function submitted(event) {
    event.preventDefault();
    if (send.ariaDisabled) return;
    Object.assign(send, { ariaDisabled: "true", textContent: _("working") });
    try {
      await submit(values());
      if (key) saved.keepText(key, "");
      dialog.close("sent");
    } catch (error) {
      alert.textContent = error.message;
      Object.assign(send, { ariaDisabled: null, textContent: form.submit });
    }
  }

  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "sent");
    }),
  );
}

function drawField(field) {
  const id = `field-${field.name}`;
  const control = drawControl(field, {
    id,
    name: field.name,
    required: field.required,
    "aria-describedby": field.hint && `${id}-hint`,
  });
  control.value = field.value ?? "";
  return h(
    "div.field",
    {},
    h("label", { for: id }, field.label),
    control,
    field.hint && h("p.hint", { id: `${id}-hint` }, field.hint),
  );
}

function drawControl({ options = [], multiline, secret }, attributes) {
  if (options.length) {
    const choices = options.map(({ value, label }) => new Option(label, value));
    return h("select", attributes, new Option(_("choose"), ""), choices);
  }
  if (multiline) return h("textarea", { ...attributes, rows: "3", dir: "auto" });
  return h("input", { ...attributes, type: secret && "password", autocomplete: "off", dir: "auto" });
}
