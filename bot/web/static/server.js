// Requests to Allot, with the token when it demands one.

import { _ } from "./dom.js";
import { ask } from "./form.js";

const TOKEN = "allot:token";
const SIGN_IN = {
  title: _("needs_token"),
  submit: _("proceed"),
  fields: [
    {
      name: "token",
      label: _("token"),
      hint: _("token_hint"),
      required: true,
      secret: true,
    },
  ],
};

/** The token dialog, while it is open. Other requests wait for it. */
let signingIn = null;

/** A GET, or with a JSON text a POST. */
export async function request(path, json) {
  let response = await attempt(path, json, sessionStorage.getItem(TOKEN));
  if (response.status !== 401) return response;
  if (signingIn) return signingIn.then(() => request(path, json));
  signingIn = signIn(path, json).finally(() => (signingIn = null));
  return signingIn;
}

async function signIn(path, json) {
  let response;
  const accepted = await ask(SIGN_IN, async ({ token }) => {
    response = await attempt(path, json, token);
    if (response.status === 401) throw new Error(_("wrong_token"));
    sessionStorage.setItem(TOKEN, token);
  });
  if (!accepted) throw new Error(_("no_token"));
  return response;
}

/** The answer to one of the page's own calls. What it throws is worded for a person. */
export async function call(name, body) {
  const response = await request(`chat/${name}`, JSON.stringify(body));
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Error(answer?.detail ?? _("no_answer", { status: response.status }));
}

async function attempt(path, json, token) {
  const headers = { "content-type": "application/json" };
  // A header holds bytes, and the server compares the token's UTF-8.
  if (token) headers.authorization = `Bearer ${String.fromCharCode(...new TextEncoder().encode(token))}`;
  try {
    return await fetch(path, { method: json === undefined ? "GET" : "POST", headers, body: json });
  } catch {
    throw new Error(_("unreachable"));
  }
}
