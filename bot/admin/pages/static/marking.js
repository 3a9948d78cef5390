// Examples whose slots are marked by selecting words: `send [50](amount) to [Maria](payee)`.

import { h, put } from "./dom.js";
import { button } from "./widgets.js";

const MARK = /\[([^[\]\n]+)\]\(([\p{L}_][\p{L}\p{N}_]*)\)/gu;

export const unmarked = (text) => text.replace(MARK, "$1");
export const markedSlots = (text) => [...text.matchAll(MARK)].map((mark) => mark[2]);

// `split` gives plain text, a mark's words and its slot in turn.
export const highlighted = (text) =>
  text.split(MARK).map((part, at, parts) => [part, h("mark", part, h("small", parts[at + 1])), null][at % 3]);

// The selection without the spaces at its edges, widened to the marks that it touches.
function selected({ value, selectionStart: start, selectionEnd: end }) {
  while (start < end && /\s/.test(value[start])) start++;
  while (start < end && /\s/.test(value[end - 1])) end--;
  for (const { index, 0: mark } of value.matchAll(MARK)) {
    if (index < end && start < index + mark.length)
      [start, end] = [Math.min(start, index), Math.max(end, index + mark.length)];
  }
  const text = unmarked(value.slice(start, end));
  if (!text || /[\n[\]]/.test(text)) throw new Error("First select some words of one example.");
  return { start, end, text };
}

// The buttons that mark what is selected in `area`. `newSlot` asks for one, and gives its name.
export function markingTools(area, slots, newSlot) {
  const [tools, line] = [h("div.actions"), h("p.said.marked", { dir: "auto" })];
  const mark = (slotFor) => async () => {
    const { start, end, text } = selected(area);
    const slot = await slotFor();
    if (slot === undefined) return;
    area.setRangeText(slot ? `[${text}](${slot})` : text, start, end, "end");
    area.focus();
    area.dispatchEvent(new Event("input", { bubbles: true }));
  };
  let drawn;
  const draw = () => {
    const { value, selectionStart: at } = area;
    const current = value.slice(0, at).split("\n").pop() + value.slice(at).split("\n")[0];
    put(line, markedSlots(current).length > 0 && highlighted(current));
    const names = slots();
    if (drawn === (drawn = names.join())) return;
    put(
      tools,
      h("span.muted", "Mark the selected words as"),
      names.map((name) =>
        button(
          name,
          mark(() => name),
          "good",
        ),
      ),
      newSlot && button("A new slot", mark(newSlot)),
      button(
        "No slot",
        mark(() => null),
        "quiet",
      ),
    );
  };
  for (const name of ["input", "keyup", "click"]) area.addEventListener(name, draw);
  draw();
  return { element: h("div.stack", tools, line), draw };
}
