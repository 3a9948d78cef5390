"""Which messages can be examples, and of which intent."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from agent.tools.sources import leaves
from languages import readers, rule
from memory.entries.secrets import without_secrets
from router import Intent, Message, Situation
from router.catalogue import Catalogue
from router.patterns.search import Capture
from router.stages import guards
from router.stages.captures import Captures
from router.stages.filling import fill
from router.stages.marking import guess_marks, with_marks
from router.stages.profile import Profile, frame_keys
from router.text.lexicon import Phrases

LONGEST = 200


@dataclass(frozen=True, slots=True)
class Label:
    intent: str
    marked: str | None
    readable: bool
    new_words: tuple[str, ...]


def can_be_kept(message: Message) -> bool:
    text = message.text
    return bool(message.keys) and len(text) <= LONGEST and without_secrets(text) == text


def stands_alone(message: Message, asked: bool) -> bool:
    """`asked` says that the bot's last reply was a question."""
    if asked and (not guards.is_request(message) or guards.begins_as_answer(message)):
        return False
    points_back = rule("points_back", *readers(message.core, message.language)).search(message.core)
    return not (guards.follow_up(message) or guards.two_requests(message) or points_back)


def label(
    intents: Sequence[Intent],
    message: Message,
    situation: Situation,
    arguments: Mapping[str, Any],
    usual: Collection[str],
    best: str | None,
) -> Label | None:
    """`intents` share the tool that was called. `usual` names arguments that it would have come to anyway.

    The intent that explains the most arguments wins, then the router's `best`. Otherwise there is none.
    """
    profiles = Catalogue(intents, ()).profiles
    given = {name: value for name, value in arguments.items() if value is not None}
    ranked = [
        found
        for profile in profiles.values()
        if (found := _reading(profile, message, situation, given, usual))
    ]
    top = max((rank for rank, _ in ranked), default=None)
    labels = [found for rank, found in ranked if rank == top]
    return labels[0] if len(labels) == 1 else next((one for one in labels if one.intent == best), None)


def _reading(
    profile: Profile, message: Message, situation: Situation, given: dict[str, Any], usual: Collection[str]
) -> tuple[tuple[bool, int, int], Label] | None:
    captures = Captures(message, situation)
    marks = _marks(profile, captures, given)
    reading = fill(profile, marks or (), captures)
    intent, values = reading.intent, reading.values
    fixed = {name: value for name, value in intent.arguments.items() if name not in values}
    if any(_plain(given.get(name)) != _plain(value) for name, value in fixed.items()):
        return None
    unread = given.keys() - fixed.keys() - values.keys() - set(usual)
    # What is neither read nor in the message came from earlier turns.
    if not all(name in intent.slots and _is_said(given[name], message) for name in unread):
        return None
    differs = any(_numbers_differ(value, given.get(name)) for name, value in values.items())
    readable = marks is not None and not (unread or differs or reading.obstacle or reading.missing)
    known = profile.habits(message).words | profile.pattern_words(message.language or "en")
    new_words = {
        key for key in frame_keys(message, marks or ()) if key and key not in known and profile.strict
    }
    marked = with_marks(message, marks) if readable and marks else None
    typed = sum(not intent.slots[name].free for name in values if name in intent.slots)
    return (readable, len(fixed), typed), Label(intent.name, marked, readable, tuple(sorted(new_words)))


def _marks(profile: Profile, captures: Captures, given: Mapping[str, Any]) -> list[Capture] | None:
    """Free text is where the agent's argument stands in the message. Readers find the other slots."""
    message, free = captures.message, []
    for slot in profile.entry(message.language).slots.values():
        said = (
            [message.phrases.words(str(leaf)) for leaf in leaves(given.get(slot.name) or [])]
            if slot.free
            else []
        )
        places = Phrases(said).find(message.keys)
        if places and len(places) == len(said):
            free.append(Capture(slot.name, places[0][0], places[-1][1]))
    if (typed := guess_marks(profile, captures, free=False)) is None:
        return None
    outside = [mark for mark in typed if all(mark.end <= at.start or at.end <= mark.start for at in free)]
    return sorted([*free, *outside], key=lambda mark: mark.start)


def _plain(value: Any) -> str:
    return str(value).casefold()


def _is_said(value: Any, message: Message) -> bool:
    return all(_plain(leaf) in message.text.casefold() for leaf in leaves(value))


def _numbers_differ(read: Any, passed: Any) -> bool:
    """Other values have many spellings."""
    return isinstance(read, int | float) and isinstance(passed, int | float) and read != passed
