"""A topic becomes an intent or an FAQ entry. Users' own words go in so that erasure takes them out."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError, model_validator

from bot.errors import AlreadyDone, Invalid, NotFound
from bot.learning.teaching import Teaching
from bot.learning.topics.missed import MISSED
from bot.skills.entries import Entry
from bot.turns.host import Host
from bot.turns.record import TURNS, Turn
from memory import faq
from memory.entries.entry import tidy
from memory.faq_loans import note_loan
from memory.ids import split_id
from memory.service import Memory
from memory.store import Record, Store
from router.text.message import MAX_CHARACTERS

_Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_CHARACTERS)]
_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=20_000)]


class _Checked(BaseModel):
    """Nothing is taught that the operator did not list."""

    model_config = ConfigDict(extra="forbid")

    samples: list[str] = Field(
        [], max_length=100, description="The ids of those to teach word for word. They go with their users."
    )
    examples: list[_Words] = Field([], max_length=100, description="In your own wording. They stay.")


class AsIntent(_Checked):
    name: _Words
    reply: _Text | None = None

    @model_validator(mode="after")
    def _teaches(self) -> Self:
        if not (self.samples or self.examples):
            raise ValueError("choose at least one of the samples, or give examples")
        return self


class AsFaq(_Checked):
    entry: Annotated[str, Field(pattern=r"^[\w-]{1,80}$")] | None = None
    question: _Text | None = None
    answer: _Text | None = None

    @model_validator(mode="after")
    def _new_or_old(self) -> Self:
        if (self.question is None, self.answer is None) != (self.entry is not None,) * 2:
            raise ValueError("give either a question and an answer, or the entry to add to")
        if self.entry and not (self.samples or self.examples):
            raise ValueError("choose at least one of the samples, or give examples")
        return self


async def into_intent(host: Host, teaching: Teaching, chosen: AsIntent) -> None:
    name, turns = chosen.name, await _turns(host.store, chosen.samples)

    def taught(old: Entry | None) -> Entry:
        if old is None and chosen.reply is None:
            raise NotFound(f"There is no intent {name}. Give a reply to make it.")
        # The same reply again is a repeat of a request that broke off.
        if old and chosen.reply not in (None, old.get("reply")) and not host.catalog.unanswered(name):
            raise AlreadyDone(f"There is an intent {name} already. Add to it, or choose another name.")
        entry = (old or {}) | {"examples": [*(old or {}).get("examples", ()), *chosen.examples]}
        return entry | {"reply": chosen.reply} if chosen.reply else entry

    await teaching.change(name, taught)
    if turns:
        await teaching.label([Turn.model_validate(turn.value) for turn in turns], name)


async def into_faq(memory: Memory, chosen: AsFaq) -> str:
    """Gives the entry's id."""
    turns = await _turns(memory.store, chosen.samples)
    borrowed = [" ".join(tidy(turn.value["message"]["text"]).split()) for turn in turns]
    phrasings = [*chosen.examples, *borrowed]
    before = await faq.faq_entry(memory.store, chosen.entry) if chosen.entry else None
    try:
        if chosen.question and chosen.answer:
            wording = faq.Wording(question=chosen.question, answer=chosen.answer, phrasings=phrasings)
            entry: faq.FaqEntry | None = await faq.add_entry(memory, wording)
        else:
            entry = before and await faq.add_phrasings(memory, before.id, phrasings)
    except faq.Clash as error:
        raise AlreadyDone(f"{error}.") from None
    except ValidationError as error:
        raise Invalid("; ".join(f"{one['loc'][0]}: {one['msg']}" for one in error.errors())) from None
    if entry is None:
        raise NotFound("The FAQ has no such entry.")
    for turn, phrasing in zip(turns, borrowed, strict=True):
        if phrasing not in (*chosen.examples, *(before.phrasings if before else ())):
            await note_loan(memory.store, turn, entry.id, phrasing)
    return entry.id


async def _turns(store: Store, samples: list[str]) -> list[Record]:
    """They need not be in the topic still, since groups shift while an operator reads."""
    turns = []
    for scope, key in (split_id(sample) or ("", "") for sample in dict.fromkeys(samples)):
        if not (key and await store.get(scope, MISSED, key) and (turn := await store.get(scope, TURNS, key))):
            raise Invalid("samples: one is not a missed message, or has been erased. Load the list again.")
        turns.append(turn)
    return turns
