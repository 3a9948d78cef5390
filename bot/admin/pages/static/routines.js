import { api, route } from "./api.js";
import { h } from "./dom.js";
import { cost, count, tokens, when } from "./format.js";
import { List } from "./list.js";
import { ask, badge, button, empty, heading, meta, row, said, toast, turnLink } from "./widgets.js";

const KINDS = {
  direct: "no model call",
  kept: "one model call a firing",
  agent: "the agent at each firing",
};
const PAUSES = {
  owner: "by its owner",
  operator: "by an operator",
  failures: "after repeated failures",
  access: "as its owner may no longer use the bot",
};

export async function routines() {
  const draw = (item) => {
    const toggle = async () => {
      const changed = await api("POST", route`/routines/${item.id}/${item.paused ? "resume" : "pause"}`);
      const next = draw(changed);
      next.dataset.id = item.id;
      element.replaceWith(next);
      next.querySelector("button").focus();
      toast(changed.paused ? "Paused." : "Resumed.");
    };
    const cancel = async () => {
      const question = {
        title: "Delete this routine?",
        about: "It will not fire again, and its owner is not told.",
        action: "Delete",
        style: "danger",
      };
      if (await ask(question, () => api("DELETE", route`/routines/${item.id}`))) list.settle(element, "Deleted.");
    };
    const schedule = meta(
      badge(item.paused ? "paused" : "active"),
      item.paused ? PAUSES[item.paused] : ["next ", when(item.next_at)],
      item.repeat ? [h("code", item.repeat), item.zone && ` in ${item.zone}`] : "once",
      `${item.owner} (${item.scope})`,
    );
    const spending = meta(
      KINDS[item.kind],
      item.calls.join(", "),
      count(item.firings, "firing"),
      item.failures > 0 && `${item.failures} failed in a row`,
      item.usage.model_calls > 0 &&
        `${count(item.usage.model_calls, "model call")}, ${tokens(item.usage)}, ${cost(item.usage)}`,
      item.message_id && turnLink(item.message_id, "Last firing"),
    );
    const element = row(
      [said(item.what), schedule, spending],
      button(item.paused ? "Resume" : "Pause", toggle),
      button("Delete", cancel),
    );
    return element;
  };
  const list = new List("/routines", draw, () =>
    empty("No routines", "A user makes one by saying, for example, “every day at 7 send me the weather”."),
  );
  return [heading("Routines", "Requests that run by themselves, and what they have cost."), await list.load()];
}
