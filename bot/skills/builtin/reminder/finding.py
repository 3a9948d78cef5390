"""Finds the reminders that a request names, and offers a choice where it is unclear."""

from typing import Any

from pydantic_core import to_jsonable_python
from typing_extensions import TypedDict

from bot.skills.builtin.matching import is_about, matches
from bot.skills.builtin.reminder.people import MAX_CHOICES, is_called
from bot.skills.builtin.reminder.records import Reminder
from bot.skills.builtin.reminder.wording import shown
from offhand import Context


class Choice(TypedDict):
    label: str
    arguments: dict[str, Any]


def named(ctx: Context, which: str, reminders: list[Reminder]) -> list[Reminder]:
    """`which` is an id, some words of the text, the name of whom it is for, or empty for all."""
    if _in_words(which):
        theirs = [one for one in reminders if is_for(one, which)]
        return theirs or matches(which, reminders, lambda one: one.what, ctx.language)
    return [one for one in reminders if which.strip().removeprefix("#") in ("", str(one.id))]


def is_for(reminder: Reminder, name: str) -> bool:
    return any(is_called(name, known) for known in reminder.to.values())


def lasting(seconds: int, timers: list[Reminder]) -> list[Reminder]:
    """Those that were set for this long. A moment passes between reading a length and storing it."""
    return [one for one in timers if one.length and 0 <= seconds - one.length <= min(2, seconds // 10)]


def loosely(ctx: Context, which: str, chosen: list[Reminder]) -> bool:
    """True of "butter" for "buy peanut butter", which is too little to act on."""
    exact = (is_for(one, which) or is_about(one.what, which, ctx.language) for one in chosen)
    return _in_words(which) and not all(exact)


def choices(ctx: Context, among: list[Reminder], **arguments: Any) -> list[Choice]:
    """The same call for each of the soonest, by its id."""
    among = among[:MAX_CHOICES]
    labels = [ctx.text("reminder.label", **shown(ctx, one)) for one in among]
    given = to_jsonable_python({name: value for name, value in arguments.items() if value})
    return [
        {
            "label": label if labels.count(label) == 1 else f"#{one.id} {label}",
            "arguments": {**given, "which": str(one.id)},
        }
        for one, label in zip(among, labels, strict=True)
    ]


def _in_words(which: str) -> bool:
    text = which.strip().removeprefix("#")
    return bool(text) and not text.isdecimal()
