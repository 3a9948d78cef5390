// The router: how it does, a message to try, its spot checks and candidates, and its versions.

import { api, get, query, route } from "./api.js";
import { CANDIDATE_TABS, candidates } from "./candidates.js";
import { h, put } from "./dom.js";
import { count, percent, when, words } from "./format.js";
import { CHECK_TABS, spotChecks } from "./spot-checks.js";
import { routerTrial } from "./trial.js";
import { ask, badge, button, card, heading, stat, table, tabs, toast } from "./widgets.js";

const MOST_POINTS = 12;
const SOURCES = {
  pattern: "Patterns",
  embedding: "The embedding stage",
  personal: "Users' own examples",
  withheld: "Withheld by a floor",
};

export async function router({ status = "pending", checks = "waiting" }) {
  const [top, bottom] = [h("div.stack"), h("div.stack")];
  let requests = 0;
  const refresh = async () => {
    const request = ++requests;
    const [quality, { items }] = await Promise.all([get("/router"), get("/router/versions")]);
    if (request !== requests) return quality; // A later action's figures are on their way.
    put(
      top,
      figures(quality),
      quality.warnings.map((warning) => h("p.notice", warning)),
    );
    put(
      bottom,
      findings(quality),
      h("div.columns", tradeOff(quality), byIntent(quality.observed)),
      versions(items, changed),
    );
    return quality;
  };
  // An action does not wait for the figures, which are slow to work out.
  const refreshSoon = () => void refresh().catch((error) => toast(error.message, true));
  const changed = () => Promise.all([refreshSoon(), waiting.reload()]);
  const quality = await refresh();
  const [sample, waiting] = await Promise.all([
    spotChecks(checks, quality.spot_check_share, changed),
    candidates(status, quality.intents, refreshSoon),
  ]);
  // Each list has its own tabs, which leave the other's as they are.
  const address = (values) => `#/router${query({ status, checks, ...values })}`;
  const tabsOf = (name, labels) =>
    tabs(
      address(),
      Object.entries(labels).map(([value, label]) => [label, address({ [name]: value })]),
    );
  return [
    heading("Router", "What is answered directly, and what it may learn from use."),
    top,
    routerTrial("remind me at 5pm to call Sam"),
    h("h2", "Spot checks"),
    h("p.muted", "Judge them as they come, right ones too. Picking among them bends the measured precision."),
    tabsOf("checks", CHECK_TABS),
    sample,
    h("h2", "Learning"),
    tabsOf("status", CANDIDATE_TABS),
    waiting.content,
    bottom,
  ];
}

const interval = ({ low, high }) => `${percent(low, 1)} to ${percent(high, 1)}`;

function figures({ measured, floor, estimated, observed, asked_precision, version, learned, refitting }) {
  const asked = percent(asked_precision, 1);
  return h(
    "div.stats",
    stat(
      "Measured precision",
      percent(measured.precision, 1),
      measured.checked
        ? `95% interval: ${interval(measured)}, from ${count(measured.checked, "check")}`
        : "no answer has been judged yet",
    ),
    stat(
      "Thresholds",
      floor ? "Raised" : "As fitted",
      floor ? `by the checks, to reach ${asked}` : `raised if the embedding stage misses ${asked}`,
    ),
    stat("Estimated precision", percent(estimated?.precision, 1), `${asked} was asked for`),
    stat(
      "Estimated coverage",
      percent(estimated?.coverage, 1),
      estimated ? "by patterns and learning" : "no estimate yet",
    ),
    stat("Coverage in use", percent(observed.coverage), `of the last ${count(observed.messages, "message")}`),
    stat("Version", version, refitting ? "being fitted" : `${count(learned, "example")} learned`),
  );
}

function findings({ measured_by_source, measured_by_intent, floor, floor_by_intent }) {
  const columns = ["Checked", "Wrong", "Precision", "95% interval"];
  const cells = (one) => [
    one.checked,
    one.wrong,
    percent(one.precision, 1),
    one.checked > 0 && interval(one),
  ];
  const sources = Object.entries(measured_by_source)
    .filter(([, measured]) => measured.checked)
    .map(([source, measured]) => [SOURCES[source], ...cells(measured)]);
  const intents = Object.entries(measured_by_intent)
    .sort(([, one], [, other]) => other.wrong - one.wrong)
    .map(([name, measured]) => [
      h("code", name),
      ...cells(measured),
      floor ? (floor_by_intent[name] ?? floor).toFixed(4) : "none",
    ]);
  return (
    sources.length > 0 &&
    card(
      "What the spot checks found",
      table(["Answered by", ...columns], sources),
      table(["Intent", ...columns, "Confidence floor"], intents),
    )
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
        ? "For whole calls, estimated from trusted examples held out."
        : "There is no estimate. It needs an encoder, and intents with enough examples.",
    ),
    points.length > 0 && table(["Threshold", "Precision", "Coverage"], points.map(cells)),
  );
}

const byIntent = ({ intents, precision }) =>
  card(
    "Direct answers in use",
    h(
      "p.muted",
      intents.length
        ? `Users let ${percent(precision, 1)} pass without “not what I meant”. Not every mistake is corrected.`
        : "No recent message was answered directly.",
    ),
    intents.length > 0 &&
      table(
        ["Intent", "Answered", "Corrected"],
        intents.map(({ intent, direct, corrected }) => [h("code", intent), direct, corrected]),
      ),
  );

export function versions(items, changed) {
  const rollBack = (version) => async () => {
    const question = {
      title: `Go back to version ${version}?`,
      about: "A new version gets that one's examples and intents, so this can be undone.",
      action: "Roll back",
    };
    if (!(await ask(question, () => api("POST", route`/router/versions/${version}/rollback`)))) return;
    await changed();
    toast("Rolled back.");
  };
  const cause = (item) =>
    item.restores != null
      ? `back to ${item.restores}`
      : [words(item.cause ?? "nothing learned"), item.intent && ` of ${item.intent}`];
  const cells = (item) => [
    item.number,
    item.current ? badge("active") : button("Roll back", rollBack(item.number)),
    cause(item),
    item.taught,
    item.examples,
    item.counter_examples,
    item.created_at && when(item.created_at),
  ];
  return card(
    "Versions",
    table(
      ["Version", "State", "Cause", "Taught intents", "Examples", "Counter-examples", "Made"],
      items.map(cells),
    ),
  );
}
