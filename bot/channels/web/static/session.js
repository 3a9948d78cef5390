// Whose chat this is, and requests in their name. A token is renewed when the server refuses it.

import { embedded, language, mode, stored, tellSite } from "./page.js";

const PATIENCE = 15_000;
const visitor = stored("localStorage", "visitor");
const linked = stored("sessionStorage", "token");
let current = null;
let finding = null;

// The server said no, so the same request would fail again. Any other error is worth another try.
export class Refused extends Error {}
export class SignedOut extends Error {}

const fragment = new URLSearchParams(location.hash.slice(1));
if (fragment.has("token")) {
  linked.set(fragment.get("token"));
  history.replaceState(null, "", location.pathname + location.search);
}
addEventListener("hashchange", () => location.reload());

async function checked(response) {
  if (response.ok) return response;
  if (response.status >= 500 || response.status === 408) throw new Error(response.statusText);
  const refusal = new Refused((await response.json().catch(() => null))?.detail);
  throw Object.assign(refusal, { status: response.status });
}

export function send(method, url, { body, headers, signal = AbortSignal.timeout(PATIENCE) } = {}) {
  headers = { "Accept-Language": language, "Content-Type": "application/json", ...headers };
  return fetch(url, { method, headers, signal, body: JSON.stringify(body) }).then(checked);
}

// Only a listed site can be the parent, since the browser lets no other frame this page.
const fromSite = () =>
  new Promise((resolve, reject) => {
    const answered = ({ source, data }) => {
      if (source !== parent || data?.offhand?.type !== "token") return;
      removeEventListener("message", answered);
      data.offhand.failed ? reject(new Error("The site gave no token.")) : resolve(data.offhand.token);
    };
    addEventListener("message", answered);
    tellSite({ type: "token" });
  });

async function fromAdminSession() {
  if (parent !== self) return null;
  try {
    const { csrf_token } = await (await send("GET", "/admin/session")).json();
    const headers = { "X-CSRF-Token": csrf_token };
    return csrf_token && (await (await send("POST", "/admin/api/chat-tokens", { headers })).json()).token;
  } catch (error) {
    // A proxy may keep /admin from the public, and in any way.
    if (error instanceof Refused || owner() !== "operator") return null;
    throw error;
  }
}

async function find(refused) {
  if (refused && visitor.get() === refused) visitor.set(null);
  const given = embedded ? await fromSite() : linked.get();
  if (given && given !== refused) return { token: given, owner: given.split(".").pop() };
  if (given) linked.set(null);
  const operators = await fromAdminSession();
  if (operators) return { token: operators, owner: "operator" };
  return mode === "open" ? { token: visitor.get(), owner: "visitor" } : { token: null, owner: null };
}

// Requests that were refused together share one renewal.
export async function renew(refused) {
  if (refused && current.token !== refused) return;
  await (finding ??= find(refused)
    .then((found) => void (current = found))
    .finally(() => (finding = null)));
}

export const owner = () => current?.owner;
// It changes with the chat: for another user of the site, or for a visitor who starts anew.
export const chatId = () => current?.token?.split(".").pop() ?? null;

// A visitor gets an identity with their first message, so that looking leaves nothing behind.
export async function identify(creating) {
  if (owner() === "visitor" && !current.token) {
    if (creating && !visitor.get()) {
      const { token } = await (await send("POST", "/chat/api/visitors")).json();
      visitor.set(visitor.get() ?? token); // Another tab may have been quicker.
    }
    current.token = visitor.get();
  }
  return current.token;
}

export async function call(method, path, { creating, ...options } = {}) {
  const asker = owner();
  for (const last of [false, true]) {
    const token = await identify(creating);
    if (!token || owner() !== asker) break;
    try {
      return await send(method, `/chat/api${path}`, { ...options, headers: { Authorization: `Bearer ${token}` } });
    } catch (error) {
      if (error.status !== 401) throw error;
      if (last) current = { token: null, owner: null };
      else await renew(token);
    }
  }
  throw new SignedOut();
}
