// One entry: its source, its history and the turns that used it.

import { get, route } from "./api.js";
import { h, put } from "./dom.js";
import { when, words } from "./format.js";
import { actions, facts, quote, undoVerdict } from "./review.js";
import {
  backLink,
  badge,
  card,
  entryLink,
  heading,
  meta,
  offerUndo,
  said,
  toast,
  turnLink,
} from "./widgets.js";

const MOST_USES = 50;

export async function entry(id) {
  const element = h("div.stack", { tabindex: -1 });
  const changed = async (now, done) => {
    if (!now) {
      toast(done);
      return element.isConnected && location.replace("#/reflections/all");
    }
    await draw();
    element.focus();
    if (done) offerUndo(done, () => undoVerdict(now).then(draw));
  };
  const draw = async () => {
    const item = await get(route`/reflections/${id}`);
    put(
      element,
      card(
        null,
        h("div.lead", said(item.text)),
        quote(item),
        facts(item, item.reviewed ? "reviewed" : "not reviewed"),
        h("div.actions", actions(item, changed, true)),
      ),
      item.general && card("Without personal details", said(item.general)),
      item.global_copy &&
        card(
          "Its global copy",
          said(entryLink(item.global_copy.id, item.global_copy.text)),
          facts(item.global_copy),
        ),
      h("div.columns", history(item), uses(item)),
    );
  };
  await draw();
  return [backLink("#/reflections/all", "All entries"), heading("Entry"), element];
}

function history(item) {
  const change = ({ at, by, action, text, turn }) =>
    h(
      "li",
      meta(h("strong", words(action)), `by the ${by}`, when(at), turn && turnLink(turn, "Turn")),
      text && h("blockquote.said", { dir: "auto" }, text),
    );
  return card(
    "History",
    h(
      "ol.timeline",
      h(
        "li",
        meta(
          h("strong", "stored"),
          `source: ${item.source.type}`,
          when(item.created_at),
          ...item.supersedes.map((id) => entryLink(id, "What it replaces")),
        ),
      ),
      item.history.map(change),
    ),
  );
}

function uses({ uses }) {
  const latest = uses.slice(-MOST_USES).reverse();
  return card(
    uses.length > MOST_USES ? `Used by ${uses.length} turns: the latest ${MOST_USES}` : "Used by",
    latest.map((use) => meta(badge(use.outcome), use.scope, when(use.at), turnLink(use.turn, "Turn"))),
    !uses.length && h("p.muted", "No use of it is recorded yet."),
  );
}
