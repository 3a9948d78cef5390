"""The answer to a message that the router missed, when there is no model to ask."""

from collections.abc import Sequence
from itertools import islice

from agent.tools.selection import keywords
from bot.skills.second_person import addressed
from bot.turns.active import ActiveTurn, Answer
from bot.turns.brief import recall
from bot.turns.route import ROUTE, Route
from bot.turns.routing import Utterance
from memory.origin import OPERATOR

_SHOWN = 3
_MOST_TRIED = 3
_LEAST_CONFIDENCE = 0.05
_LEAST_LIKENESS = 0.4  # The cosine that an example must reach. Other topics stay below it.


async def answer_without_model(active: ActiveTurn, utterance: Utterance) -> Answer:
    entries = [hit.entry for hit in await recall(active, utterance) if hit.entry.kind in ("fact", "note")]
    del entries[_SHOWN:]
    active.run.untrusted |= any(entry.untrusted for entry in entries)
    active.turn.recalled = [entry.id for entry in entries]
    memories = [
        active.text(
            "model.memory",
            text=addressed(entry.text, entry.about(active.origin.speaker), active.run.caller.language),
            source=entry.source,
        )
        for entry in entries
    ]
    return no_model(active, memories, await _suggestions(active, utterance))


def no_model(active: ActiveTurn, memories: Sequence[str] = (), suggestions: Sequence[str] = ()) -> Answer:
    """Only someone who can connect a model is told how."""
    operator = OPERATOR in active.origin.roles and not active.origin.group
    return Answer(active.text("model.none", memories=memories, suggestions=suggestions, operator=operator))


async def _suggestions(active: ActiveTurn, utterance: Utterance) -> list[str]:
    """The examples most like the message, from the skill that the router found nearest."""
    route = active.run.journal.get(ROUTE, Route)
    if route is None or route.best is None:
        return []
    if (found := await _like(active, utterance, route.best)) or route.confidence >= _LEAST_CONFIDENCE:
        return found
    # With no confidence at all the router's guess is chance, so intents that share a word are tried too.
    words = keywords(active.request)
    listed = (intent for intent in active.host.catalog.intents if not intent.training_only)
    sharing = dict.fromkeys(one.name for one in listed if words & keywords(" ".join(one.examples)))
    for name in islice(sharing, _MOST_TRIED):
        if await utterance.vector() is not None and (found := await _like(active, utterance, name)):
            return found
    return []


async def _like(active: ActiveTurn, utterance: Utterance, name: str) -> list[str]:
    catalog = active.host.catalog
    samples = catalog.samples(name, active.run.caller.language, active.origin.roles)
    examples = (text for intent in catalog.intents if intent.name == name for text in intent.examples)
    # The encoder finds gibberish like any short sentence, so the message must share a word too.
    if not keywords(active.request) & keywords(" ".join([*samples, *examples])):
        return []
    vector = await utterance.vector()
    vectors = await utterance.embedder.embed_many(samples) if samples and vector is not None else None
    if vectors is None or vector is None:  # With no encoder, `best` comes from a pattern that nearly served.
        return samples[:_SHOWN]
    ranked = sorted(zip(vectors @ vector, samples, strict=True), reverse=True)
    return [sample for _, sample in ranked[:_SHOWN]] if ranked[0][0] >= _LEAST_LIKENESS else []
