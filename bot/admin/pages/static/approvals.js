import { api, route } from "./api.js";
import { h } from "./dom.js";
import { when } from "./format.js";
import { List } from "./list.js";
import { button, choices, empty, heading, meta, row, turnLink } from "./widgets.js";

const STATUSES = {
  pending: "Waiting",
  approved: "Approved",
  denied: "Denied",
  expired: "Expired",
  cancelled: "Cancelled",
};
const REASONS = {
  risk: "it is a risky call",
  rule: "the tool's rule asks",
  cost: "it costs more than its limit",
  untrusted: "outside text may have steered it",
  replan: "a new plan added it",
};

export async function approvals({ status = "pending" }) {
  const draw = (item) => {
    const waiting = item.status === "pending";
    const decide = (approve) => async () => {
      try {
        await api("POST", route`/approvals/${item.id}`, { approve, wait: 0 });
        list.settle(element, `${approve ? "Approved" : "Denied"} for ${item.scope}.`);
      } catch (error) {
        if (error.status === 409) list.settle(element, error.message); // Someone else was first.
        throw error;
      }
    };
    const facts = meta(
      item.scope,
      REASONS[item.reason] ?? item.reason,
      when(item.created_at),
      waiting ? ["expires ", when(item.expires_at)] : item.decided_by && `decided by ${item.decided_by}`,
      turnLink(item.message_id, "Turn"),
    );
    const approve =
      item.approver === "operator"
        ? button("Approve", decide(true), "good")
        : h("small.muted", "Only the asker can approve");
    const element = row(
      [h("pre.whole", item.summary), facts],
      waiting && [approve, button("Deny", decide(false))],
    );
    return element;
  };
  const list = new List("/approvals", draw, () =>
    empty(
      status === "pending" ? "Nothing waits for approval" : "None in the last 30 days",
      "A risky tool call stops here until someone says yes.",
    ),
  );
  return [
    heading("Approvals", "Tool calls that need a person's yes."),
    choices("#/approvals", "status", status, STATUSES),
    await list.load({ status }),
  ];
}
