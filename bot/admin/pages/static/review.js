// An entry's facts and the operator's actions on it, shared by the lists and its own page.

import { api, getIfStillHere, route } from "./api.js";
import { h } from "./dom.js";
import { when } from "./format.js";
import { ask, badge, button, field, heading, meta, tabs, turnLink } from "./widgets.js";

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

export const textField = (text) =>
  field("Text", h("textarea", { name: "text", rows: 5, required: true, dir: "auto" }, text));

export const promotable = (item) =>
  item.scope !== "global" && item.kind !== "episode" && ["active", "pending"].includes(item.status);

export const undoVerdict = (item) => api("POST", route`/reflections/${item.id}/undo`);

// `changed` is given the entry as it now stands, or null once it is deleted, and words for what was done.
export function actions(item, changed, withDelete = false) {
  const path = route`/reflections/${item.id}`;
  // With `version` the server refuses if the entry is no longer the one on the screen.
  const patch = (body) =>
    api("PATCH", path, { ...body, version: item.version }).catch(async (error) => {
      if (error.status === 409) await changed(await api("GET", path));
      throw error;
    });
  const action = (label, done, work, style) =>
    button(
      label,
      async () => {
        const result = await work();
        if (result) await changed(label === "Delete" ? null : result, done(result));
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
  const promote = async () => {
    const now = await getIfStillHere(path);
    if (!now) return;
    const copy = now.global_copy;
    return ask(
      {
        title: "Promote to global",
        about: copy
          ? `It has a global copy already, which is ${copy.status}. This is that copy's wording.`
          : "Every user's turns can recall the copy. Take out anything personal.",
        fields: textField(copy?.text ?? item.general ?? item.text),
        action: "Promote",
      },
      async ({ text }) => {
        await patch({ scope: "global", text });
        return api("GET", path);
      },
    );
  };
  const remove = () =>
    ask({ title: "Delete this entry?", about: DELETING, action: "Delete", style: "danger" }, () =>
      api("DELETE", path),
    );
  const approve = () => patch({ status: "active" });
  const reject = () => patch({ status: "rejected" });
  const rejected = (now) =>
    `Rejected. It is out of recall${now.global_copy ? ", as is its global copy" : ""}.`;
  const copyStays = (done) => (now) =>
    now.global_copy?.status === "active" ? `${done} Its global copy is unchanged.` : done;

  return [
    ((!item.reviewed && item.kind !== "episode") || item.status !== "active") &&
      action("Approve", () => "Approved.", approve, "good"),
    item.status !== "rejected" && action("Reject", rejected, reject),
    action("Edit", copyStays("Saved."), edit, "quiet"),
    promotable(item) && action("Promote", () => "Promoted to global.", promote, "quiet"),
    withDelete && action("Delete", copyStays("Deleted."), remove, "danger"),
  ];
}
