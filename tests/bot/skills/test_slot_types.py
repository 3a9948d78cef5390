"""A builder's intents: typed slots, a skill's own parser, and the tool's say in what is read."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from bot.cli.route import Options, explain
from bot.config.environment import SetupError
from bot.config.settings import Settings

CODE = '''
    from typing import Annotated, Literal
    from pydantic import Field
    from offhand import Context, Skill
    skill = Skill("shop")

    @skill.slot
    def colour(text: str) -> list[int] | None:
        if text == "boom":
            raise KeyError(text)
        return list(bytes.fromhex(text[1:])) if text.startswith("#") else None

    @skill.tool(risk="read")
    def paint(ctx: Context, colour: list[int]) -> str:
        """Paint it."""
        return str(colour)

    @skill.tool(risk="read")
    def order(ctx: Context, size: Literal["small", "large"], count: Annotated[int, Field(le=9)]) -> str:
        """Order some."""
        return f"{count} {size}"
'''
INTENTS = """intents:
  - {name: shop.paint, patterns: ["paint it {colour:shop.colour}"]}
  - name: shop.order
    slots: {count: {type: number, ask: "How many?"}}
    patterns: ["order [{count}] {size} pizzas"]
  - {name: phone.set, patterns: ["my phone is {phone}"], reply: "Phone set to {{ phone }}"}
  - {name: mail.set, patterns: ["write to {address:email}"], reply: "{{ address }}"}
  - {name: page.save, patterns: ["bookmark {url}"], reply: "{{ url }}"}
  - name: ticket.show
    slots: {id: {pattern: '#[A-Z]{2}-\\d+', ask: "Which ticket?"}}
    patterns: ["show ticket [{id}]"]
    reply: "{{ id }}"
  - name: table.book
    patterns: ["[book a] table for {guests:number} [at] {when:when}"]
    reply: "{{ guests }} at {{ when | time }}"
  - name: money.send
    patterns: ["pay {payee:name} {sum:money} [on] {day:date}"]
    reply: "{{ payee }} {{ sum.amount }} {{ sum.currency }} {{ day }}"
"""


@pytest.fixture
def folder(skill_folder):
    return skill_folder(CODE, en=INTENTS)


async def test_typed_slots_reach_the_reply(load, folder):
    chat = await load(folder, timezone="UTC")
    tomorrow = datetime.now(UTC).date() + timedelta(days=1)
    expected = {
        "paint it #00ff10": "[0, 255, 16]",
        "order 3 large pizzas": "3 large",
        "my phone is +44 (0)20 7946 0958.": "Phone set to +44 (0)20 7946 0958",
        "write to me.and.you@example.com please": "me.and.you@example.com",
        "bookmark https://example.com/a_(b)?c=d_": "https://example.com/a_(b)?c=d_",
        "show ticket": "Which ticket?",
        "it's #ab-12": "#ab-12",
        "table for 2 at 7pm": "2 at 7:00 PM",
        "book a table for 4 7pm": "4 at 7:00 PM",
        "pay Dave $45 tomorrow": f"Dave 45 USD {tomorrow}",
        "pay Dave -$5 tomorrow": f"Dave -5 USD {tomorrow}",
        "pay Dave - $5 tomorrow": f"Dave 5 USD {tomorrow}",
        "pay Ann Lee 12.50 euros tomorrow": f"Ann Lee 12.5 EUR {tomorrow}",
    }
    assert {text: (await chat.say(text)).reply for text in expected} == expected


async def test_what_a_reader_or_the_tool_refuses_is_no_direct_answer(load, folder):
    chat = await load(folder)
    for text in (
        "my phone is stolen",
        "my phone is 3.14159265",
        "my phone is 192.168.1.1",
        "bookmark https://example.com/a这个网页",
        "paint it red",
        "paint it #zz",
        "paint it boom",
        "order 3 huge pizzas",
        "order 30 large pizzas",
        "order huge pizzas",
    ):
        assert (await chat.say(text)).intent is None, text
    assert (await chat.say("order large pizzas")).reply == "How many?"


@pytest.mark.parametrize("alone", [False, True])
async def test_offhand_route_asks_the_tool_too(folder, tmp_path, capfd, alone):
    settings = Settings(skills=str(folder), builtin_skills="none", data_dir=tmp_path / "data")
    options = Options(True, folder / "en.yaml" if alone else None, None, None, "UTC")
    await explain(settings, "order 30 large pizzas", options)
    decision = json.loads(capfd.readouterr().out)
    assert decision["intent"] is None
    assert "shop.order would refuse count" in decision["reason"]


async def test_an_unknown_parser_stops_the_start(load, skill_folder):
    with pytest.raises(SetupError, match=r"en\.yaml:2: .*did you mean shop\.colour"):
        await load(skill_folder(CODE, en=INTENTS.replace("shop.colour", "shop.color")))
