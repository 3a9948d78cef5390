// The small parts that the pages share.

import { getQuietly, query, route } from "./api.js";
import { h, put } from "./dom.js";
import { words } from "./format.js";
import { retype, typedIn } from "./history.js";

const TONES = {
  good: [
    "active",
    "done",
    "ok",
    "good",
    "approved",
    "admitted",
    "allowed",
    "sent",
    "fact",
    "pattern",
    "embedding",
  ],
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
// It goes to the list as the operator left it, if they came from one.
export function backLink(href, text) {
  if (!history.state?.inside) return link(href, `← ${text}`);
  const onclick = (event) => {
    event.preventDefault();
    history.back();
  };
  return h("a", { href, onclick }, "← Back");
}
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

// It offers the scopes whose name, or whose user's name, has what was typed.
export function scopeInput(value, attributes = {}) {
  const suggest = async () => {
    const q = input.value;
    await new Promise((resolve) => setTimeout(resolve, q ? 200 : 0));
    if (q !== input.value) return;
    const { items } = await getQuietly("/scopes", { q, limit: 20 }).catch(() => ({ items: [] }));
    const options = items.map(({ scope, name }) => h("option", { value: scope }, name));
    if (q === input.value && input.list) put(input.list, options);
  };
  const input = h("input", {
    name: "scope",
    value,
    list: "scopes",
    placeholder: "Find by name",
    pattern: " *(global *|[a-z\\-]+:.+)",
    title: "Pick a scope from the list, or type one such as telegram:42.",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
    onfocus: suggest,
    oninput: suggest,
    ...attributes,
  });
  return input;
}

// The scope to which something is about to be added, with who will then see it. It never defaults to global.
export function audienceField(value, attributes = {}) {
  const hint = h("small", { role: "status" });
  const input = scopeInput(value, { required: true, "aria-label": "Scope", ...attributes });
  const describe = async () => {
    const scope = input.value.trim();
    const { items } = await getQuietly("/scopes", { scope }).catch(() => ({}));
    if (scope !== input.value.trim()) return;
    if (scope === "global") put(hint, "Everyone can see it");
    else if (!items || !input.validity.valid) put(hint);
    else put(hint, items.length ? `Only for ${items[0].name || scope}` : "Not used so far");
  };
  input.addEventListener("input", describe);
  if (value) describe();
  return h("label", h("span", "Scope ", hint), input);
}

let toastTimer;

// `offer` is a button, such as Undo.
export function toast(text, bad = false, offer = null) {
  const element = document.getElementById("toast");
  put(element, h(bad ? "p.bad" : "p", text, offer));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => put(element), bad || offer ? 12_000 : 4_000);
}

export const offerUndo = (done, undo) =>
  toast(
    done,
    false,
    button("Undo", async () => toast((await undo()) ?? "Undone."), "inline"),
  );

// While one button of a group is at work, none of them does anything: Deny cannot overtake a slow Approve.
// `disabled` would drop the keyboard's focus.
async function busy(element, work, report = (error) => toast(error.message, true)) {
  if (element.closest("[aria-busy]")) return;
  const group = element.closest(".actions") ?? element;
  group.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    report(error);
  } finally {
    group.ariaBusy = null;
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
      (error) => (element.isConnected ? (problem.textContent = error.message) : toast(error.message, true)),
    );
  });
  return element;
}

// What was typed in dialogs that were left by Escape or Back, by each dialog's own text.
const drafts = new Map();

// Resolves once the dialog has closed: to what `work` gave, or to undefined if it was dismissed.
// A request that has gone out cannot be called back, so Cancel is off until its outcome is known.
export async function ask({ title, about, fields, action, style = "primary" }, work) {
  let working = null;
  const cancel = button("Cancel", () => dialog.close("cancel"));
  const content = [
    h("h2", title),
    about && h("p.muted.said", about),
    fields,
    h("div.actions", cancel, h(`button.${style}`, action)),
  ];
  // The key and not the dialog's `cancel` event, which a browser lets a page refuse only once.
  const ignoreEscape = (event) => event.key === "Escape" && dialog.open && event.preventDefault();
  const submit = async (values) => {
    cancel.disabled = true;
    addEventListener("keydown", ignoreEscape);
    try {
      await (working = work(values));
      dialog.close("done");
    } catch (error) {
      if (dialog.open) working = null;
      throw error;
    } finally {
      cancel.disabled = false;
      removeEventListener("keydown", ignoreEscape);
    }
  };
  const dialog = h("dialog.question", { "aria-label": title }, form("stack", content, submit));
  const draft = dialog.textContent;
  document.body.append(dialog);
  retype(dialog, drafts.get(draft));
  drafts.delete(draft);
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  if (!dialog.returnValue && !working) drafts.set(draft, typedIn(dialog));
  return working ? ((await working) ?? true) : undefined;
}
