// A random sample of direct answers, for the operator to judge.

import { api } from "./api.js";
import { h } from "./dom.js";
import { percent, when } from "./format.js";
import { List } from "./list.js";
import { badge, button, empty, meta, row, said, turnLink } from "./widgets.js";

export const CHECK_TABS = { waiting: "To check", right: "Judged right", wrong: "Judged wrong" };
const SHOWN = 10;

// There is no bulk action: a verdict on an answer that nobody read would spoil the measurement.
export async function spotChecks(status, share, changed) {
  const judge = async (item, verdict) => {
    await api("POST", "/router/checks/judge", { ids: [item.id], status: verdict });
    changed();
  };
  const draw = (item) => {
    const undo = async () => {
      await judge(item, item.status);
      return { ...item, reason: null, judge: item.judge && "operator" };
    };
    const verdict = (label, value, style) => {
      const work = async () => {
        await judge(item, value);
        list.settle(element, `Judged ${value}.`, undo);
      };
      return value !== item.status && button(label, work, style);
    };
    const facts = meta(
      badge(item.source),
      [item.source === "withheld" ? "would have been " : "read as ", h("code", item.intent)],
      Object.keys(item.slots).length > 0 && h("code", JSON.stringify(item.slots)),
      item.source !== "personal" && `confidence ${percent(item.confidence, 1)}`,
      item.judge && `judged by the ${item.judge}`,
      item.scope,
      when(item.created_at),
      turnLink(item.message_id),
    );
    const element = row(
      [
        said(item.text),
        item.reply && h("p.said.muted.reply", { dir: "auto" }, item.reply),
        item.reason && h("p.said.muted", { dir: "auto" }, `The model says: ${item.reason}`),
        facts,
      ],
      verdict("Right", "right", "good"),
      verdict("Wrong", "wrong"),
    );
    return element;
  };
  const list = new List("/router/checks", draw, () =>
    empty(
      status === "waiting" ? "Nothing to check" : "None so far",
      share
        ? `${percent(share, share < 0.01 ? 2 : 0)} of direct answers are drawn at random for a check.`
        : "No answers are drawn, since OFFHAND_SPOT_CHECK_SHARE is 0.",
    ),
  );
  return list.load({ status, limit: SHOWN });
}
