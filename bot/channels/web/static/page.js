// What every part of the page needs: its words, its icons, and the browser's storage.

import { h, svg } from "./dom.js";

const address = new URLSearchParams(location.search);
export const embedded = parent !== self && address.has("embed");
export const tellSite = (message) => embedded && parent.postMessage({ offhand: message }, "*");
export const sleep = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

async function load(headers) {
  for (;;) {
    const response = await fetch("/chat/setup", { headers }).catch(() => null);
    const setup = response?.ok && (await response.json().catch(() => null));
    if (setup) return setup;
    await sleep(2);
  }
}

const asked = [address.get("language"), ...navigator.languages].filter((tag) => /^[\w-]+$/.test(tag ?? ""));
export const { mode, language, words } = await load({ "Accept-Language": asked.join() });

// A browser may deny a frame its storage. The chat then lasts as long as the page.
export function stored(area, name) {
  let copy = null;
  return {
    get() {
      try {
        return JSON.parse(window[area].getItem(`offhand-${name}`)) ?? copy;
      } catch {
        return copy;
      }
    },
    set(value) {
      try {
        window[area].setItem(`offhand-${name}`, JSON.stringify(value));
      } catch {
        copy = value;
      }
    },
  };
}

const ICONS = {
  send: "M12 19V5M6 11l6-6 6 6",
  stop: "M8 8h8v8H8z",
  close: "M6 6l12 12M18 6L6 18",
  latest: "M12 5v14M6 13l6 6 6-6",
  good: "M8 11v9H4v-9zM8 11l4-7c2 0 2.5 1.5 2 3.5L13.5 10H19l1 1.5-2 7.5-1.5 1H8",
  bad: "M16 13V4h4v9zM16 13l-4 7c-2 0-2.5-1.5-2-3.5l.5-2.5H5l-1-1.5L6 5l1.5-1H16",
};

export function iconButton(name, attributes) {
  const icon = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
  const named = { type: "button", "aria-label": words[name], title: words[name] };
  return h(`button.icon.${name}`, { ...named, ...attributes }, icon);
}

export const button = (label, onclick, attributes) => h("button", { type: "button", onclick, ...attributes }, label);
