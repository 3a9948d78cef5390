// The navigation, and which page an address shows.

import { get, openSession, signOut } from "./api.js";
import { approvals } from "./approvals.js";
import { audit } from "./audit.js";
import { documents } from "./documents.js";
import { h, put } from "./dom.js";
import { entry } from "./entry.js";
import { handoffs } from "./handoffs.js";
import { jobs } from "./jobs.js";
import { overview } from "./overview.js";
import { recall } from "./recall.js";
import { everything, inbox } from "./reflections.js";
import { router } from "./router.js";
import { tasks } from "./tasks.js";
import { timeline } from "./timeline.js";
import { turns } from "./turns.js";
import { users } from "./users.js";
import { empty, failure, link, toast } from "./widgets.js";

// `views` are by the address's second part, and `detail` takes any other as an id.
const PAGES = {
  reflections: {
    label: "Reflections",
    show: inbox,
    views: new Map(Object.entries({ all: everything, recall, documents })),
    detail: entry,
  },
  turns: { label: "Turns", show: turns, detail: timeline },
  router: { label: "Router", show: router },
  overview: { label: "Overview", show: overview },
  approvals: { label: "Approvals", show: approvals, counted: true },
  handoffs: { label: "Handoffs", show: handoffs, counted: true },
  tasks: { label: "Tasks", show: tasks },
  jobs: { label: "Parked jobs", show: jobs, counted: true },
  audit: { label: "Audit log", show: audit },
  users: { label: "Users", show: users },
};
const MOST_COUNTED = 99;

const app = document.getElementById("app");
const main = document.querySelector("main");
const nav = document.querySelector("#side nav");
let visits = 0;

async function draw(page, part, values) {
  if (!page?.label) return empty("There is no such page", link("#/reflections", "Go to the inbox"));
  if (!part || !page.detail) return page.show(values);
  return page.views?.get(part)?.(values) ?? page.detail(decodeURIComponent(part));
}

async function visit(event) {
  const mine = ++visits;
  const [, name, part, search] = location.hash.match(/^#?\/?([^/?]*)\/?([^?]*)\??(.*)/);
  const page = PAGES[name || "reflections"];
  for (const other of Object.values(PAGES)) other.link.ariaCurrent = other === page ? "page" : null;
  if (page?.link) nav.scrollLeft = page.link.offsetLeft - nav.clientWidth / 3;
  document.title = `${page?.label ?? "Not found"} · Offhand`;
  main.ariaBusy = "true";
  const content = await draw(page, part, Object.fromEntries(new URLSearchParams(search))).catch(failure);
  if (mine !== visits) return;
  put(main, content).ariaBusy = null;
  if (event) main.focus({ preventScroll: true });
  // A tab of the same page keeps its place.
  if (event?.oldURL.split("?")[0] !== location.href.split("?")[0]) scrollTo(0, 0);
}

async function countWaiting() {
  for (const [name, page] of Object.entries(PAGES).filter(([, page]) => page.counted)) {
    const { items, next_cursor } = await get(`/${name}`, { limit: MOST_COUNTED }).catch(() => ({
      items: [],
    }));
    const more = items.length === MOST_COUNTED && next_cursor ? "+" : "";
    put(page.link, page.label, items.length > 0 && h("span.count", `${items.length}${more}`));
  }
}

async function start() {
  await openSession();
  app.hidden = false;
  put(
    nav,
    Object.entries(PAGES).map(([name, page]) => (page.link = link(`#/${name}`, page.label))),
  );
  document.getElementById("skip").addEventListener("click", () => main.focus());
  document
    .getElementById("sign-out")
    .addEventListener("click", () => signOut().catch((error) => toast(error.message, true)));
  addEventListener("hashchange", visit);
  for (const name of ["settled", "focus"]) addEventListener(name, countWaiting);
  await Promise.all([visit(), countWaiting()]);
}

start().catch((error) => document.body.prepend(failure(error)));
