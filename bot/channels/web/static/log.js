// The conversation on the page: the transcript, then replies being written, then what is still unsent.

import { draft, said, unsent } from "./bubbles.js";
import { h } from "./dom.js";
import { button, iconButton, words } from "./page.js";

const LINGER = 500; // A turn ends a moment before its reply arrives, and its draft fills that gap.
const APPROVAL = ["approve", "deny"];
const isTick = ({ action }) => action.startsWith("tick:");

export class Log {
  messages = [];
  working = false;
  #drafts = new Map();
  #nodes = new Map();
  #following = true;
  #top = 0;

  constructor(outbox, handlers) {
    Object.assign(this, { outbox, handlers });
    this.earlier = button(words.earlier, handlers.earlier, { class: "earlier", hidden: true });
    this.welcome = h("div.welcome", h("img", { src: "/chat/static/icon.svg", alt: "" }), h("p", words.greeting));
    this.welcome.append(button(words.help, handlers.help));
    // Not live, or a screen reader would read out the history, and a draft at each new word.
    this.list = h("div.list", { role: "log", "aria-live": "off", "aria-label": words.conversation });
    this.latest = iconButton("latest", { hidden: true, onclick: () => this.toEnd() });
    this.scroller = h("div.scroller", { tabindex: 0, onscroll: () => this.#scrolled() }, this.earlier, this.welcome, this.list);
    this.element = h("main", this.scroller, this.latest);
    const resized = new ResizeObserver(() => this.#following && this.toEnd());
    for (const element of [this.scroller, this.list]) resized.observe(element);
  }

  // Gives the messages that were not there before.
  show({ messages, drafts, afresh, another, earlier }) {
    const known = new Map(this.messages.map((message) => [message.key, message]));
    const merged = new Map([...(afresh ? [] : known), ...messages.map((message) => [message.key, message])]);
    const fresh = messages.filter(({ key }) => !known.has(key));
    this.messages = [...merged.values()].sort((one, other) => (one.key < other.key ? -1 : 1));
    if (earlier !== undefined || afresh) this.earlier.hidden = !earlier;
    if (drafts) this.#keepDrafts(drafts, fresh);
    // One that was taken and is not in a whole new transcript has been erased.
    const gone = this.outbox.messages.filter(({ taken }) => taken && afresh && !another);
    this.outbox.remove([...messages, ...gone].map(({ id }) => id));
    this.draw();
    return fresh;
  }

  showEarlier(page) {
    const fromEnd = this.scroller.scrollHeight - this.scroller.scrollTop;
    this.show(page);
    this.scroller.scrollTop = this.scroller.scrollHeight - fromEnd;
  }

  // With its buttons' labels, so that a listener knows that there are some.
  textOf({ key }) {
    const parts = this.#nodes.get(key).element.querySelectorAll(".bubble, button:not(.icon)");
    return [...parts].map((part) => part.innerText).join("\n");
  }

  toEnd() {
    this.#following = this.latest.hidden = true;
    this.scroller.scrollTop = this.scroller.scrollHeight;
    this.#top = this.scroller.scrollTop;
  }

  draw() {
    const { outbox, handlers } = this;
    const ofUnsent = (one) => ({ retry: () => outbox.retry(one), edit: () => handlers.edit(one) });
    const wanted = [
      ...this.messages.map((one, at) => [one.key, [one, this.#buttons(one, at)], (data) => said(...data, handlers)]),
      ...[...this.#drafts.values()].map((one) => [`draft ${one.turn}`, [one.body, one.note], () => draft(one)]),
      ...outbox.messages.map((one) => [one.id, one, () => unsent(one, ofUnsent(one))]),
    ];
    // What has not changed keeps its element, and so its selection and focus.
    const nodes = new Map(
      wanted.map(([key, data, make]) => {
        const [old, state] = [this.#nodes.get(key), JSON.stringify(data)];
        return [key, old?.state === state ? old : { state, element: make(data) }];
      }),
    );
    for (const [key, old] of this.#nodes) if (nodes.get(key) !== old) old.element.remove();
    [...nodes.values()].forEach(({ element }, at) => {
      if (this.list.children[at] !== element) this.list.insertBefore(element, this.list.children[at] ?? null);
    });
    this.#nodes = nodes;
    this.welcome.hidden = nodes.size > 0;
  }

  // As in a messenger, the next reply retires a reply's buttons. An approval waits for its own turn,
  // and a list's ticks last until the next list.
  #buttons({ kind, turn, buttons = [] }, at) {
    const overtaken = (test) => this.messages.findLastIndex(test) > at;
    const retired = (own) => {
      if (APPROVAL.includes(own.action)) return this.#drafts.has(turn) || overtaken((one) => one.turn === turn);
      if (isTick(own)) return overtaken((one) => one.buttons?.some(isTick));
      return kind === "reply" && overtaken((one) => one.kind === "reply");
    };
    // A choice that was made shows as the user's message.
    return buttons.filter((own) => (own.tapped ? !own.action.startsWith("choice:") : !retired(own)));
  }

  #keepDrafts(drafts, fresh) {
    this.working = drafts.length > 0;
    const ended = [...this.#drafts.values()].filter(({ turn }) => ![...drafts, ...fresh].some((one) => one.turn === turn));
    // Messages that wait their turn share the dots of the first.
    const shown = drafts.filter(({ body, note }, at) => at === 0 || body.length || note);
    this.#drafts = new Map([...ended, ...shown].map((one) => [one.turn, one]));
    for (const one of ended)
      setTimeout(() => this.#drafts.get(one.turn) === one && this.#drafts.delete(one.turn) && this.draw(), LINGER);
  }

  // Only scrolling up lets go of the end. Growing text moves the end too.
  #scrolled() {
    const { scrollTop, scrollHeight, clientHeight } = this.scroller;
    const atEnd = scrollHeight - scrollTop - clientHeight < 40;
    this.#following = this.latest.hidden = atEnd || (this.#following && scrollTop >= this.#top);
    this.#top = scrollTop;
  }
}
