"""A builder's intents, made of marked examples alone."""

from pathlib import Path

import pytest

from bot.turns.router_cache import lessons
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
