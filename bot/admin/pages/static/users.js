// Who may use the bot, and all that is held about any one user.

import { api, download, getIfStillHere, query, route } from "./api.js";
import { h, put } from "./dom.js";
import { count, when } from "./format.js";
import { filters, List } from "./list.js";
import {
  ask,
  badge,
  button,
  card,
  empty,
  field,
  heading,
  link,
  meta,
  offerUndo,
  row,
  said,
  toast,
} from "./widgets.js";

const links = (scope) => [
  link(`#/reflections/all${query({ scope })}`, "Memory"),
  link(`#/turns${query({ scope })}`, "Turns"),
  link(`#/agenda${query({ scope })}`, "Agenda"),
];

export async function users(values) {
  const people = accessList();
  const scopes = scopeList(people);
  const search = h("input", {
    type: "search",
    name: "q",
    value: values.q,
    placeholder: "A name, a username or an id",
  });
  const load = (given) => Promise.all([people.load(given), scopes.load(given)]);
  const invitation = h("div");
  const invite = async () => {
    const input = h("input", { readonly: true, value: (await api("POST", "/invitations")).link });
    put(invitation, card(null, field("This link admits one person, within a week", input)));
    input.select();
  };
  await load(values);
  return [
    heading(
      "Users",
      "Who may use the bot, and what it holds about them.",
      button("Invite someone", invite, "primary"),
    ),
    invitation,
    filters(field("Search", search), load),
    h("section.stack", { "aria-label": "Access" }, h("h2", "Access in Telegram"), people.element),
    h("section.stack", { "aria-label": "Data" }, h("h2", "Data, from every channel"), scopes.element),
  ];
}

function accessList() {
  const draw = (person) => {
    const change = async (verb) =>
      list.update(element, {
        ...person,
        ...(await api("POST", route`/users/${person.id}/${verb}`)),
        name: person.name,
      });
    const admit = async () => {
      await change("admit");
      if (person.status === "revoked") offerUndo("Admitted.", () => change("revoke"));
      else toast("Admitted. They are being told.");
    };
    const revoke = async () => {
      await change("revoke");
      if (person.status === "admitted") offerUndo("Revoked. Their memory stays.", () => change("admit"));
      else toast("Revoked.");
    };
    const { scope } = person;
    const element = row(
      [
        said(person.name || scope),
        meta(badge(person.status), scope, person.since && when(person.since), ...links(scope)),
      ],
      ["waiting", "revoked"].includes(person.status) && button("Admit", admit, "good"),
      ["waiting", "admitted"].includes(person.status) && button("Revoke", revoke),
    );
    return element;
  };
  const list = new List("/users", draw, ({ q }) =>
    q
      ? h("p.muted", "Nobody matches.")
      : empty(
          "No Telegram users yet",
          "Set ",
          h("code", "TELEGRAM_BOT_TOKEN"),
          ", then invite someone. A stranger who writes to the bot waits here to be let in.",
        ),
  );
  return list;
}

function scopeList(people) {
  const draw = ({ scope, name }) => {
    const path = route`/scopes/${scope}`;
    const erase = async () => {
      const held = await getIfStillHere(path, { summary: true });
      if (!held) return;
      const question = erasing(held);
      const done = await ask(question, ({ keep_audit }) => api("DELETE", path + query({ keep_audit })));
      if (!done) return;
      list.settle(element, done.found === false ? "Nothing was held." : "Erased.");
      await people.load();
    };
    const element = row(
      [said(name || scope), meta(scope, ...links(scope))],
      button("Export", () => download(path, "offhand-user.json")),
      button("Erase", erase, "danger"),
    );
    element.dataset.id = scope;
    return element;
  };
  const list = new List("/scopes", draw, ({ q }) =>
    h("p.muted", q ? "Nobody matches." : "Nothing is held yet."),
  );
  return list;
}

// It says what will go, counted just now.
function erasing({ scope, name, entries, turns, audit }) {
  const memories = `${entries} ${entries === 1 ? "memory" : "memories"}`;
  if (scope === "global")
    return {
      title: "Erase what every user shares?",
      about: `This is not one user. All global facts, lessons and documents go: ${memories}. This cannot be undone.`,
      fields: field(
        "Type global to go on",
        h("input", { required: true, pattern: "global", autocomplete: "off" }),
      ),
      action: "Erase",
      style: "danger",
    };
  const calls = Object.entries(audit).map(([tool, times]) => `${tool} (${times})`);
  return {
    title: `Erase ${name ? `${name}, ${scope}` : scope}?`,
    about: `${memories}, ${count(turns, "turn")}, the name, the profile, reminders and skills' data go. This cannot be undone. Whether they may use the bot does not change, and what they said in a group stays with that group.`,
    fields: calls.length > 0 && [
      h("p.notice", `The audit log's record of these calls goes too: ${calls.join(", ")}.`),
      h(
        "label.tick",
        h("input", { type: "checkbox", name: "keep_audit", value: "true" }),
        "Keep those audit rows, with their arguments",
      ),
    ],
    action: "Erase",
    style: "danger",
  };
}
