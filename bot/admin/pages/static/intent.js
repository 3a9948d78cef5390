// One intent: its examples, slots and reply.

import { api, get, route } from "./api.js";
import { h, put } from "./dom.js";
import { effectsBox, trialBox } from "./intent-trial.js";
import { NO_REPLY, sourceOf, statusOf } from "./intents.js";
import { markedSlots, markingTools } from "./marking.js";
import { slotFields } from "./slot-fields.js";
import { ask, backLink, button, card, empty, field, heading, link, toast } from "./widgets.js";

const ABOUT = ["source", "edited", "files", "problem", "etag", "version", "refitting"];
const SENTENCES = ["examples", "patterns"];
const WITH_FIELDS = ["name", ...SENTENCES, "slots", "reply", "tool"];
const NEW = { name: "", source: "taught", files: [] };

// Unsaved edits by the intent's name, each with the item that it began from. They outlast a visit elsewhere.
const drafts = new Map();
addEventListener("beforeunload", (event) => drafts.size && event.preventDefault());

const without = (object, keys) =>
  Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const keysOf = (...objects) => Object.keys(Object.assign({}, ...objects));
const differs = (one, other) => keysOf(one, other).some((key) => !same(one[key], other[key]));

// Theirs, with our changes to `base`.
function merged(base, ours, theirs) {
  const pick = (key) => {
    const [was, mine, other] = [base[key], ours[key], theirs[key]];
    if (same(was, mine) || same(was, other)) return same(was, mine) ? other : mine;
    if (key === "slots") return merged(was ?? {}, mine ?? {}, other ?? {});
    if (!SENTENCES.includes(key)) return mine;
    const kept = (text) => !was?.includes(text) || (mine?.includes(text) && other?.includes(text));
    return [...new Set([...(other ?? []), ...(mine ?? [])])].filter(kept);
  };
  const pairs = keysOf(theirs, ours).map((key) => [key, pick(key)]);
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}

export const newIntent = () => intent("");

export async function intent(name) {
  const page = h("div.stack");
  const load = async () => {
    const { items, ...status } = await get("/intents", { summary: !name });
    const latest = name ? items.find((one) => one.name === name) : NEW;
    const draft = drafts.get(name);
    if (!latest && !draft)
      return put(page, empty("There is no such intent", link("#/intents", "See them all")));
    const item = latest ?? { ...NEW, name };
    let [entry, notice] = [structuredClone(without(item, ABOUT)), null];
    if (draft) {
      const changed = draft.item.etag !== item.etag;
      const reply = changed && item.reply !== draft.item.reply && item.reply;
      entry = changed && latest ? merged(without(draft.item, ABOUT), draft.entry, entry) : draft.entry;
      notice = changed
        ? `Someone else has ${latest ? "changed this intent, and your edits are joined to theirs" : "deleted this intent"}. ` +
          `${reply ? `Their reply is “${reply}”. ` : ""}Look it over, and save again.`
        : "Your unsaved edits are back.";
    }
    put(page, editor(item, entry, status, notice, load));
  };
  await load();
  return [backLink("#/intents", "Intents"), page];
}

