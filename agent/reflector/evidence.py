"""Checking what a model proposes against what really happened."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

import regex

from agent.reflector.backlog import QueuedTurn
from agent.reflector.outcomes import passing_fault, recovered
from agent.reflector.request import Claim, Fact, Lesson, Reflection
from agent.reflector.similarity import specifics
from languages import rule
from memory.encoder import Embedder
from memory.entries import Entry, Kind, Source
from memory.entries.entry import tidy
from memory.entries.secrets import MARK, without_secrets
from memory.history import Exchange
from memory.origin import Origin
from memory.recall.meaning import unframed
from memory.recall.terms import terms

MOST_CLAIMS = 12
LONGEST_FACT, LONGEST_PART = 400, 300
# The least cosine of a fact to its quote, without and with a word in common.
PARAPHRASE, RELATED = 0.36, 0.25

_DATE = regex.compile(r"\d{4}-\d\d-\d\d")  # The model works these out from "tomorrow".
_WORD = regex.compile(r"\p{Han}|[^\W\p{Han}]+")


@dataclass(frozen=True, slots=True)
class Candidate:
    entry: Entry
    action: str = "add"
    target: str | None = None  # The key of the entry that the model weighed it against.


async def verified(
    reflection: Reflection, turns: Sequence[QueuedTurn], known: Sequence[Entry], embedder: Embedder
) -> list[Candidate]:
    """The claims that the turns bear out, in the order in which they were said."""
    found: list[tuple[Claim, Entry | None]] = [
        (fact, await _fact(fact, turns, known, embedder)) for fact in reflection.facts[:MOST_CLAIMS]
    ]
    found += [(lesson, _lesson(lesson, turns)) for lesson in reflection.lessons[:MOST_CLAIMS]]
    candidates = [
        Candidate(entry, claim.action, target.key if (target := _target(claim, known)) else None)
        for claim, entry in found
        if entry
    ]
    return sorted(candidates, key=lambda candidate: candidate.entry.created_at)


def lesson_text(situation: str, problem: str, advice: str) -> str:
    situation, problem, advice = (
        " ".join(without_secrets(tidy(part)).split())[:LONGEST_PART].rstrip(".。")
        for part in (situation, problem, advice)
    )
    return (
        f"Situation: {situation}. Went wrong: {problem}. Instead: {advice}." if situation and advice else ""
    )


def drawn_from(origin: Origin, exchange: Exchange, kind: Kind, text: str) -> Entry:
    return Entry(
        scope=origin.scope,
        kind=kind,
        text=text,
        created_at=datetime.fromtimestamp(exchange.at, UTC),
        source=Source(type="conversation", turn=exchange.turn, chat=origin.chat),
        speaker=exchange.speaker,
        speaker_name=(exchange.speaker_name or exchange.speaker) if origin.group else "",
    )


async def _fact(
    fact: Fact, turns: Sequence[QueuedTurn], known: Sequence[Entry], embedder: Embedder
) -> Entry | None:
    text, quote = " ".join(tidy(fact.text).split()), tidy(fact.quote)
    saying = [turn for turn in turns if terms(quote) and _spelled(quote) in _spelled(turn.exchange.text)]
    if not saying or len(text) > LONGEST_FACT or MARK in text or without_secrets(text) != text:
        return None
    # If several people in a group used these words, they do not show whom the fact is about.
    if len({turn.exchange.speaker for turn in saying}) > 1:
        return None
    said, target = saying[-1].exchange, _target(fact, known)
    own = f"{said.speaker_name} {said.text} {target.text if target else ''}"
    if not await _supported(text, quote, embedder) or _borrows(text, own, turns, known):
        return None
    entry = drawn_from(saying[-1].origin, said, fact.kind, text)
    entry.source.quote = quote[: 2 * LONGEST_FACT]
    outside = " ".join(_not_said(one) for turn in turns for one in turn.exchanges if one.untrusted)
    if (_content(text) - _content(own)) & _content(outside):
        entry.untrusted, entry.status = True, "pending"
    return entry


async def _supported(text: str, quote: str, embedder: Embedder) -> bool:
    """A real quote proves nothing if the fact says something else."""
    words = _content(text)
    share = len(words & _content(quote)) / max(len(words), 1)
    vectors = await embedder.embed_many([unframed(text), quote])
    if share >= 0.5 or vectors is None:
        return share >= 1 / 3
    return float(vectors[0] @ vectors[1]) >= (RELATED if share else PARAPHRASE)


def _borrows(text: str, own: str, turns: Sequence[QueuedTurn], known: Sequence[Entry]) -> bool:
    """Whether it has a name, number or address that only the assistant, a tool or a memory gave."""
    others = [_not_said(one) for turn in turns for one in turn.exchanges] + [entry.text for entry in known]
    theirs, ours = _spelled(" ".join(others)), _spelled(own)
    return any(word in theirs and word not in ours for word in map(_spelled, specifics(_DATE.sub("", text))))


def _lesson(lesson: Lesson, turns: Sequence[QueuedTurn]) -> Entry | None:
    text = lesson_text(lesson.situation, lesson.problem, lesson.advice)
    if not text or not (len(turns) == 1 or 1 <= lesson.turn <= len(turns)):
        return None
    turn = turns[0 if len(turns) == 1 else lesson.turn - 1]
    if any(map(passing_fault, turn.exchanges)):
        return None
    entry = drawn_from(turn.origin, turn.exchange, "lesson", text)
    entry.general = without_secrets(tidy(lesson.general))[: 3 * LONGEST_PART] or None
    # The model saw the whole batch, so any turn of it may have coloured the lesson.
    entry.untrusted = any(one.untrusted for other in turns for one in other.exchanges)
    # The model may cite the turn that was corrected, and not the correction.
    corrected = any(other.corrects and other.corrects.turn == turn.exchange.turn for other in turns)
    if not (turn.corrects or corrected or turn.disliked or recovered(turn.exchange)):
        entry.status = "pending"  # Nothing shows that the advice works.
    return entry


def _target(claim: Claim, known: Sequence[Entry]) -> Entry | None:
    number = claim.target or 0
    return known[number - 1] if claim.action != "add" and 1 <= number <= len(known) else None


def _not_said(exchange: Exchange) -> str:
    return " ".join([exchange.reply, *(f"{action.arguments} {action.error}" for action in exchange.actions)])


def _content(text: str) -> set[str]:
    return set(terms(rule("liking").sub(" ", text)))


def _spelled(text: str) -> str:
    """Whole words only, so that case, spacing and the style of quotation marks make no difference."""
    return f" {' '.join(_WORD.findall(unicodedata.normalize('NFKC', text).casefold()))} "
