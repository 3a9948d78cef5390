// Who may use the bot in Telegram, and all that is held about any one user.

import { api, route } from "./api.js";
import { h, put } from "./dom.js";
import { when } from "./format.js";
import { List } from "./list.js";
import {
  ask,
  badge,
  button,
  card,
  empty,
  field,
  form,
  heading,
  link,
  meta,
  row,
  said,
  scopeInput,
  toast,
} from "./widgets.js";

export async function users() {
  const draw = (person) => {
    const change = (verb, done) => async () => {
      list.update(element, await api("POST", route`/users/${person.id}/${verb}`));
      toast(done);
    };
    const scope = `telegram:${person.id}`;
    const element = row(
      [
        said(person.name || scope),
        meta(
          badge(person.status),
          scope,
          person.since && when(person.since),
          link(route`#/reflections/all?scope=${scope}`, "Memory"),
          link(route`#/turns?scope=${scope}`, "Turns"),
        ),
      ],
      ["waiting", "revoked"].includes(person.status) && button("Admit", change("admit", "Admitted."), "good"),
      ["waiting", "admitted"].includes(person.status) &&
        button("Revoke", change("revoke", "Revoked. Their memory stays.")),
    );
    return element;
  };
  const list = new List("/users", draw, () =>
    empty(
      "No Telegram users yet",
      "Set ",
      h("code", "TELEGRAM_BOT_TOKEN"),
      ", then invite someone. A stranger who writes to the bot waits here to be let in.",
    ),
  );
  const invitation = h("div");
  const invite = async () => {
    const input = h("input", { readonly: true, value: (await api("POST", "/invitations")).link });
    put(invitation, card(null, field("This link admits one person, within a week", input)));
    input.select();
  };
  return [
    heading("Users", "Who may use the bot in Telegram.", button("Invite someone", invite, "primary")),
    invitation,
    await list.load(),
    personalData(),
  ];
}

function personalData() {
  const scope = scopeInput("", { required: true });
  const path = () => route`/scopes/${scope.value.trim()}`;
  const download = async () => {
    const url = URL.createObjectURL(
      new Blob([JSON.stringify(await api("GET", path()), null, 2)], { type: "application/json" }),
    );
    h("a", { href: url, download: "offhand-user.json" }).click();
    URL.revokeObjectURL(url);
  };
  const erase = async () => {
    if (!scope.reportValidity()) return;
    const question = {
      title: `Erase ${scope.value}?`,
      about: "Memories, history, traces, the profile and skills' data. This cannot be undone.",
      action: "Erase",
      style: "danger",
    };
    if (await ask(question, () => api("DELETE", path()))) toast("Erased.");
  };
  return card(
    "One user's data",
    h("p.muted", "Export or erase all that is held in a scope, from any channel."),
    form(
      "filters",
      [field("Scope", scope), h("button", "Export"), button("Erase", erase, "danger")],
      download,
    ),
  );
}
