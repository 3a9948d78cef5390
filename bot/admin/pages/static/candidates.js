// Messages that the router could learn from.

import { api } from "./api.js";
import { h } from "./dom.js";
import { when } from "./format.js";
import { bulkBar, List, selectable } from "./list.js";
import { ask, badge, button, choices, empty, field, meta, row, said, toast, turnLink } from "./widgets.js";

const STATUSES = { pending: "Candidates", approved: "Learned", rejected: "Rejected", withdrawn: "Withdrawn" };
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
    await changed();
    toast(`${verb === "approve" ? "Approved" : "Rejected"}. The router is at version ${version.number}.`);
  };
  const verdicts = (ids) => [
    status !== "approved" && button("Approve", () => review("approve", ids()), "good"),
    ["pending", "approved"].includes(status) && button("Reject", () => review("reject", ids())),
  ];
  const relabel = (item) => () => {
    const options = intents.map((name) => h("option", { selected: name === item.intent }, name));
    const question = {
      title: "Approve for another intent",
      about: item.text,
      fields: field("Intent", h("select", { name: "intent" }, options)),
      action: "Approve",
    };
    return ask(question, ({ intent }) => review("approve", [item.id], intent));
  };
  const draw = (item) => {
    const facts = meta(
      badge(item.intent ? "example" : "counter-example"),
      item.intent
        ? ["for ", h("code", item.intent)]
        : ["for the agent", item.corrected && [", not ", h("code", item.corrected)]],
      item.intent && !item.read_only && "changes data",
      item.intent && !item.readable && "only trains the classifier",
      item.untrusted && badge("untrusted"),
      item.automatic && "went in by itself",
      item.scope,
      when(item.created_at),
      turnLink(item.message_id),
    );
    return selectable(
      row(
        [said(item.text), facts],
        verdicts(() => [item.id]),
        button("Relabel", relabel(item), "quiet"),
      ),
      item,
    );
  };
  const list = new List("/router/candidates", draw, () =>
    empty(
      status === "pending" ? "No candidates" : "None so far",
      "A message becomes a candidate when the agent answers it with one tool call that an intent serves, or when a user says “not what I meant”.",
    ),
  );
  const content = [choices("#/router", "status", status, STATUSES), bulkBar(list, verdicts), list.element];
  await list.load({ status });
  return { content, reload: () => list.load() };
}
