"""Takes a message as the answer to the router's own question, if it fits."""

import re
from collections.abc import Iterator
from dataclasses import replace

import languages
from languages import BASE
from router.decision import Question
from router.dialogue.follow_ups import frame_of, stalls
from router.dialogue.fragments import Fragment
from router.intents.model import Slot
from router.situation import Situation
from router.slots import slot_type
from router.slots.times import without_period
from router.stages import guards, spans
from router.stages.captures import Captures
from router.stages.free_text import take_free
from router.stages.profile import Profile
from router.stages.reading import DOUBTS, Reading
from router.text.message import Message

_PROBLEMS = {doubt: problem for problem, doubt in DOUBTS.items()}


def take_answer(profile: Profile, reading: Reading, question: Question, captures: Captures) -> Reading | None:
    """The reading with the answer in it. An answer may also fill other slots, or correct them."""
    slot, message = reading.intent.slots[question.slot], captures.message
    if stalls(message):
        return None
    alone, several = (replace(reading, values=dict(reading.values), partial={}) for _ in range(2))
    take = _take_text if slot.free else _take_value
    readings = [
        alone if take(alone, question, message, captures.situation) else None,
        several if _take_several(several, profile, question, captures) else None,
    ]
    # Free text would fit anything, and "actually make it 5" is of a slot that is filled.
    return next(filter(None, readings[::-1] if slot.free or frame_of(message).corrects else readings), None)


def _take_several(reading: Reading, profile: Profile, question: Question, captures: Captures) -> bool:
    message, asked = captures.message, reading.intent.slots[question.slot]
    frame = frame_of(message)
    if "?" in message.plain and not frame.kinds:
        return False
    if question.partial:
        reading.partial[asked.name] = question.partial, _PROBLEMS.get(question.doubt or "", "")
    fragment = Fragment(profile, reading, captures, frame.start, frame.end)
    fragment.take_values()
    if not fragment.taken or (asked.name in fragment.taken and question.partial):
        return False
    known = profile.habits(message).words | profile.pattern_words(reading.language)
    known |= {
        word
        for slot in reading.intent.slots.values()
        for word in message.phrases.words(f"{slot.name} {slot.ask or ''}")
    }
    strange = [at for at in fragment.content("joining", "counted") if message.keys[at] not in known]
    rest = tuple(message.keys[at] for at in fragment.rest)
    if (
        guards.negations(message.phrases, rest)
        or guards.conditions(message.phrases, rest)
        or message.phrases("interrogatives").find(rest)
    ):
        return False
    if strange:
        return _take_rest(reading, asked, fragment.rest, strange, captures) and not reading.problem
    return reading.problem is None and not (asked.free and fragment.content("joining", "counted"))


def _take_rest(
    reading: Reading, asked: Slot, rest: list[int], strange: list[int], captures: Captures
) -> bool:
    """Free text beside typed values: "4, under Garcia", and "at 7pm, phone grandma"."""
    message, free = captures.message, [slot for slot in reading.intent.slots.values() if slot.free]
    slots = [slot for slot in free if slot in reading.missing] or [
        slot for slot in free if slot.type == "name" or frame_of(message).corrects
    ]
    if len(slots) != 1:
        return False
    slot, start, end = slots[0], strange[0], strange[-1] + 1
    leads = message.phrases("name_lead_ins" if slot.type == "name" else "text_lead_ins")
    if slot.type != "name":  # Known words may belong to it too.
        start, end = min(at for at in rest if set(range(at, end)) <= set(rest) or at == start), rest[-1] + 1
    start += leads.at(message.keys, start)
    shown = slot is asked or leads.before(message.keys, start) or {start, end} & message.stops
    if not (shown and start < end and set(range(start, end)) <= set(rest)) or guards.is_request(
        message.part(message.typed_between(start, end))
    ):
        return False
    return take_free(reading, slot, message, start, end, captures.situation)


def _take_value(reading: Reading, question: Question, message: Message, situation: Situation) -> bool:
    slot = reading.intent.slots[question.slot]
    start, end = message.bounds
    lead = message.phrases("lead_ins").at(message.keys, start)
    between = message.typed_between if slot.verbatim else message.plain_between
    answers = [between(first, end) for first in {start, start + lead} if first < end]
    texts = [t for a in sorted(answers, key=len, reverse=True) for t in _completions(question, a, situation)]
    parsed = [(span, t) for t in texts if (span := slot.reader.parse(t, reading.language, situation))]
    if not parsed:
        return False
    span, text = min(parsed, key=lambda pair: (pair[0].problem is not None, pair[0].problem not in DOUBTS))
    if question.partial and span.problem not in (None, *DOUBTS):
        return False  # Asking the same thing again would get the same answer, so the agent takes over.
    reading.take(slot, span, text)
    return reading.problem is None


def _completions(question: Question, answer: str, situation: Situation) -> Iterator[str]:
    """The answer, joined with as much of what was said before as it does not replace."""
    if not question.partial:
        yield answer
        return
    language = question.language
    lists = languages.language(BASE).lists | languages.language(language).lists
    clock = re.compile(lists["clock"], re.IGNORECASE)

    def holds(text: str, *types: str) -> bool:
        return any(slot_type(name).find(text, language, situation) for name in types)

    # "À 3h" holds a length too, but is an hour of the day that was named.
    if holds(answer, "recurrence", "date") or (holds(answer, "duration") and not clock.search(answer)):
        if holds(answer, "recurrence") or not holds(question.partial, "recurrence"):
            yield answer
            yield " ".join([answer, *clock.findall(question.partial)])  # "tomorrow", after "today at 9am"
        return
    for partial in dict.fromkeys((question.partial, without_period(question.partial, language))):
        day = " ".join(clock.sub(" ", partial).split())
        if not any(map(str.isdecimal, answer)):  # "pm", "in the morning"
            yield f"{partial} {answer}"
            if time := clock.search(partial):  # "at 3:15 on weekdays"
                yield f"{partial[: time.end()]} {answer}{partial[time.end() :]}"
            yield f"{partial} {lists['in_period'].format(answer)}"
        yield f"{day} {lists['at'].format(answer)}".strip()
        yield f"{day} {answer}".strip()


def _take_text(reading: Reading, question: Question, message: Message, situation: Situation) -> bool:
    slot = reading.intent.slots[question.slot]
    start, end = 0, message.ends[-1] or len(message.keys)
    keys = message.keys[:end]
    refusals = message.phrases("refusals").covered(keys)
    if (
        refusals
        and len(
            refusals | message.phrases("function").covered(keys) | message.phrases("pronouns").covered(keys)
        )
        == end
    ):
        return False
    if "?" in message.plain or guards.is_request(message) or guards.follow_up(message):
        return False
    if message.phrases("requests").at(keys) or (
        message.phrases("negations").at(keys) and message.phrases("refusals").at(keys)
    ):
        return False
    start += message.fillers.get(0, 0)
    start += message.phrases("text_lead_ins").at(keys, start)
    if slot.type == "name":  # "It's under Garcia"
        cues = message.phrases.of(slot.after)
        while (
            0
            < (size := message.phrases("name_lead_ins").at(keys, start) or cues.at(keys, start))
            < end - start
        ):
            start += size
    times = (slot for slot in reading.intent.slots.values() if slot.type == "when")
    if start >= end or any(spans.find(s, message, start, end, reading.language, situation) for s in times):
        return False
    taken = take_free(reading, slot, message, start, end, situation)
    return taken and reading.problem is None and slot.name in reading.values
