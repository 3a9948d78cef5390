import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from router.stages import guards

FIVE_PM = "2026-03-10T17:00:00+01:00"


def intents(**patterns):
    return "intents:\n" + "".join(f"  - {{name: {n}, patterns: {p!r}}}\n" for n, p in patterns.items())


def test_the_decision_as_json(desk):
    assert desk.route("remind me at 5pm to call Sam").to_json() == {
        "text": "remind me at 5pm to call Sam",
        "intent": "reminder.set",
        "stage": "pattern",
        "confidence": 1.0,
        "best": "reminder.set",
        "slots": {"when": FIVE_PM, "what": "call Sam"},
        "reason": None,
    }


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("WHAT TIME IS IT???", "clock.time"),
        ("@my_bot hey, what’s the time, please? 🙏", "clock.time"),
        ("ｗｈａｔ＇ｓ　ｔｈｅ　ｔｉｍｅ", "clock.time"),
        ("whats the\u200b time", "clock.time"),
        ("请问现在几点了啊？", "clock.time"),
        ("could you please flip a coin for me, thanks", "chance.coin"),
        ("Thanks!", "smalltalk.thanks"),
        ("ok thanks", "smalltalk.thanks"),
        ("hello 👋", "smalltalk.hello"),
        ("你好！", "smalltalk.hello"),
        ("Please, when are you OPEN?", "hours.ask"),
        ("my card isnt working", "card.broken"),
    ],
)
def test_dress_does_not_matter(desk, text, intent):
    decision = desk.route(text)
    assert (decision.intent, decision.stage) == (intent, "pattern")


@pytest.mark.parametrize(
    ("text", "what"),
    [
        ("Hey, remind me at 5pm to call Dr. O'Neil (again) 🎉, please!", "call Dr. O'Neil (again) 🎉"),
        ('remind me at 5pm to "Pay R&D"', "Pay R&D"),
        ("remind me at 5pm not to eat", "not to eat"),
        ("remind me at 5pm to say thanks", "say thanks"),
        ("remind me to go to the bank at 5pm", "go to the bank"),
        ("remind me to buy milk and call Sam at 5pm", "buy milk and call Sam"),
        ("remind me at 5pm to ask Sam if he is coming", "ask Sam if he is coming"),
        ("请下午五点提醒我一下买牛奶，鸡蛋吧", "买牛奶，鸡蛋"),
        ("下午五点提醒我给我妈打电话", "给我妈打电话"),
        ("下午五点提醒我请小王吃饭", "请小王吃饭"),
        ("remind me at 5pm to read https://example.com/a?what=1", "read https://example.com/a?what=1"),
        ("下午五点提醒我去酒吧", "去酒吧"),
    ],
)
def test_free_text_is_kept_as_typed(desk, text, what):
    assert desk.route(text).slots == {"when": FIVE_PM, "what": what}


def test_a_time_in_two_pieces_is_one(desk):
    slots = desk.route("remind me tomorrow to call Sam at 5pm").slots
    assert slots == {"when": "2026-03-11T17:00:00+01:00", "what": "call Sam"}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("remind me at 5pm to call Sam and flip a coin", guards.TWO_REQUESTS),
        ("remind me at 5pm to call Sam, then toss a coin", guards.TWO_REQUESTS),
        ("remind me at 5pm to call Sam. What is a quasar?", guards.TWO_REQUESTS),
        ("下午五点提醒我开会，顺便查一下天气", guards.TWO_REQUESTS),
        ("remind me at 5pm to call Sam if it rains", guards.CONDITIONAL),
        ("remind me to buy milk when I get home", guards.CONDITIONAL),
        ("remind me about that", guards.LEANS),
        ("add it to my shopping list", guards.LEANS),
        ("别把牛奶加到购物清单", guards.NEGATED),
        ("add milk but not eggs to my shopping list", guards.NEGATED),
        ("remind me tomorrow to book a table for 7pm", "unclear"),
        ("remind me every day at 8am to run except sundays", "unclear"),
        ("remind me at 5pm to call Sam but not on weekends", "unclear"),
        ("remind me 10 minutes before the meeting at 5pm", "cannot be read"),
        ("remind me at 5pm to call Sam, actually make it 6", guards.CONDITIONAL),
        ("谁把牛奶加到购物清单", "of its own"),
        ("remind me how tides work", "question"),
        ("remind me to prepare for tomorrow", "unclear"),
        ("remind me at 5pm to call Jo at 3pm from the hall", "holds a time"),
        ("don't remind me at 5pm to call Sam", "no pattern"),
        ("what time is it in Narnia", "no pattern"),
        ("remind me at 5pm to " + "x " * 300, "too long"),
        ("🎉", "no words"),
        ("", "no words"),
    ],
)
def test_no_word_is_dropped(desk, text, reason):
    decision = desk.route(text)
    assert decision.intent is None
    assert reason in decision.reason


