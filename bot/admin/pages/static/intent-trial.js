// What an entry would do, before it is saved.

import { api, route } from "./api.js";
import { h, put } from "./dom.js";
import { percent } from "./format.js";
import { outcome, timezone } from "./trial.js";
import { card, failure, field, form, link, meta, said } from "./widgets.js";

const PAUSE = 700;
let lastTried = ""; // Saving draws the page anew, and the same message is then tried again.
const tryOut = (entry, text) => api("POST", route`/intents/${entry.name}/try`, { entry, text, timezone });
const intentLink = (name) => (name ? link(route`#/intents/${name}`, h("code", name)) : "the agent");

// `current` gives the entry as it is typed, or throws why it cannot.
export function trialBox(current, addExample) {
  const result = h(
    "div.stack",
    { "aria-live": "polite" },
    h(
      "p.muted",
      "It uses what you have typed, and runs no tool. New paraphrases work once it is saved and refitted.",
    ),
  );
  const run = async ({ text }) => {
    const tried = await tryOut(current(), (lastTried = text));
    const again = () => run({ text });
    put(
      result,
      outcome(tried, again, () => addExample(text)),
      tried.reply && h("div.bubble.ours", said(tried.reply)),
      tried.tool && !tried.reply && h("p.muted", "It would call ", h("code", tried.tool)),
    );
  };
  const fields = [
    field("Message", h("input", { name: "text", value: lastTried, required: true })),
    h("button", "Try it"),
  ];
  return card("Try a message", form("filters", fields, run), result);
}

// `refresh` waits for a pause in the typing, and has one request under way at most.
export function effectsBox(current) {
  const result = h("div.stack", { "aria-live": "polite" });
  let [timer, working, edits] = [null, Promise.resolve(), 0];
  const work = async (edit) => {
    if (edit !== edits || !result.isConnected) return;
    const content = await (async () => effects(await tryOut(current())))().catch(failure);
    if (edit === edits) put(result, content).ariaBusy = null;
  };
  const refresh = (dirty) => {
    const edit = ++edits;
    clearTimeout(timer);
    result.ariaBusy = dirty ? "true" : null;
    if (dirty) timer = setTimeout(() => (working = working.then(() => work(edit))), PAUSE);
    else put(result, h("p.muted", "Change something to see it."));
  };
  return { element: card("What the change does to other intents", result), refresh };
}

function effects({ moved, overlaps, warnings }) {
  const line = (text, ...facts) => h("div", said(`“${text}”`), meta(...facts));
  return [
    warnings.map((warning) => h("p.notice", warning)),
    moved.map(({ text, kind, before, after }) =>
      line(text, kind === "example" ? "An example" : "A recent message", [
        "goes from ",
        intentLink(before),
        " to ",
        intentLink(after),
      ]),
    ),
    overlaps.map(({ text, intent, confidence }) =>
      line(text, "Your new example", ["now reads as ", intentLink(intent), `, at ${percent(confidence)}`]),
    ),
    !moved.length &&
      !overlaps.length &&
      h("p.muted", "It takes no other intent's example or recent message."),
  ];
}
