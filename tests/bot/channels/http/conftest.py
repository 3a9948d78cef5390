import asyncio
import socket
from contextlib import nullcontext

import pytest
import uvicorn

from bot.app.http import create_app
from tests.support.chat import TOKENS, until

SHOP = """
    from offhand import Context, Skill

    skill = Skill("shop")

    @skill.tool(risk="high")
    async def refund(ctx: Context, order: int) -> str:
        \"""Refund an order.\"""
        return f"refunded {order}"

    @skill.tool(risk="high", approver="operator")
    async def close(ctx: Context) -> str:
        \"""Close the account.\"""
        return "closed"

    @skill.tool(risk="write")
    async def mail(ctx: Context) -> str:
        \"""Mail the catalogue.\"""
        return "mailed"

    @skill.tool(risk="read")
    async def whoami(ctx: Context) -> str:
        \"""Who is asking.\"""
        return f"{ctx.context.get('plan')} {ctx.now.tzinfo}"

    @skill.tool(risk="write")
    async def ring(ctx: Context, times: int) -> None:
        \"""Ring.\"""
        for number in range(times):
            ctx.notify(f"ring {number}")
"""
INTENTS = """
    intents:
      - {name: shop.hours, patterns: [opening hours], reply: Nine to six.}
      - name: shop.refund
        slots: {order: {type: number, integer: true, ask: "Which order?"}}
        patterns: ["refund [order {order}]"]
      - {name: shop.close, patterns: [close my account]}
      - {name: shop.whoami, patterns: [who am i]}
      - {name: shop.ring, patterns: ["ring {times:number} times"]}
"""


@pytest.fixture
def make_shop(make_chat, skill_folder):
    """A bot with one small skill. `ran(tool)` counts that tool's effects, by the audit log."""
    folder = skill_folder(SHOP, en=INTENTS)

    async def make(**settings):
        chat = await make_chat(**{"builtin_skills": "none", "encoder": None, "skills": folder} | settings)

        async def post(text, user_id="alice", **fields):
            return await chat.api.post("/v1/messages", json={"user_id": user_id, "text": text} | fields)

        async def ran(tool):
            items = (await chat.admin.get("/admin/api/audit", params={"tool": tool})).json()["items"]
            return sum(item["status"] == "ok" for item in items)

        chat.post, chat.ran = post, ran
        return chat

    return make


@pytest.fixture
async def shop(make_shop, model_server):
    return await make_shop(model_server=model_server)


@pytest.fixture
async def listen(make_chat):
    """Serves a chat's app on loopback, for real clients and streams, and gives its address."""
    running = []

    async def start(chat):
        listener = socket.socket(proto=socket.IPPROTO_TCP)
        listener.bind(("127.0.0.1", 0))
        app = create_app(chat.assistant, TOKENS)
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, lifespan="off", ws="none"))
        server.capture_signals = nullcontext
        running.append((server, asyncio.create_task(server.serve([listener]))))
        await until(lambda: server.started)
        return f"http://127.0.0.1:{listener.getsockname()[1]}"

    yield start
    for server, task in running:
        server.should_exit = server.force_exit = True
        await task