function editor(item, entry, status, notice, load) {
  const builtIn = item.source === "built_in";
  const [saved, path] = [without(item, ABOUT), route`/intents/${item.name}`];
  const unsaved = h("span.muted");
  const changed = () => {
    const dirty = differs(saved, entry);
    if (dirty) drafts.set(item.name, { item, entry });
    else drafts.delete(item.name);
    put(unsaved, dirty && "Not saved");
    effects.refresh(dirty && entry.name && SENTENCES.some((key) => entry[key]));
  };
  // A field keeps one key of the entry up to date, and drops it when it is empty.
  const bound = (key, control, read = (text) => text.trim()) => {
    control.value = [entry[key] ?? []]
      .flat()
      .map((text) => (key === "reply" ? text : `${text}`.replaceAll("\n", " ")))
      .join("\n");
    control.addEventListener("input", () => {
      entry[key] = read(control.value);
      if (!entry[key].length && key !== "name") delete entry[key];
      changed();
    });
    return control;
  };
  const lines = (text) => [...new Set(text.split("\n").map((line) => line.trim()))].filter(Boolean);
  const examples = bound("examples", h("textarea", { rows: 10, dir: "auto" }), lines);
  const slots = slotFields(
    entry,
    () => (changed(), tools.draw()),
    (slot) => {
      examples.value = examples.value.replaceAll(new RegExp(`\\[([^[\\]]+)\\]\\(${slot}\\)`, "gu"), "$1");
      examples.dispatchEvent(new Event("input"));
    },
  );
  const addExample = (text) => {
    examples.value = lines(`${examples.value}\n${text}`).join("\n");
    examples.dispatchEvent(new Event("input"));
    examples.focus();
  };
  const slotNames = () => [...new Set([...Object.keys(entry.slots ?? {}), ...markedSlots(examples.value)])];
  const tools = markingTools(examples, slotNames, !builtIn && slots.add);

  const others = h(
    "textarea",
    { rows: 4, spellcheck: "false" },
    JSON.stringify(without(entry, WITH_FIELDS), null, 2),
  );
  const readOthers = () => {
    let given;
    try {
      given = JSON.parse(others.value.trim() || "{}");
    } catch {}
    if (given?.constructor !== Object) return false;
    for (const key of Object.keys(without(entry, WITH_FIELDS))) delete entry[key];
    return Object.assign(entry, without(given, WITH_FIELDS));
  };
  others.addEventListener("input", () => (readOthers(), changed()));
  const current = () => {
    if (!entry.name) throw new Error("Give the intent a name.");
    if (!readOthers()) throw new Error('The other keys must be a JSON object, such as {"precision": 0.999}.');
    return entry;
  };
  const effects = effectsBox(current);

  const settled = async (done, address) => {
    drafts.delete(item.name);
    toast(done);
    if (!problem.isConnected) return; // The operator has left meanwhile.
    if (address) location.replace(address);
    else await load();
  };
  const problem = h("p.problem", { role: "alert" }, item.problem && `It is left out: ${item.problem}`);
  const save = async () => {
    const headers = item.etag ? { "If-Match": item.etag } : { "If-None-Match": "*" };
    fields.inert = true; // What was typed during a slow save would be lost.
    try {
      const { name, version } = await api("PUT", route`/intents/${current().name}`, entry, headers);
      await settled(`Saved as version ${version}.`, !item.name && route`#/intents/${name}`);
    } catch (error) {
      if (!problem.isConnected) throw error;
      if (error.status === 412 && item.name) await load();
      else put(problem, error.message);
    } finally {
      fields.inert = false;
    }
  };
  const confirmed = (question, work, done, address) => async () =>
    (await ask(question, work)) && settled(done, address);
  const remove = confirmed(
    {
      title: `${item.source === "taught" ? "Delete" : "Turn off"} ${item.name}?`,
      about: "Its messages go to the agent. A rollback brings it back.",
      action: item.source === "taught" ? "Delete" : "Turn off",
      style: "danger",
    },
    () => api("DELETE", path, undefined, { "If-Match": item.etag }),
    "It no longer answers.",
    "#/intents",
  );
  const reset = confirmed(
    { title: `Reset ${item.name}?`, about: "What was changed here is dropped.", action: "Reset" },
    () => api("POST", `${path}/reset`),
    "It is as it was.",
  );
  const fields = card(
    null,
    !item.name &&
      field("Name", bound("name", h("input", { placeholder: "hours.ask", autocapitalize: "off" }))),
    field("Examples, one a line", examples),
    tools.element,
    !builtIn && slots.element,
    field(
      "Reply",
      bound("reply", h("textarea", { rows: 4, dir: "auto" }), (text) => text.trim() && text),
    ),
    h("p.muted", "A slot's value is ", h("code", "{{ its_name }}"), "."),
    h(
      "details",
      { open: Boolean(!builtIn && (entry.patterns || entry.tool)) },
      h("summary", builtIn ? "Patterns" : "Patterns, tool and other keys"),
      h(
        "div.stack",
        field(
          "Patterns, one a line",
          bound("patterns", h("textarea", { rows: 4, spellcheck: "false" }), lines),
        ),
        !builtIn && field("Tool", bound("tool", h("input", { autocapitalize: "off" }))),
        !builtIn && field("Other keys, as JSON", others),
      ),
    ),
  );
  changed();
  return [
    heading(
      item.name || "A new intent",
      item.name && [sourceOf(item), builtIn && ". You can add sentences and change its English reply."],
      unsaved,
      button("Discard edits", () => settled("Discarded."), "quiet"),
      item.edited && button("Reset", reset),
      item.etag && button(item.source === "taught" ? "Delete" : "Turn off", remove, "danger"),
      button("Save", save, "primary"),
    ),
    statusOf(status),
    notice && h("p.notice", notice),
    status.unanswered.includes(item.name) && h("p.notice", NO_REPLY),
    problem,
    h("div.columns", fields, h("div.stack", trialBox(current, addExample), effects.element)),
  ];
}
