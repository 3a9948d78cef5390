"""Takes a message as the answer to the router's own question, if it fits."""

import re
from collections.abc import Iterator

from router.decision import Question
from router.intents.model import Slot
from router.situation import Situation
from router.slots import slot_type
from router.slots.instants import AM_OR_PM, NO_TIME, PAST
from router.slots.times import without_period
from router.stages import guards, spans
from router.stages.free_text import take_free
from router.stages.reading import Reading
from router.text.lexicon import LANGUAGES, pack, phrases
from router.text.message import Message

_NARROW = (AM_OR_PM, NO_TIME, PAST)  # The problems that have a question of their own.


def take_answer(reading: Reading, question: Question, message: Message, situation: Situation) -> bool:
    slot = reading.intent.slots[question.slot]
    if slot.free:
        return _take_text(reading, slot, message, situation)
    start, end = message.bounds
    lead = phrases("lead_ins").at(message.keys, start)
    between = message.typed_between if slot.verbatim else message.plain_between
    answers = [between(first, end) for first in {start, start + lead} if first < end]
    texts = [t for a in sorted(answers, key=len, reverse=True) for t in _completions(question, a, situation)]
    parsed = [(span, t) for t in texts if (span := slot.reader.parse(t, reading.language, situation))]
    if not parsed:
        return False
    span, text = min(parsed, key=lambda pair: (pair[0].problem is not None, pair[0].problem not in _NARROW))
    if question.partial and span.problem not in (None, *_NARROW):
        return False  # Asking the same thing again would get the same answer, so the agent takes over.
    reading.take(slot, span, text)
    return reading.problem is None


def _completions(question: Question, answer: str, situation: Situation) -> Iterator[str]:
    """The answer, joined with as much of what was said before as it does not replace."""
    if not question.partial:
        yield answer
        return
    language = question.language if question.language in LANGUAGES else "en"
    clock = re.compile(pack(language)["clock"], re.IGNORECASE)

    def holds(text: str, *types: str) -> bool:
        return any(slot_type(name).find(text, language, situation) for name in types)

    if holds(answer, "recurrence", "date", "duration"):
        if holds(answer, "recurrence") or not holds(question.partial, "recurrence"):
            yield answer
            yield " ".join([answer, *clock.findall(question.partial)])  # "tomorrow", after "today at 9am"
        return
    for partial in dict.fromkeys((question.partial, without_period(question.partial, language))):
        day = " ".join(clock.sub(" ", partial).split())
        if not any(map(str.isdecimal, answer)):  # "pm", "in the morning"
            yield f"{partial} {answer}"
            yield f"{partial} {pack(language)['in_period'].format(answer)}"
        yield f"{day} {pack(language)['at'].format(answer)}".strip()
        yield f"{day} {answer}".strip()


def _take_text(reading: Reading, slot: Slot, message: Message, situation: Situation) -> bool:
    start, end = 0, message.ends[-1] or len(message.keys)
    keys = message.keys[:end]
    refusals = phrases("refusals").covered(keys)
    if (
        refusals
        and len(refusals | phrases("function").covered(keys) | phrases("pronouns").covered(keys)) == end
    ):
        return False
    if "?" in message.plain or guards.is_request(message) or guards.follow_up(message):
        return False
    if phrases("requests").at(keys) or (phrases("negations").at(keys) and phrases("refusals").at(keys)):
        return False
    start += message.fillers.get(0, 0)
    start += phrases("text_lead_ins").at(keys, start)
    times = (slot for slot in reading.intent.slots.values() if slot.type == "when")
    if start >= end or any(spans.find(s, message, start, end, reading.language, situation) for s in times):
        return False
    taken = take_free(reading, slot, message, start, end, situation)
    return taken and reading.problem is None and slot.name in reading.values
