// The navigation, and which page an address shows.

import { agenda } from "./agenda.js";
import { getQuietly, openSession, signOut } from "./api.js";
import { approvals } from "./approvals.js";
import { audit } from "./audit.js";
import { guardClicks } from "./clicks.js";
import { documents } from "./documents.js";
import { h, put } from "./dom.js";
import { entry } from "./entry.js";
import { faq } from "./faq.js";
import { handoffs, liveChat } from "./handoffs.js";
import { arrive, leave } from "./history.js";
import { intent, newIntent } from "./intent.js";
import { intents } from "./intents.js";
import { households } from "./households.js";
import { jobs } from "./jobs.js";
import { overview } from "./overview.js";
import { recall } from "./recall.js";
import { everything, inbox } from "./reflections.js";
import { reminders } from "./reminders.js";
import { router } from "./router.js";
import { routines } from "./routines.js";
import { tasks } from "./tasks.js";
import { timeline } from "./timeline.js";
import { topics } from "./topics.js";
import { turns } from "./turns.js";
import { users } from "./users.js";
import { button, empty, failure, link, toast } from "./widgets.js";

// `views` are by the address's second part, and `detail` takes any other as an id.
// `counted` are the filters under which the page's list gives what waits for the operator.
const PAGES = {
  reflections: {
    label: "Reflections",
    show: inbox,
    views: new Map(Object.entries({ all: everything, recall, documents })),
    detail: entry,
  },
  turns: { label: "Turns", show: turns, detail: timeline },
  intents: { label: "Intents", show: intents, views: new Map([["+", newIntent]]), detail: intent },
  faq: { label: "FAQ", show: faq },
  router: { label: "Router", show: router },
  topics: { label: "Topics", show: topics },
  overview: { label: "Overview", show: overview },
  approvals: { label: "Approvals", show: approvals, counted: {} },
  handoffs: { label: "Handoffs", show: handoffs, detail: liveChat, counted: {} },
  agenda: { label: "Agenda", show: agenda },
  tasks: { label: "Tasks", show: tasks },
  routines: { label: "Routines", show: routines },
  reminders: { label: "Reminders", show: reminders },
  jobs: { label: "Parked jobs", show: jobs, counted: {} },
  audit: { label: "Audit log", show: audit },
  households: { label: "Households", show: households },
  users: { label: "Users", show: users, counted: { status: "waiting" } },
};
const MOST_COUNTED = 99;
const COUNT_EVERY = 10_000;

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
  leave();
  for (const dialog of document.querySelectorAll("dialog.question")) dialog.close();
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
  arrive(event?.oldURL.split("?")[0] === location.href.split("?")[0] ? scrollY : 0);
  countWaiting();
}

async function countOn(name, page) {
  const request = (page.requests = (page.requests ?? 0) + 1);
  const { items } = await getQuietly(`/${name}`, { ...page.counted, limit: MOST_COUNTED + 1 });
  if (request !== page.requests) return;
  const waiting = items.length > MOST_COUNTED ? `${MOST_COUNTED}+` : items.length;
  put(page.link, page.label, items.length > 0 && h("span.count", waiting));
  // The list itself stays as it is until the operator asks, so that nothing moves under the pointer.
  const isNew = ({ id }) => page.known && !page.known.has(id) && !main.querySelector(`[data-id="${id}"]`);
  if (page.link.ariaCurrent && !main.ariaBusy && items.some(isNew))
    toast(
      "Something new is waiting.",
      false,
      button("Show", () => visit().then(() => toast("Up to date.")), "inline"),
    );
  page.known = new Set(items.map(({ id }) => id));
}

// A count that cannot be read stays as it was.
const countWaiting = () =>
  Promise.allSettled(Object.entries(PAGES).map(([name, page]) => page.counted && countOn(name, page)));

async function start() {
  guardClicks();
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
  setInterval(() => document.hidden || countWaiting(), COUNT_EVERY);
  // A link to the page that is open changes no address, so it would do nothing.
  nav.addEventListener("click", (event) => {
    if (event.target.closest("a")?.hash !== location.hash) return;
    event.preventDefault();
    visit();
  });
  await visit();
}

start().catch((error) => document.body.prepend(failure(error)));
