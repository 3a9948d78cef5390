"""A builder's intents, made of marked examples alone."""

from pathlib import Path

import pytest

from router import IntentsError
from router.cache import lessons
from router.learned.stage import DOUBTED

SHOP = (Path(__file__).parent / "shop.yaml").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def shop(make_desk, encoder):
    return make_desk(SHOP, encoder, precision=0.95)


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("table for 2 at 7pm", "table.book", {"guests": 2, "when": "2026-03-10T19:00:00+01:00"}),
        ("send 20 pounds to Ahmed", "money.send", {"amount": 20, "currency": "GBP", "payee": "Ahmed"}),
        ("pay Dave $45", "money.send", {"amount": 45, "currency": "USD", "payee": "Dave"}),
        ("where is my order 4411", "order.status", {"order": 4411}),
        ("play some music by Abba", "music.play", {"artist": "Abba"}),
    ],
)
def test_ten_examples_serve_new_values_and_wordings(shop, text, intent, slots):
    decision = shop.route(text)
    assert (decision.intent, decision.stage, decision.slots) == (intent, "embedding", slots)


@pytest.mark.parametrize(
    "text",
    [
        "cancel my table for 2 at 7pm",
        "table for 2 at 7pm on the terrace",
        "book a taxi for 2 at 7pm",
        "table for 2.5 at 7pm",
        "send 20 pounds to Ahmed every month",
        "send 3 photos to Maria",
        "Maria sent me 50 euros",
        "don't pay Dave 45 dollars",
        "refund order 77",
    ],
)
def test_a_call_that_would_leave_something_out_is_not_made(shop, text):
    assert shop.route(text).intent is None


def test_two_free_texts_are_told_apart(make_desk, encoder):
    decision = make_desk(SHOP, encoder, precision=0.6).route("play Jolene by Dolly Parton")
    assert decision.slots == {"song": "Jolene", "artist": "Dolly Parton"}


def test_a_missing_slot_is_asked_for(shop):
    decision = shop.route("book a table for 6")
    assert (decision.slots, decision.question.slot) == ({"guests": 6}, "when")


def test_an_exact_example_needs_no_encoder_and_keeps_its_marks(make_desk):
    decision = make_desk(SHOP).route("Please, play Yesterday by the Beatles!")
    assert (decision.stage, decision.slots) == ("pattern", {"song": "Yesterday", "artist": "the Beatles"})


def test_brackets_that_name_no_slot_are_text(make_desk):
    desk = make_desk("intents: [{name: docs, examples: ['open the [guide](link)']}]")
    decision = desk.route("open the [guide](link)")
    assert (decision.intent, decision.slots) == ("docs", {})


def test_the_tagger_learns_from_patterns(make_desk, encoder):
    desk = make_desk(
        """
intents:
  - name: trip
    slots: {origin: place, goal: place}
    patterns: ["(fly|travel|go) from {origin} to {goal}", "(fly|travel|go) to {goal} from {origin}"]
    examples: [fly from Oslo to Rome, travel from Lima to Cairo, go from Paris to Berlin]
""",
        encoder,
        precision=0.5,
    )
    decision = desk.route("to Madrid from Tokyo I will fly")
    assert (decision.stage, decision.slots) == ("embedding", {"origin": "Tokyo", "goal": "Madrid"})


def test_a_learned_example_teaches_its_wording_and_its_slots(make_desk, encoder):
    desk, text = make_desk(SHOP, encoder), "zap Nina 10 dollars"
    assert desk.route(text).intent is None
    said = ["zap [Kim](payee) [25](amount) [dollars](currency)", "zap [Lee](payee) [5](amount)"]
    desk.router.load(desk.router.fit(encoder, [(one, "money.send") for one in said], lessons()))
    assert desk.route(text).slots == {"payee": "Nina", "amount": 10, "currency": "USD"}


def test_examples_judge_the_free_text_that_a_pattern_takes(make_desk, encoder):
    songs = ["Yesterday", "Bad Guy", "Hello", "Halo", "Purple Rain", "Jolene", "Thriller", "Creep"]
    frames = ["play [{}](song)", "put on [{}](song)", "play the song [{}](song)", "let's hear [{}](song)"]
    examples = [frame.format(song) for frame in frames for song in songs]
    intents = f"intents: [{{name: music, patterns: 'play {{song}}', examples: {examples}}}]"
    text = "play the role of a pirate and argue about taxes"
    assert make_desk(intents).route(text).intent == "music"
    desk = make_desk(intents, encoder)
    assert desk.route(text).reason == DOUBTED
    assert (desk.route("play Imagine").stage, desk.route("play Imagine").intent) == ("pattern", "music")


