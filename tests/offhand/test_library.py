import re
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import offhand
from offhand import Router

PAGE = (Path(__file__).parents[2] / "docs/router.md").read_text()
UNWANTED = "agent aiogram bot fastapi mcp openai redis starlette torch uvicorn"
AGAIN = f"""
import sys, router as inner
assert not [name for name in sys.modules if name.partition(".")[0] in "{UNWANTED}".split()]
inner.Router.fit = None  # The fit must come from the cache.
assert Router.load("intents.csv", precision=0.9).decide("who wrote Emma") == decision
"""


def block(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_manuals_example_runs_from_a_cached_fit_and_imports_nothing_of_the_bot(tmp_path):
    (tmp_path / "intents.csv").write_text(block("csv"))
    # The script's name is that of a package of ours, which the router does not need.
    (tmp_path / "bot.py").write_text(
        f"import languages; languages.use(['en', 'zh'])\n{block('python')}{AGAIN}"
    )
    result = subprocess.run([sys.executable, "bot.py"], capture_output=True, text=True, cwd=tmp_path)
    assert result.returncode == 0, result.stderr


def test_times_are_read_in_the_zone_given_and_a_missing_slot_is_named(tmp_path):
    (tmp_path / "a.yaml").write_text(
        "intents: [{name: book, slots: {at: {type: when, ask: 'When?'}}, patterns: ['book a table [{at}]']}]"
    )
    router, now = Router.load(tmp_path, encoder=None), datetime.fromisoformat("2026-03-10T09:00")
    made = router.decide("book a table tomorrow at 5pm", now=now, timezone="Asia/Tokyo")
    assert (made.intent, made.slots, made.confidence) == ("book", {"at": "2026-03-11T17:00:00+09:00"}, 1)
    assert router.decide("book a table").ask == "at"
    assert [router.decide(text).reason for text in ("", "x " * 400)] == [
        "the message has no words",
        "the message is too long",
    ]


def test_every_name_is_there():
    assert [getattr(offhand, name).__name__ for name in offhand.__all__] == offhand.__all__
    assert not hasattr(offhand, "Nothing")
