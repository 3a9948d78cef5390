// The slots of an intent that is being edited.

import { h, put } from "./dom.js";
import { ask, button, field } from "./widgets.js";

const TYPES = `text name items number money choice regex date when time_of_day duration recurrence place zone
  unit currency expression email phone url`.split(/\s+/);
const OF_ANY_TYPE = ["required", "ask", "after", "before", "carry", "excludes"];

const typeSelect = (chosen, attributes) =>
  h(
    "select",
    attributes,
    [...new Set([...TYPES, chosen])].map((type) => h("option", { selected: type === chosen }, type)),
  );

// A file may give only the type, or leave it to the options.
const spelt = (slot) =>
  typeof slot === "string"
    ? { type: slot }
    : { type: slot?.values ? "choice" : slot?.pattern ? "regex" : "text", ...slot };

// `large: big, huge; small` is two values, one with synonyms.
const valuesAsText = (values = []) =>
  (values.constructor === Object ? Object.entries(values) : [values].flat().map((value) => [value, []]))
    .map(([value, synonyms]) => [value, [synonyms].flat().join(", ")].filter(Boolean).join(": "))
    .join("; ");

function valuesIn(text) {
  const parts = (whole, sign) =>
    whole
      .split(sign)
      .map((part) => part.trim())
      .filter(Boolean);
  const groups = parts(text, /[:;]/.test(text) ? ";" : ",").map((group) => group.split(/:\s(.*)/));
  return Object.fromEntries(groups.map(([value, synonyms]) => [value.trim(), parts(synonyms ?? "", ",")]));
}

// It changes `entry.slots` in place, and calls `removed` with the name of a slot that goes.
export function slotFields(entry, changed, removed) {
  const element = h("div.stack");
  const drawRow = (name) => {
    const slot = spelt(entry.slots[name]);
    const set = (key, value) => {
      if (value === "") delete slot[key];
      else slot[key] = value;
      entry.slots[name] = slot;
      changed();
    };
    const input = (key, value, placeholder, read = (text) => text) =>
      h("input", {
        value,
        placeholder,
        oninput: ({ target }) => set(key, target.value && read(target.value)),
      });
    const retype = ({ target }) => {
      for (const key of Object.keys(slot)) if (!OF_ANY_TYPE.includes(key)) delete slot[key];
      set("type", target.value);
      const next = drawRow(name);
      row.replaceWith(next);
      next.querySelector("select").focus();
    };
    const remove = () => {
      delete entry.slots[name];
      removed(name);
      draw();
    };
    const required = h("input", {
      type: "checkbox",
      checked: !/^(false|no|off)$/i.test(slot.required),
      onchange: () => set("required", required.checked ? "" : false),
    });
    const row = h(
      "div.filters.slot",
      { role: "group", "aria-label": `Slot ${name}` },
      field(["Type of ", name].join(""), typeSelect(slot.type, { onchange: retype })),
      slot.type === "choice" &&
        field("Values", input("values", valuesAsText(slot.values), "small; large: big, huge", valuesIn)),
      slot.type === "regex" && field("Expression", input("pattern", slot.pattern, "[A-Z]{2}\\d{6}")),
      field("If it is missing, ask", input("ask", slot.ask)),
      h("label.tick", required, "Required"),
      button("Remove", remove, "quiet"),
    );
    return row;
  };
  const draw = () => put(element, Object.keys(entry.slots ?? {}).map(drawRow));
  const add = () => {
    const name = h("input", {
      name: "slot",
      required: true,
      pattern: "[\\p{L}_][\\p{L}\\p{N}_]*",
      title: "Letters, digits and _, such as order_id",
      autocapitalize: "off",
    });
    const fields = [field("Name", name), field("Type", typeSelect("text", { name: "type" }))];
    return ask({ title: "A new slot", fields, action: "Add" }, async ({ slot, type }) => {
      entry.slots = { [slot]: type, ...entry.slots };
      draw();
      changed();
      return slot;
    });
  };
  draw();
  return { element, add };
}
