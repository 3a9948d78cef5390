// The intents: all of them, those that are turned off, and the versions.

import { api, download, get, getQuietly, route } from "./api.js";
import { h, put } from "./dom.js";
import { count } from "./format.js";
import { highlighted, unmarked } from "./marking.js";
import { versions } from "./router.js";
import { badge, button, empty, field, heading, link, meta, row, said, toast } from "./widgets.js";

const POLL = 2_000;
export const NO_REPLY = "It has no reply or tool yet, so the agent answers it.";

export const sourceOf = ({ source, files, edited }) =>
  ({ taught: "Taught here", file: `From ${files.join(", ")}`, built_in: "Built in" })[source] +
  (edited ? ", and edited here" : "");

// It follows the server for as long as it is on the screen.
export function statusOf(first) {
  const element = h("div.stack", { role: "status" });
  let drawn;
  const draw = ({ version, refitting, warnings }) => {
    if (drawn === (drawn = JSON.stringify([version, refitting, warnings]))) return;
    const state = refitting
      ? "Exact examples, patterns and replies already work; paraphrases follow when the refit ends."
      : "The router is up to date.";
    put(
      element,
      meta(refitting ? h("span.badge.warn", "refitting") : badge("active"), `Version ${version}`, state),
      warnings.map((warning) => h("p.notice", warning)),
    );
  };
  const poll = async () => {
    if (!element.isConnected) return;
    if (!document.hidden) await getQuietly("/intents", { summary: true }).then(draw, () => {});
    setTimeout(poll, POLL);
  };
  draw(first);
  setTimeout(poll, POLL);
  return element;
}

const drawIntent = (item, unanswered) =>
  row([
    said(link(route`#/intents/${item.name}`, item.name)),
    (item.examples ?? item.patterns) &&
      h("p.reply.marked", { dir: "auto" }, highlighted((item.examples ?? item.patterns)[0])),
    item.problem && h("p.problem", `It is left out: ${item.problem}`),
    unanswered && h("p.problem", NO_REPLY),
    meta(
      sourceOf(item),
      item.examples && count(item.examples.length, "example"),
      item.patterns && count(item.patterns.length, "pattern"),
    ),
  ]);

export async function intents() {
  const [top, lists, bottom] = [h("div"), h("div.stack"), h("div")];
  const search = h("input", { type: "search", name: "q", placeholder: "A name, an example or a reply" });
  let [items, off, unanswered] = [[], [], []];
  const turnOn = (name) => async () => {
    await api("POST", route`/intents/${name}/reset`);
    await load();
    toast(`${name} answers again.`);
  };
  const draw = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    const has = (...texts) =>
      words.every((word) => unmarked(texts.flat().join(" ")).toLowerCase().includes(word));
    const found = items.filter((one) => has(one.name, one.examples, one.patterns, one.reply));
    const section = (title, rows) => rows.length > 0 && [title && h("h2", title), h("ul.rows", rows)];
    const builtIn = found.filter(({ source }) => source === "built_in");
    const own = found.filter(({ source }) => source !== "built_in");
    put(
      lists,
      section(null, own.map((item) => drawIntent(item, unanswered.includes(item.name)))) ||
        (search.value
          ? !found.length && empty("No intent matches", "Try other words.")
          : empty(
              "No intents of your own",
              "An intent is some examples and a reply. It answers with no model.",
            )),
      section(
        "Turned off",
        off.filter((name) => has(name)).map((name) => row(said(name), button("Turn on", turnOn(name)))),
      ),
      builtIn.length > 0 &&
        h(
          "details",
          { open: search.value !== "" },
          h("summary", count(builtIn.length, "built-in intent")),
          section(null, builtIn.map((item) => drawIntent(item))),
        ),
    );
  };
  const load = async () => {
    const [listed, made] = await Promise.all([get("/intents"), get("/router/versions")]);
    ({ items, off, unanswered } = listed);
    put(top, statusOf(listed));
    put(bottom, versions(made.items, load));
    draw();
  };
  search.addEventListener("input", draw);
  await load();
  return [
    heading(
      "Intents",
      "What is answered with no model. Changes apply with no restart.",
      button("Export YAML", () => download("/intents?format=yaml", "intents.yaml")),
      h("a.button", { href: "#/intents/+" }, "New intent"),
    ),
    top,
    field("Search", search),
    lists,
    bottom,
  ];
}
