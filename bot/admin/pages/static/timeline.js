// One turn, step by step.

import { get, route } from "./api.js";
import { h, svg } from "./dom.js";
import { cost, count, duration, number, percent, tokens, words } from "./format.js";
import { labelButton } from "./label.js";
import { cancelButton, planSteps } from "./tasks.js";
import { cause, turnFacts } from "./turns.js";
import { backLink, badge, card, entryLink, heading, meta, said, stat, turnLink } from "./widgets.js";

const step = (title, details, ...content) => h("li", meta(h("h2", title), ...details), content);
const bar = (share) =>
  svg(
    "svg",
    { class: "took", "aria-hidden": "true" },
    svg("rect", { width: `${share * 100}%`, height: "100%" }),
  );

export async function timeline(id) {
  const turn = await get(route`/turns/${id}`);
  const { usage } = turn;
  const longest = Math.max(...turn.steps.map(({ seconds }) => seconds));
  const took = ({ seconds }) => seconds > 0 && [bar(seconds / longest), duration(seconds)];
  const steps = turn.steps.map((one) =>
    one.type === "tool" ? toolCall(one, took(one)) : modelCall(one, took(one), turn.reply),
  );
  // The plan stands after the call that made it.
  if (turn.plan) steps.splice(turn.steps.findIndex(({ role }) => role === "planner") + 1, 0, plan(turn.plan));
  return [
    backLink("#/turns", "Turns"),
    heading("Turn", null, labelButton(turn), cancelButton(turn)),
    h(
      "div.stats",
      stat("Time", duration(turn.seconds), "from arrival to the reply"),
      stat(
        "Model calls",
        number(usage.model_calls),
        count(turn.steps.filter(({ type }) => type === "tool").length, "tool call"),
      ),
      stat(
        "Tokens",
        number(usage.input_tokens + usage.cached_tokens + usage.output_tokens),
        `${number(usage.cached_tokens)} cached, ${number(usage.output_tokens)} written`,
      ),
      stat(
        "Cost",
        cost(usage),
        usage.unpriced_calls ? "give a price in OFFHAND_PRICES" : "without later reflection",
      ),
    ),
    card(
      null,
      h(
        "ol.timeline",
        step(
          "Message",
          [turn.corrects && turnLink(turn.corrects, "Corrects an earlier turn")],
          turn.quoted && h("blockquote.said", turn.quoted),
          h("div.bubble", said(turn.text)),
          turnFacts(turn),
        ),
        turn.route && routing(turn.route),
        (turn.recalled.length > 0 || usage.model_calls > 0) && recalled(turn.recalled),
        steps,
        step(
          "Reply",
          [badge(turn.status)],
          turn.reply ? h("div.bubble.ours", said(turn.reply)) : h("p.muted", "There is none yet."),
          turn.sources.map(({ name, place }) => meta(`Source: ${name}`, place)),
          cause(turn),
        ),
      ),
    ),
  ];
}

// Also what the Router page shows for a message that is tried.
export function decision({ intent, stage, confidence, best, slots, reason }) {
  return [
    intent
      ? meta(stage && badge(stage), h("code", intent), `confidence ${percent(confidence, 1)}`)
      : meta(
          badge("agent"),
          best && ["nearest: ", h("code", best)],
          best && `confidence ${percent(confidence, 1)}`,
        ),
    reason && said(`The router ${intent ? "answered" : "abstained"}: ${reason}`),
    Object.keys(slots ?? {}).length > 0 && h("pre", JSON.stringify(slots)),
  ].filter(Boolean);
}

const routing = (route) => step("Routing", [], decision(route));

function recalled(entries) {
  const line = (item) =>
    item.kind
      ? h(
          "div.pair",
          badge(item.kind),
          said(entryLink(item.id, item.text)),
          item.status !== "active" && badge(item.status),
        )
      : h("p.muted", "An entry that has since been deleted.");
  return step("Recalled", [!entries.length && "nothing relevant"], entries.map(line));
}

function plan(task) {
  const thought = ({ gate, action, reason }) =>
    said(`Second thought, after ${words(gate)}: ${words(action)}. ${reason}`);
  return step(
    "Plan",
    [task.halt && `ended early: ${words(task.halt)}`],
    said(task.goal),
    planSteps(task),
    task.second_thoughts.map(thought),
  );
}

function modelCall({ role, model, text, calls, fault, usage }, took, reply) {
  return step(
    "Model",
    [model, `as ${role}`, tokens(usage), took],
    text &&
      text !== reply &&
      (role === "planner"
        ? h("details", h("summary", "What it wrote"), h("pre", { tabindex: 0 }, text))
        : said(text)),
    calls.length > 0 && h("p.muted", `Asked for ${calls.join(", ")}`),
    fault && h("p.problem", `Not used: ${fault}`),
  );
}

function toolCall(call, took) {
  return step(
    "Tool",
    [h("code", call.tool), badge(call.status), call.untrusted && badge("untrusted"), took],
    h("pre", { tabindex: 0 }, call.arguments, call.result && h("span.muted", `\n→ ${call.result}`)),
    call.error && h("p.problem", call.error),
  );
}
