import { api, query, route } from "./api.js";
import { h } from "./dom.js";
import { when } from "./format.js";
import { List } from "./list.js";
import { ask, badge, button, choices, empty, heading, meta, row, said } from "./widgets.js";

export async function reminders({ for_others = "", scope }) {
  const draw = (item) => {
    const cancel = async () => {
      const question = {
        title: "Delete this reminder?",
        about: "It will not fire, and nobody is told.",
        action: "Delete",
        style: "danger",
      };
      const path = route`/reminders/${item.id}` + query({ version: item.version });
      if (await ask(question, () => api("DELETE", path))) list.settle(element, "Deleted.");
    };
    const owner = item.name ? `${item.name} (${item.owner})` : item.owner;
    const details = meta(
      badge(item.kind),
      item.to.length ? `from ${owner} to ${item.to.map(({ name }) => name).join(", ")}` : owner,
      item.paused ? "paused" : h("span", "next ", when(item.due)),
      item.repeat && h("span", h("code", item.repeat), item.zone && ` in ${item.zone}`),
      item.until_done && "until it is done",
    );
    const element = row([said(item.what || "No text"), details], button("Delete", cancel));
    return element;
  };
  const list = new List("/reminders", draw, () =>
    empty("None is pending", 'A user sets one with "remind me at 5pm to call Sam", or "remind Bea…".'),
  );
  return [
    heading("Reminders", "What is yet to fire, and who set it for whom."),
    choices("#/reminders", "for_others", for_others, { "": "All", true: "For others" }),
    await list.load({ for_others, scope }),
  ];
}
