import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from bot.evaluation import routing as command

INTENTS = {
    "intents": [
        {
            "name": "hours.ask",
            "examples": ["when are you open", "are you open on sunday", "what time do you close"],
        },
        {
            "name": "parking.ask",
            "examples": ["where can I park", "is there a car park", "do you have parking"],
        },
    ],
    "background": ["who won the match"],
}
REMIND = "remind me at 5pm to call Sam"


@pytest.fixture
def route(monkeypatch, tmp_path, encoder, web_apis):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OFFHAND_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("OFFHAND_TIMEZONE", "UTC")
    monkeypatch.setattr(command, "load_encoder", lambda name: encoder)  # The same one, loaded once.
    monkeypatch.setattr("bot.telemetry.logs.configure_logging", lambda *_, **__: None)  # Keep pytest's.
    (tmp_path / "intents.json").write_text(json.dumps(INTENTS))
    return lambda *arguments: CliRunner().invoke(app, ["route", *arguments])


def test_a_decision_as_json_and_nothing_is_run(route, tmp_path):
    done = route(REMIND, "--json", "--now", "2026-03-10T09:00", "--tz", "Europe/Berlin")
    assert json.loads(done.stdout) == {
        "text": REMIND,
        "intent": "reminder.set",
        "stage": "pattern",
        "confidence": 1.0,
        "best": "reminder.set",
        "slots": {"when": "2026-03-10T17:00:00+01:00", "what": "call Sam"},
        "reason": None,
    }
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("offset", ["-08:00", "+05:30"])
def test_an_offset_in_now_stands_for_the_zone(route, offset):
    done = route(REMIND, "--json", "--now", f"2026-03-10T09:00:00{offset}")
    assert json.loads(done.stdout)["slots"]["when"] == f"2026-03-10T17:00:00{offset}"


def test_a_decision_in_words(route):
    assert "reminder.set, by pattern" in (shown := route(REMIND).stdout) and 'what = "call Sam"' in shown
    assert "asks for when" in route("remind me to call Sam").stdout
    assert (
        "goes to the agent: " in (shown := route("who won\x1b[2J the match").stdout) and "\x1b" not in shown
    )


def test_precision_moves_the_threshold(route):
    asked = ("at what hours are you open", "--json", "--intents", "intents.json", "--precision")
    loose, strict = (json.loads(route(*asked, precision).stdout) for precision in ("0.3", "1"))
    assert (loose["intent"], loose["stage"]) == ("hours.ask", "embedding")
    assert (strict["intent"], strict["best"]) == (None, "hours.ask")
    assert strict["reason"] and 0 < strict["confidence"] < 1


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--precision", "99", "--precision"),
        ("--precision", "nan", "--precision"),
        ("--now", "tomorrow", "--now"),
        ("--now", "0001-01-01T00:00+05:00", "--now"),
        ("--now", "2026-03-10T09:00+01:07", "--now"),
        ("--tz", "Berlin", "--tz"),
        ("--intents", "gone.yaml", "gone.yaml: No such file"),
    ],
)
def test_a_wrong_flag_is_one_line(route, flag, value, cause):
    done = route("hello", flag, value)
    assert (done.exit_code, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert done.stderr.startswith(f"offhand: {cause}")


def test_each_piped_line_gives_one_object(route):
    lines = ["when are you open", "", REMIND, "你好\u2028\0", "a " * 20_000]
    done = subprocess.run(
        [sys.executable, "-c", "from bot.cli.main import main; main()", "route", "--intents", "intents.json"],
        input=b"\xef\xbb\xbf" + "\r\n".join(lines).encode() + b"\ncaf\xe9",
        env=os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
        capture_output=True,
        timeout=120,
    )
    decisions = [json.loads(line) for line in done.stdout.decode().splitlines()]
    assert [decision["text"] for decision in decisions] == [*lines, "caf\ufffd"], done.stderr
    assert [decision["intent"] for decision in decisions] == ["hours.ask", *[None] * 5]
