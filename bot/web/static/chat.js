// The conversation on show: which one it is, its turns, and the list of the others.

import * as composer from "./composer.js";
import { _, announce, byId, h } from "./dom.js";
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
  page.busy = true;
  log.replaceChildren();
  composer.complain("");
  listConversations();
  await reported(catchUp(here));
  if (here === place) setBusy(false);
}

/** Draw the history, and keep asking for it while a turn from before the reload is still under way. */
async function catchUp(here) {
  let before = null;
  for (;;) {
    const { exchanges, limits, has_key: hasKey } = await call("history", here);
    if (here !== place) return;
    page.limits = limits;
    document.body.classList.toggle("has-key", hasKey);
    const pending = exchanges.filter((each) => each.pending).length;
    if (pending !== before) {
      const turns = exchanges.map(({ said, reply }) => [drawSaid(said), reply && drawReply(reply, controls)]);
      log.replaceChildren(...turns.flat().filter(Boolean));
      setBusy(pending > 0);
      if (turns.length) reveal(...turns.at(-1));
      if (before && exchanges.at(-1)?.reply) announce(gist(exchanges.at(-1).reply));
    }
    if (!pending) return;
    before = pending;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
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
    const { reply, forgotten, title } = await call("send", { ...here, ...message, id });
    unanswered = null;
    if (forgotten) saved.forget(here.conversation);
    else if (title) saved.remember(here.conversation, { title });
    listConversations();
    if (here !== place) return;
    if (forgotten) log.replaceChildren();
    if (reply) show(reply, { focus: message.kind !== "message", said });
    else announce(_("no_reply"));
  } catch (error) {
    said.remove();
    throw error;
  } finally {
    if (here === place) setBusy(false);
  }
}

function show(reply, { focus, said }) {
  const drawn = log.appendChild(drawReply(reply, controls));
  setBusy(false);
  announce(gist(reply));
  if (focus && document.activeElement.id !== "message") drawn.focus({ preventScroll: true });
  reveal(said, drawn);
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
  composer.invite(log.querySelector(".plan, .no_plan") !== null);
  if (busy) announce(_("thinking"));
  for (const button of document.querySelectorAll("[data-sends]")) button.ariaDisabled = busy ? "true" : null;
}

/** Scroll to the start of a turn, or to its reply where a long message would push that out of sight. */
function reveal(said, reply) {
  const start = !reply || (said?.isConnected && said.offsetHeight < innerHeight / 4) ? said : reply;
  const scroll = () => start.scrollIntoView({ block: "start" });
  for (const chart of log.querySelectorAll("img")) chart.onload = scroll;
  scroll();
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
