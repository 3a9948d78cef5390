import { h } from "./dom.js";
import { duration, tokens, when } from "./format.js";
import { labelButton } from "./label.js";
import { filters, List } from "./list.js";
import { badge, empty, field, heading, meta, row, said, scopeInput, select, turnLink } from "./widgets.js";

const PATHS = ["pattern", "embedding", "agent", "plan"];
const STATUSES = ["pending", "waiting_approval", "done", "partial", "failed", "cancelled", "expired"];

export const turnFacts = (turn) =>
  meta(
    turn.path && badge(turn.path),
    turn.status !== "done" && badge(turn.status),
    turn.intent && h("code", turn.intent),
    turn.scope,
    turn.speaker_name,
    when(turn.created_at),
  );

export const cause = (turn) => turn.cause && h("p.problem", `Cause: ${turn.cause}`);

const draw = (turn) =>
  row(
    [
      said(turnLink(turn.id, turn.text)),
      turn.reply && h("p.reply", { dir: "auto" }, turn.reply),
      cause(turn),
      turnFacts(turn),
    ],
    h(
      "div.figures",
      h("span", duration(turn.seconds)),
      turn.usage.model_calls > 0 && h("small.muted", tokens(turn.usage)),
    ),
    labelButton(turn),
  );

const nothing = (values) =>
  Object.values(values).some(Boolean)
    ? empty("No turns match", "Loosen the filters. Turns are kept for 30 days.")
    : empty(
        "No turns yet",
        "Say something to the bot in Telegram, with ",
        h("code", "offhand chat"),
        " or through ",
        h("code", "POST /v1/messages"),
        ".",
      );

export async function turns(values) {
  const list = new List("/turns", draw, nothing);
  const fields = [
    field(
      "Search",
      h("input", {
        type: "search",
        name: "q",
        value: values.q,
        placeholder: "Words in the message or reply",
      }),
    ),
    field("Scope", scopeInput(values.scope)),
    field("Path", select("path", PATHS, values.path)),
    field("Status", select("status", STATUSES, values.status)),
  ];
  return [
    heading("Turns", "Each message, and how it was answered."),
    filters(fields, (given) => list.load(given)),
    await list.load(values),
  ];
}
