"""Signs that a message is more than one plain request that stands alone."""

from collections.abc import Iterator

from router.text.lexicon import Lexicon
from router.text.message import Message
from router.text.tokens import unspaced

NEGATED = "the message holds a negation"
TWO_REQUESTS = "the message holds a second request"
CONDITIONAL = "the message holds a condition or a correction"
LEANS = "the message leans on earlier turns"
MAY_ANSWER = "the message may answer the agent's question"
_SHORT = 4
_CONDITION_REACH = 3  # Words, as in "if it is not".


def clause_starts(message: Message, start: int, end: int) -> Iterator[int]:
    """The places after a conjunction or a stop, past any courtesy."""
    keys = message.keys[:end]
    joined = {start + after for at, after in message.phrases("conjunctions").find(keys[start:]) if at}
    for place in range(start + 1, end):
        if place in joined or (place in message.stops and message.splits(place)):
            yield place
            while (size := message.phrases("openers").at(keys, place)) and (place := place + size) < end:
                yield place


def second_request(message: Message, start: int, end: int) -> int | None:
    """Where a later clause starts that reads like a request."""
    keys = message.keys[:end]
    for place in clause_starts(message, start, end):
        if message.phrases("requests").at(keys, place) or message.phrases("questions").find(keys[place:]):
            return place
    return None


def two_requests(message: Message) -> bool:
    """Unlike "my card is lost, what do I do", the first part is a request too, or "and" adds the second."""
    start, end = message.bounds
    place = second_request(message, start, end)
    if place is None:
        return False
    keys = message.keys[start:place]
    first = message.phrases("requests").at(keys) or message.phrases("questions").find(keys)
    return len(keys) > 2 and bool(first or message.phrases("conjunctions").before(message.keys, place))


def opens_with_condition(message: Message) -> bool:
    """True of "if it rains, tell me what to wear", but not of "when does it open"."""
    start, end = message.bounds
    return bool(message.phrases("conditions").at(message.keys, start) and second_request(message, start, end))


def conditions(phrases: Lexicon, keys: tuple[str, ...]) -> set[tuple[str, ...]]:
    """The words that open a condition or a correction. The "if" of "ask Sam if he is coming" does not."""
    found = phrases("conditions").find(keys)
    found = [
        (start, end) for start, end in found if not phrases("enquiries").find(keys[max(0, start - 3) : start])
    ]
    return {keys[start:end] for start, end in (*found, *phrases("corrections").find(keys))}


def retracts(message: Message, start: int, end: int) -> bool:
    """True of "call Sam, no, Tom", but not of "buy tea, no sugar"."""
    sizes = ((place, message.phrases("retractions").at(message.keys, place)) for place in message.stops)
    return any(size and start < place < end and place + size in message.stops for place, size in sizes)


def negations(phrases: Lexicon, keys: tuple[str, ...]) -> set[tuple[str, ...]]:
    """Each with the word that it denies, so that "don't forget" does not excuse "don't remind".

    One in a condition is marked, so that "if not, add it" does not excuse "do not add it" either.
    """
    found = set()
    for start, end in phrases("negations").find(keys):
        conditional = phrases("conditions").find(keys[max(0, start - _CONDITION_REACH) : start])
        found.add(("if",) * bool(conditional) + keys[start : end + 1])
    return found


def follow_up(message: Message) -> tuple[str, ...]:
    """The opening that ties the message to an earlier turn, if any."""
    keys = message.gist
    if (
        message.phrases("follow_up_ends").before(keys, len(keys))
        and len(keys) <= _SHORT + 1
        and not message.phrases("questions").find(keys[:-1])
    ):
        return keys[-1:]  # "明天呢"
    return keys[: message.phrases("follow_ups").at(keys)]


def begins_as_answer(message: Message) -> bool:
    keys = message.keys
    return bool(message.phrases("answers").at(keys) or message.phrases("answers").at(message.gist))


def is_request(message: Message) -> bool:
    keys = message.gist
    return bool(message.phrases("requests").at(keys) or message.phrases("questions").find(keys))


def may_answer(message: Message) -> bool:
    short = sum(0.5 if unspaced(key) else 1 for key in message.gist) <= _SHORT
    return not is_request(message) and (short or begins_as_answer(message))
