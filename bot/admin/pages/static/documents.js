import { api, query, route } from "./api.js";
import { h } from "./dom.js";
import { count, when } from "./format.js";
import { List } from "./list.js";
import { memoryHeading } from "./review.js";
import { ask, button, empty, field, form, link, meta, row, said, scopeInput, toast } from "./widgets.js";

export async function documents(values) {
  const draw = ({ name, scope, notes, at }) => {
    const remove = async () => {
      const question = {
        title: `Remove ${name}?`,
        about: `Its ${count(notes, "note")} will be deleted.`,
        action: "Remove",
        style: "danger",
      };
      if (await ask(question, () => api("DELETE", route`/documents/${name}` + query({ scope }))))
        list.settle(element, "Removed.");
    };
    const shown = link(`#/reflections/all${query({ scope, kind: "note" })}`, count(notes, "note"));
    const element = row([said(name), meta(scope, shown, when(at))], button("Remove", remove));
    return element;
  };
  const list = new List("/documents", draw, ({ scope }) =>
    empty(
      `No documents in ${scope}`,
      "Upload an FAQ or a handbook as text, Markdown, CSV or PDF. It becomes notes, and answers name it as their source. A file of the same name replaces the old one.",
    ),
  );
  const load = () => list.load({ scope: scope.value.trim() || "global" });
  const scope = scopeInput(values.scope ?? "global", { required: true, onchange: load });
  const file = h("input", { type: "file", name: "file", required: true });
  const upload = async () => {
    const body = new FormData();
    body.set("file", file.files[0]);
    const done = await api("POST", `/documents${query({ scope: scope.value.trim() })}`, body);
    file.value = "";
    await load();
    toast(`${done.replaced ? "Replaced" : "Imported"} ${done.name}: ${count(done.notes, "note")}.`);
  };
  return [
    memoryHeading("/documents"),
    form("filters", [field("File", file), field("Scope", scope), h("button.primary", "Upload")], upload),
    await load(),
  ];
}
