"""The manual's examples run, its links lead somewhere, and it names every setting."""

import re
import shlex
from pathlib import Path

from typer.main import get_command

from bot.app.settings import SECTIONS
from bot.cli.main import app
from bot.config.environment import names_of
from bot.config.settings import PREFIX
from bot.evaluation.cases import read_cases
from router import parse_intents
from tests.support.manual import check, exchanges

ROOT = Path(__file__).parent.parent
PAGES = {page: page.read_text() for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}


def blocks(language, page=None):
    texts = [PAGES[ROOT / page]] if page else PAGES.values()
    return [block for text in texts for block in re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)]


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    links = {
        (page.parent / target).resolve()
        for page, text in PAGES.items()
        for target in re.findall(r"\]\((?!http)([^)#]+)", re.sub(r"(?s)```.*?```|`.*?`", "", text))
    }
    assert [link for link in links if not link.exists()] == []
    assert [
        page.name for page in list(PAGES)[1:] if f"docs/{page.name}" not in PAGES[ROOT / "README.md"]
    ] == []


def test_links_to_sections_name_a_heading():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", PAGES[page], re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    assert [
        (page.name, target, anchor)
        for page, text in PAGES.items()
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)\)", text)
        if anchor not in anchors(page.parent / target if target else page)
    ] == []


def test_the_files_that_the_manual_names_exist():
    named = re.findall(r"`((?:agent|bot|memory|router|tests|benchmarks)/[\w/.]*)`", "\n".join(PAGES.values()))
    assert named
    assert [path for path in named if not (ROOT / path).exists()] == []


def test_every_setting_is_in_the_manual():
    manual = "\n".join(PAGES.values())
    names = [name for model in SECTIONS for name in names_of(model, PREFIX).values()]
    assert [name for name in names if not re.search(rf"\b{name}\b", manual)] == []


def test_commands_and_flags_exist():
    lines = [
        line
        for block in blocks("sh")
        for line in re.findall(r"^(?:\.venv/bin/)?offhand (.*)", block, re.MULTILINE)
    ]
    assert lines
    for name, *arguments in (shlex.split(line, comments=True) for line in lines):
        known = {
            flag
            for option in get_command(app).commands[name].params
            for flag in (*option.opts, *option.secondary_opts)
        }
        assert {word for word in arguments if word.startswith("--")} <= known


def test_yaml_examples_load(tmp_path):
    intents = [block for block in blocks("yaml") if re.search("^(intents|replies):", block, re.MULTILINE)]
    assert intents
    assert all((file := parse_intents(block, "page.yaml")).intents or file.replies for block in intents)
    (tmp_path / "cases.yaml").write_text(*blocks("yaml", "docs/evaluation.md"))
    assert len(read_cases(tmp_path / "cases.yaml")) == 2


async def test_the_readmes_conversations(make_chat, make_household):
    chat = await make_chat(encoder=None, timezone="Europe/Berlin")
    turns = re.findall(r"^› (.*)\n((?:.*\n)+?)\[(\w+) · ", blocks("text", "README.md")[0], re.MULTILINE)
    assert turns
    for text, reply, path in turns:
        turn = await chat.say(text)
        assert (turn.path, turn.reply) == (path, reply.strip())
    await make_household(chat, "Ann", "Bea")
    for who, text, shown in exchanges("README.md"):
        check((await chat.say(text, user=who)).reply, shown)
