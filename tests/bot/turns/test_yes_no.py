import pytest

from bot.turns.yes_no import verdict

YES = ["y", "Yep!", "go ahead", "sure", "Yes, go ahead please.", "ok thanks", "please do", "👍", "👍🏽"]
YES += ["可以", "好的，谢谢", "行吧", "好的好的", "没问题"]
NO = ["n", "nope", "don't", "Don’t do it", "no, thanks", "please don't", "never mind", "👎", "算了", "算了吧"]
NO += ["不用了", "不可以", "不要"]
NEITHER = [
    "",
    "thanks",
    "please",
    "yes, but only half",
    "yeah no",
    "sure?",
    "not sure",
    "no problem",
    "yesterday",
]
NEITHER += [
    "don't cancel",
    "don't go ahead with half",
    "nokay",
    "好不好",
    "可以吗",
    "是不是",
    "对不起",
    "对了",
    "y" * 59,
]


@pytest.mark.parametrize(("texts", "answer"), [(YES, True), (NO, False), (NEITHER, None)])
def test_only_a_whole_yes_or_no_is_one(texts, answer):
    assert {text: verdict(text) for text in texts} == dict.fromkeys(texts, answer)
