// The inbox, and the list of all entries.

import { api, download, query, route } from "./api.js";
import { h } from "./dom.js";
import { number } from "./format.js";
import { bulkBar, filters, List, selectable, valuesOf } from "./list.js";
import {
  actions,
  DELETING,
  facts,
  memoryHeading,
  promotable,
  quote,
  textField,
  undoVerdict,
} from "./review.js";
import {
  ask,
  audienceField,
  button,
  empty,
  entryLink,
  field,
  link,
  offerUndo,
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
  const shown = new Map();
  const draw = (item) => {
    const changed = (now, done) => {
      if (done && !stays(now)) return list.settle(element, done, () => undoVerdict(item));
      list.update(element, now);
      if (done) offerUndo(done, async () => list.update(element, await undoVerdict(item)));
    };
    const element = row(
      [said(entryLink(item.id, item.text)), quote(item), facts(item)],
      actions(item, changed),
    );
    shown.set(item.id, item);
    return selectable(element, item);
  };
  const list = new List("/reflections", draw, nothing);
  const search = field(
    "Search",
    h("input", { type: "search", name: "q", value: values.q, placeholder: "Words in the text" }),
  );
  const form = filters([search, field("Scope", scopeInput(values.scope)), fields], (given) =>
    list.load(wanted(given)),
  );
  const exporting = (format) =>
    button(`Export ${format.toUpperCase()}`, () =>
      download(`/reflections/export${query({ ...wanted(valuesOf(form)), format })}`, `reflections.${format}`),
    );
  const bar = bulkBar(list, (chosen) => bulkActions(list, () => chosen().map((id) => shown.get(id))));
  const add = button("Add an entry", () => addEntry(valuesOf(form).scope, list), "primary");
  await list.load(wanted(values));
  return [memoryHeading(view, ["csv", "json"].map(exporting), add), form, bar, list.element];
}

async function addEntry(scope, list) {
  const kinds = select("kind", KINDS.slice(0, 3), "fact");
  kinds.options[0].remove();
  const question = {
    title: "Add an entry",
    about: "It is in use at once. Word a fact as the bot does: “The user is allergic to cashews.”",
    fields: [textField(""), field("Kind", kinds), audienceField(scope)],
    action: "Add",
  };
  const added = await ask(question, (item) =>
    api("POST", "/reflections", { items: [{ ...item, scope: item.scope.trim() }] }),
  );
  if (!added) return;
  const [{ id, scope: where }] = added.items;
  await list.load();
  offerUndo(`Added to ${where}.`, async () => {
    await api("DELETE", route`/reflections/${id}`);
    await list.load();
  });
}

function bulkActions(list, chosen) {
  // Gives the items that were changed, and words for the outcome.
  const send = async (action, done, items) => {
    const failed = {};
    for (let start = 0; start < items.length; start += MOST_AT_ONCE) {
      const part = items.slice(start, start + MOST_AT_ONCE);
      const versions = Object.fromEntries(part.map(({ id, version }) => [id, version]));
      const body = { ids: part.map(({ id }) => id), action, versions };
      Object.assign(failed, (await api("POST", "/reflections/bulk", body)).failed);
    }
    await list.load();
    const [changed, causes] = [items.filter(({ id }) => !failed[id]), Object.values(failed)];
    const left = causes.length ? ` Left ${causes.length} unchanged. ${causes[0]}.` : "";
    return [changed, `${done} ${number(changed.length)}.${left}`];
  };
  const run = async (action, done, items = chosen()) => {
    const [changed, outcome] = await send(action, done, items);
    if (action === "delete" || !changed.length) return toast(outcome, changed.length < items.length);
    offerUndo(outcome, async () => (await send("undo", "Undid", changed.reverse()))[1]);
  };
  const promote = () => {
    const items = chosen().filter(promotable);
    const left = chosen().length - items.length;
    if (!items.length)
      return toast("Only a user's active or pending facts, lessons and notes can be promoted.", true);
    const question = {
      title: `Promote ${items.length} selected?`,
      about: `Every user's turns can recall these words. Make sure that none is personal.${left ? ` ${left} cannot be promoted, and will be left out.` : ""}`,
      fields: h(
        "div.scroll.stack",
        { tabindex: 0 },
        items.map((item) => h("blockquote.said", item.general ?? item.text)),
      ),
      action: "Promote",
    };
    return ask(question, () => run("promote", "Promoted", items));
  };
  const remove = () =>
    ask(
      { title: `Delete ${chosen().length} selected?`, about: DELETING, action: "Delete", style: "danger" },
      () => run("delete", "Deleted"),
    );
  return [
    button("Approve", () => run("approve", "Approved"), "good"),
    button("Reject", () => run("reject", "Rejected")),
    button("Promote", promote),
    button("Delete", remove, "danger"),
  ];
}
