"""What the agent is told for one message: the chat so far, memories, and tools."""

import re
import time
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import takewhile
from zlib import crc32

from agent.model import Message
from agent.model.completion import compact
from agent.prompts import prompt
from agent.react.steps import Brief
from agent.tools.observation import cut
from agent.tools.selection import Selection
from agent.tools.sources import leaves
from bot.turns.active import ActiveTurn
from bot.turns.direct_answer import DIRECT_CALL
from bot.turns.routing import Utterance
from memory import history
from memory.history import Exchange
from memory.service import Hit

EXCHANGES = 20
LONGEST_PAST_TEXT = 4_000
# Each reply made with outside text in view is untrusted in turn, so only dropping it ends the chain.
UNTRUSTED_SECONDS = 3_600
_OUR_TAGS = re.compile(r"<(?=\s*/?\s*(?:context|quoted)\b)", re.IGNORECASE)


async def recall(active: ActiveTurn, utterance: Utterance, shown: Collection[str] = ()) -> list[Hit]:
    active.vector = await utterance.vector()
    household = active.run.caller.household
    scope = household.scope if household else None
    return await active.host.memory.recall(active.origin, active.request, active.vector, shown, scope)


@dataclass(frozen=True, slots=True)
class Background:
    """The earlier exchanges and recalled memories that the agent is shown with a message."""

    past: list[Exchange]
    hits: list[Hit]


async def background(active: ActiveTurn, utterance: Utterance) -> Background:
    past = await _past(active)
    return Background(past, await recall(active, utterance, {exchange.turn for exchange in past}))


def is_untrusted(active: ActiveTurn, shown: Background) -> bool:
    """Whether the prompt will hold outside text, which could steer the model."""
    return (
        bool(active.turn.message.quoted)
        or any(exchange.untrusted for exchange in shown.past)
        or any(hit.entry.untrusted for hit in shown.hits)
    )


def users_words(active: ActiveTurn, shown: Background) -> list[str]:
    """What in the prompt came from the user or a tool, and so may be the source of a tool's argument."""
    entries = (hit.entry for hit in shown.hits)
    return [
        *(exchange.text for exchange in shown.past),
        *(exchange.reply for exchange in shown.past if _from_a_tool(exchange)),
        *(entry.text for entry in entries if entry.kind in ("fact", "note") and not entry.untrusted),
        *_profile(active).values(),
        *map(str, leaves(active.turn.message.context)),
    ]


async def brief(
    active: ActiveTurn, utterance: Utterance, shown: Background, selection: Selection, system: str
) -> Brief:
    run, message, past = active.run, active.turn.message, shown.past
    failed = [call for call_key, call in run.calls().items() if call_key == DIRECT_CALL]
    tried = [
        *active.tried,
        *(f"{call.tool} {compact(call.arguments)} gave {call.seen.for_model()}" for call in failed),
    ]
    request = prompt(
        "request",
        now=datetime.now(run.caller.zone or UTC),
        zone=run.caller.zone,
        speaker=_inert(active.origin.speaker_name) if active.origin.group else None,
        profile={name: _inert(value) for name, value in _profile(active).items()},
        memories=[_inert(hit.line()) for hit in shown.hits],
        tried=[_inert(line) for line in tried],
        quoted=_inert(message.quoted),
        text=_inert(active.request),
    )
    used = [*_just_used(active, past), *(call.tool for call in failed)]
    likely = active.host.catalog.intent(utterance.best or "", None)
    vector = await utterance.vector()
    return Brief(
        system=system,
        request=request,
        goal=active.request,
        tools=await selection.offer(
            active.origin.roles, active.request, vector, used, likely.tool if likely else None
        ),
        history=[_messages(exchange, active.origin.group) for exchange in past],
        did_before=any(action.changed for exchange in past for action in exchange.actions),
    )


def _just_used(active: ActiveTurn, past: list[Exchange]) -> list[str]:
    """The tools of this speaker's latest calls. Small talk or others' messages may have come since."""
    own = [one for one in past if not active.origin.group or one.speaker == active.origin.speaker]
    acted = [exchange for exchange in own[-5:] if exchange.actions]
    return [action.tool for exchange in acted[-2:] for action in exchange.actions]


def _profile(active: ActiveTurn) -> dict[str, str]:
    return active.run.caller.profile.model_dump(exclude_none=True, exclude={"timezone"})


async def _past(active: ActiveTurn) -> list[Exchange]:
    if (given := active.turn.message.history) is not None:
        return given
    recent = await history.recent(active.host.store, active.origin, EXCHANGES)
    recent = list(takewhile(lambda exchange: exchange.command != "new", reversed(recent)))[::-1]
    if len(recent) == EXCHANGES:
        # Providers cache a prompt's prefix, so the oldest exchange shown moves only every five turns or so.
        starts = (place for place in range(EXCHANGES // 2) if crc32(recent[place].turn.encode()) % 5 == 0)
        recent = recent[next(starts, EXCHANGES // 2) :]
    stale = time.time() - UNTRUSTED_SECONDS
    gone = {
        "quoted": "",
        "reply": "[This reply drew on outside text and is no longer shown.]",
        "untrusted": False,
    }
    return [
        exchange.model_copy(update=gone) if exchange.untrusted and exchange.at < stale else exchange
        for exchange in recent
        if exchange.turn != active.turn.key
    ]


def _from_a_tool(exchange: Exchange) -> bool:
    """Whether the reply came from a tool's result. A command's reply can repeat what a model made up."""
    return exchange.path in ("pattern", "embedding") and not (exchange.untrusted or exchange.command)


def _messages(exchange: Exchange, group: bool) -> list[Message]:
    said = _inert(cut(exchange.text, LONGEST_PAST_TEXT))
    if group and said:
        said = f"{_inert(exchange.speaker_name or exchange.speaker)}: {said}"
    if exchange.quoted:
        said = f"<quoted>\n{_inert(cut(exchange.quoted, LONGEST_PAST_TEXT))}\n</quoted>\n{said}"
    # Some chat templates insist that the roles alternate.
    return [
        {"role": "user", "content": said or "<context>You spoke first.</context>"},
        {
            "role": "assistant",
            "content": cut(exchange.reply, LONGEST_PAST_TEXT) or "[This went to the operator.]",
        },
    ]


def _inert(text: str) -> str:
    """Escape the prompt's own tags, so that no user's text can open or close one of its blocks."""
    return _OUR_TAGS.sub("‹", text)
