"""Finds the members of the household that a request names.

The rules of every language apply, since one who is answered in German may still write in Spanish.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from agent.tools.household import Member
from bot.skills.builtin.matching import terms
from languages import language, readers, rule
from offhand import Context, ToolError

MAX_CHOICES = 8
SPEAKER = "#[]"
_BY_ID = re.compile(r"#\[(.+)\]")  # How a choice names the member that was picked.
_PART = re.compile(r"#\[.+?\](?=,|$)|[^,，]+")
_UNSPACED = re.compile(r"[㐀-鿿]")
_LONGEST = 3  # Words or characters of the text that may still belong to the name.


@dataclass
class Named:
    """Whom some words name. No members is the speaker alone. `candidates` share an `unclear` name."""

    what: str
    members: list[Member] = field(default_factory=list)
    unclear: str = ""
    candidates: list[Member] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # The names after the unclear one.

    def picking(self, member: Member) -> str:
        """A `who` that has this member in place of the unclear name."""
        return ",".join([*(f"#[{one.id}]" for one in (*self.members, member)), *self.unread])


def _named(members: list[Member], who: str, what: str = "", joined: bool = False) -> Named:
    """`joined` says that nothing showed where the name ends, so `what` may hold the rest of it."""
    pieces = [who] if called(members, who) else _pieces(who)
    found = Named(what)
    for place, name in enumerate(pieces, 1):
        cuts = _cuts(name, what, joined) if place == len(pieces) and what else ()
        name, found.what = next((cut for cut in cuts if called(members, cut[0])), (name, what))
        fitting = called(members, name)
        if len(fitting) != 1 and not (fitting and _means_all(name)):
            found.unclear, found.candidates, found.unread = name, fitting, pieces[place:]
            break
        found.members += [one for one in fitting if one not in found.members]
    return found


def called(members: list[Member], name: str) -> list[Member]:
    """Those who have this name, the closest fit only. Of two namesakes, the speaker means the other."""
    if picked := _BY_ID.fullmatch(name):
        return [one for one in members if one.id == picked[1]]
    if _means_all(name):
        return [one for one in members if not one.is_speaker]
    fits = [(_fit(name, _names_of(one)), not one.is_speaker) for one in members]
    best = max(fits, default=(0, False))
    return [one for one, fit in zip(members, fits, strict=True) if fit == best and fit[0]]


def is_called(name: str, known: str) -> bool:
    return bool(_fit(name, (known,)))


def _names_of(member: Member) -> tuple[str, ...]:
    """Taking a nickname does not end the name that their messenger shows."""
    return member.name, *member.nicknames, member.chat.speaker_name or member.chat.speaker


def _fit(name: str, known: tuple[str, ...]) -> int:
    """2 for a whole name, 1 for a part of one or another case of it, else 0."""
    said = _words(name)
    if not said:
        return 0
    names = [_words(one) for one in known]
    if said in names:
        return 2
    if _UNSPACED.match(said[0]):  # A given name follows the family name, and 妈 is 妈妈.
        word = "".join(said)
        return any(one == word * 2 or (len(word) > 1 and one.endswith(word)) for one in map("".join, names))
    # Elsewhere a stem would also make "Lucas" of "Luca".
    if language(code := readers(name)[-1]).traits.inflects_names:
        said, names = terms(" ".join(said), code), [terms(" ".join(one), code) for one in names]
    return any(set(said) <= set(one) for one in names)


def _words(name: str) -> list[str]:
    """Without case, accents and signs, so that "zoe" is "Zoë 🌻"."""
    letters = unicodedata.normalize("NFKD", _bare(name).casefold())
    return re.findall(r"[^\W_]+", "".join(char for char in letters if not unicodedata.combining(char)))


def _bare(name: str) -> str:
    lead = rule("before_name").match(name := name.strip())
    return name[lead.end() :] if lead else name


def _means_all(name: str) -> bool:
    return rule("all_members").fullmatch(_bare(name)) is not None


def _pieces(who: str) -> list[str]:
    between = rule("between_names")
    parts = [
        piece.strip()
        for part in _PART.findall(who)
        for piece in ([part] if _BY_ID.fullmatch(part) else between.split(part))
    ]
    return [*filter(None, parts)] or [who or "?"]


def _cuts(name: str, what: str, joined: bool) -> Iterator[tuple[str, str]]:
    """The places at which the name may end, the last first."""
    if _UNSPACED.fullmatch(name[-1]):
        whole = name + what
        ends = range(min(len(name) + _LONGEST, len(whole) - 1), 0, -1)
        yield from ((whole[:end], whole[end:].lstrip(",，:： ")) for end in ends if whole[end - 1].isalpha())
    elif joined:
        words = what.split()
        for count in range(min(_LONGEST, len(words) - 1), 0, -1):
            if all(any(map(str.isalpha, word)) for word in words[:count]):
                yield " ".join([name, *words[:count]]), " ".join(words[count:])


async def chosen(
    ctx: Context, who: str, what: str, same: dict[str, Any], offer_self: bool = False
) -> Named | dict[str, Any]:
    """The members that are meant, or else a tool's result that says why there are none.

    Its choices repeat the call with the `same` arguments. The speaker is one only with `offer_self`.
    """
    if offer_self and who == SPEAKER:
        return Named(what)
    everyone = await ctx.household.members() if ctx.household else []
    if offer_self and rule("all_of_us").fullmatch(who):
        # In a group, a plain reminder reaches them all.
        return Named(what, everyone if ctx.household and not ctx.household.in_group and everyone[1:] else [])
    members = [one for one in everyone if offer_self or not one.is_speaker]
    found = _named(members, who, what, joined=not offer_self)
    if not found.unclear:
        return found if any(not one.is_speaker for one in found.members) else Named(found.what)
    others = [one for one in members if not one.is_speaker]
    plain = found.unclear == _bare(found.unclear) and found.unclear.islower()
    if plain and not (offer_self or found.candidates or _means_all(found.unclear)):
        # "Mute podcasts" may be about no person at all, so the agent gets its turn.
        names = ", ".join(one.name for one in others) or "none"
        code = "unknown_name" if others else "nobody_to_reach"
        raise ToolError(f"no member is called {found.unclear}; the other members: {names}", code=code)
    if what and not found.candidates and _UNSPACED.match(found.unclear[-1]):
        found.what = found.unclear + what  # Its end is unknown, so no part of it may be dropped.
    same = {name: value for name, value in (same | {"what": found.what}).items() if value not in (None, "")}
    among = (found.candidates or others)[:MAX_CHOICES]
    choices = [
        {"label": _label(one, among), "arguments": same | {"who": found.picking(one)}} for one in among
    ]
    if offer_self and not found.candidates:
        own = {"who": SPEAKER, "what": f"{who}{'' if _UNSPACED.match(what) else ': '}{what}"}
        choices.append({"label": ctx.text("reminder.me"), "arguments": same | own})
    reason = (
        "several" if found.candidates else "nobody" if others else "alone" if everyone else "no_household"
    )
    return {
        "problem": ctx.text(f"reminder.{reason}", name=found.unclear, offer=offer_self),
        "choices": choices,
    }


def _label(member: Member, among: list[Member]) -> str:
    if [one.name for one in among].count(member.name) == 1:
        return member.name
    return f"{member.name} ({', '.join(member.nicknames) or among.index(member) + 1})"
