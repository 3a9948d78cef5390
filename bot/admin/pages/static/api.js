// The admin API, with the session's cookie and its CSRF token.

import { h } from "./dom.js";

const SESSION = "/admin/session";
let csrfToken = null;
let signingIn = null;

export function query(values) {
  const text = new URLSearchParams(
    Object.entries(values).filter(([, value]) => value !== "" && value != null),
  );
  return text.size ? `?${text}` : "";
}

// route`/turns/${id}` escapes each value.
export const route = (parts, ...values) => String.raw(parts, ...values.map(encodeURIComponent));

async function send(method, url, body, more = {}) {
  const json = body !== undefined && !(body instanceof FormData);
  const headers = { "X-CSRF-Token": csrfToken ?? "", ...(json && { "Content-Type": "application/json" }) };
  try {
    return await fetch(url, {
      method,
      headers: { ...headers, ...more },
      body: json ? JSON.stringify(body) : body,
    });
  } catch {
    throw new Error("The server did not answer. Is it running?");
  }
}

async function read(response) {
  const data = await response.json().catch(() => null);
  if (response.ok) return data;
  const error = new Error(data?.detail ?? `The server answered ${response.status}.`);
  throw Object.assign(error, { status: response.status });
}

// When the session has ended the request waits for a new one, so nothing that was typed is lost.
async function signedIn(method, path, ...content) {
  const used = csrfToken;
  const response = await send(method, `/admin/api${path}`, ...content);
  if (response.status !== 401 && response.status !== 403) return response;
  await openSession();
  return csrfToken === used ? response : send(method, `/admin/api${path}`, ...content);
}

export const api = async (method, path, body, headers) => read(await signedIn(method, path, body, headers));

// For what the operator did not ask for, and must not be interrupted by.
export const getQuietly = async (path, values = {}) =>
  read(await send("GET", `/admin/api${path}${query(values)}`));

// A plain link would save a refusal as the file, or nothing, and not say so.
export async function download(path, name) {
  const response = await signedIn("GET", path);
  if (!response.ok) await read(response);
  const file = await response.blob().catch(() => Promise.reject(new Error("The export broke off.")));
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const get = (path, values = {}) => api("GET", path + query(values));

// For what a dialog will show. It gives null if the operator has left meanwhile, so that none opens elsewhere.
export async function getIfStillHere(path, values) {
  const here = location.hash;
  const data = await get(path, values);
  return location.hash === here ? data : null;
}

const currentToken = async () => (await read(await send("GET", SESSION))).csrf_token;

export async function openSession() {
  csrfToken = (await currentToken()) ?? (await (signingIn ??= signIn()));
  signingIn = null;
}

export async function signOut() {
  csrfToken = await currentToken();
  await read(await send("DELETE", SESSION));
  location.reload();
}

function signIn() {
  const token = h("input", { type: "password", required: true, autocomplete: "current-password" });
  const problem = h("p.problem", { role: "alert" });
  const form = h(
    "form.stack",
    h("h1.brand", h("img", { src: "/admin/static/icon.svg", alt: "" }), "Offhand"),
    h("label", "Admin token", token),
    problem,
    h("button.primary", "Sign in"),
    h(
      "p.muted",
      "It is ",
      h("code", "OFFHAND_ADMIN_TOKEN"),
      ", or else the file ",
      h("code", "admin_token"),
      " in the data folder.",
    ),
  );
  const dialog = h("dialog.sign-in", { "aria-label": "Sign in", onclose: () => dialog.showModal() }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      try {
        resolve((await read(await send("POST", SESSION, { token: token.value }))).csrf_token);
        dialog.remove();
      } catch (error) {
        problem.textContent = error.message;
        token.select();
      }
    });
  });
}
