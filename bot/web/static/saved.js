// What this browser remembers: who it is and its list of conversations. The messages are on the server.

const LIST = "allot:conversations";
const MOST_LISTED = 200;

// crypto.randomUUID is missing on plain HTTP beyond localhost.
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const browser = localStorage.getItem("allot:browser") ?? randomId();
localStorage.setItem("allot:browser", browser);

export const conversations = () => JSON.parse(localStorage.getItem(LIST) ?? "[]");

/** Put a conversation first in the list. Until it has a plan, its first words name it. */
export function remember(id, { title, words }) {
  const known = conversations().find((each) => each.id === id);
  const entry = { id, title: (title || known?.title || words).slice(0, 100) };
  localStorage.setItem(LIST, JSON.stringify([entry, ...others(id)].slice(0, MOST_LISTED)));
}

export function forget(id) {
  localStorage.setItem(LIST, JSON.stringify(others(id)));
}

const others = (id) => conversations().filter((each) => each.id !== id);
