// A list that the API gives a page at a time, and the filters above it.

import { get } from "./api.js";
import { h, put } from "./dom.js";
import { keepInAddress, rowsBefore } from "./history.js";
import { button, failure, meta, offerUndo, toast } from "./widgets.js";

const PAGE = 50;

export class List {
  #request = 0;
  #cursor = null;

  // `row(item)` draws one item, and `nothing(values)` the empty list.
  constructor(path, row, nothing) {
    Object.assign(this, { path, row, nothing });
    this.rows = h("ul.rows");
    this.foot = h("div.foot");
    this.element = h("div.list", { tabindex: -1 }, this.rows, this.foot);
  }

  // With no `values` it reads again as many rows as it has.
  async load(values, cursor = null) {
    const request = ++this.#request;
    const least = values ? (cursor ? 0 : rowsBefore()) : this.rows.children.length;
    this.values = values ?? this.values ?? {};
    const page = await this.#fetch(cursor, least).catch((error) => ({ error, items: [] }));
    if (request !== this.#request) return this.element; // Later filters have overtaken it.
    if (page.error && cursor) throw page.error;
    const rows = page.items.map((item) => this.#draw(item));
    this.#cursor = page.cursor;
    this.#change(rows[0], () => put(this.rows, cursor && [...this.rows.children], rows), page.error);
    return this.element;
  }

  // Draws a row again, from the item as it now stands.
  update(row, item) {
    const fresh = this.#draw(item);
    // The row may have been drawn again while a slow request was under way.
    this.#change(fresh, () => (this.#rowOf(item.id) ?? row).replaceWith(fresh));
    dispatchEvent(new Event("settled"));
  }

  // After an action that leaves nothing more to do about a row. The row keeps its place and its height,
  // so that no other slides under the pointer. `undo` gives the item as it then stands.
  settle(drawn, message, undo) {
    dispatchEvent(new Event("settled"));
    // The operator may have left the page while a slow request was under way.
    if (!this.element.isConnected)
      return undo ? offerUndo(message, () => undo().then(() => {})) : toast(message);
    const row = this.#rowOf(drawn.dataset.id) ?? drawn;
    const undoButton = undo && button("Undo", async () => this.update(row, await undo()), "inline");
    this.#change(row, () => {
      row.style.minHeight = `${row.getBoundingClientRect().height}px`;
      row.classList.add("settled");
      row.querySelector(":scope > input")?.remove();
      row.querySelector(":scope > .actions")?.classList.add("gone");
      row.querySelector(".meta").replaceWith(meta(h("strong", { role: "status" }, message), undoButton));
    });
  }

  #rowOf(id) {
    return id == null ? null : [...this.rows.children].find((row) => row.dataset.id === `${id}`);
  }

  async #fetch(cursor, least) {
    const items = [];
    do {
      const page = await get(this.path, { limit: PAGE, ...this.values, cursor });
      items.push(...page.items);
      cursor = page.next_cursor;
    } while (cursor && items.length < least);
    return { items, cursor };
  }

  #draw(item) {
    const row = this.row(item);
    row.tabIndex = -1;
    if (item.id) row.dataset.id = item.id;
    return row;
  }

  // The keyboard's focus goes to a row and never to a button, which a second Enter would press.
  #change(row, change, error) {
    const focused = document.activeElement;
    const inside = this.element.contains(focused);
    change();
    const open = this.rows.querySelector(".row:not(.settled)");
    const more =
      this.#cursor &&
      button(this.rows.firstChild ? "Show more" : "Look further back", () =>
        this.load(this.values, this.#cursor),
      );
    put(this.foot, error ? failure(error) : more || (!open && this.nothing(this.values)));
    if (inside && (!focused.isConnected || row?.contains(focused)))
      (row ?? this.element).focus({ preventScroll: true });
    this.element.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

export const valuesOf = (form) =>
  Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, value.trim()]));

export function filters(fields, apply) {
  let timer;
  const run = (event) => {
    event?.preventDefault();
    clearTimeout(timer);
    if (!element.isConnected || element.closest("main").ariaBusy) return; // The operator is leaving.
    if (!element.reportValidity()) return;
    keepInAddress(valuesOf(element));
    apply(valuesOf(element));
  };
  const soon = (event) => {
    clearTimeout(timer);
    if (event.target.type === "search") timer = setTimeout(run, 250);
  };
  const onchange = (event) => event.target.type === "search" || run();
  const element = h(
    "form.filters",
    { role: "search", onsubmit: run, oninput: soon, onchange },
    fields,
    h("button", { hidden: true }),
  );
  return element;
}

export function selectable(row, { id, text }) {
  const label = `Select: ${text.slice(0, 80)}`;
  row.prepend(h("input", { type: "checkbox", name: id, value: id, "aria-label": label }));
  return row;
}

// `buttons` is given a function that tells the ids of the rows that are ticked.
export function bulkBar(list, buttons) {
  const boxes = () => [...list.rows.querySelectorAll("input")];
  const chosen = () =>
    boxes()
      .filter((box) => box.checked)
      .map((box) => box.value);
  const actions = h("div.actions", buttons(chosen));
  const label = h("span");
  const all = h("input", { type: "checkbox", "aria-label": "Select all shown" });
  const bar = h("div.bulk", { role: "group", "aria-label": "Selection" }, h("label", all, label), actions);
  const update = () => {
    const [some, shown] = [chosen().length, boxes().length];
    Object.assign(all, { checked: some === shown, indeterminate: some > 0 && some < shown });
    label.textContent = some ? `${some} selected` : `Select all ${shown} shown`;
    actions.hidden = !some;
    bar.hidden = !shown;
  };
  all.addEventListener("change", () => {
    for (const box of boxes()) box.checked = all.checked;
    update();
  });
  list.element.addEventListener("change", update);
  return bar;
}
