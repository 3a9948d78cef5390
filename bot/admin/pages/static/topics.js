// What the router missed, by meaning, and teaching the bot from it.

import { api, getIfStillHere, route } from "./api.js";
import { h, svg } from "./dom.js";
import { cost, count, number, when } from "./format.js";
import { List } from "./list.js";
import { ask, button, choices, empty, field, heading, link, meta, row, said } from "./widgets.js";

const TABS = { open: "Open", dismissed: "Dismissed" };
const SHOWN = 4;
const MOST_ENTRIES = 500;

const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);

export async function topics({ status = "open" }) {
  const draw = (topic) => {
    const post = (action, body) => api("POST", route`/topics/${topic.id}/${action}`, body);
    const accept = (action, done) => async (body) => {
      await post(action, body);
      list.settle(element, done(body));
    };
    const move = (there, back, done) => async () => {
      await post(there);
      list.settle(element, done, () => post(back).then(() => topic));
    };
    const toIntent = accept("intent", ({ name }) => `Taught to ${name}.`);
    const toFaq = accept("faq", () => "Added to the FAQ.");
    const actions =
      status === "open"
        ? [
            button("Intent…", () => asIntent(topic, toIntent), "good"),
            button("FAQ…", () => asFaq(topic, toFaq), "good"),
            button("Dismiss", move("dismiss", "restore", "Dismissed."), "quiet"),
          ]
        : button("Restore", move("restore", "dismiss", "Restored."));
    const element = row(described(topic), actions);
    return element;
  };
  const list = new List("/topics", draw, () =>
    empty(
      status === "open" ? "No open topics" : "None dismissed",
      "A topic appears once two messages of like meaning have gone to the agent, or got no answer. That needs the encoder.",
    ),
  );
  await list.load({ status });
  return [
    heading("Topics", "What went to the agent in the last 30 days, grouped by meaning."),
    choices("#/topics", "status", status, TABS),
    list.element,
  ];
}

function described(topic) {
  const [first, ...others] = topic.samples;
  const sample = ({ id, text }) => h("p.said.muted", { dir: "auto" }, link(route`#/turns/${id}`, text));
  const more = others.slice(SHOWN - 1);
  return [
    said(first.text),
    others.slice(0, SHOWN - 1).map(sample),
    more.length > 0 && h("details", h("summary", `${more.length} more`), more.map(sample)),
    meta(
      [h("strong", count(topic.count, "message")), ` from ${count(topic.users, "user")}`],
      trend(topic.trend),
      topic.cost.model_calls > 0 && `${cost(topic.cost)}, ${count(topic.cost.tokens, "token")}`,
      topic.unanswered > 0 && `${number(topic.unanswered)} unanswered`,
      topic.nearest_intent && ["nearest intent ", h("code", topic.nearest_intent)],
      topic.nearest_entry && `nearest question “${topic.nearest_entry.question}”`,
      ["latest: ", when(topic.latest_at)],
    ),
  ];
}

function trend(days) {
  const bars = days.map((day, index) => {
    const height = 1 + (13 * day) / Math.max(1, ...days);
    return svg("rect", { x: 4 * index, y: 14 - height, width: 3, height });
  });
  const size = { width: 4 * days.length, height: 14 };
  return [
    svg("svg", { ...size, class: "first", fill: "currentColor", "aria-hidden": "true" }, bars),
    ` ${number(sum(days.slice(-7)))} in 7 days, ${number(sum(days.slice(-14, -7)))} in the 7 before`,
  ];
}

// The samples, each to be kept, reworded or left out. `read` gives what the operator has made of them.
function wording({ samples }) {
  const lines = samples.map(({ text }, index) => ({
    tick: h("input", { type: "checkbox", name: `use${index}`, checked: true, "aria-label": `Use ${index + 1}` }),
    input: h("input", {
      name: `text${index}`,
      value: text.replace(/\s+/g, " "),
      maxlength: 500,
      dir: "auto",
      "aria-label": `Wording ${index + 1}`,
    }),
  }));
  const used = ({ tick, input }) => tick.checked && input.value.trim();
  const edited = ({ input }) => input.value.trim() !== input.defaultValue.trim();
  return {
    fields: [
      h(
        "small.muted",
        "Users wrote these. Untick what does not belong, and take out anything personal. " +
          "One left as it is goes when its user is erased; one that you reword stays.",
      ),
      h(
        "div.stack.scroll",
        lines.map(({ tick, input }) => h("label.tick", tick, input)),
      ),
    ],
    read: () => ({
      samples: samples.filter((_, index) => used(lines[index]) && !edited(lines[index])).map(({ id }) => id),
      examples: lines.filter((line) => used(line) && edited(line)).map(({ input }) => input.value),
    }),
  };
}

// A choice of where the topic goes. `fresh` are the fields that only a new one needs.
function destination(label, options, fresh) {
  const fields = h("div.stack", fresh);
  const update = () => {
    fields.hidden = select.value !== "";
    for (const control of fields.querySelectorAll("input, textarea")) control.disabled = fields.hidden;
  };
  const select = h(
    "select",
    { name: "target", onchange: update },
    options.map(([value, text]) => h("option", { value }, text)),
  );
  queueMicrotask(update); // After the dialog has put back a draft.
  return [field(label, select), fields];
}

const textarea = (name) => h("textarea", { name, rows: 3, required: true, dir: "auto" });

async function asIntent(topic, send) {
  const known = await getIfStillHere("/intents");
  if (!known) return;
  const names = new Set([topic.nearest_intent, ...known.items.map(({ name }) => name)].filter(Boolean));
  const options = [...names].map((name) => [
    name,
    `Add to ${name}${name === topic.nearest_intent ? " (nearest)" : ""}`,
  ]);
  const name = h("input", { name: "name", required: true, placeholder: "card.lost", autocapitalize: "off" });
  const words = wording(topic);
  const fields = [
    destination("Intent", [["", "A new intent"], ...options], [field("Name", name), field("Reply", textarea("reply"))]),
    words.fields,
  ];
  await ask({ title: "Teach an intent", about: topic.samples[0].text, fields, action: "Teach" }, (typed) =>
    send({ name: typed.target || typed.name, reply: typed.reply, ...words.read() }),
  );
}

async function asFaq(topic, send) {
  const known = await getIfStillHere("/faq", { limit: MOST_ENTRIES });
  if (!known) return;
  const nearest = topic.nearest_entry;
  const options = [nearest, ...known.items.filter(({ id }) => id !== nearest?.id)]
    .filter(Boolean)
    .map((one) => [one.id, `Add to “${one.question}”${one === nearest ? " (nearest)" : ""}`]);
  const question = h("input", { name: "question", required: true, dir: "auto" });
  const words = wording(topic);
  const fields = [
    destination(
      "Entry",
      [["", "A new entry"], ...options],
      [field("Question, in your own words", question), field("Answer", textarea("answer"))],
    ),
    words.fields,
  ];
  await ask({ title: "Add to the FAQ", about: topic.samples[0].text, fields, action: "Add" }, (typed) =>
    send({ entry: typed.target || null, question: typed.question, answer: typed.answer, ...words.read() }),
  );
}
