import { h } from "./dom.js";
import { when } from "./format.js";
import { filters, List } from "./list.js";
import { badge, empty, field, heading, meta, row, scopeInput, turnLink } from "./widgets.js";

function draw(item) {
  // A public id is a key and then its scope, which a call shares with its turn.
  const turn = item.turn + item.id.slice(item.id.lastIndexOf("."));
  return row([
    meta(
      h("strong", item.tool),
      badge(item.status),
      item.decided_by ? `decided by ${item.decided_by}` : item.approval && "needed approval",
      item.scope,
      `speaker ${item.speaker}`,
      when(item.at),
      item.turn && turnLink(turn, "Turn"),
    ),
    h("pre", { tabindex: 0 }, JSON.stringify(item.arguments)),
    item.error && h("p.problem", item.error),
  ]);
}

export async function audit(values) {
  const list = new List("/audit", draw, () =>
    empty(
      "No calls to show",
      "Each tool call that changes something is kept here for a year. Reads are in the turns' timelines.",
    ),
  );
  const fields = [
    field(
      "Tool",
      h("input", {
        name: "tool",
        value: values.tool,
        placeholder: "such as reminder.set",
        autocapitalize: "off",
      }),
    ),
    field("Scope", scopeInput(values.scope)),
  ];
  return [
    heading("Audit log", "Every tool call that was more than a read."),
    filters(fields, (given) => list.load(given)),
    await list.load(values),
  ];
}
