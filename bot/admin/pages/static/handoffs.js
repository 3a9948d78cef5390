import { api, query, route } from "./api.js";
import { h } from "./dom.js";
import { when } from "./format.js";
import { List } from "./list.js";
import { ask, button, choices, empty, field, heading, link, meta, row, said } from "./widgets.js";

export async function handoffs({ answered = "false" }) {
  const draw = (item) => {
    const answer = async () => {
      const fields = field(
        "Your answer",
        h("textarea", { name: "text", rows: 5, required: true, maxlength: 4000, dir: "auto" }),
      );
      const question = { title: `Answer ${item.scope}`, about: item.summary, fields, action: "Send" };
      if (await ask(question, (body) => api("POST", route`/handoffs/${item.id}`, body)))
        list.settle(element, "Sent to the chat.");
    };
    const facts = meta(
      item.scope,
      when(item.created_at),
      link(`#/turns${query({ scope: item.scope })}`, "Their turns"),
    );
    const element = row(
      [said(item.summary), item.answer && h("blockquote.said", item.answer), facts],
      !item.answer && button("Answer", answer, "good"),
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
