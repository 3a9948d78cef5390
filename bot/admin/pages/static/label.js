// Saying what a turn's message meant.

import { api, get, getIfStillHere, route } from "./api.js";
import { h } from "./dom.js";
import { markedSlots, markingTools } from "./marking.js";
import { ask, button, field, toast } from "./widgets.js";

export const labelButton = (turn) => !turn.command && button("Label", () => label(turn.id), "quiet");

async function label(id) {
  const [{ items }, turn] = await Promise.all([get("/intents"), getIfStillHere(route`/turns/${id}`)]);
  if (!turn) return;
  const likely = turn.intent ?? turn.route?.best;
  const select = h(
    "select",
    { name: "intent" },
    h("option", { value: "" }, "Background: leave it to the agent"),
    items.map(({ name }) => h("option", { selected: name === likely }, name)),
  );
  const area = h("textarea", { rows: 2, dir: "auto", readonly: true }, turn.text);
  const slots = () => {
    const { slots = {}, examples = [] } = items.find(({ name }) => name === select.value) ?? {};
    return [...new Set([...Object.keys(slots), ...markedSlots(examples.join("\n"))])];
  };
  const tools = markingTools(area, slots);
  const marking = h(
    "div.stack",
    field("Its slots, if the router should not guess them", area),
    tools.element,
  );
  const chosen = () => {
    area.value = turn.text;
    marking.hidden = !slots().length;
    tools.draw();
  };
  select.addEventListener("change", chosen);
  chosen();
  const question = { title: "Label this message", about: turn.text, action: "Label" };
  const labelled = await ask({ ...question, fields: [field("Intent", select), marking] }, ({ intent }) =>
    api("POST", route`/turns/${id}/label`, {
      intent: intent || null,
      marked: markedSlots(area.value).length > markedSlots(turn.text).length ? area.value : null,
    }),
  );
  if (!labelled) return;
  const { intent, reason } = labelled.decision;
  const withdraw = async () => {
    await api("POST", "/router/candidates/reject", { ids: [id] });
    toast("The label is withdrawn.");
  };
  const outcome =
    (intent ?? "") === select.value
      ? `It now goes to ${intent ?? "the agent"}.`
      : `It trains the router, but still goes to ${intent ?? `the agent: ${reason}`}.`;
  toast(`Labelled. ${outcome}`, false, button("Withdraw", withdraw, "inline"));
}
