// The conversation on show: which one it is, and its turns.

import * as composer from "./composer.js";
import { _, announce, byId, h, language } from "./dom.js";
import { ask } from "./form.js";
import { drawReply, drawSaid, gist } from "./reply.js";
import * as saved from "./saved.js";
import { call } from "./server.js";
import * as sidebar from "./sidebar.js";

const POLL_MS = 700;
const REMINDER_MS = 60_000;
const NEW = "new";
const log = byId("log");
const controls = { press, example: composer.write, addressOf: sidebar.addressOf };
const page = { busy: true, limits: {}, loaded: false, spent: [] };
const otherTabs = new BroadcastChannel("allot");
/** Replaced on each change of conversation, so that a late answer can tell that it is no longer on show. */
let place;
/** The last message that got no answer. Sent again under its id, it cannot be acted on twice. */
let unanswered;

const draftKey = () => (location.hash.length > 1 ? place.conversation : NEW);

async function open() {
  const named = /^#([0-9a-f]{32})$/.exec(location.hash)?.[1];
  const here = (place = { browser: saved.browser, conversation: named ?? saved.randomId() });
  Object.assign(page, { busy: true, loaded: false });
  log.replaceChildren();
  composer.complain("");
  composer.turnTo(draftKey());
  await reported(catchUp(here));
  if (here === place) setBusy(false);
}

