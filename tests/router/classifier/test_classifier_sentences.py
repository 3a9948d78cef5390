"""Small intent files, as operators write them, through the real encoder."""

import pytest

from router.classifier import Classifier

INTENTS = {
    "hours": ["when do you open", "what are your opening hours", "are you open on Sundays"],
    "refund": ["I want my money back", "how do I get a refund", "can I return this item"],
    "parcel": ["where is my parcel", "track my order", "我的快递到哪了"],
}
PARAPHRASES = {
    "what are the opening hours": "hours",
    "how can I get a refund": "refund",
    "where's my parcel": "parcel",
    "我的快递到哪里了": "parcel",
}
STRAYS = ["write a poem about autumn", "who discovered penicillin", "my knee hurts", "怎么做红烧肉", "", "?!"]
GENERIC = ["tell me a story", "how tall is Everest", "recommend a film", "fix this SQL query", "推荐一本书"]


@pytest.fixture
def fit(encoder):
    def fit(intents, background=(), generic=(), learned=()):
        texts = [text for examples in intents.values() for text in examples]
        labels = [name for name, examples in intents.items() for _ in examples]
        taught = [text for text, _ in learned]
        classifier = Classifier.fit(
            encoder.encode(texts),
            labels,
            encoder.encode(background),
            (encoder.encode(taught), [label for _, label in learned]),
            generic=encoder.encode(generic),
            texts=texts,
            background_texts=background,
            generic_texts=generic,
            learned_texts=taught,
        )

        def answer(text):
            guess = classifier.guess(encoder.encode([text])[0], text)
            return guess.label if guess.confidence >= classifier.threshold(0.99) else None

        return classifier, answer

    return fit


@pytest.mark.parametrize("generic", [[], GENERIC])
def test_few_examples_answer_paraphrases_only_and_say_so(fit, generic):
    classifier, answer = fit(INTENTS, generic=generic)
    assert {text: answer(text) for text in PARAPHRASES} == PARAPHRASES
    assert [text for text in STRAYS if answer(text)] == []
    assert classifier.warning
    assert "Too few" in classifier.warning


@pytest.mark.parametrize("copies", [1, 150])
def test_one_intent_with_one_sentence_however_often_repeated(fit, encoder, copies):
    classifier, answer = fit({"refund": ["how do I get a refund"] * copies})
    assert answer("how can I get a refund") == "refund"
    assert [text for text in STRAYS if answer(text)] == []
    assert classifier.warning


def test_a_sentence_in_two_intents_is_not_answered(fit):
    _, answer = fit(INTENTS | {"status": ["track my order", "has my order been confirmed"]})
    assert answer("track my order") is None


def test_the_operators_background_wins_but_the_shipped_one_yields(fit):
    near = ["how can I get a refund", "how could I get a refund", "how do I obtain a refund"]
    assert fit(INTENTS, generic=GENERIC + near)[1](near[0]) == "refund"
    assert fit(INTENTS, background=near)[1](near[0]) is None


def test_learned_examples_teach_and_counter_examples_unteach(fit):
    new, unwanted = "the courier never turned up", "how can I get a refund"
    _, before = fit(INTENTS)
    learned = [(new, "parcel"), ("the courier has not turned up", "parcel"), (unwanted, None)]
    _, after = fit(INTENTS, learned=learned)
    assert (before(new), before(unwanted)) == (None, "refund")
    assert (after(new), after(unwanted)) == ("parcel", None)


def test_an_intent_can_have_learned_examples_only(fit, encoder):
    classifier, _ = fit(INTENTS, learned=[("do you sell gift cards", "gifts")])
    assert classifier.guess(encoder.encode(["can I buy a gift card"])[0]).label == "gifts"
