import json

import pytest

from router import Question


def test_one_missing_slot_is_asked_for(desk):
    decision = desk.route("remind me to call room 5")
    assert (decision.intent, decision.reason, decision.to_json()["ask"]) == ("reminder.set", None, "when")
    question = Question.from_dict(json.loads(json.dumps(decision.question.to_dict())))
    assert question == decision.question
    assert question.prompt == "When?"
    answered = desk.answer(question, "at 5pm, please")
    assert answered.slots == {"what": "call room 5", "when": "2026-03-10T17:00:00+01:00"}
    assert answered.question is None


def test_a_missing_time_is_asked_for_before_its_missing_text(desk):
    assert desk.route("set a reminder").question.slot == "when"


def test_a_vague_word_is_a_missing_slot(desk):
    assert desk.route("add something to my shopping list").question.slot == "items"


@pytest.mark.parametrize(
    ("request_", "answer", "when"),
    [
        ("remind me today at 9am to run", "5pm", "03-10T17:00"),
        ("remind me today at 9am to run", "tomorrow at 9am", "03-11T09:00"),
        ("remind me today at 9am to run", "tomorrow", "03-11T09:00"),
        ("remind me on friday to run", "5pm", "03-13T17:00"),
        ("remind me on friday at 9 to run", "pm", "03-13T21:00"),
        ("remind me on friday at 9 to run", "10am", "03-13T10:00"),
        ("remind me on friday to run", "in 2 hours", "03-10T11:05"),
        ("remind me every monday to run", "7am", "03-16T07:00"),
        ("提醒我明天开会", "下午三点", "03-11T15:00"),
        ("提醒我明天开会", "15:00", "03-11T15:00"),
    ],
)
def test_an_unusable_time_is_asked_again_and_the_day_is_kept(desk, request_, answer, when):
    decision = desk.route(request_)
    assert "when" not in decision.slots
    assert desk.answer(decision.question, answer).slots["when"] == f"2026-{when}:00+01:00"


def test_a_time_may_come_in_two_answers(desk):
    again = desk.answer(desk.route("remind me to run").question, "on friday")
    assert desk.answer(again.question, "5pm").slots == {"what": "run", "when": "2026-03-13T17:00:00+01:00"}


@pytest.mark.parametrize("text", ["never mind", "what time is it", "not at 5pm", "5pm if it rains", "算了"])
def test_what_is_no_time_does_not_fit(desk, text):
    assert desk.answer(desk.route("remind me to run").question, text) is None


@pytest.mark.parametrize(("text", "what"), [("Call Sam!", "Call Sam"), ("to buy eggs please", "buy eggs")])
def test_a_free_text_answer(desk, text, what):
    assert desk.answer(desk.route("remind me at 5pm").question, text).slots["what"] == what


@pytest.mark.parametrize(
    "text",
    [
        "never mind",
        "oh, forget it",
        "no thanks",
        "算了吧",
        "toss a coin",
        "what is a quasar",
        "is Sam in?",
        "tell me a joke",
        "can you write a poem",
        "that",
        "",
    ],
)
def test_what_is_no_free_text_answer_does_not_fit(desk, text):
    assert desk.answer(desk.route("remind me at 5pm").question, text) is None


def test_a_free_text_answer_may_correct_the_time(desk):
    answered = desk.answer(desk.route("remind me at 5pm").question, "run at 6pm")
    assert answered.slots == {"what": "run", "when": "2026-03-10T18:00:00+01:00"}


def test_a_question_about_a_removed_intent_fits_nothing(desk):
    assert desk.answer(Question("gone", "when", "When?"), "5pm") is None


def test_an_unknown_zone_is_reported(desk):
    assert desk.route("remind me at 5pm to run", zone=None).needs_zone
    assert not desk.route("remind me in 2 hours to run", zone=None).needs_zone
