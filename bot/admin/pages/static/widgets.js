// The small parts that the pages share.

import { query, route } from "./api.js";
import { h } from "./dom.js";
import { words } from "./format.js";

const TONES = {
  good: ["active", "done", "ok", "good", "approved", "admitted", "allowed", "fact", "pattern", "embedding"],
  warn: ["pending", "waiting", "waiting_approval", "partial", "started", "unknown", "untrusted", "lesson"],
  bad: ["rejected", "failed", "error", "denied", "bad", "revoked"],
  info: ["note", "agent", "plan", "owner", "operator"],
};

export function badge(name) {
  const tone = Object.keys(TONES).find((key) => TONES[key].includes(name)) ?? "plain";
  return h(`span.badge.${tone}`, words(name));
}

export const heading = (title, about, ...tools) =>
  h("header.heading", h("div", h("h1", title), about && h("p.muted", about)), h("div.actions", tools));
export const card = (title, ...content) => h("section.card.stack", title && h("h2", title), content);
export const empty = (title, ...advice) => h("div.empty", h("h2", title), h("p.muted", advice));
export const failure = (error) => h("p.problem", { role: "alert" }, error.message);
export const said = (text) => h("p.said", { dir: "auto" }, text);
// Each part is one phrase, which may be a list.
export const meta = (...parts) =>
  h(
    "div.meta",
    parts.map((part) => part && h("span", part)),
  );
export const field = (label, control) => h("label", label, control);
export const link = (href, ...content) => h("a", { href }, content);
export const turnLink = (id, text = "Source turn") => link(route`#/turns/${id}`, text);
export const entryLink = (id, text) => link(route`#/reflections/${id}`, text);
export const stat = (label, value, note) =>
  h("div.card.stat", h("span.muted", label), h("strong", value), h("small.muted", note));

export function row(content, ...actions) {
  return h("li.row", h("div.content", content), actions.flat().some(Boolean) && h("div.actions", actions));
}

export function table(columns, rows) {
  const head = h(
    "tr",
    columns.map((name) => h("th", { scope: "col" }, name)),
  );
  const body = rows.map((cells) =>
    h(
      "tr",
      cells.map((cell) => h("td", cell)),
    ),
  );
  return h("div.scroll", { tabindex: 0 }, h("table", h("thead", head), h("tbody", body)));
}

export const tabs = (current, links) =>
  h(
    "nav.tabs",
    { "aria-label": "Views" },
    links.map(([label, href]) => h("a", { href, "aria-current": href === current && "page" }, label)),
  );

// Tabs that each set one value in the address.
export const choices = (page, name, current, labels) =>
  tabs(
    page + query({ [name]: current }),
    Object.entries(labels).map(([value, label]) => [label, page + query({ [name]: value })]),
  );

export function select(name, values, chosen) {
  const options = values.map((value) => h("option", { value, selected: value === chosen }, words(value)));
  return h("select", { name }, h("option", { value: "" }, "Any"), options);
}

export function scopeInput(value, attributes = {}) {
  return h("input", {
    name: "scope",
    value,
    placeholder: "such as api:ann",
    autocapitalize: "off",
    spellcheck: "false",
    ...attributes,
  });
}

let toastTimer;

export function toast(text, bad = false) {
  const element = document.getElementById("toast");
  element.replaceChildren(h(bad ? "p.bad" : "p", text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), bad ? 12_000 : 4_000);
}

// A second press does nothing while the first is at work. `disabled` would drop the keyboard's focus.
async function busy(element, work, report = (error) => toast(error.message, true)) {
  if (element.ariaBusy) return;
  element.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    report(error);
  } finally {
    element.ariaBusy = null;
  }
}

export function button(label, work, style = "plain") {
  const element = h(`button.${style}`, { type: "button", onclick: () => busy(element, work) }, label);
  return element;
}

// `work` is given the fields' values. If it fails, the cause is shown and the fields stay as they are.
export function form(style, fields, work) {
  const problem = h("p.problem", { role: "alert" });
  const element = h(`form.${style}`, fields, problem);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    problem.textContent = "";
    busy(
      element,
      () => work(Object.fromEntries(new FormData(element))),
      (error) => (problem.textContent = error.message),
    );
  });
  return element;
}

// Resolves once the dialog has closed: to what `work` gave, or to undefined if it was dismissed.
export function ask({ title, about, fields, action, style = "primary" }, work) {
  let result;
  const cancel = button("Cancel", () => dialog.close());
  const content = [
    h("h2", title),
    about && h("p.muted", about),
    fields,
    h("div.actions", cancel, h(`button.${style}`, action)),
  ];
  const dialog = h(
    "dialog",
    { "aria-label": title },
    form("stack", content, async (values) => {
      result = (await work(values)) ?? true;
      dialog.close();
    }),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(result);
    }),
  );
}
