// Users' events, and the calendars that they have connected.

import { h } from "./dom.js";
import { count, duration } from "./format.js";
import { filters, List } from "./list.js";
import { badge, field, heading, meta, row, said, scopeInput } from "./widgets.js";

// A start is on the clocks of the event's own zone, so it is shown as it stands.
function drawEvent({ title, start, zone, seconds, repeat, birthday, scope }) {
  const when = zone ? `${start.slice(0, 16).replace("T", " ")} ${zone}` : start.slice(0, 10);
  const length = zone ? seconds > 0 && duration(seconds) : count(seconds / 86_400, "whole day");
  return row([said(title), meta(birthday && badge("birthday"), when, length, !birthday && repeat, scope)]);
}

const drawCalendars = ({ scope, calendars }) =>
  row([
    calendars.map(({ name, writable, takes_new }) =>
      h("div.pair", badge(writable ? "CalDAV" : "ICS"), said(takes_new ? `${name} (takes new events)` : name)),
    ),
    meta(scope),
  ]);

export async function agenda(values) {
  const calendars = new List("/agenda/calendars", drawCalendars, () =>
    h("p.muted", "No calendar is connected. A user adds one with /calendar."),
  );
  const events = new List("/agenda/events", drawEvent, () => h("p.muted", "No events are kept here."));
  const load = (given) => Promise.all([calendars.load(given), events.load(given)]);
  await load(values);
  return [
    heading("Agenda", "Events that the bot keeps, and connected calendars. Addresses and passwords are never shown."),
    filters(field("Scope", scopeInput(values.scope)), load),
    h("section.stack", { "aria-label": "Calendars" }, h("h2", "Connected calendars"), calendars.element),
    h("section.stack", { "aria-label": "Events" }, h("h2", "Events"), events.element),
  ];
}
