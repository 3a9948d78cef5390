"""The guides run as written. The one for Telegram is tested beside that channel."""

import asyncio
import re
import shlex
from pathlib import Path

import pytest

from tests.support.manual import blocks, check, exchanges, settings_in
from tests.support.web_chat import Page, words_of


@pytest.fixture(autouse=True)
def no_encoder(monkeypatch):
    """The guides' messages need none, and each guide's intents would cost a fit."""
    monkeypatch.setattr("memory.encoder.load_encoder", lambda *_, **__: None)
    monkeypatch.setattr("bot.testing.bot._encoder", lambda _: None)


@pytest.fixture
def guide(offhand):
    """The support bot's page, with its files written and its FAQ imported."""
    page = "docs/guide-support.md"
    for name, language in {".env": "dotenv", "shop.yaml": "yaml", "faq.csv": "csv"}.items():
        Path(name).write_text(*blocks(page, language))
    assert offhand(*shlex.split(blocks(page, "sh")[0].splitlines()[0])[1:]).exit_code == 0
    return page


async def test_a_support_bot_on_a_website(guide, make_chat, tmp_path):
    shop = await make_chat(**settings_in(guide), data_dir=tmp_path / "data", encoder=None)
    script = re.search(r'src="https://bot.example(\S+)"', *blocks(guide, "html"))[1]
    assert (await shop.client().get(script)).status_code == 200
    page = Page(shop)
    assert "Teapot Shop" in (await shop.client().get("/chat/setup")).text
    for who, text, shown in exchanges(guide):
        if who == "Operator":
            [waiting] = (await shop.admin.get("/admin/api/handoffs")).json()["items"]
            await shop.admin.post(f"/admin/api/handoffs/{waiting['id']}", json={"text": text})
        else:
            await page.say(text)
        check(words_of((await page.hear(""))["body"]), shown)


async def test_a_skill_with_slots(make_chat, skill_folder, tmp_path, monkeypatch):
    guide = "docs/guide-skill.md"
    code, test = blocks(guide, "python")
    folder = skill_folder(code, name="tables", en=blocks(guide, "yaml")[0])
    chat = await make_chat(skills=folder, builtin_skills="none", encoder=None, timezone="Europe/Berlin")
    for _, text, shown in exchanges(guide):
        check((await chat.say(text)).reply, shown)

    monkeypatch.chdir(tmp_path)
    exec(test, names := {})
    await asyncio.to_thread(names["test_booking"])
