// A list that the API gives a page at a time, and the filters above it.

import { get, query } from "./api.js";
import { h, put } from "./dom.js";
import { button, failure, toast } from "./widgets.js";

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

  async load(values = this.values ?? {}, cursor = null) {
    const request = ++this.#request;
    this.values = values;
    const page = await get(this.path, { limit: PAGE, ...values, cursor }).catch((error) => ({
      error,
      items: [],
    }));
    if (request !== this.#request) return this.element; // Later filters have overtaken it.
    if (page.error && cursor) throw page.error;
    const rows = page.items.map(this.row);
    this.#cursor = page.next_cursor;
    this.#keepingFocus(rows[0], () => {
      put(this.rows, cursor && [...this.rows.children], rows);
      this.#changed(page.error);
    });
    return this.element;
  }

  // Without `fresh` the row goes, and the keyboard moves on to the next.
  replace(row, fresh) {
    this.#keepingFocus(fresh ?? row.nextElementSibling ?? row.previousElementSibling, () => {
      row.replaceWith(...(fresh ? [fresh] : []));
      this.#changed();
    });
  }

  // After an action that leaves nothing more to do about a row.
  settle(row, message) {
    this.replace(row);
    toast(message);
    dispatchEvent(new Event("settled"));
  }

  #changed(error) {
    const filled = this.rows.children.length > 0;
    const more =
      this.#cursor &&
      button(filled ? "Show more" : "Look further back", () => this.load(this.values, this.#cursor));
    put(this.foot, error ? failure(error) : more || (!filled && this.nothing(this.values)));
    this.element.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #keepingFocus(next, change) {
    const focused = this.element.contains(document.activeElement);
    change();
    if (!focused || this.element.contains(document.activeElement)) return;
    (next?.querySelector("button") ?? next?.querySelector("a") ?? this.element).focus({
      preventScroll: true,
    });
  }
}

// The values go into the address too, so that Back and a reload keep them.
export function filters(fields, apply) {
  let timer;
  const run = (event) => {
    event?.preventDefault();
    clearTimeout(timer);
    if (!element.isConnected) return;
    const values = Object.fromEntries(
      [...new FormData(element)].map(([name, value]) => [name, value.trim()]),
    );
    history.replaceState(null, "", (location.hash.split("?")[0] || "#/") + query(values));
    apply(values);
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
  row.prepend(h("input", { type: "checkbox", value: id, "aria-label": `Select: ${text.slice(0, 80)}` }));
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
