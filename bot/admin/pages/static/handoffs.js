import { api, getQuietly, query, route } from "./api.js";
import { h } from "./dom.js";
import { when } from "./format.js";
import { List } from "./list.js";
import { ask, badge, button, choices, empty, field, heading, link, meta, row, said } from "./widgets.js";

const LOOK_EVERY = 500;

export async function handoffs({ answered = "false" }) {
  const draw = (item) => {
    const path = route`/handoffs/${item.id}`;
    // The answer goes out as a job, so only the job's end tells whether it arrived.
    const follow = async (pause) => {
      await new Promise((resolve) => setTimeout(resolve, pause));
      if (!element.isConnected) return;
      const now = await getQuietly(path).catch(() => ({}));
      if (now.delivery === "sent") list.settle(element, "Sent to the chat.");
      else if (now.delivery === "dropped") list.update(element, now);
      else follow(Math.min(pause * 1.5, 10_000));
    };
    const answer = async () => {
      const attributes = { name: "text", rows: 5, required: true, maxlength: 4000, dir: "auto" };
      const fields = field("Your answer", h("textarea", attributes, item.answer));
      const question = { title: `Answer ${item.scope}`, about: item.summary, fields, action: "Send" };
      if (!(await ask(question, (body) => api("POST", path, body)))) return;
      element.querySelector(".problem")?.remove();
      list.settle(element, "On its way. It has not reached the chat yet.");
      follow(LOOK_EVERY);
    };
    const dismiss = async () => {
      const question = {
        title: "Dismiss it unanswered?",
        about: item.summary,
        action: "Dismiss",
        style: "danger",
      };
      if (await ask(question, () => api("DELETE", path))) list.settle(element, "Dismissed.");
    };
    const dropped = item.delivery === "dropped";
    const facts = meta(
      item.delivery && !dropped && badge(item.delivery),
      item.scope,
      when(item.created_at),
      link(`#/turns${query({ scope: item.scope })}`, "Their turns"),
    );
    const element = row(
      [
        said(item.summary),
        item.answer && h("blockquote.said", item.answer),
        dropped && h("p.problem", { role: "alert" }, `Not delivered: ${item.cause}`),
        facts,
      ],
      (dropped || !item.answer) && [button("Answer", answer, "good"), button("Dismiss", dismiss, "quiet")],
    );
    return element;
  };
  const list = new List("/handoffs", draw, () =>
    empty(
      answered === "true" ? "None has been answered" : "Nobody waits for a person",
      "When the bot cannot help, it passes the question here. Your answer goes to that chat.",
    ),
  );
  return [
    heading("Handoffs", "Questions that the bot passed to a person."),
    choices("#/handoffs", "answered", answered, { false: "Waiting", true: "Answered" }),
    await list.load({ answered }),
  ];
}
