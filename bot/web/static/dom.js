// Every element is built here. A string child becomes a text node, so nobody's words are read as markup.

import WORDS from "./words.js";

export const language = document.documentElement.lang;

/** One of the templates in `bot/web/words.py`, with its named arguments. */
export const _ = (key, values = {}) =>
  WORDS[language][key].replace(/\{(\w+)\}/g, (_whole, name) => values[name].toLocaleString(language));

export const byId = (id) => document.getElementById(id);

/** Tell a screen reader. */
export function announce(text) {
  byId("status").textContent = text;
}

/** `h("p.note", {title}, "text", child)`. Empty attributes and children are left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `static/icons.svg#${name}`);
  svg.append(use);
  return svg;
}