def test_a_slot_that_fails_validation_fails_the_pattern(make_desk):
    desk = make_desk(intents(who="who is the president of {club:number}"))
    assert desk.route("who is the president of 7").slots == {"club": 7}
    assert desk.route("who is the president of Peru").intent is None


def test_signs_and_brackets_reach_a_typed_slot(desk):
    assert desk.route("what is (2+3)*4?").slots == {"expression": "(2 + 3) * 4"}
    assert desk.route("convert -5 celsius to fahrenheit").slots["amount"] == -5
    assert desk.route("convert .5 miles to km").slots["amount"] == 0.5


def test_choices_inside_a_word(make_desk):
    desk = make_desk(intents(a="what('s| is) on my (to-do|task) list[s]", b="[please ]show {who}'s colo[u]r"))
    assert desk.route("what is on my to do lists").intent == "a"
    assert desk.route("what's on my task list").intent == "a"
    assert desk.route("show Ann's colour").slots == {"who": "Ann"}


def test_the_more_specific_wins_and_equals_abstain(make_desk):
    desk = make_desk(intents(any="play {x}", count="play {n:number}", jazz="play jazz", a="go [on]", b="go"))
    assert [desk.route(f"play {x}").intent for x in ("rock", "7", "jazz")] == ["any", "count", "jazz"]
    assert desk.route("go").reason == "a and b match equally"


def test_two_ways_to_split_abstain(make_desk):
    desk = make_desk(intents(move="move {a} to {b}"))
    assert desk.route("move cats to Rome").slots == {"a": "cats", "b": "Rome"}
    assert desk.route("move back to school to Rome").reason == "the slots can be read in more than one way"


def test_background_beats_a_pattern(make_desk):
    desk = make_desk(intents(play="play {x}") + "background: [play dead]")
    assert desk.route("Play dead!").intent is None


def test_an_operators_patterns_work_in_any_language(make_desk):
    desk = make_desk(intents(es="¿dónde está mi pedido {n:number}?", ru="который час", ja="今何時ですか"))
    assert desk.route("Dónde está mi pedido 12").slots == {"n": 12}
    assert [desk.route(text).intent for text in ("Который час?", "今何時ですか？")] == ["ru", "ja"]


def test_a_pattern_cannot_hang(make_desk):
    slots = " ".join(f"{{s{n}}}" for n in range(30))
    desk = make_desk(intents(slots=slots + " z", options="[a] " * 200 + "b", glued="(a|b)" * 100))
    assert "too many ways" in desk.route("a " * 90 + "z").reason
    assert desk.route("a " * 90 + "c").intent is None


def test_a_possible_answer_to_the_agent_is_left_to_it(desk):
    for text in ("I work as a nurse", "2+2", "ok thanks"):
        assert desk.route(text).intent
        assert desk.route(text, asked=True).reason == guards.MAY_ANSWER
    assert desk.route("what time is it", asked=True).intent == "clock.time"


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("remind me to buy 豆腐", "en"),
        ("weather in São Paulo", "en"),
        ("提醒我 call Sam", "zh"),
        ("現在幾點", "zh"),
        ("2+2", "zh"),
        ("qué hora es", None),
        ("wie spät ist es", None),
        ("今何時ですか", None),
        ("天気予報", None),
        ("который час", None),
    ],
)
def test_language(desk, text, language):
    assert desk.router.read(text, desk.situation(language="zh")).language == language


PIECES = ["remind me ", "to ", "at 5pm ", "提醒我", "please", "don't ", "(", "😀", "½", ", ", "and ", "'s"]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8).map("".join))
def test_any_text_gets_an_intent_or_a_reason(desk, text):
    decision = desk.route(text)
    assert (decision.intent is None) != (decision.reason is None)


def test_the_index_knows_every_way_to_say_a_choice(make_desk):
    desk = make_desk("""
intents:
  - name: tea.order
    slots:
      size: {values: {large: ["as big as you've got"], small: little, 12: []}, required: false}
    patterns: ["pour {size}", "brew [{size}]"]
""")
    for said, size in [
        ("large", "large"),
        ("as big as you've got", "large"),
        ("little", "small"),
        ("12", "12"),
    ]:
        assert desk.route(f"pour {said}").slots == {"size": size}
    assert desk.route("brew").intent == "tea.order"
