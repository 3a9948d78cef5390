// The router: how it does, a message to try, and its versions.

import { api, get, route } from "./api.js";
import { candidates } from "./candidates.js";
import { h, put } from "./dom.js";
import { count, number, percent, when, words } from "./format.js";
import { decision } from "./timeline.js";
import { ask, badge, button, card, field, form, heading, stat, table, toast } from "./widgets.js";

const MOST_POINTS = 12;

export async function router({ status = "pending" }) {
  const [top, bottom] = [h("div.stack"), h("div.stack")];
  const refresh = async () => {
    const [quality, { items }] = await Promise.all([get("/router"), get("/router/versions")]);
    put(
      top,
      figures(quality),
      quality.warnings.map((warning) => h("p.notice", warning)),
    );
    put(bottom, h("div.columns", tradeOff(quality), byIntent(quality.observed)), versions(items, changed));
    return quality;
  };
  const changed = () => Promise.all([refresh(), waiting.reload()]);
  const waiting = await candidates(status, (await refresh()).intents, changed);
  return [
    heading("Router", "What is answered directly, and what it may learn from use."),
    top,
    trial(),
    waiting.content,
    bottom,
  ];
}

function figures({ estimated, observed, asked_precision, version, learned, refitting }) {
  const held = estimated ? "by the embedding stage" : "no estimate yet";
  return h(
    "div.stats",
    stat(
      "Estimated precision",
      percent(estimated?.precision, 1),
      `${percent(asked_precision, 1)} was asked for`,
    ),
    stat("Estimated coverage", percent(estimated?.coverage, 1), held),
    stat("Coverage in use", percent(observed.coverage), `of the last ${count(observed.messages, "message")}`),
    stat(
      "Precision in use",
      observed.direct ? `≤ ${percent(observed.precision, 1)}` : "–",
      `${number(observed.corrected)} corrected by users`,
    ),
    stat("Version", version, refitting ? "being fitted" : `${count(learned, "example")} learned`),
  );
}

function trial() {
  const result = h(
    "div.stack",
    { "aria-live": "polite" },
    h("p.muted", "It is only routed: no tool runs, and nothing is stored."),
  );
  const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const run = async ({ text }) => {
    const tried = await api("POST", "/router/try", { text, timezone });
    put(result, decision(tried), tried.ask && h("p.muted", `It would ask for: ${tried.ask}`));
  };
  const input = h("input", { name: "text", required: true, placeholder: "remind me at 5pm to call Sam" });
  return card(
    "Try a message",
    form("filters", [field("Message", input), h("button.primary", "Route it")], run),
    result,
  );
}

function tradeOff({ curve, estimated }) {
  const every = Math.ceil(curve.length / MOST_POINTS);
  const others = curve.filter(
    (point, index) => (curve.length - 1 - index) % every === 0 && point.threshold !== estimated?.threshold,
  );
  const points = [...others, ...(estimated ? [estimated] : [])].sort(
    (one, other) => other.threshold - one.threshold,
  );
  const cells = (point) => [
    [point.threshold.toFixed(3), " ", point === estimated && badge("active")],
    percent(point.precision, 1),
    percent(point.coverage, 1),
  ];
  return card(
    "Precision against coverage",
    h(
      "p.muted",
      points.length
        ? "For the embedding stage, estimated from trusted examples held out."
        : "There is no estimate. It needs an encoder, and intents with enough examples.",
    ),
    points.length > 0 && table(["Threshold", "Precision", "Coverage"], points.map(cells)),
  );
}

const byIntent = ({ intents }) =>
  card(
    "Direct answers in use",
    h(
      "p.muted",
      intents.length
        ? "A correction is a user's “not what I meant”. Not every mistake gets one."
        : "No recent message was answered directly.",
    ),
    intents.length > 0 &&
      table(
        ["Intent", "Answered", "Corrected"],
        intents.map(({ intent, direct, corrected }) => [h("code", intent), direct, corrected]),
      ),
  );

function versions(items, changed) {
  const rollBack = (version) => async () => {
    const question = {
      title: `Go back to version ${version}?`,
      about: "A new version gets that one's examples, so this can be undone.",
      action: "Roll back",
    };
    if (!(await ask(question, () => api("POST", route`/router/versions/${version}/rollback`)))) return;
    await changed();
    toast("Rolled back.");
  };
  const cause = (item) =>
    item.restores != null ? `back to ${item.restores}` : words(item.cause ?? "nothing learned");
  const cells = (item) => [
    item.number,
    item.current ? badge("active") : button("Roll back", rollBack(item.number)),
    cause(item),
    item.examples,
    item.counter_examples,
    item.created_at && when(item.created_at),
  ];
  return card(
    "Versions",
    table(["Version", "State", "Cause", "Examples", "Counter-examples", "Made"], items.map(cells)),
  );
}