def test_unmarked_examples_leave_a_patterns_free_text_alone(make_desk, encoder):
    examples = [
        f"{lead} open ticket number {n}" for lead in ("I want to", "we must", "do") for n in range(12)
    ]
    desk = make_desk(f"intents: [{{name: a, patterns: 'report {{problem}}', examples: {examples}}}]", encoder)
    assert desk.route("report the wifi is down").slots == {"problem": "the wifi is down"}


def test_an_unreadable_example_does_not_teach_to_drop_its_words(make_desk, encoder):
    desk, taught = make_desk(SHOP, encoder, precision=0.95), "book a table for 3 at 6pm on the terrace"
    desk.router.load(desk.router.fit(encoder, [(taught, "table.book")], lessons(), {taught}))
    assert desk.route("book a table for 4 at 8pm on the terrace").intent is None


LIGHTS = """
  - {{name: lights.on, tool: lights, arguments: {{lit: true}}, patterns: switch on lights, examples: {}}}
  - {{name: lights.off, tool: lights, arguments: {{lit: false}}, patterns: switch off lights}}
"""


def test_an_intent_with_no_examples_is_not_taken_for_another_of_its_tool(make_desk, encoder):
    examples = [f"{verb} on the {noun}" for verb in ("turn", "put", "flick") for noun in ("lights", "lamps")]
    desk = make_desk(SHOP + LIGHTS.format(examples), encoder)
    assert desk.route("turn the lights on").intent == "lights.on"
    assert desk.route("turn off the lights").intent != "lights.on"
    desk = make_desk(SHOP + LIGHTS.format([]), encoder, precision=0.95)
    desk.router.load(desk.router.fit(encoder, [("turn off the lights", "lights.off")], lessons()))
    assert desk.route("turn the lights off").intent == "lights.off"
    assert desk.route("turn the lights on").intent != "lights.off"


@pytest.mark.parametrize("strict", ["true", "false"])
def test_intents_that_share_a_tool_and_no_word_are_told_apart_by_meaning(make_desk, encoder, strict):
    topics = {
        "price": ["what does it cost", "how much do you charge", "is the fee high", "what is the price"],
        "place": ["where is it", "what is the address", "how do I get to you", "is the shop far"],
    }
    entries = [f"{{name: {n}, tool: faq, strict: {strict}, examples: {e}}}" for n, e in topics.items()]
    desk = make_desk(f"intents: [{', '.join(entries)}]", encoder)
    assert [desk.route(text).best for text in ("is it expensive", "your location")] == ["price", "place"]


PAY = """
intents:
  - name: pay
    slots: {amount: number, payee: name}
    examples:
      - "send [5](amount) to [Ann](payee)"
      - '%s'
"""


@pytest.mark.parametrize(
    "example",
    [
        "pay Bob](payee)",
        "pay [Bob](payee",
        "pay [Bob] (payee)",
        "[Bob](payee:Rob)",
        '[Bob]{"entity": "payee"}',
    ],
)
def test_a_broken_mark_stops_the_load_with_its_line(make_desk, example):
    with pytest.raises(IntentsError, match=r"intents.yaml:7: .*write \[words\]\(slot\)"):
        make_desk(PAY % example)


@pytest.mark.parametrize(
    ("intents", "warning"),
    [
        (PAY % "pay [9](amuont)", "mark 'amuont', which is not one of its slots"),
        (PAY % "pay [loads](amount)", "slot 'amount' cannot be 'loads'"),
        (PAY % "pay [Bo](payee)[b](amount)", "two marks in one word"),
        (PAY.replace("name}", "name, day: date}") % "pay", "No example of pay marks its slot 'day'"),
    ],
)
def test_a_doubtful_mark_gets_a_warning(make_desk, intents, warning):
    [given] = make_desk(intents).router.warnings
    assert warning in given
    assert make_desk(SHOP).router.warnings == []


def test_examples_may_be_a_block_of_text(make_desk):
    desk = make_desk("intents:\n- name: a\n  examples: |\n    - good day\n    - nice weather\n")
    assert desk.route("nice weather").intent == "a"
