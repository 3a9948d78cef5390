import { api, get, getQuietly, query, route } from "./api.js";
import { h, put } from "./dom.js";
import { when } from "./format.js";
import { List } from "./list.js";
import { ask, backLink, badge, button, choices, empty, field, form, heading, link } from "./widgets.js";
import { meta, row, said } from "./widgets.js";

const LOOK_EVERY = 1000;
const NONE = { waiting: "Nobody waits for a person", live: "No chat is taken over", closed: "None is closed" };
const STATES = {
  waiting: "The bot answers until you take over or write.",
  live: "The bot keeps quiet until you hand the chat back.",
  closed: "The bot has this chat. Writing takes it over again.",
};

const undelivered = ({ delivery, cause }) =>
  delivery === "dropped" && h("p.problem", { role: "alert" }, `Not delivered: ${cause}`);

export async function handoffs({ status = "waiting" }) {
  const draw = (item) => {
    const dismiss = async () => {
      const question = { title: "Dismiss it?", about: item.summary, action: "Dismiss", style: "danger" };
      if (await ask(question, () => api("DELETE", route`/handoffs/${item.id}`)))
        list.settle(element, "Dismissed.");
    };
    const element = row(
      [said(item.summary), undelivered(item), meta(item.name, item.scope, when(item.created_at))],
      h("a.button", { href: route`#/handoffs/${item.id}` }, "Open chat"),
      status === "waiting" && button("Dismiss", dismiss, "quiet"),
    );
    return element;
  };
  const list = new List("/handoffs", draw, () =>
    empty(NONE[status], "When a user asks for a person, or the bot cannot help, the chat shows up here."),
  );
  return [
    heading("Handoffs", "Chats that the bot passed to a person."),
    choices("#/handoffs", "status", status, { waiting: "Waiting", live: "Live", closed: "Closed" }),
    await list.load({ status }),
  ];
}

export async function liveChat(id) {
  const path = route`/handoffs/${id}`;
  const first = await get(path);
  const log = h("div.stack.scroll", { role: "log", tabindex: 0, "aria-label": "Chat" });
  const state = h("div.stack", { role: "status" });
  const controls = h("span");
  let drawn = {};
  let looks = 0;

  const bubble = (style, text) => text && h(`p.said.bubble${style}`, { dir: "auto" }, text);
  const show = (now) => {
    if (JSON.stringify(now.history) !== JSON.stringify(drawn.history)) {
      const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
      put(
        log,
        now.history.map((one) => [bubble("", one.quoted), bubble("", one.text), bubble(".ours", one.reply)]),
      );
      if (following) requestAnimationFrame(() => (log.scrollTop = log.scrollHeight));
    }
    if (now.status !== drawn.status || now.delivery !== drawn.delivery) {
      const fate = { queued: "On its way.", sent: "Sent to the chat." }[now.delivery];
      put(state, meta(badge(now.status), STATES[now.status], fate), undelivered(now));
    }
    if (now.status !== drawn.status) {
      const [label, step] = now.status === "live" ? ["Hand back", "hand-back"] : ["Take over", "take"];
      put(
        controls,
        button(label, () => api("POST", `${path}/${step}`).finally(look)),
      );
    }
    drawn = now;
  };
  // A slow answer must not undo a later one.
  const look = async () => {
    const mine = ++looks;
    const now = await getQuietly(path).catch(() => null);
    if (now && mine === looks) show(now);
  };
  const keepLooking = async () => {
    if (!log.isConnected) return;
    await look();
    setTimeout(keepLooking, LOOK_EVERY);
  };

  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    box.form.requestSubmit();
  };
  const box = h("textarea", { name: "text", rows: 2, required: true, maxlength: 4000, dir: "auto", onkeydown });
  const send = async () => {
    const text = box.value;
    await api("POST", path, { text });
    // What was typed while it went out stays.
    if (box.value.startsWith(text)) box.value = box.value.slice(text.length);
    await look();
  };
  show(first);
  setTimeout(keepLooking, LOOK_EVERY);
  const turns = link(`#/turns${query({ scope: first.scope })}`, "Their turns");
  return [
    backLink("#/handoffs", "Handoffs"),
    heading(first.name || first.scope, first.summary, turns, controls),
    h("section.card.stack", log, state),
    form("stack", [field("Your answer", box), h("div.actions", h("button.primary", "Send"))], send),
  ];
}
