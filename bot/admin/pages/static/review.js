// An entry's facts and the operator's actions on it, shared by the lists and its own page.

import { api, route } from "./api.js";
import { h } from "./dom.js";
import { when } from "./format.js";
import { ask, badge, button, field, heading, meta, tabs, toast, turnLink } from "./widgets.js";

const VIEWS = [
  ["Inbox", "#/reflections"],
  ["All entries", "#/reflections/all"],
  ["Try a recall", "#/reflections/recall"],
  ["Documents", "#/reflections/documents"],
];
export const DELETING =
  "This cannot be undone. Unlike a rejected belief, it is learned again if the user says it again.";

export const memoryHeading = (view, ...tools) => [
  heading("Reflections", "What the bot believes, and where it learned it.", tools),
  tabs(`#/reflections${view}`, VIEWS),
];

export function facts(item, ...more) {
  const { source } = item;
  return meta(
    badge(item.kind),
    item.status !== "active" && badge(item.status),
    item.untrusted && badge("untrusted"),
    item.edited && badge("edited"),
    item.scope,
    item.speaker_name,
    when(item.created_at),
    source.turn && turnLink(source.turn),
    source.name && [source.name, source.place].filter(Boolean).join(", "),
    source.type === "recurrence" && "recurs across users",
    ...more,
  );
}

export const quote = ({ source }) => source.quote && h("blockquote.said", { dir: "auto" }, source.quote);

const textField = (text) =>
  field("Text", h("textarea", { name: "text", rows: 5, required: true, dir: "auto" }, text));

// `changed` is given the entry as it now stands, or null once it is deleted.
export function actions(item, changed, withDelete = false) {
  const path = route`/reflections/${item.id}`;
  const patch = (body) => api("PATCH", path, body);
  const action = (label, done, work, style) =>
    button(
      label,
      async () => {
        const result = await work();
        if (!result) return;
        toast(done);
        await changed(result === true ? null : result);
      },
      style,
    );

  const edit = () =>
    ask(
      {
        title: "Edit this entry",
        about: "The reflector never overwrites your wording.",
        fields: textField(item.text),
        action: "Save",
      },
      // Rewording an entry that is held is not yet approving it.
      ({ text }) => patch({ text, reviewed: item.reviewed || item.status !== "pending" }),
    );
  const promote = () =>
    ask(
      {
        title: "Promote to global",
        about: "Every user's turns can recall the copy. Take out anything personal.",
        fields: textField(item.general ?? item.text),
        action: "Promote",
      },
      async ({ text }) => {
        await patch({ scope: "global", text });
        return api("GET", path);
      },
    );
  const remove = () =>
    ask({ title: "Delete this entry?", about: DELETING, action: "Delete", style: "danger" }, async () => {
      await api("DELETE", path);
    });

  return [
    ((!item.reviewed && item.kind !== "episode") || item.status !== "active") &&
      action("Approve", "Approved.", () => patch({ status: "active" }), "good"),
    item.status !== "rejected" &&
      action("Reject", "Rejected. It is out of recall.", () => patch({ status: "rejected" })),
    action("Edit", "Saved.", edit, "quiet"),
    item.scope !== "global" &&
      item.kind !== "episode" &&
      action("Promote", "Promoted to global.", promote, "quiet"),
    withDelete && action("Delete", "Deleted.", remove, "danger"),
  ];
}
