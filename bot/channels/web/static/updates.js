// Following the chat: one stream after another, each from where the last one ended.

import { call, chatId, identify, owner, renew, SignedOut } from "./session.js";

const LONGEST_STREAM = 35_000; // The server ends one sooner, so this one's line is dead.
let interrupt = () => {};

export const reconnect = () => interrupt();
for (const name of ["online", "storage"]) addEventListener(name, ({ key }) => key === "offhand-seen" || reconnect());
document.addEventListener("visibilitychange", reconnect);

// EventSource cannot send a token in a header.
async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", read; !(read = await reader.read()).done; ) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop();
    for (const line of lines) if (line.startsWith("data:")) yield JSON.parse(line.slice(5));
  }
}

// Returns once nobody is signed in.
export async function follow(show, showConnected) {
  for (let chat, cursor, failures = 0; ; ) {
    const [ending, began] = [new AbortController(), performance.now()];
    const watchdog = setTimeout(() => ending.abort(), LONGEST_STREAM);
    const interrupted = new Promise((resolve) => (interrupt = resolve)).then(() => ending.abort());
    try {
      if (owner() === undefined) await renew();
      await identify();
      if (chat !== chatId()) {
        [chat, cursor] = [chatId(), null];
        show({ afresh: true, messages: [], drafts: [], another: true });
      }
      if (!owner()) return;
      if (chat) {
        // A hidden tab only asks now and then, which leaves the browser's few connections to the others.
        const query = new URLSearchParams({ stay: !document.hidden, ...(cursor !== null && { cursor }) });
        for await (const update of events(await call("GET", `/updates?${query}`, { signal: ending.signal }))) {
          if (chat !== chatId()) break;
          [cursor, failures] = [update.cursor, 0];
          showConnected(true);
          show(update);
        }
      } else showConnected(true);
    } catch (error) {
      if (!(error instanceof SignedOut || ending.signal.aborted) && ++failures > 1) showConnected(false);
    } finally {
      clearTimeout(watchdog);
      ending.abort();
    }
    const gap = failures ? Math.min(250 * 2 ** failures, 15_000) * (0.5 + Math.random()) : document.hidden ? 10_000 : 2_000;
    const left = chat === chatId() || failures ? gap - (failures ? 0 : performance.now() - began) : 0;
    await Promise.race([interrupted, new Promise((resolve) => setTimeout(resolve, left))]);
  }
}
