import { api, query, route } from "./api.js";
import { h } from "./dom.js";
import { count, when } from "./format.js";
import { keepInAddress } from "./history.js";
import { List } from "./list.js";
import { memoryHeading } from "./review.js";
import { ask, audienceField, button, empty, field, form, link, meta, row, said, toast } from "./widgets.js";

const OLDER = "An earlier version imported this. Upload it again to have its questions answered directly.";

const made = ({ notes, questions }) =>
  count(notes, "note") + (questions ? ` and ${count(questions, "FAQ question")}` : "");

export async function documents(values) {
  const draw = ({ name, scope, notes, questions, at }) => {
    const remove = async () => {
      const question = {
        title: `Remove ${name}?`,
        about: `Its ${made({ notes, questions })} will be deleted.`,
        action: "Remove",
        style: "danger",
      };
      if (await ask(question, () => api("DELETE", route`/documents/${name}` + query({ scope }))))
        list.settle(element, "Removed.");
    };
    const shown = link(`#/reflections/all${query({ scope, kind: "note" })}`, count(notes, "note"));
    const asked = questions > 0 && link("#/faq", count(questions, "question"));
    const older = scope === "global" && questions === null && h("p.muted", OLDER);
    const element = row([said(name), older, meta(scope, shown, asked, when(at))], button("Remove", remove));
    return element;
  };
  const list = new List("/documents", draw, ({ scope }) =>
    empty(
      `No documents in ${scope}`,
      "Upload an FAQ or a handbook as text, Markdown, HTML, CSV, Word, Excel or PDF. It becomes notes, and answers name it as their source. In global, its questions are answered with no model. A file of the same name replaces the old one.",
    ),
  );
  const scopeField = audienceField(values.scope, {
    onchange: ({ target }) => target.validity.patternMismatch || load(),
  });
  const chosen = () => scopeField.control.value.trim();
  const load = () => {
    if (scopeField.isConnected && !scopeField.closest("main").ariaBusy) keepInAddress({ scope: chosen() });
    return list.load({ scope: chosen() || "global" });
  };
  const file = h("input", { type: "file", name: "file", required: true });
  const encoding = h("input", { name: "encoding", placeholder: "Detected, or such as gbk", maxlength: 40 });
  const upload = async () => {
    const [body, sent] = [new FormData(), file.files[0]];
    body.set("file", sent);
    body.set("encoding", encoding.value);
    // Not `query`, which would leave out a blank scope and so mean global.
    const done = await api("POST", route`/documents?scope=${chosen()}`, body);
    if (file.files[0] === sent) file.value = encoding.value = ""; // The next may be chosen already.
    await load();
    const read = done.encoding ? `, read as ${done.encoding}` : "";
    const verb = done.replaced ? "Replaced" : "Imported";
    toast(`${verb} ${done.name} in ${done.scope}: ${made(done)}${read}.`);
  };
  const fields = [
    field("File", file),
    scopeField,
    field("Encoding", encoding),
    h("button.primary", "Upload"),
  ];
  return [memoryHeading("/documents"), form("filters", fields, upload), await load()];
}
