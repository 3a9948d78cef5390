// One message as elements. Every string becomes a text node.

import { h } from "./dom.js";
import { button, iconButton, language, words } from "./page.js";

const ADDRESS = /(https?:\/\/[!#-&*-;=?-Z_a-z~]*[\w/=#&%-])/;
const OUTSIDE = { target: "_blank", rel: "noopener noreferrer" };

const linked = (text) => text.split(ADDRESS).map((part, at) => (at % 2 ? h("a", { href: part, ...OUTSIDE }, part) : part));

// The server's tree: a text, or [tag, attributes, ...children].
export function elements(nodes, linking = true) {
  return nodes.map((node) => {
    if (typeof node === "string") return linking ? linked(node) : node;
    const [tag, attributes, ...children] = node;
    const inner = elements(children, linking && tag !== "a" && tag !== "code");
    if (tag === "a") return h("a", { ...attributes, ...OUTSIDE, title: attributes.href }, inner);
    if (tag === "table") return h("div.wide", { tabindex: 0 }, h("table", inner));
    return h(tag, tag === "pre" ? { tabindex: 0 } : attributes, inner);
  });
}

export const speaker = (kind) => (kind === "user" ? words.you : words.title);

export function bubble(kind, content, ...below) {
  const mine = kind === "user";
  return h(
    `article.${mine ? "mine" : "theirs"}`,
    { "data-kind": kind },
    h("p.unseen", speaker(kind)),
    h("div.bubble", { dir: "auto" }, content),
    below,
  );
}

function time(at) {
  const date = new Date(at);
  const today = date.toDateString() === new Date().toDateString();
  const style = { timeStyle: "short", ...(!today && { dateStyle: "medium" }) };
  const locale = navigator.language.startsWith(language) ? undefined : language;
  return h("time", { datetime: date.toISOString() }, date.toLocaleString(locale, style));
}

function control({ action, label, tapped }, tap) {
  const attributes = { "data-action": action, disabled: tapped, "aria-pressed": tapped && "true" };
  if (action === "good" || action === "bad") return iconButton(action, { ...attributes, onclick: () => tap(action) });
  return button(tapped ? label.replace("☐", "☑") : label, () => tap(action), attributes);
}

export function said(message, buttons, { tap, download }) {
  const { kind, body, file, sources = [], at } = message;
  const cited = sources.map(({ name, place }) => h("li", [name, place].filter(Boolean).join(", ")));
  const content = [
    elements(body, kind !== "user"),
    cited.length > 0 && h("ul.sources", { "aria-label": words.sources, "data-label": words.sources }, cited),
  ];
  const controls = [
    file && button(`${words.download} ${file}`, () => download(file)),
    buttons.map((one) => control(one, (action) => tap(message, action))),
  ];
  return bubble(kind, content, h("div.below", controls, time(at)));
}

export function unsent({ text, taken, problem }, { retry, edit }) {
  const below = problem
    ? h("div.below", h("p.problem", { role: "alert" }, problem), button(words.retry, retry), button(words.edit, edit))
    : h("div.below", !taken && h("p.sending", words.sending));
  return bubble("user", h("p.plain", text), below);
}

export function draft({ body, note }) {
  const dots = h("p.dots", { role: "img", "aria-label": words.working }, h("i"), h("i"), h("i"));
  return bubble("draft", [elements(body), note && h("p.note", note), (note || !body.length) && dots]);
}
