// The questions that are answered with no model.

import { api, getIfStillHere, route } from "./api.js";
import { h } from "./dom.js";
import { count } from "./format.js";
import { filters, List } from "./list.js";
import { routerTrial } from "./trial.js";
import { ask, badge, button, empty, field, heading, link, meta, row, said, toast } from "./widgets.js";

const DOCUMENTS = "#/reflections/documents?scope=global";

// Resolves to what `save` gave, or to undefined if the dialog was dismissed.
function write(title, about, { question = "", answer = "", phrasings = [] }, save) {
  const text = (name, value, attributes) => h("textarea", { name, dir: "auto", ...attributes }, value);
  const fields = [
    field("Question", h("input", { name: "question", value: question, required: true, dir: "auto" })),
    field("Answer", text("answer", answer, { rows: 6, required: true })),
    field("Other ways to ask it, one a line", text("phrasings", phrasings.join("\n"), { rows: 4 })),
  ];
  return ask({ title, about, fields, action: "Save" }, (values) =>
    save({ ...values, phrasings: values.phrasings.split("\n").filter((line) => line.trim()) }),
  );
}

export async function faq(values) {
  const draw = (entry) => {
    const path = route`/faq/${entry.id}`;
    const edit = async () => {
      // The row may be older than a change that was made elsewhere.
      const now = await getIfStillHere(path);
      if (!now) return;
      const about =
        now.document && `The next import of ${now.document} replaces the question and the answer.`;
      const saved = await write("Edit the entry", about, now, (wording) =>
        api("PUT", path, { ...wording, version: now.version }),
      );
      if (saved) list.update(element, saved);
    };
    const remove = async () => {
      const question = { title: "Delete this entry?", about: entry.question, action: "Delete", style: "danger" };
      if (await ask(question, () => api("DELETE", path))) list.settle(element, "Deleted.");
    };
    const content = [
      said(h("strong", entry.question)),
      said(entry.answer),
      entry.phrasings.length > 0 &&
        h("details", h("summary", count(entry.phrasings.length, "other phrasing")), entry.phrasings.map(said)),
      entry.paused &&
        h("p.muted", "Its note was changed under Reflections, so it is not answered. Save it to resume."),
      meta(entry.paused && badge("paused"), entry.document ?? "Typed in", entry.place),
    ];
    const element = row(content, button("Edit", edit), button("Delete", remove));
    return element;
  };
  const list = new List("/faq", draw, ({ q }) =>
    q
      ? empty("No entry has those words")
      : empty(
          "No questions yet",
          "Add one, or ",
          link(DOCUMENTS, "upload a document"),
          " to global: a table of questions and answers, or a text with questions as headings.",
        ),
  );
  const search = h("input", { type: "search", name: "q", value: values.q });
  const add = async () => {
    if (!(await write("Add a question", null, {}, (wording) => api("POST", "/faq", wording)))) return;
    toast("Added. It is answered from now on.");
    await list.load();
  };
  const { items } = await api("GET", "/documents?scope=global");
  const older = items.filter(({ questions }) => questions === null).map(({ name }) => name);
  return [
    heading(
      "FAQ",
      ["They need no model. To catch more paraphrases, add phrasings here or from ", link("#/topics", "Topics"), "."],
      link(DOCUMENTS, "Documents"),
      button("Add a question", add, "primary"),
    ),
    older.length > 0 &&
      h(
        "p.muted",
        `An earlier version imported ${older.join(", ")}. `,
        link(DOCUMENTS, "Upload again"),
        " any that holds questions, and they will be answered directly too.",
      ),
    routerTrial("A question as a customer would type it", () => list.load()),
    filters([field("Search", search)], (wanted) => list.load(wanted)),
    await list.load({ q: values.q }),
  ];
}
