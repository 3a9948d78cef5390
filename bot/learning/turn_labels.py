"""An operator's word on what a turn's message meant. It becomes a learned example at once."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import replace

from agent.tools.observation import storable
from bot.errors import Invalid, NotFound
from bot.learning.examples import CANDIDATES, EXAMPLES, Example, StoredExample, user_of
from bot.learning.review import approve, find
from bot.learning.versions import Version, publish
from bot.skills.checks import hint
from bot.turns.record import TURNS, Turn, load_turn
from bot.turns.routing import Routing
from memory.encoder import Encoding
from memory.entries.secrets import without_secrets
from memory.store import Conflict, Expect, Store
from router import Router
from router.intents.marks import parse_marks
from router.situation import ANY_TIME
from router.stages.captures import Captures
from router.stages.filling import fill
from router.stages.marking import aligned, guess_marks, with_marks
from router.text.message import MAX_CHARACTERS


async def label_turns(
    store: Store, routing: Routing, turns: Sequence[Turn], intent: str | None, marked: str | None
) -> Version:
    """`marked` is a lone turn's message with its slots marked. Without it, the router looks for them."""
    router = routing.router
    if intent is not None and intent not in router.profiles:
        raise Invalid(f"intent: there is none named {intent}{hint(intent, router.profiles)}")
    if intent and router.profiles[intent].entries[0].follows:
        raise Invalid(f"intent: {intent} follows another, so it goes by its patterns and takes no examples")
    examples = []
    for turn in turns:
        example = Example(_text(turn), intent, user_of(turn.origin), time.time())
        encoding = await routing.embedder.encoding(example.message.core)
        if intent:
            example = await asyncio.to_thread(_with_slots, example, intent, router, encoding, marked)
        wrong = turn.intent if turn.direct and not intent else None
        example = replace(example, corrected=wrong, encoder=routing.embedder.name)
        examples.append(StoredExample(example, encoding and encoding.vector, turn.origin.scope, turn.key))
    reworded = False
    for stored in examples:
        if old := await store.get(stored.scope, EXAMPLES, stored.key):
            before = StoredExample.of(old).example
            reworded |= before.intent == intent and before.marked != stored.example.marked
        await _propose(store, stored)
    version = await approve(store, await find(store, [turn.id for turn in turns]), "label")
    # New marks leave the labels as they were, and other processes look only for a new version.
    return await publish(store, "label", lambda old: dict(old.labels), always=True) if reworded else version


def _text(turn: Turn) -> str:
    text = turn.message.text
    if not text.strip() or text != storable(text) or turn.command or turn.message.intent:
        raise Invalid("Only what a user wrote can be labelled, and not a command, a button or a file.")
    if len(text) > MAX_CHARACTERS:
        raise Invalid(f"The router leaves every message of over {MAX_CHARACTERS} characters to the agent.")
    if without_secrets(text) != text:
        raise Invalid("The message holds a secret. Add it to the intent as an example, without that.")
    return text


def _with_slots(
    example: Example, intent: str, router: Router, encoding: Encoding | None, marked: str | None
) -> Example:
    profile, message = router.profiles[intent], example.message
    captures = Captures(message, ANY_TIME)
    if marked is not None and parse_marks(marked, profile.slots)[0] != example.text:
        slots = ", ".join(profile.slots) or "none"
        raise Invalid(f"marked: give the message itself, with [words](slot) for its slots, which are {slots}")
    if marked is not None:
        tries = [aligned(profile.example(marked).marks, profile.entry(message.language), captures)]
    else:
        tagged = list(router.marks(intent, message, encoding, ANY_TIME)) if encoding else []
        tries = [one for one in (tagged or None, guess_marks(profile, captures)) if one is not None]
    problem = None
    for marks in tries:
        if not (problem := fill(profile, marks, captures, trusted=True).obstacle):
            return replace(example, marked=with_marks(message, marks) if marks else None)
    if marked is not None:
        raise Invalid(f"marked: it cannot be read as {intent}: {problem}")
    return replace(example, readable=False)


async def _propose(store: Store, stored: StoredExample) -> None:
    """Only while its turn exists, so that an erased user's words never come back."""
    while found := await load_turn(store, stored.scope, stored.key):
        try:
            await store.commit(stored.scope, [Expect(TURNS, stored.key, found[1]), stored.put(CANDIDATES)])
        except Conflict:
            continue
        return
    raise NotFound("The turn has expired or been erased.")
