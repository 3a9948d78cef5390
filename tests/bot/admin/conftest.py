import json

import pytest

from tests.support.chat import until
from tests.support.model_server import call, say

SHOP = """
    from offhand import Context, Skill

    skill = Skill("shop")

    @skill.tool(risk="read")
    async def stock(ctx: Context) -> str:
        \"""What is in stock.\"""
        return "<b>Teapots</b>"

    @skill.tool(risk="high", approver="operator")
    async def refund(ctx: Context, note: str = "") -> str:
        \"""Refund the last order.\"""
        return "refunded"
"""
INTENTS = """
    intents:
      - {name: shop.hours, patterns: [opening hours], reply: Nine to six.}
      - {name: shop.stock, patterns: [stock]}
"""


@pytest.fixture
def make_desk(make_chat, model_server, skill_folder):
    """A small shop's bot. Its reflector keeps each message that begins "I am" as a fact."""
    folder = skill_folder(SHOP, en=INTENTS)

    @model_server.respond
    def reflect(body):
        if "long-term memory" not in body["messages"][0]["content"]:
            return None
        said = [turn["user"] for turn in json.loads(body["messages"][1]["content"])["turns"]]
        facts = [{"text": text.replace("I am", "The user is"), "quote": text} for text in said]
        return say({"facts": [fact for fact in facts if fact["quote"].startswith("I am")]})

    async def make(**settings):
        usual = {"builtin_skills": "none", "skills": folder, "model_server": model_server}
        chat = await make_chat(**usual | settings)

        async def listed(path, /, **params):
            return (await chat.admin.get(f"/admin/api/{path}", params=params)).json()["items"]

        async def ask(text, *replies, **details):
            model_server.script(*replies)
            return await chat.say(text, **details)

        async def tell(text, **details):
            turn = await ask(text, say("I see."), **details)

            async def learned():
                return [
                    item
                    for item in await listed("reflections", kind="fact")
                    if item["source"]["turn"] == turn.id
                ]

            return (await until(learned))[0]

        async def start_task(goal):
            """Its second step waits for an operator."""
            steps = [
                {"id": "a", "tool": "shop.stock", "expect": "the stock"},
                {"id": "b", "tool": "shop.refund", "after": ["a"], "expect": "money back"},
            ]
            return await ask(goal, call("plan_start", goal=goal), say({"steps": steps}))

        chat.listed, chat.ask, chat.tell, chat.start_task = listed, ask, tell, start_task
        return chat

    return make


@pytest.fixture
async def desk(make_desk):
    return await make_desk()
