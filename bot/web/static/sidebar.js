// The list of this browser's budgets.

import { _, byId, h, icon } from "./dom.js";

let listed = [];

export const addressOf = (plan) => {
  const budget = listed.find((each) => each.plan === plan);
  return budget && `#${budget.id}`;
};

/** `on.rename(budget)` and `on.erase(budget)` are what its buttons do. */
export function draw(budgets, current, on) {
  listed = budgets;
  const entry = (budget) => {
    const { id, title, note, plan } = budget;
    const tool = (name, label) =>
      h("button.quiet.square", { "aria-label": label, title: label, click: () => on[name](budget) }, icon(name));
    const link = h("a", { href: `#${id}`, title, "aria-current": id === current && "page" }, h("bdi", {}, title), h("small", {}, note));
    return h("li", {}, link, plan && tool("rename", _("rename", { title })), tool("erase", _("erase", { title })));
  };
  byId("recent").replaceChildren(...budgets.map(entry));
  byId("recent-caption").hidden = !budgets.length;
}
