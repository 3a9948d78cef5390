import { api, route } from "./api.js";
import { h } from "./dom.js";
import { count } from "./format.js";
import { List } from "./list.js";
import { ask, badge, button, empty, heading, meta, row, said } from "./widgets.js";

export async function jobs() {
  const draw = (job) => {
    const retry = async () => {
      await api("POST", route`/jobs/${job.id}/retry`);
      list.settle(element, "Queued again.");
    };
    const drop = async () => {
      const question = {
        title: "Drop this job?",
        about: "Its work will never be done.",
        action: "Drop",
        style: "danger",
      };
      if (await ask(question, () => api("DELETE", route`/jobs/${job.id}`))) list.settle(element, "Dropped.");
    };
    const payload = h("details", h("summary", "Payload"), h("pre", { tabindex: 0 }, job.payload));
    const element = row(
      [said(job.error), meta(badge(job.kind), job.scope, count(job.attempts, "attempt")), payload],
      button("Retry", retry, "good"),
      button("Drop", drop),
    );
    return element;
  };
  const list = new List("/jobs", draw, () =>
    empty(
      "No job is parked",
      "A delivery, reminder or reflection that keeps failing is set aside here, with its error.",
    ),
  );
  return [
    heading("Parked jobs", "Work that failed too often. Mend the cause, then retry it."),
    await list.load(),
  ];
}
