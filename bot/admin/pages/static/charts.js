// Charts as inline SVG. Places are percentages, so the labels keep their size at any width.

import { h, svg } from "./dom.js";
import { table } from "./widgets.js";

const MOST_LABELS = 4;
const percent = (value) => `${value}%`;

// A scale has ticks, and gives a value's height from 0 to 1.
export function linear(most) {
  const rough = (most || 1) / 4;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * [1, 2, 2.5, 5, 10].find((factor) => factor * unit >= rough);
  const steps = Math.ceil((most || 1) / step);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, index) => index * step),
    height: (value) => value / (steps * step),
  };
}

export function logarithmic(values) {
  const powers = values.filter((value) => value > 0).map(Math.log10);
  const [low, high] = [Math.floor(Math.min(-2, ...powers)), Math.ceil(Math.max(0, ...powers))];
  return {
    ticks: Array.from({ length: high - low + 1 }, (_, index) => 10 ** (low + index)),
    height: (value) => Math.max(Math.log10(value) - low, 0) / (high - low),
  };
}

export function bars(values, at, tip) {
  const width = Math.min(70 / values.length, 12);
  return values.map(
    (value, index) =>
      value != null &&
      svg(
        "rect",
        {
          x: percent(at.x(index) - width / 2),
          y: percent(Math.min(at.y(value), 99.5)),
          width: percent(width),
          height: percent(Math.max(100 - at.y(value), 0.5)),
          rx: 2,
        },
        tip(index),
      ),
  );
}

export function line(values, at, tip) {
  const [x, y] = [(index) => percent(at.x(index)), (index) => percent(at.y(values[index]))];
  return values.map(
    (value, index) =>
      value != null && [
        values[index - 1] != null &&
          svg("line", { x1: x(index - 1), y1: y(index - 1), x2: x(index), y2: y(index) }),
        svg("circle", { cx: x(index), cy: y(index), r: 3 }, tip(index)),
      ],
  );
}

// Each series is { name, values, style }, with null where there is no figure. `more` adds columns to the table.
export function chart({ title, note, labels, series, scale, format, marks, more = [] }) {
  const at = {
    x: (index) => ((index + 0.5) * 100) / labels.length,
    y: (value) => 100 - scale.height(value) * 100,
  };
  const every = Math.ceil(labels.length / MOST_LABELS);
  const grid = scale.ticks.map((tick) => [
    svg("line", { class: "grid", x1: 0, x2: "100%", y1: percent(at.y(tick)), y2: percent(at.y(tick)) }),
    svg("text", { x: -8, y: percent(at.y(tick)), dy: "0.35em", "text-anchor": "end" }, format(tick)),
  ]);
  const axis = labels.map(
    (label, index) =>
      (labels.length - 1 - index) % every === 0 &&
      svg("text", { x: percent(at.x(index)), y: "100%", dy: "1.6em", "text-anchor": "middle" }, label),
  );
  const drawn = series.map(({ name, values, style }) =>
    svg(
      "g",
      { class: style },
      marks(values, at, (index) => svg("title", {}, `${labels[index]}: ${name} ${format(values[index])}`)),
    ),
  );
  const cells = (index) => [
    ...series.map(({ values }) => (values[index] == null ? "–" : format(values[index]))),
    ...more.map(({ values }) => values[index]),
  ];
  return h(
    "section.card.stack",
    h("div", h("h2", title), h("small.muted", note)),
    h(
      "div.plot",
      svg(
        "svg",
        { role: "img", "aria-label": `${title}. The figures are in the table below.` },
        grid,
        axis,
        drawn,
      ),
    ),
    series.length > 1 &&
      h(
        "div.legend",
        series.map(({ name, style }) => h("span", h("i", { class: style }), name)),
      ),
    h(
      "details",
      h("summary", "Figures"),
      table(
        ["From", ...[...series, ...more].map(({ name }) => name)],
        labels.map((label, index) => [label, ...cells(index)]),
      ),
    ),
  );
}
