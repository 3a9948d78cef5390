import pytest

import languages
from router import Router
from router.cache import lessons
from router.stages import guards


@pytest.fixture(scope="module")
def fitted(make_desk, sample_intents, encoder):
    # So low a precision leaves the refusing to the guards, which are what is tested here.
    return make_desk(sample_intents, encoder, precision=0.5)


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("tell me the local time in Sydney", "clock.time", {"zone": "Australia/Sydney"}),
        ("is it going to be sunny in Paris tomorrow", "weather.now", {"place": "Paris", "day": "2026-03-11"}),
        ("turn 7 miles into metres", "units.convert", {"amount": 7, "from": "mile", "to": "meter"}),
        ("how many inches make a yard", "units.convert", {"from": "yard", "to": "inch"}),
        (
            "I need a reminder for me to phone Ann at 5pm",
            "reminder.set",
            {"what": "phone Ann", "when": "2026-03-10T17:00:00+01:00"},
        ),
        ("北京明天会下雨吗", "weather.now", {"place": "北京", "day": "2026-03-11"}),
        ("is the shop open on saturdays", "hours.ask", {}),
        ("my card doesn't work at the till", "card.broken", {}),
    ],
)
def test_a_paraphrase_is_answered_with_its_slots(fitted, text, intent, slots):
    decision = fitted.route(text)
    assert (decision.intent, decision.stage, decision.slots) == (intent, "embedding", slots)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("7 miles", "only a value"),
        ("is it going to rain in Oslo or Rome", "more than once"),
        ("don't tell me the time", guards.NEGATED),
        ("don't give me a reminder at 6pm to feed the cat", guards.NEGATED),
        ("when are you not open", guards.NEGATED),
        ("tell me the time and what is the weather like", guards.TWO_REQUESTS),
        ("when are you open and what is a quasar", guards.TWO_REQUESTS),
        ("thanks, and what about tomorrow?", guards.LEANS),
        ("那明天呢", guards.LEANS),
        ("¿a qué hora abren la tienda?", "no pack"),
        ("wann haben Sie geöffnet", "no pack"),
        ("営業時間は何時ですか", "no pack"),
        ("когда вы открыты", "no pack"),
    ],
)
def test_a_guard_abstains_and_says_why(fitted, text, reason):
    decision = fitted.route(text)
    assert (decision.intent, decision.stage) == (None, None)
    assert reason in decision.reason
    assert decision.best


def test_english_examples_serve_a_language_that_is_on(fitted):
    languages.use(["de"])
    decision = fitted.route("wann haben Sie geöffnet")
    assert (decision.intent, decision.language) == ("hours.ask", "de")


@pytest.fixture(scope="module")
def careful(make_desk, sample_intents, encoder):
    return make_desk(sample_intents, encoder, precision=0.9)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("what is the current time in Narnia", "narnia"),
        ("give me the weather forecast for Mars", "mars"),
        ("火星明天会下雨吗", "火 星"),
        ("do a coin toss 3 times", "3"),
    ],
)
def test_unread_words_cost_the_confidence_and_are_named(careful, text, words):
    decision = careful.route(text)
    assert decision.intent is None
    assert f"left over: {words}" in decision.reason


@pytest.mark.parametrize("text", ["who is the president of Peru", "what time does the bank close", "yes"])
def test_other_messages_are_left_to_the_agent(careful, text):
    assert careful.route(text).intent is None


def test_a_short_message_after_the_agent_asked(fitted):
    assert fitted.route("open on saturday").intent == "hours.ask"
    assert fitted.route("open on saturday", asked=True).reason == guards.MAY_ANSWER
    assert fitted.route("yes", asked=True).reason == guards.MAY_ANSWER


def test_an_intent_may_demand_more(make_desk, sample_intents, encoder):
    stricter = sample_intents.replace("- name: hours.ask", "- name: hours.ask\n    precision: 1")
    decision = make_desk(stricter, encoder, precision=0.5).route("can I drop in on saturday")
    assert (decision.intent, decision.best) == (None, "hours.ask")
    assert "threshold" in decision.reason


DICE = """
intents:
  - name: dice
    slots:
      count: {type: number, max: 10, required: false, before: dice}
      sides: {type: number, min: 2, required: false, before: sided}
    examples: [throw a 6 sided die, throw 3 dice, throw 2 dice that are 20 sided, throw 50 dice]
"""


def test_cues_tell_slots_of_one_type_apart(make_desk):
    desk = make_desk(DICE)
    assert desk.route("throw a 6 sided die").slots == {"sides": 6}
    assert desk.route("throw 2 dice that are 20 sided").slots == {"count": 2, "sides": 20}
    assert desk.route("throw 50 dice").intent is None


OWN = """
intents:
  - name: horario
    examples: [¿a qué hora abren?, ¿cuál es el horario de la tienda?, ¿abren hoy?, ¿a qué hora cierran?]
  - name: joke
    examples: [tell me a joke, say something funny, make me laugh, do you know any jokes, one more joke]
"""


def test_an_operators_own_language_and_topics_work(make_desk, encoder):
    desk = make_desk(OWN, encoder, precision=0.5)
    assert desk.route("¿a qué hora abren la tienda?").intent == "horario"
    assert desk.route("tell me a funny joke").intent == "joke"


def test_the_fingerprint_follows_the_content(make_desk, desk, sample_intents):
    same = desk.router.fingerprint("e")
    assert make_desk(sample_intents + "# A comment.").router.fingerprint("e") == same
    others = {
        desk.router.fingerprint("other"),
        desk.router.fingerprint("e", [("open late", "hours.ask")]),
        desk.router.fingerprint("e", [("open late", None)]),
        make_desk(sample_intents + "background: [a]").router.fingerprint("e"),
        make_desk(sample_intents.replace("how early", "how soon")).router.fingerprint("e"),
    }
    assert len(others | {same}) == 6


def test_learned_sentences_train(make_desk, sample_intents, encoder):
    desk = make_desk(sample_intents, encoder)
    before = desk.route("is the shop open on saturdays")
    desk.router.load(desk.router.fit(encoder, cache=lessons(), learned=[(before.text, None), ("x", "gone")]))
    assert desk.route(before.text).confidence < before.confidence


def test_a_damaged_fit_is_refused_and_the_old_one_stays(fitted, encoder):
    data = fitted.router.fit(encoder, cache=lessons())
    for damaged in (b"", data[:-1], data[:99] + bytes([data[99] ^ 1]) + data[100:]):
        with pytest.raises(ValueError, match="damaged"):
            fitted.router.load(damaged)
    assert fitted.route("is the shop open on saturdays").intent == "hours.ask"


def test_warnings_name_what_cannot_work(make_desk):
    desk = make_desk("intents: [{name: a, examples: hi}, {name: b, examples: Hi!}, {name: c}]")
    shared, unreachable = desk.router.warnings
    assert "both a and b" in shared
    assert "intent c has neither" in unreachable


def test_no_intents_or_no_examples(make_desk, encoder):
    assert make_desk("intents: []", encoder).route("hello").intent is None
    desk = make_desk("intents: [{name: a, patterns: hello}]", encoder)
    assert [desk.route(text).intent for text in ("hello", "good day")] == ["a", None]
    with pytest.raises(ValueError, match="precision"):
        Router([], precision=99)
