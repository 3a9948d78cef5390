// The inbox, and the list of all entries.

import { api, query } from "./api.js";
import { h, put } from "./dom.js";
import { number } from "./format.js";
import { bulkBar, filters, List, selectable } from "./list.js";
import { actions, DELETING, facts, memoryHeading, quote } from "./review.js";
import {
  ask,
  button,
  empty,
  entryLink,
  field,
  link,
  row,
  said,
  scopeInput,
  select,
  toast,
} from "./widgets.js";

const KINDS = ["fact", "lesson", "note", "episode"];
const STATUSES = ["pending", "active", "superseded", "rejected", "retired"];
const MOST_AT_ONCE = 1000;

export function inbox(values) {
  const nothing = ({ q, scope }) =>
    q || scope
      ? empty(
          "Nothing to review matches",
          "Try fewer words, or look in ",
          link("#/reflections/all", "all entries"),
          ".",
        )
      : empty(
          "Nothing to review",
          "Facts and lessons arrive here as the bot learns them from conversations. Those already reviewed are in ",
          link("#/reflections/all", "all entries"),
          ".",
        );
  const wanted = (given) => ({
    ...given,
    kind: given.kind || "fact,lesson",
    status: "pending,active",
    reviewed: false,
  });
  const kinds = select("kind", KINDS.slice(0, 3), values.kind);
  kinds.options[0].text = "fact or lesson";
  return page("", values, [field("Kind", kinds)], wanted, nothing, (item) => !item.reviewed);
}

export function everything(values) {
  const fields = [
    field("Kind", select("kind", KINDS, values.kind)),
    field("Status", select("status", STATUSES, values.status)),
    field("Since (UTC)", h("input", { type: "date", name: "since", value: values.since })),
  ];
  const nothing = () =>
    empty(
      "No entries match",
      "Loosen the filters, chat with the bot, or ",
      link("#/reflections/documents", "upload a document"),
      ".",
    );
  return page(
    "/all",
    values,
    fields,
    (given) => given,
    nothing,
    () => true,
  );
}

async function page(view, values, fields, wanted, nothing, stays) {
  const draw = (item) => {
    const text = said(entryLink(item.id, item.text));
    const element = row(
      [text, quote(item), facts(item)],
      actions(item, (now) => (stays(now) ? list.update(element, now) : list.settle(element, "Reviewed."))),
    );
    return selectable(element, item);
  };
  const list = new List("/reflections", draw, nothing);
  const exports = h("div.actions");
  const apply = (given) => {
    put(
      exports,
      ["csv", "json"].map((format) =>
        h(
          "a.button",
          { href: `/admin/api/reflections/export${query({ ...wanted(given), format })}`, download: "" },
          `Export ${format.toUpperCase()}`,
        ),
      ),
    );
    return list.load(wanted(given));
  };
  const search = field(
    "Search",
    h("input", { type: "search", name: "q", value: values.q, placeholder: "Words in the text" }),
  );
  const bar = bulkBar(list, (chosen) => bulkActions(list, chosen));
  await apply(values);
  return [
    memoryHeading(view, exports),
    filters([search, field("Scope", scopeInput(values.scope)), fields], apply),
    bar,
    list.element,
  ];
}

function bulkActions(list, chosen) {
  const run = (action, done) => async () => {
    const ids = chosen();
    const causes = [];
    for (let start = 0; start < ids.length; start += MOST_AT_ONCE) {
      const { failed } = await api("POST", "/reflections/bulk", {
        ids: ids.slice(start, start + MOST_AT_ONCE),
        action,
      });
      causes.push(...Object.values(failed));
    }
    await list.load();
    toast(
      `${done} ${number(ids.length - causes.length)}.${causes.length ? ` Left ${causes.length} unchanged: ${causes[0]}.` : ""}`,
      causes.length > 0,
    );
  };
  const confirmed = (question, work) => () =>
    ask({ ...question, title: `${question.action} ${chosen().length} selected?` }, work);
  const promoting = {
    action: "Promote",
    about: "Every user's turns can recall the copies. Make sure that none holds anything personal.",
  };
  return [
    button("Approve", run("approve", "Approved"), "good"),
    button("Reject", run("reject", "Rejected")),
    button("Promote", confirmed(promoting, run("promote", "Promoted"))),
    button(
      "Delete",
      confirmed({ action: "Delete", about: DELETING, style: "danger" }, run("delete", "Deleted")),
      "danger",
    ),
  ];
}
