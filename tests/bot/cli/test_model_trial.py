"""What `doctor` says of a weak model."""

import pytest

from bot.cli.probes import probe_models
from bot.config.settings import load_settings
from tests.support.model_server import call, fail, say
from tests.support.small_model import SmallModel

LOOKED_UP = call("look_up", word="w1")
PARCEL, ALARM = call("find_parcel", number="48213"), call("set_alarm", time="08:45")
STRONG = [PARCEL, say("It is in Leeds."), say("Paris."), ALARM]
WEAK = [PARCEL] * 4


def as_steps(replies):
    return [
        say(
            f'{{"tool": "{one.calls[0][0]}", "arguments": {one.calls[0][1]}}}'
            if one.calls
            else {"tool": "none", "answer": one.text}
        )
        for one in replies
    ]


def as_text(replies):
    return [
        say("Action: {}\nAction Input: {}".format(*one.calls[0])) if one.calls else one for one in replies
    ]


@pytest.mark.parametrize(
    ("protocol", "enforces", "script", "level", "said"),
    [
        ("auto", True, [LOOKED_UP, *STRONG], "ok", "passed four"),
        ("auto", True, [LOOKED_UP, *WEAK, *as_steps(STRONG)], "note", "=schema, with which it passed"),
        (
            "auto",
            True,
            [say("No."), *WEAK, *as_steps(WEAK)],
            "note",
            "=schema, though with that it too failed to use",
        ),
        ("auto", True, [LOOKED_UP, *STRONG[:3], PARCEL, *as_steps(WEAK)], "note", "does no better"),
        (
            "auto",
            False,
            [LOOKED_UP, *WEAK, say({"word": "tea"}), *as_text(STRONG)],
            "note",
            "=text, with which",
        ),
        ("auto", True, [LOOKED_UP, fail(402)], "note", "not finished"),
        (
            "schema",
            True,
            as_steps([LOOKED_UP, *STRONG[:3], PARCEL]),
            "note",
            "failed to work out an argument\n",
        ),
        ("schema", False, [say("tea")], "fault", "does not enforce"),
        ("schema", False, [fail(400, "response_format is not supported")] * 2, "fault", "does not enforce"),
    ],
)
async def test_the_protocol_that_is_advised_was_tried(model_server, protocol, enforces, script, level, said):
    SmallModel(model_server, enforces)
    model_server.script(*script)
    environment = {
        "OPENAI_BASE_URL": model_server.url,
        "OFFHAND_MODEL": "m",
        "OFFHAND_TOOL_PROTOCOL": protocol,
    }
    *_, last = [found async for found in probe_models(load_settings(environment), trial=True)]
    assert (last.level, said in str(last), model_server.refused) == (level, True, []), str(last)
