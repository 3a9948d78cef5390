"""Judging a run by what users and outside services saw, and by the books in the store."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

from bot.turns.record import TURNS, Turn


@dataclass
class Findings:
    """The first four name the messages at fault, and must be empty."""

    lost: set = field(default_factory=set)
    out_of_order: set = field(default_factory=set)
    repeated_effects: set = field(default_factory=set)
    wrong: set = field(default_factory=set)  # The reply and the effect disagree.
    household_effects: int = 0  # Items on shared lists, reminders for others and routines' firings.
    repeated_replies: int = 0
    outcome_unknown: int = 0
    model_failures: int = 0  # Answered with an apology.
    parked: int = 0

    @property
    def passed(self):
        return not (self.lost or self.out_of_order or self.repeated_effects or self.wrong or self.parked)


async def judge(store, messages, seen, shipped):
    """`seen(scope)` gives the replies that its user got, in order."""
    findings, by_scope = Findings(parked=len(await store.parked())), defaultdict(list)
    for message in messages:
        by_scope[message.scope].append(message)
    for scope, own in by_scope.items():
        turns = defaultdict(list)
        for record in await store.scan(scope, TURNS):
            turn = Turn.model_validate(record.value)
            turns[turn.message.text].append(turn)
        books = await store.get(scope, "skill:books", "entries")
        entries = books.value["value"] if books else []
        findings.out_of_order |= {later for earlier, later in pairwise(entries) if later < earlier}
        effects = Counter(entries) + shipped
        answered = [(one, turns[one.text][0]) for one in own if turns[one.text] and turns[one.text][0].over]
        findings.lost |= {one.number for one in own} - {one.number for one, _ in answered}
        findings.repeated_effects |= {
            one.number for one in own if max(effects[one.number], len(turns[one.text])) > 1
        }
        for message, turn in answered:
            _judge_reply(findings, message, turn, effects[message.number])
        for (_, earlier), (message, later) in pairwise(answered):
            if later.received_at + later.seconds < earlier.received_at + earlier.seconds:
                findings.out_of_order.add(message.number)
        judge_arrivals(findings, [(one.number, turn.reply) for one, turn in answered], seen(scope))
    return findings


def _judge_reply(findings, message, turn, effects):
    if turn.reply == message.reply:
        if not effects:
            findings.wrong.add(message.number)
    elif message.kind == "ship" and turn.path == "agent":  # The direct call was cut off.
        findings.outcome_unknown += 1
    elif message.kind == "reason" and turn.status == "failed":
        findings.model_failures += 1
    else:
        findings.wrong.add(message.number)


def judge_arrivals(findings, expected, seen):
    """Each reply's first arrival must keep its place. Apologies share a text, so they go in turn."""
    waiting, known = list(expected), {reply for _, reply in expected}
    for text in seen:
        place = next((n for n, (_, reply) in enumerate(waiting) if reply == text), None)
        if place is None and text not in known:
            findings.wrong.add(text)
        elif place is None or (place and _arrived(expected, waiting, text)):
            findings.repeated_replies += 1
        else:
            number, _ = waiting.pop(place)
            if any(earlier < number and reply in seen for earlier, reply in waiting):
                findings.out_of_order.add(number)
    findings.lost |= {number for number, _ in waiting}


def _arrived(expected, waiting, text):
    return any(reply == text and (number, reply) not in waiting for number, reply in expected)
