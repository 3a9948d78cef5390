// Messages that the router could learn from.

import { api } from "./api.js";
import { h } from "./dom.js";
import { when } from "./format.js";
import { bulkBar, List, selectable } from "./list.js";
import { ask, badge, button, empty, field, meta, row, said, toast, turnLink } from "./widgets.js";

export const CANDIDATE_TABS = {
  pending: "Candidates",
  approved: "Learned",
  rejected: "Rejected",
  withdrawn: "Withdrawn",
};
// The requests that bring candidates back to each status, after an approval or a rejection.
const UNDO = {
  pending: ["restore"],
  approved: ["approve"],
  rejected: ["restore", "reject"],
  withdrawn: ["reject"],
};
const MOST_AT_ONCE = 500;

export async function candidates(status, intents, changed) {
  const review = async (verb, ids, intent) => {
    let version;
    for (let start = 0; start < ids.length; start += MOST_AT_ONCE) {
      version = await api("POST", `/router/candidates/${verb}`, {
        ids: ids.slice(start, start + MOST_AT_ONCE),
        intent,
      });
    }
    changed();
    return `${verb === "approve" ? "Approved" : "Rejected"}. The router is at version ${version.number}.`;
  };
  const undo = async (ids) => {
    for (const verb of UNDO[status]) await review(verb, ids);
  };
  const verdicts = (decide) => [
    status !== "approved" && button("Approve", () => decide("approve"), "good"),
    ["pending", "approved"].includes(status) && button("Reject", () => decide("reject")),
  ];
  const inBulk = (chosen) =>
    verdicts(async (verb) => {
      const ids = chosen();
      const outcome = await review(verb, ids);
      await list.load();
      const undoAll = async () => {
        await undo(ids);
        await list.load();
        toast("Undone.");
      };
      toast(outcome, false, button("Undo", undoAll, "inline"));
    });
  const draw = (item) => {
    const decide = async (verb) =>
      list.settle(element, await review(verb, [item.id]), () => undo([item.id]).then(() => item));
    const relabel = () => {
      const options = intents.map((name) => h("option", { selected: name === item.intent }, name));
      const question = {
        title: "Approve for another intent",
        about: item.text,
        fields: field("Intent", h("select", { name: "intent" }, options)),
        action: "Approve",
      };
      return ask(question, async ({ intent }) =>
        list.settle(element, `${intent}: ${await review("approve", [item.id], intent)}`),
      );
    };
    const facts = meta(
      badge(item.intent ? "example" : "counter-example"),
      item.intent
        ? ["for ", h("code", item.intent)]
        : ["for the agent", item.corrected && [", not ", h("code", item.corrected)]],
      item.intent && !item.read_only && "changes data",
      item.intent && !item.readable && "only trains the classifier",
      item.untrusted && badge("untrusted"),
      item.checked && "from a spot check",
      item.personal && "already applies to its own user",
      item.automatic && "went in by itself",
      item.scope,
      when(item.created_at),
      turnLink(item.message_id),
    );
    const element = row([said(item.text), facts], verdicts(decide), button("Relabel", relabel, "quiet"));
    // A spot check's verdict reloads this list, which must not undo a selection.
    const ticked = list.rows.querySelector(`input[name="${item.id}"]:checked`);
    selectable(element, item).querySelector("input").checked = ticked !== null;
    return element;
  };
  const list = new List("/router/candidates", draw, () =>
    empty(
      status === "pending" ? "No candidates" : "None so far",
      "A message becomes a candidate when the agent answers it with one tool call that an intent serves, when a user says “not what I meant”, or when a spot check finds its answer wrong.",
    ),
  );
  const content = [bulkBar(list, inBulk), list.element];
  await list.load({ status });
  return { content, reload: () => list.load() };
}
