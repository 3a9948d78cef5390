"""Takes a message as the answer to the router's own question, if it fits."""

import re
from collections.abc import Iterator

from router.decision import Question
from router.intents.model import Slot
from router.situation import Situation
from router.slots import slot_type
from router.stages import guards, spans
from router.stages.free_text import take_free
from router.stages.reading import Reading
from router.text.lexicon import LANGUAGES, pack, phrases
from router.text.message import Message


def take_answer(reading: Reading, question: Question, message: Message, situation: Situation) -> bool:
    slot = reading.intent.slots[question.slot]
    if slot.free:
        return _take_text(reading, slot, message, situation)
    start, end = message.bounds
    lead = phrases("lead_ins").at(message.keys, start)
    for first in dict.fromkeys((start, start + lead)):
        for text in (
            _completions(question, message.plain_between(first, end), situation) if first < end else ()
        ):
            if span := slot.reader.parse(text, reading.language, situation):
                reading.take(slot, span, text)
                return reading.problem is None
    return False


def _completions(question: Question, answer: str, situation: Situation) -> Iterator[str]:
    """The answer joined with what was said before, the fullest first."""
    if not question.partial:
        yield answer
        return
    language = question.language if question.language in LANGUAGES else "en"
    day = " ".join(re.sub(pack(language)["clock"], " ", question.partial, flags=re.IGNORECASE).split())
    if not any(map(str.isdecimal, answer)):  # "pm", "in the morning"
        yield f"{question.partial} {answer}"
    yield f"{day} {pack(language)['at'].format(answer)}".strip()
    yield f"{day} {answer}".strip()
    repeats = slot_type("recurrence").find(question.partial, language, situation)
    replaces = ("recurrence",) if repeats else ("recurrence", "date", "duration")
    if any(slot_type(name).find(answer, language, situation) for name in replaces):
        yield answer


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
