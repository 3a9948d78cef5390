"""Reads the manual's examples, so that tests run a page's own text."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def settings_in(page):
    [text] = blocks(page, "dotenv")
    return dict(line.split("=", 1) for line in text.splitlines())


def exchanges(page):
    """Who speaks, what they say, and the indented reply below it."""
    found = re.findall(r"^(.*?) ?› (.*)\n((?: .*\n)+)", "".join(blocks(page, "text")), re.MULTILINE)
    assert found
    return found


def check(reply, shown):
    """In the page's reply, … stands for any text. Gives the text that stands for CODE, if any."""
    wanted = re.escape("".join(shown.split())).replace("…", ".*").replace("CODE", r"([\w-]+)")
    match = re.fullmatch(wanted, "".join(reply.split()))
    assert match, f"the page shows {shown.strip()!r}, but the bot said {reply!r}"
    return match[1] if match.groups() else None
