"""What one user alone has taught the router. It holds for that user in that scope, and is never fitted."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field, replace

from bot.learning.examples import CANDIDATES, StoredExample, user_of
from bot.learning.labels import stands_alone
from bot.turns.routing import Routing, Utterance
from memory.origin import Origin
from memory.store import Record, Store
from router import Decision, Situation
from router.catalogue import signature
from router.stages.reading import abstain

OWN_EXAMPLE = "it is like one of this user's own examples"
OWN_COUNTER_EXAMPLE = "this user was given a wrong answer to it before"
ALIKE = 0.8  # The least cosine to an example, for a message in other words.
CACHED_SCOPES = 256


@dataclass(slots=True)
class PersonalSet:
    """One user's examples by their words, and the readings that were wrong for them."""

    examples: dict[tuple[str, ...], StoredExample] = field(default_factory=dict)
    mistakes: set[tuple[tuple[str, ...], str | None]] = field(default_factory=set)


class PersonalRouting:
    """Amends the shared router's decision by the speaker's own candidates.

    A turn reads only the revision of its scope's candidates, unless they have changed.
    """

    def __init__(
        self, store: Store, routing: Routing, read_only: Callable[[], Container[str | None]]
    ) -> None:
        self._store, self._routing, self._read_only = store, routing, read_only
        self._cache: OrderedDict[str, tuple[int, dict[str, PersonalSet]]] = OrderedDict()

    async def amend(
        self, decision: Decision, utterance: Utterance, situation: Situation, origin: Origin
    ) -> Decision:
        if (own := (await self._sets(origin.scope)).get(user_of(origin))) is None:
            return decision
        message = utterance.message
        words = signature(message)
        if (words, decision.intent) in own.mistakes:
            decision = abstain(message, OWN_COUNTER_EXAMPLE, decision.intent)
        if decision.intent or self._routing.refuses(message):
            return decision
        found = await read_by_examples(self._routing, own, utterance, situation, decision.best)
        usable = found and (words, found.intent) not in own.mistakes and found.intent in self._read_only()
        return found if found and usable else decision

    async def _sets(self, scope: str) -> dict[str, PersonalSet]:
        revision = await self._store.revision(scope, CANDIDATES)
        if not (latest := max(revision.changed, revision.deleted)):
            return {}
        cached = self._cache.get(scope)
        if cached is None or cached[0] != latest:
            cached = latest, await asyncio.to_thread(_by_user, await self._store.scan(scope, CANDIDATES))
        self._cache[scope] = cached
        self._cache.move_to_end(scope)
        if len(self._cache) > CACHED_SCOPES:
            self._cache.popitem(last=False)
        return cached[1]


async def read_by_examples(
    routing: Routing, own: PersonalSet, utterance: Utterance, situation: Situation, best: str | None
) -> Decision | None:
    """An example takes its own words. Other words need the router's `best` guess to agree as well."""
    message = utterance.message
    same = own.examples.get(signature(message))
    intent = same.example.intent if same else best
    examples = [stored for stored in own.examples.values() if stored.example.intent == intent]
    if intent is None or not (same or await _is_alike(utterance, examples)):
        return None
    if not stands_alone(message, situation.asked):
        return None
    decision = routing.router.read_as(intent, message, await utterance.encoding(), situation)
    # No threshold guards this path, so a word that is in no example and no slot might change the request.
    new_words = set(message.gist).difference(*(stored.example.signature for stored in examples))
    values = str(list(decision.slots.values())).casefold()
    if decision.intent is None or not all(word in values for word in new_words):
        return None
    return replace(decision, reason=OWN_EXAMPLE)


async def _is_alike(utterance: Utterance, examples: Sequence[StoredExample]) -> bool:
    vectors = [stored.vector for stored in examples if stored.example.encoder == utterance.embedder.name]
    vector = await utterance.vector() if vectors else None
    return vector is not None and any(other is not None and other @ vector >= ALIKE for other in vectors)


def _by_user(records: Sequence[Record]) -> dict[str, PersonalSet]:
    sets: dict[str, PersonalSet] = {}
    for stored in map(StoredExample.of, records):
        example = stored.example
        if example.lasting:
            sets.setdefault(example.user, PersonalSet()).examples[example.signature] = stored
        elif example.personal and not example.rejected:
            sets.setdefault(example.user, PersonalSet()).mistakes.add((example.signature, example.corrected))
    return sets
