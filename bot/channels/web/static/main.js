// Puts the page together, and says what its controls do.

import { speaker } from "./bubbles.js";
import { h, put } from "./dom.js";
import { gate } from "./gate.js";
import { Log } from "./log.js";
import { Outbox } from "./outbox.js";
import { embedded, iconButton, language, sleep, stored, tellSite, words } from "./page.js";
import { call, chatId, owner, Refused, SignedOut } from "./session.js";
import { follow, reconnect } from "./updates.js";

const touch = matchMedia("(pointer: coarse)").matches;
const seen = stored("localStorage", "seen");
const typed = stored("sessionStorage", "typed");
const tapping = new Set();
let open = !embedded;
let focusing = !embedded; // A widget that is still open from the last page must not take the focus.
let loaded = false;
let toastTimer;

const outbox = new Outbox(() => log.draw());
const log = new Log(outbox, { tap, download, earlier, edit, help: () => say("/help") });
const input = h("textarea", { rows: 1, dir: "auto", enterkeyhint: "send", onkeydown, oninput });
input.placeholder = input.ariaLabel = words.placeholder;
const stopButton = iconButton("stop", { hidden: true, onclick: stop });
// Pressing it must not take the focus, or a phone's keyboard would close.
const sendButton = iconButton("send", { type: "submit", onmousedown: (event) => event.preventDefault() });
const composer = h("form.composer", { onsubmit }, input, stopButton, sendButton);
const badge = h("a.badge", { href: "/admin", hidden: true }, words.operator);
const offline = h("p.offline", { role: "status" });
const toast = h("p.toast", { role: "status" });
const announcer = h("div.unseen", { "aria-live": "polite" });
const close = () => tellSite({ type: "close" });
const logo = h("img", { src: "/chat/static/icon.svg", alt: "" });
const header = h("header", logo, h("h1", words.title), badge, embedded && iconButton("close", { onclick: close }));

function tell(text) {
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), 5000);
}

// Only a request that does no harm when repeated gets more than one try.
async function attempt(request, tries = 1) {
  try {
    return await request();
  } catch (error) {
    if (error instanceof SignedOut) return reconnect();
    if (tries > 1 && !(error instanceof Refused)) return sleep(1).then(() => attempt(request, tries - 1));
    tell((error instanceof Refused && error.message) || words.failed);
  }
}

const refocus = () => (touch ? log.scroller : input).focus({ preventScroll: true });

function say(text) {
  outbox.add(text);
  log.toEnd();
  if (document.activeElement !== input) refocus();
}

function oninput() {
  sendButton.disabled = !input.value.trim();
  input.style.height = "auto";
  if (input.value) input.style.height = `${input.scrollHeight}px`;
  typed.set({ owner: owner(), text: input.value });
}

function onkeydown(event) {
  // Safari reports the Enter that ends a composition only by its key code.
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing && event.keyCode !== 229) onsubmit(event);
}

function onsubmit(event) {
  event.preventDefault();
  const text = input.value.trim();
  if (!text) return;
  input.value = "";
  oninput();
  // As a message, it would wait behind the very turn that it is to stop.
  if (text.toLowerCase() === "/stop" && log.working) stop();
  else say(text);
}

function edit(message) {
  input.value = [message.text, input.value].filter(Boolean).join("\n");
  outbox.remove([message.id]);
  oninput();
  input.focus();
}

function stop() {
  refocus();
  attempt(() => call("POST", "/stop"));
}

async function tap({ key }, action) {
  const busy = action.startsWith("tick:") ? key + action : key;
  if (tapping.has(busy)) return;
  tapping.add(busy);
  refocus();
  const request = async () => (await call("POST", `/messages/${key}/taps`, { body: { action } })).json();
  const done = await attempt(request, 4);
  if (done?.confirmation && ["good", "bad"].includes(action)) tell(done.confirmation);
  tapping.delete(busy);
}

function earlier() {
  const request = () => call("GET", `/messages?before=${log.messages[0].key}`);
  attempt(async () => log.showEarlier(await (await request()).json()));
}

function download(name) {
  attempt(async () => {
    const href = URL.createObjectURL(await (await call("GET", "/export", { signal: null })).blob());
    h("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

function countUnread() {
  const last = log.messages.at(-1)?.key;
  const read = seen.get()?.[chatId()] ?? "";
  const looking = open && !document.hidden;
  if (looking && last > read) seen.set({ [chatId()]: last });
  const count = looking ? 0 : log.messages.filter(({ key, kind }) => kind !== "user" && key > read).length;
  document.title = count ? `(${count}) ${words.title}` : words.title;
  tellSite({ type: "unread", count });
}

function show(update) {
  if (update.another) {
    // A visitor's first message starts their chat, and its reply is news.
    loaded = outbox.messages.length > 0;
    badge.hidden = owner() !== "operator";
    input.value = typed.get()?.owner === owner() ? typed.get().text : "";
    outbox.resume();
  }
  const news = log.show(update).filter(({ kind }) => kind !== "user");
  if (loaded && news.length)
    put(announcer, news.map((message) => h("p", `${speaker(message.kind)}: ${log.textOf(message)}`)));
  loaded ||= !update.another;
  stopButton.hidden = !log.working;
  if (composer.hidden && owner()) {
    composer.hidden = log.element.hidden = false;
    oninput();
    if (focusing) refocus();
  }
  countUnread();
}

addEventListener("message", ({ source, data }) => {
  if (source !== parent || data?.offhand?.type !== "shown") return;
  ({ open, focusing } = data.offhand);
  if (focusing) refocus();
  countUnread();
});
addEventListener("keydown", (event) => event.key === "Escape" && !event.isComposing && close());
addEventListener("storage", countUnread);
document.addEventListener("visibilitychange", countUnread);

document.documentElement.lang = language;
document.title = words.title;
composer.hidden = log.element.hidden = true;
put(document.body, header, offline, log.element, toast, composer, announcer);
tellSite({ type: "ready" });
await follow(show, (connected) => (offline.textContent = connected ? "" : words.offline));
put(document.body, header, gate());
document.querySelector("details[open] input")?.focus();
