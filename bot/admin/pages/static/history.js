// What Back and Forward bring back: typed text, ticks, the rows that were loaded and the place among them.
// It is kept in memory only, so nothing private is left in the browser's own history.

import { query } from "./api.js";

const main = document.querySelector("main");
const saved = new Map();
let shown = null; // The id of the history entry whose page is on the screen.

history.scrollRestoration = "manual";

const fieldsIn = (root) => [...root.querySelectorAll("input[name], select[name], textarea[name]")];
const openRows = () => [...main.querySelectorAll(".row[data-id]:not(.settled)")];
const property = (field) => ({ file: "files", checkbox: "checked" })[field.type] ?? "value";

export const typedIn = (root) => new Map(fieldsIn(root).map((field) => [field.name, field[property(field)]]));

export function retype(root, typed = new Map()) {
  for (const field of fieldsIn(root)) {
    if (!typed.has(field.name) || typed.get(field.name) === field[property(field)]) continue;
    field[property(field)] = typed.get(field.name);
    for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true }));
  }
}

// Puts a page's filters into its address, where a reload or a copied link finds them too.
export function keepInAddress(values) {
  history.replaceState(history.state, "", (location.hash.split("?")[0] || "#/") + query(values));
}

export function leave() {
  if (shown) {
    const rows = openRows();
    const top = rows.find((row) => row.getBoundingClientRect().top >= 0);
    const anchor = scrollY > 0 && top && { id: top.dataset.id, y: top.getBoundingClientRect().top };
    saved.set(shown, { typed: typedIn(main), rows: rows.length, anchor, y: scrollY });
  }
  if (!history.state) history.replaceState({ id: `${Math.random()}`, inside: saved.size > 0 }, "");
  shown = null;
}

// How many rows the page that is being drawn had, if the operator is coming back to it.
export const rowsBefore = () => (shown ? 0 : (saved.get(history.state?.id)?.rows ?? 0));

// `y` is where to scroll on a first visit.
export function arrive(y) {
  shown = history.state?.id;
  const { typed, anchor, ...before } = saved.get(shown) ?? { y };
  retype(main, typed);
  const row = openRows().find((one) => one.dataset.id === anchor?.id);
  scrollTo(0, row ? scrollY + row.getBoundingClientRect().top - anchor.y : before.y);
}
