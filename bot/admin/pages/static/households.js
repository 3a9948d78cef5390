// Who shares lists and notes with whom.

import { api, download, get, query, route } from "./api.js";
import { h } from "./dom.js";
import { count, when } from "./format.js";
import { List } from "./list.js";
import { ask, badge, button, empty, heading, link, meta, row, said } from "./widgets.js";

export async function households() {
  const draw = (household) => {
    const { id, name, members, groups, lists } = household;
    const title = name || `${members[0].name}'s household`;
    const remove = async (path, question, last) => {
      if (!(await ask({ ...question, style: "danger" }, () => api("DELETE", path)))) return;
      if (last) list.settle(element, "Erased.");
      else list.update(element, await get(route`/households/${id}`));
    };
    const member = ({ scope, name, nicknames, owner }) => {
      const question = {
        title: `Remove ${name}?`,
        about: "They lose access at once. What they shared stays, and so does their private data.",
        action: "Remove",
      };
      const path = route`/households/${id}/members/${scope}`;
      return meta(
        h("strong", { dir: "auto" }, name),
        owner && badge("owner"),
        nicknames.join(", "),
        link(`#/turns${query({ scope })}`, scope),
        members.length > 1 && button("Remove", () => remove(path, question), "inline"),
      );
    };
    const group = (scope) => {
      const question = {
        title: `Unlink ${scope}?`,
        about: "What the household shares can no longer be reached in that group.",
        action: "Unlink",
      };
      const path = route`/households/${id}/groups/${scope}`;
      return meta(
        badge("group"),
        link(`#/turns${query({ scope })}`, scope),
        button("Unlink", () => remove(path, question), "inline"),
      );
    };
    const items = ([key, entries]) =>
      h("details", h("summary", `${key}: ${count(entries.length, "item")}`), said(entries.join("\n")));
    const erasing = {
      title: `Erase ${title}?`,
      about: "Its shared lists, notes and events go for good. Its members keep their private data.",
      action: "Erase",
    };
    const element = row(
      [
        said(title),
        meta(id, when(household.created_at), link(`#/reflections/all${query({ scope: id })}`, "Shared notes")),
        members.map(member),
        groups.map(group),
        Object.entries(lists).map(items),
      ],
      button("Export", () => download(route`/scopes/${id}`, "offhand-household.json")),
      button("Erase", () => remove(route`/scopes/${id}`, erasing, true), "danger"),
    );
    return element;
  };
  const list = new List("/households", draw, () =>
    empty("No households", "A user starts one with ", h("code", "/household create"), "."),
  );
  return [heading("Households", "Who shares lists, notes and events with whom."), await list.load()];
}
