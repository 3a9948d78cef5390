import { get } from "./api.js";
import { bars, chart, line, linear, logarithmic } from "./charts.js";
import { h } from "./dom.js";
import { cost, count, dollars, duration, number, percent, words } from "./format.js";
import { card, choices, empty, heading, stat, table } from "./widgets.js";

const PERIODS = { day: "24 hours", week: "7 days", month: "30 days" };
const DAY = { month: "short", day: "numeric", timeZone: "UTC" };
const HOUR = { hour: "2-digit", minute: "2-digit", hourCycle: "h23", timeZone: "UTC" };

const label = (moment, style) => new Date(moment).toLocaleString("en", style);
const sum = (costs, name) => costs.reduce((total, one) => total + one[name], 0);
const added = (costs) =>
  Object.fromEntries(
    ["microdollars", "unpriced_calls", "model_calls", "tokens"].map((name) => [name, sum(costs, name)]),
  );

export async function overview({ period = "week" }) {
  const data = await get("/overview", { period });
  const { total, buckets, spend } = data;
  const hourly = data.bucket_seconds < 86_400;
  const spent = added(spend);
  const avoided = total.estimated_avoided_microdollars;
  const labels = buckets.map(({ start }) => label(start, hourly ? HOUR : DAY));
  const top = [
    heading("Overview", `From ${label(total.start, { ...DAY, ...HOUR })} UTC until now.`),
    choices("#/overview", "period", period, PERIODS),
  ];
  if (!total.turns && !spent.model_calls)
    return [
      top,
      empty(
        "No turns in this period",
        "The direct share, latency and spend appear once people talk to the bot.",
      ),
    ];
  const latency = (name, seconds) =>
    stat(
      name,
      duration(seconds?.median),
      seconds ? `median; 95% within ${duration(seconds.p95)}` : "there were none",
    );
  return [
    top,
    h(
      "div.stats",
      stat("Answered directly", percent(total.direct / total.turns), `of ${count(total.turns, "turn")}`),
      stat(
        "Spend avoided",
        avoided == null ? "–" : `~${dollars(avoided)}`,
        avoided == null ? "an estimate needs an agent answer with a known price" : "an estimate",
      ),
      latency("Direct answers", total.direct_seconds),
      latency("Agent answers", total.agent_seconds),
      stat(
        "Spend",
        cost(spent),
        `${count(spent.model_calls, "model call")} since ${label(spend[0].day, DAY)}`,
      ),
    ),
    spent.unpriced_calls > 0 &&
      h(
        "p.notice",
        `No price is known for ${count(spent.unpriced_calls, "model call")}, so the spend leaves that out. Give one in `,
        h("code", "OFFHAND_PRICES"),
        ".",
      ),
    h(
      "div.columns",
      shareChart(labels, buckets),
      avoided != null && avoidedChart(labels, buckets),
      latencyChart(labels, buckets),
      spendCharts(spend),
    ),
    spent.model_calls > 0 && byPurpose(spend),
  ];
}

function byPurpose(days) {
  const names = new Set(days.flatMap(({ purposes }) => Object.keys(purposes)));
  const rows = [...names].sort().map((name) => {
    const spent = added(days.flatMap(({ purposes }) => purposes[name] ?? []));
    return [words(name), number(spent.model_calls), number(spent.tokens), cost(spent)];
  });
  return card("Spend by purpose", table(["Purpose", "Model calls", "Tokens", "Cost"], rows));
}

const shareChart = (labels, buckets) =>
  chart({
    title: "Direct share",
    note: "Turns that the router answered, with no model call",
    labels,
    series: [
      {
        name: "Direct",
        style: "first",
        values: buckets.map(({ direct, turns }) => (turns ? direct / turns : null)),
      },
    ],
    more: [{ name: "Turns", values: buckets.map(({ turns }) => number(turns)) }],
    scale: linear(1),
    format: percent,
    marks: bars,
  });

function avoidedChart(labels, buckets) {
  const values = buckets.map((bucket) => (bucket.turns ? bucket.estimated_avoided_microdollars : null));
  return chart({
    title: "Spend avoided (estimate)",
    note: "Direct answers, each at the mean cost of an agent answer in this period",
    labels,
    series: [{ name: "Estimate", style: "first", values }],
    scale: linear(Math.max(4_000, ...values)),
    format: dollars,
    marks: bars,
  });
}

function latencyChart(labels, buckets) {
  const series = [
    ["Direct", "direct_seconds", "first"],
    ["Agent", "agent_seconds", "second"],
  ].flatMap(([name, path, style]) => [
    { name: `${name} median`, style, values: buckets.map((bucket) => bucket[path]?.median) },
    { name: `${name} 95%`, style: `${style} faint`, values: buckets.map((bucket) => bucket[path]?.p95) },
  ]);
  const scale = logarithmic(series.flatMap(({ values }) => values));
  return chart({
    title: "Latency",
    note: "From arrival to the reply, without tasks and approvals",
    labels,
    series,
    scale,
    format: duration,
    marks: line,
  });
}

function spendCharts(days) {
  const labels = days.map(({ day }) => label(day, DAY));
  const daily = (title, note, values, least, format, more) =>
    chart({
      title,
      note,
      labels,
      series: [{ name: title, style: "second", values }],
      scale: linear(Math.max(least, ...values)),
      format,
      marks: bars,
      more,
    });
  const priced = days.map((day) => (day.unpriced_calls && !day.microdollars ? null : day.microdollars));
  const unpriced = [{ name: "Calls with no price", values: days.map((day) => number(day.unpriced_calls)) }];
  return [
    daily("Spend", "Each UTC day, for calls with a known price", priced, 4_000, dollars, unpriced),
    daily(
      "Tokens",
      "Each UTC day, reflection included",
      days.map((day) => day.tokens),
      1_000,
      (value) => value.toLocaleString("en", { notation: "compact" }),
    ),
  ];
}
