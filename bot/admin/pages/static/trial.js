// Trying a message, and what to do when it is not answered.

import { api, route } from "./api.js";
import { h, put } from "./dom.js";
import { decision } from "./timeline.js";
import { button, card, field, form, link, said } from "./widgets.js";

export const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const MANY = "An intent needs ten to seventy varied examples.";

// `addExample` is given on an intent's own page. `again` repeats the trial.
export function outcome(tried, again, addExample) {
  const { text, intent, best, slots, reason } = tried;
  const advice = (...words) => h("p.muted", words);
  const question = slots.faq_entry && said(h("strong", slots.question));
  const shown = [decision(question ? { ...tried, slots: null } : tried), question];
  if (intent || !best || reason?.includes("no reply")) return shown;
  if (reason?.startsWith("missing")) return [shown, advice("Give that slot a question to ask, or make it optional.")];
  const addPhrasing = async () => {
    await api("POST", route`/faq/${slots.faq_entry}/phrasings`, { phrasings: [text] });
    await again();
  };
  return [
    shown,
    question && advice("If it asks that, ", button("add it as a phrasing", addPhrasing, "inline"), "."),
    addExample
      ? advice("If it belongs here, ", button("add it as an example", addExample, "inline"), `, mark any slots and save. ${MANY}`)
      : !question && advice("Add it to ", link("#/faq", "the FAQ"), " or to ", link("#/intents", "an intent"), `. ${MANY}`),
    advice("A lower OFFHAND_PRECISION, such as 0.95, answers more, and more of it wrongly."),
  ];
}

// `changed` is called once a phrasing has been added.
export function routerTrial(placeholder, changed) {
  const result = h(
    "div.stack",
    { "aria-live": "polite" },
    h("p.muted", "It is only routed: no tool runs, and nothing is stored."),
  );
  const run = async ({ text }) => {
    const tried = await api("POST", "/router/try", { text, timezone });
    const again = () => Promise.all([run({ text }), changed?.()]);
    put(result, outcome(tried, again), tried.ask && h("p.muted", `It would ask for: ${tried.ask}`));
  };
  const input = h("input", { name: "text", required: true, placeholder });
  return card(
    "Try a message",
    form("filters", [field("Message", input), h("button.primary", "Route it")], run),
    result,
  );
}
