// Messages that the server has not shown back yet. They go in order, and outlast a reload.

import { sleep, stored, words } from "./page.js";
import { call, chatId, owner, Refused, SignedOut } from "./session.js";
import { reconnect } from "./updates.js";

const kept = stored("sessionStorage", "outbox");
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Outbox {
  #all = kept.get() ?? [];
  #sending = false;

  constructor(onChange) {
    this.onChange = onChange;
  }

  // What one user of a site wrote is neither shown to the next, nor sent in their name.
  get messages() {
    return this.#all.filter((message) => message.owner === owner());
  }

  add(text) {
    this.#all.push({ id: newId(), text: text.toWellFormed?.() ?? text, owner: owner() });
    this.resume();
  }

  retry(message) {
    delete message.problem;
    this.resume();
  }

  remove(ids) {
    if (!this.#all.some(({ id }) => ids.includes(id))) return;
    this.#all = this.#all.filter(({ id }) => !ids.includes(id));
    this.#changed();
  }

  async resume() {
    this.#changed();
    if (this.#sending) return;
    this.#sending = true;
    for (let next, pause = 0.5; (next = this.messages.find((one) => !one.taken && !one.problem)); ) {
      if (await this.#send(next)) pause = 0.5;
      else await sleep((pause = Math.min(pause * 1.5, 5)));
      this.#changed();
    }
    this.#sending = false;
  }

  // The id stays the same, so the server takes a message once however often it is sent.
  async #send(message) {
    const [chat, timezone] = [chatId(), Intl.DateTimeFormat().resolvedOptions().timeZone];
    try {
      await call("POST", "/messages", { body: { id: message.id, text: message.text, timezone }, creating: true });
      message.taken = true;
    } catch (error) {
      if (error instanceof Refused) message.problem = error.message || words.failed;
      else if (!(error instanceof SignedOut)) return false;
    } finally {
      if (chat !== chatId()) reconnect();
    }
    return true;
  }

  #changed() {
    kept.set(this.#all.filter((message) => !message.taken));
    this.onChange();
  }
}
