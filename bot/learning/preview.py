"""What an entry would do if it were saved. Nothing is stored, no tool runs, and nothing is refitted."""

import asyncio
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, Field

from agent.tools.observation import storable
from bot.learning.entry_checks import NOBODY, checked
from bot.learning.live import Draft
from bot.learning.teaching import added_examples, contradicted
from bot.learning.trainer import Trainer
from bot.learning.updater import RouterUpdater
from bot.skills.catalog import Catalog
from bot.skills.entries import Entry
from bot.turns.faq.claims import FaqClaims
from bot.turns.record import TURNS
from bot.turns.routing import Routing
from memory.store import Store
from router import Decision, Router, Situation
from router.intents.marks import unmarked

MOST_NEW = 50  # Each needs the encoder.
MOST_SHOWN = 50
RECENT_TURNS = 500
NEAR = 0.5

Kind = Literal["example", "message"]


class Moved(BaseModel):
    text: str
    kind: Kind = Field(description="An intent's example, or a user's recent message.")
    before: str | None
    after: str | None = Field(description="null is the agent.")


class Overlap(BaseModel):
    text: str
    intent: str
    confidence: float


class Effects(BaseModel):
    moved: list[Moved] = Field(description="What its patterns and exact examples would route otherwise.")
    overlaps: list[Overlap] = Field(description="Other new examples that now read as another intent.")
    warnings: list[str]


class Preview:
    def __init__(self, updater: RouterUpdater, claims: FaqClaims, name: str, entry: Entry) -> None:
        """It is slow. Raises what saving the entry would."""
        routing = claims.routing
        self._name, self._now, self._serving = name, routing, updater.live.serving
        self._draft = checked(self._serving, name, entry)
        self._added = added_examples(self._serving, self._draft, name)
        gone = contradicted(updater.learned, name, self._added)
        trainer = Trainer(
            self._draft.catalog.intents, self._draft.catalog.background, updater.trainer.precision
        )
        learned = trainer.usable([one for one in updater.learned if one.key not in gone])
        self._then = Routing(updater.router_for(trainer, learned), routing.embedder)
        self._claims = replace(claims, routing=self._then)
        self._then.floors = routing.floors
        self._then.refused = {one.example.signature for one in learned if one.example.intent is None}

    @property
    def catalog(self) -> Catalog:
        return self._draft.catalog

    async def decide(self, text: str, situation: Situation) -> tuple[Decision, str | None]:
        """With the question that it would ask, or its reply if that needs no tool."""
        decision = await self._claims.decide(await self._then.read_first(text, situation), situation)
        intent = self.catalog.intent(decision.intent or "", decision.language)
        if decision.question or intent is None or self.catalog.calls_a_tool(intent):
            return decision, decision.question.prompt if decision.question else None
        values = {"said": text, **dict.fromkeys(intent.slots, ""), **intent.arguments, **decision.slots}
        caller = replace(NOBODY, language=decision.language or NOBODY.language, zone=situation.zone)
        try:
            return decision, self.catalog.replies.render(intent.name, caller, values)
        except LookupError:
            return replace(decision, intent=None, stage=None, reason="it has no reply that works"), None

    async def effects(self, store: Store, situation: Situation) -> Effects:
        turns = await store.scan_all(TURNS, limit=RECENT_TURNS)
        texts: dict[str, Kind] = dict.fromkeys(_examples_of_others(self._serving, self._name), "example")
        for turn in turns:
            texts.setdefault(storable(turn.value["message"]["text"]), "message")
        texts |= {text: "example" for text in self._added if text not in texts}
        moved = await asyncio.to_thread(lambda: list(self._moved(texts.items(), situation)))
        moved = [one for one in moved if one.before or one.kind == "message"]
        overlaps, listed = [], {one.text for one in moved if one.before}
        for text in [text for text in self._added if text not in listed][:MOST_NEW]:
            now = await self._now.decide(await self._now.read_first(text, situation), situation)
            if now.best and now.best != self._name and (now.intent or now.confidence >= NEAR):
                overlaps.append(Overlap(text=text, intent=now.best, confidence=now.confidence))
        warnings = await asyncio.to_thread(self._warnings)
        return Effects(moved=moved[:MOST_SHOWN], overlaps=overlaps, warnings=warnings)

    def _moved(self, texts: Iterable[tuple[str, Kind]], situation: Situation) -> Iterator[Moved]:
        # Only what this intent matches, before or after, can move. By itself it is far quicker to ask.
        catalogs = (self._serving.catalog, self.catalog)
        alone = [Router([one for one in each.intents if one.name == self._name]) for each in catalogs]
        for text, kind in texts:
            message = self._now.router.read(text, situation)
            if any(router.match(message, situation) for router in alone):
                before, after = (
                    None
                    if one.refuses(message)
                    else (found := one.router.match(message, situation)) and found.intent
                    for one in (self._now, self._then)
                )
                if before != after:
                    yield Moved(text=text, kind=kind, before=before, after=after)

    def _warnings(self) -> list[str]:
        """Those of this intent by itself, such as a mark that its slot's type cannot read."""
        return Router([one for one in self.catalog.intents if one.name == self._name]).warnings


def _examples_of_others(serving: Draft, name: str) -> list[str]:
    others = (one for one in serving.catalog.intents if one.name != name and not one.training_only)
    return [unmarked(text) for one in others for text in one.examples]
