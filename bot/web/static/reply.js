// A Reply as elements. `on.press(button)`, `on.example(text)` and `on.addressOf(plan)` serve its controls.

import { _, h, icon } from "./dom.js";

const FIRST_ROWS = 40;
const FIRST_ITEMS = 15;
const UNMARKED = ["list", "examples"];

export function drawSaid(text) {
  const scrolls = text.length > 300 || text.split("\n").length > 10;
  const body = h(text.includes("\t") ? "pre" : "p", { dir: "auto", tabindex: scrolls && "0" }, text);
  return h("div.said", {}, h("span.unseen", {}, _("you"), " "), body);
}

export function drawReply(reply, on) {
  const { title, summary, rows, tables, grid, sections, footnotes } = reply;
  const card = title || rows.length || tables.length || sections.length;
  return h(
    `article.reply.${reply.kind}.${card ? "card" : "remark"}`,
    { tabindex: "-1", "aria-label": title ? `Allot: ${title}` : "Allot" },
    (title || summary) && h("header", {}, title && words("h2", title), summary && words("p.summary", summary)),
    reply.paragraphs.map((text) => words("p.paragraph", text)),
    rows.length && drawPlan(rows),
    grid ? drawEither(tables, grid) : tables.map(drawTable),
    sections.map((section) => drawSection(section, title ? "h3" : "h2", on)),
    footnotes.length && h("ul.footnotes", {}, footnotes.map((text) => words("li", text))),
    reply.files.map(drawFile),
    drawButtons(reply.buttons, on),
  );
}

/** What a screen reader says when a reply arrives. The rest is there to be read at leisure. */
export function gist(reply) {
  const parts = [reply.title, reply.summary, ...reply.paragraphs];
  return parts.filter(Boolean).join(". ") || reply.sections[0]?.title || _("replied");
}

/** Isolated, so that a right-to-left name cannot reorder the figures beside it. */
const words = (selector, text, attributes = {}) => h(selector, attributes, h("bdi", {}, text));

// The roles are spelt out because some browsers drop a table's meaning once it is laid out as a grid.
function drawPlan(rows) {
  const barred = rows.some((row) => row.share);
  const headings = [_("line"), _("amount"), barred && _("share"), _("note")].filter(Boolean);
  const head = h("tr", { role: "row" }, headings.map((text) => h("th", { role: "columnheader" }, text)));
  const body = h("tbody", { role: "rowgroup" });
  const table = h("table", { role: "table", "aria-label": _("plan") }, h("thead.unseen", { role: "rowgroup" }, head), body);
  const more = fill(body, rows, FIRST_ROWS, (row) => drawRow(row, barred));
  return h(barred ? "div.rows.barred" : "div.rows", {}, table, more);
}

function drawRow(row, barred) {
  const bar = h("i");
  bar.style.width = row.bar ? `max(3px, ${row.bar * 100}%)` : "0";
  return h(
    `tr.${row.role}`,
    { role: "row" },
    words("th", row.label, { role: "rowheader" }),
    barred && h("td.bar", { "aria-hidden": "true" }, bar),
    words("td.figure", row.figure, { role: "cell" }),
    barred && words("td.share", row.share, { role: "cell" }),
    words("td.note", row.note, { role: "cell" }),
  );
}

// The style sheet shows one of the two, by the room that there is.
function drawEither(folded, whole) {
  return h("div.either", {}, h("div.folded", {}, folded.map(drawTable)), h("div.whole", {}, drawTable(whole)));
}

// It scrolls sideways under its labels, so it takes the focus for people with only a keyboard.
function drawTable({ headings, rows }) {
  const head = h("tr", {}, headings.map((text) => words("th", text, { scope: "col" })));
  const draw = ({ cells: [label, ...figures], role }) =>
    h(`tr.${role}`, {}, words("th", label, { scope: "row" }), figures.map((text) => words("td", text)));
  return h("div.grid", { tabindex: "0" }, h("table", {}, h("thead", {}, head), h("tbody", {}, rows.map(draw))));
}

function drawSection({ kind, title, items, note }, heading, on) {
  const list = h("ul");
  const more = fill(list, items, FIRST_ITEMS, (item) => drawItem(item, kind, on));
  return h(
    `div.section.${kind}.${items.length ? "filled" : "empty"}`,
    {},
    title && h(heading, {}, !UNMARKED.includes(kind) && icon(kind), h("bdi", {}, title)),
    items.length && list,
    more,
    note && words("p.aside", note),
  );
}

function drawItem(item, kind, on) {
  const example = { type: "button", title: _("use_example"), click: () => on.example(item.text) };
  // A numbered rule is an English sentence, even when it opens with a right-to-left name.
  const sentence = h("span", {}, h("bdi", { dir: item.number !== null && "ltr" }, item.text));
  const text = kind === "examples" ? h("button.example", example, item.text) : sentence;
  const address = item.plan && on.addressOf(item.plan);
  return h(
    "li",
    {},
    item.number !== null && h("span.number", {}, `${item.number}`),
    h(
      "div",
      {},
      h("p.rule", {}, text, " ", item.note && words("span.aside", item.note)),
      item.details.map((detail) => words("p.detail", detail)),
      drawButtons(item.buttons, on, address && h("a.button", { href: address }, _("open"))),
    ),
  );
}

/** Draw the start of a long list, and return a button that draws the rest. */
function fill(parent, entries, first, draw) {
  const shown = entries.length > first * 1.5 ? first : entries.length;
  parent.append(...entries.slice(0, shown).map(draw));
  if (shown === entries.length) return null;
  const click = ({ currentTarget }) => {
    const rest = entries.slice(shown).map(draw);
    parent.append(...rest);
    rest[0].tabIndex = -1;
    rest[0].focus();
    currentTarget.remove();
  };
  return h("button.more", { click }, _("show_more", { number: entries.length - shown }));
}

function drawButtons(buttons, on, link) {
  const draw = (button) => {
    const attributes = { "data-sends": true, "data-token": button.token, "aria-haspopup": button.opens_form && "dialog" };
    return words(`button.${button.style}`, button.label, { ...attributes, click: () => on.press(button) });
  };
  return buttons.length && h("p.buttons", {}, link, buttons.map(draw));
}

function drawFile(file) {
  const bytes = Uint8Array.from(atob(file.data), (char) => char.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: file.media_type }));
  return h(
    "div.file",
    {},
    file.media_type === "image/png" && h("img", { src: href, alt: file.alt_text || file.name }),
    h("a.button", { href, download: file.name }, icon("download"), h("span.unseen", {}, _("download"), " "), file.name),
  );
}
