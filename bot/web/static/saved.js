// What this browser remembers: who it is, and what was not yet sent. The budgets are on the server.

// crypto.randomUUID is missing on plain HTTP beyond localhost.
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const browser = localStorage.getItem("allot:browser") ?? randomId();
localStorage.setItem("allot:browser", browser);
localStorage.removeItem("allot:conversations"); // The first release kept titles here.

/** `key` names a conversation. Its words stay with this tab, and its file, too large for that, with the browser. */
export const draftText = (key) => sessionStorage.getItem(`allot:draft:${key}`) ?? "";
export const draftFile = (key) => inFiles((files) => files.get(key));

export function keepText(key, text) {
  if (text) sessionStorage.setItem(`allot:draft:${key}`, text);
  else sessionStorage.removeItem(`allot:draft:${key}`);
}

/** Drop the drafts of a conversation's forms too. */
export function dropForms(key) {
  const names = Object.keys(sessionStorage).filter((name) => name.startsWith(`allot:draft:${key}/`));
  for (const name of names) sessionStorage.removeItem(name);
}

export const keepFile = (key, file) => inFiles((files) => (file ? files.put(file, key) : files.delete(key)));

const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const opening = indexedDB.open("allot");
opening.onupgradeneeded = () => opening.result.createObjectStore("files");
const database = settled(opening);

const inFiles = async (ask) => settled(ask((await database).transaction("files", "readwrite").objectStore("files")));
