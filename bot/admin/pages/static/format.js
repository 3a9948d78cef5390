import { h } from "./dom.js";

const DASH = "–";
const ago = new Intl.RelativeTimeFormat("en", { numeric: "auto" });

export const number = (value) => value.toLocaleString("en");
export const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
export const words = (name) => name.replaceAll("_", " ");
export const percent = (share, digits = 0) =>
  Number.isFinite(share) ? `${(share * 100).toFixed(digits)}%` : DASH;

export function duration(seconds) {
  if (seconds == null) return DASH;
  if (seconds < 1) return `${+(seconds * 1000).toFixed(seconds < 0.01 ? 1 : 0)} ms`;
  return seconds < 120 ? `${+seconds.toFixed(1)} s` : `${Math.round(seconds / 60)} min`;
}

export function dollars(microdollars) {
  const small = microdollars > 0 && microdollars < 100_000;
  return `$${(microdollars / 1e6).toLocaleString("en", small ? { maximumSignificantDigits: 2 } : { minimumFractionDigits: 2, maximumFractionDigits: 2 })}`;
}

// An unknown price is never shown as free.
export function cost({ microdollars, unpriced_calls }) {
  if (!unpriced_calls) return dollars(microdollars);
  return microdollars ? `over ${dollars(microdollars)}` : "price unknown";
}

export const tokens = (usage) =>
  count(usage.input_tokens + usage.cached_tokens + usage.output_tokens, "token");

export function when(moment) {
  const date = new Date(moment);
  const minutes = Math.round((date - Date.now()) / 60_000);
  let text = date.toLocaleDateString("en", { dateStyle: "medium" });
  if (minutes === 0) text = "just now";
  else if (Math.abs(minutes) < 60) text = ago.format(minutes, "minute");
  else if (Math.abs(minutes) < 24 * 60) text = ago.format(Math.round(minutes / 60), "hour");
  return h("time", { datetime: date.toISOString(), title: date.toLocaleString() }, text);
}
