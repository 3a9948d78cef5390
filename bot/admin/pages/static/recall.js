import { get } from "./api.js";
import { h, put } from "./dom.js";
import { keepInAddress } from "./history.js";
import { facts, memoryHeading } from "./review.js";
import { badge, empty, entryLink, failure, field, form, row, said, scopeInput } from "./widgets.js";

export async function recall(values) {
  const results = h(
    "div",
    { "aria-live": "polite" },
    empty(
      "See what a message would recall",
      "Entries are ranked as a turn ranks them: the scope's own, and those in global.",
    ),
  );
  const hit = (item) =>
    row(
      [said(entryLink(item.id, item.text)), facts(item)],
      !item.relevant && badge("below the floor"),
      h("strong.score", { title: "Score" }, item.score.toFixed(2)),
    );
  const fields = [
    field(
      "Message",
      h("input", { name: "q", required: true, value: values.q, placeholder: "What should I cook tonight?" }),
    ),
    field("Scope", scopeInput(values.scope ?? "global", { required: true })),
    h("button.primary", "Recall"),
  ];
  const run = async ({ q, scope }) => {
    const { items } = await get("/recall", { q, scope: scope.trim() });
    put(
      results,
      items.length
        ? h("ul.rows", items.map(hit))
        : empty("Nothing to recall", "No active entry in this scope or in global comes near it."),
    );
  };
  const submit = (given) => {
    keepInAddress(given);
    return run(given);
  };
  if (values.q && values.scope) await run(values).catch((error) => put(results, failure(error)));
  return [memoryHeading("/recall"), form("filters", fields, submit), results];
}