/** Draw the history, and keep asking for it while a turn from before the reload is still under way. */
async function catchUp(here) {
  let before = null;
  for (;;) {
    const { exchanges, limits, has_key: hasKey, ...around } = await call("history", here);
    if (here !== place) return;
    Object.assign(page, { limits, loaded: true, reminded: exchanges.at(-1)?.id });
    document.body.classList.toggle("has-key", hasKey);
    takeIn(around);
    const pending = exchanges.filter((each) => each.pending).length;
    if (pending !== before) {
      const turns = exchanges.map(({ said, reply }) => [said && drawSaid(said), reply && drawReply(reply, controls)]);
      log.replaceChildren(...turns.flat().filter(Boolean));
      setBusy(pending > 0);
      if (turns.length) reveal(...turns.at(-1).filter(Boolean));
      if (before && exchanges.at(-1)?.reply) announce(gist(exchanges.at(-1).reply));
    }
    if (!pending) return follow(around);
    before = pending;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** What the server says with every answer: the browser's budgets, and the buttons that are used up. */
function takeIn({ budgets, spent }) {
  page.spent = spent;
  sidebar.draw(budgets, place.conversation, { rename, erase });
}

/** The server words the page, so it is loaded again for a conversation in another language. */
function follow(around) {
  if (around.language !== language && log.childElementCount) location.replace(`?language=${around.language}${location.hash}`);
}

/** One turn, to its reply. Throws if Allot did not answer. */
async function send(message, shown) {
  const here = place;
  if (draftKey() === NEW) composer.handTo(here.conversation);
  history.replaceState(null, "", `#${here.conversation}`);
  if (!page.loaded) await catchUp(here);
  const content = JSON.stringify([here, message]);
  const id = unanswered?.content === content ? unanswered.id : saved.randomId();
  const said = log.appendChild(drawSaid(shown));
  composer.complain("");
  setBusy(true);
  reveal(said);
  try {
    unanswered = { content, id };
    const { reply, forgotten, first, ...around } = await call("send", { ...here, ...message, id });
    unanswered = null;
    if (forgotten) dropDrafts(here.conversation);
    otherTabs.postMessage({ conversation: here.conversation, forgotten });
    takeIn(here === place ? around : { ...around, spent: page.spent });
    if (here !== place) return reply;
    if (forgotten || first) log.replaceChildren(...(forgotten ? [] : [said]));
    if (reply) show(reply, { focus: message.kind !== "message", said });
    else announce(_("no_reply"));
    if (!forgotten) setTimeout(() => here === place && follow(around));
    return reply;
  } catch (error) {
    said.remove();
    throw error;
  } finally {
    if (here === place) setBusy(false);
  }
}

/** A reminder is the one reply that nobody here asked for. */
async function lookForReminders() {
  const here = place;
  if (page.busy || !page.loaded || document.hidden || !log.childElementCount) return;
  const { exchanges } = await call("history", here).catch(() => ({ exchanges: [] }));
  const last = exchanges.at(-1);
  if (here !== place || page.busy || !last?.reply || last.said || last.id === page.reminded) return;
  page.reminded = last.id;
  show(last.reply, {});
}

function dropDrafts(conversation) {
  composer.discard(conversation);
  saved.dropForms(conversation);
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

async function say(text, attachments = []) {
  const shown = [text.trim(), ...attachments.map((file) => file.name)].filter(Boolean).join("\n");
  const sending = send({ kind: "message", text, attachments }, shown);
  if (!(await reported(sending))) return "lost";
  return (await sending)?.kind === "error" ? "refused" : "taken";
}

function press({ label, token, opens_form: opensForm }) {
  if (!page.busy && !page.spent.includes(token)) reported(opensForm ? openForm(token) : send({ kind: "button", token }, label));
}

async function openForm(token) {
  const { form, reply } = await call("form", { ...place, token });
  if (reply) return show(reply, { focus: true });
  if (document.querySelector("dialog")) return;
  const submit = (fields) => {
    const text = inWords(form, fields);
    return send({ kind: "form", token: form.token, fields, text }, text);
  };
  const sent = await ask(form, submit, `${draftKey()}/${form.title}`);
  if (sent) log.lastElementChild.focus({ preventScroll: true });
}

/** A filled-in form, for the log. Beside a choice, a bare value would not say what it is. */
function inWords({ title, fields }, values) {
  const labelled = fields.some(({ options }) => options.length);
  const line = ({ name, label, options }) => {
    const value = options.find((each) => each.value === values[name])?.label ?? values[name];
    return labelled ? `${label}: ${value}` : value;
  };
  return fields.filter(({ name }) => values[name]).map(line).join("\n") || title;
}

function setBusy(busy) {
  page.busy = busy;
  byId("working").hidden = !busy;
  byId("welcome").hidden = log.childElementCount > 0;
  composer.invite(log.querySelector(".plan, .no_plan") !== null);
  if (busy) announce(_("thinking"));
  for (const button of document.querySelectorAll("[data-sends]")) {
    button.ariaDisabled = busy || page.spent.includes(button.dataset.token) ? "true" : null;
  }
}

/** Scroll to the start of a turn, or to its reply where a long message would push that out of sight. */
function reveal(said, reply) {
  const start = !reply || (said?.isConnected && said.offsetHeight < innerHeight / 4) ? said : reply;
  const scroll = () => start.scrollIntoView({ block: "start" });
  for (const chart of log.querySelectorAll("img")) chart.onload = scroll;
  scroll();
}

/** A command about one of the listed budgets is given in that budget, so that its answer has a place. */
async function command({ id }, text) {
  byId("menu").hidePopover();
  if (id !== place.conversation) {
    history.pushState(null, "", `#${id}`);
    await open();
  }
  return send({ kind: "command", text }, text);
}

function rename(budget) {
  const fields = [{ name: "title", label: _("name"), value: budget.title, required: true }];
  ask({ title: _("rename_title"), submit: _("save"), fields }, ({ title }) => command(budget, `call this budget ${title}`));
}

function erase(budget) {
  reported(command(budget, "forget"));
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
byId("stop").addEventListener("click", () => reported(call("stop", place)));
setInterval(lookForReminders, REMINDER_MS);
otherTabs.onmessage = ({ data }) => {
  if (data.forgotten) dropDrafts(data.conversation);
  if (page.busy) return;
  const here = place;
  const stale = data.forgotten || data.conversation === here.conversation;
  reported(stale ? catchUp(here) : call("history", here).then((around) => here === place && takeIn(around)));
};
composer.listen(page, say);
open();
