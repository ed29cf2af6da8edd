// The conversation on show: which one it is, its turns, and the list of the others.

import * as composer from "./composer.js";
import { byId, h } from "./dom.js";
import { ask } from "./form.js";
import { drawReply, drawSaid, gist } from "./reply.js";
import * as saved from "./saved.js";
import { call } from "./server.js";

const POLL_MS = 700;
const log = byId("log");
const controls = { press, example: composer.write };
const page = { busy: true, limits: {} };
/** Replaced on each change of conversation, so that a late answer can tell that it is no longer on show. */
let place;
/** The last message that got no answer. Sent again under its id, it cannot be acted on twice. */
let unanswered;

async function open() {
  const named = /^#([0-9a-f]{32})$/.exec(location.hash)?.[1];
  const here = (place = { browser: saved.browser, conversation: named ?? saved.randomId() });
  log.replaceChildren();
  byId("welcome").hidden = true;
  byId("menu").hidePopover();
  composer.complain("");
  listConversations();
  try {
    let history = await call("history", here);
    let drawn = 0;
    while (here === place) {
      adapt(history);
      const waiting = history.exchanges.findIndex((each) => each.pending);
      log.querySelectorAll(".pending").forEach((element) => element.remove());
      for (const { said, reply, pending } of history.exchanges.slice(drawn)) {
        const settled = waiting < 0 || drawn < waiting;
        log.appendChild(drawSaid(said)).classList.toggle("pending", !settled);
        if (settled && reply && !pending) log.append(drawReply(reply, controls));
        if (settled) drawn += 1;
      }
      setBusy(waiting >= 0);
      reveal([...log.querySelectorAll(".said")].at(-1));
      if (waiting < 0) return;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      history = await call("history", here);
    }
  } catch (error) {
    if (here !== place) return;
    setBusy(false);
    composer.complain(`${error.message} Reload the page to see this conversation.`);
  }
}

function adapt({ has_key: hasKey, limits }) {
  page.limits = limits;
  document.body.classList.toggle("has-key", hasKey);
}

/** One turn. Throws if Allot did not answer. */
async function send(message, shown) {
  const here = place;
  const content = JSON.stringify([here, message]);
  const id = unanswered?.content === content ? unanswered.id : saved.randomId();
  const said = log.appendChild(drawSaid(shown));
  history.replaceState(null, "", `#${here.conversation}`);
  saved.remember(here.conversation, { words: shown });
  listConversations();
  composer.complain("");
  setBusy(true);
  reveal(said);
  try {
    unanswered = { content, id };
    const { reply, forgotten } = await call("send", { ...here, ...message, id });
    unanswered = null;
    if (forgotten) saved.forget(here.conversation);
    else if (reply?.kind === "plan") saved.remember(here.conversation, { title: titleOf(reply) });
    listConversations();
    if (here !== place) return;
    if (forgotten) log.replaceChildren();
    if (reply) show(reply, { focus: message.kind !== "message", from: forgotten ? null : said });
  } catch (error) {
    said.remove();
    throw error;
  } finally {
    if (here === place) setBusy(false);
  }
}

/** "Offsite · v2" lists as "Offsite", with the first lines to tell it from other budgets. */
function titleOf({ title, rows }) {
  const labels = rows.slice(0, 4).map((row) => row.label);
  return `${title.split(" · ")[0]}: ${labels.join(", ")}`;
}

function show(reply, { focus, from }) {
  const drawn = log.appendChild(drawReply(reply, controls));
  setBusy(false);
  byId("status").textContent = gist(reply);
  if (focus && document.activeElement.id !== "message") drawn.focus({ preventScroll: true });
  // A long message would push its own answer out of sight.
  const reveals = () => reveal(from && from.offsetHeight < innerHeight / 4 ? from : drawn);
  drawn.querySelector("img")?.addEventListener("load", reveals);
  reveals();
}

/** Resolves to whether the work succeeded. A failure is shown over the message box. */
async function reported(work) {
  try {
    await work;
    return true;
  } catch (error) {
    composer.complain(error.message);
    return false;
  }
}

function say(text, attachments = []) {
  const shown = [text.trim(), ...attachments.map((file) => file.name)].filter(Boolean).join("\n");
  return reported(send({ kind: "message", text, attachments }, shown));
}

function press({ label, token, opens_form: opensForm }) {
  if (!page.busy) reported(opensForm ? openForm(token) : send({ kind: "button", token }, label));
}

async function openForm(token) {
  const { form, reply } = await call("form", { ...place, token });
  if (reply) return show(reply, { focus: true });
  if (document.querySelector("dialog")) return;
  const sent = await ask(form, (fields) => {
    const shown = Object.values(fields).filter(Boolean).join("\n") || form.title;
    return send({ kind: "form", token: form.token, fields }, shown);
  });
  if (sent) log.lastElementChild.focus({ preventScroll: true });
}

function setBusy(busy) {
  page.busy = busy;
  byId("working").hidden = !busy;
  byId("welcome").hidden = log.childElementCount > 0;
  composer.invite(log.querySelector(".plan") !== null);
  if (busy) byId("status").textContent = "Working it out…";
  for (const button of document.querySelectorAll("[data-sends]")) button.ariaDisabled = busy ? "true" : null;
}

function reveal(element) {
  if (element) element.scrollIntoView({ block: "start" });
}

function listConversations() {
  const listed = saved.conversations();
  const entry = ({ id, title }) =>
    h("li", {}, h("a", { href: `#${id}`, title, "aria-current": id === place.conversation && "page" }, title));
  byId("recent").replaceChildren(...listed.map(entry));
  byId("recent-caption").hidden = !listed.length;
}

function sayFromWelcome(text) {
  if (page.busy) return;
  say(text);
  byId("scroller").focus();
}

for (const example of byId("examples").querySelectorAll("button")) {
  example.addEventListener("click", () => sayFromWelcome(example.lastElementChild.textContent));
}
byId("help").addEventListener("click", () => sayFromWelcome("help"));
byId("by-form").addEventListener("click", () => press({ token: "", opens_form: true }));
byId("skip").addEventListener("click", composer.focus);
byId("menu").addEventListener("click", ({ target }) => target.closest("a") && byId("menu").hidePopover());
addEventListener("hashchange", open);
addEventListener("storage", listConversations);
composer.listen(page, say);
open();
