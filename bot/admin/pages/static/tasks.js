import { api, route } from "./api.js";
import { h } from "./dom.js";
import { cost, tokens, when } from "./format.js";
import { List } from "./list.js";
import { ask, badge, button, empty, heading, meta, row, said, turnLink } from "./widgets.js";

export function cancelButton(turn) {
  if (!["pending", "waiting_approval"].includes(turn.status)) return null;
  const question = {
    title: "Stop this work?",
    about: "What it has already done stays done, and the user is told.",
    action: "Stop it",
    style: "danger",
  };
  const element = button("Cancel", async () => {
    if (await ask(question, () => api("POST", route`/turns/${turn.id}/cancel`))) {
      element.replaceWith(h("span.muted", { role: "status" }, "Told to stop"));
      dispatchEvent(new Event("settled"));
    }
  });
  return element;
}

export const planSteps = ({ steps }) =>
  steps.map(({ title, expect, status }) =>
    h("div.pair", badge(status), h("p.said", title, h("span.muted", ` → ${expect}`))),
  );

function draw(task) {
  const spent = task.usage.model_calls > 0 && `${tokens(task.usage)}, ${cost(task.usage)}`;
  const facts = meta(badge(task.status), task.scope, when(task.created_at), spent);
  return row(
    [said(turnLink(task.id, task.plan?.goal ?? task.text)), facts, task.plan && planSteps(task.plan)],
    cancelButton(task),
  );
}

export async function tasks() {
  const nothing = () =>
    empty(
      "No tasks",
      "Work of several steps becomes a task with a plan. A user can also start one with ",
      h("code", "/plan"),
      ".",
    );
  return [
    heading("Tasks", "Planned work that runs beside the chat."),
    await new List("/tasks", draw, nothing).load(),
  ];
}
