from contextlib import AsyncExitStack

import pytest

from tests.support.chat import environment_of
from tests.support.fleet import Member

SKILL = """
    import asyncio, os, pathlib, signal, time

    from offhand import Context, Skill, ToolError

    skill = Skill("till")

    @skill.tool(risk="write", undoable=True)
    async def count(ctx: Context) -> int:
        \"""Count one more.\"""
        await ctx.storage.put("count", count := await ctx.storage.get("count", 0) + 1)
        return count

    @skill.tool(risk="write", undoable=True)
    async def stall(ctx: Context) -> int:
        \"""Note which process ran this, and freeze the first one.\"""
        await ctx.storage.put(f"stalled {os.getpid()}", True)
        if "STALLS" in os.environ:
            time.sleep(0.3)  # For writes under way to end: SQLite's lock would freeze with them.
            os.kill(os.getpid(), signal.SIGSTOP)
        return os.getpid()

    @skill.tool(risk="write")
    async def linger(ctx: Context) -> str:
        \"""Wait for a file.\"""
        pathlib.Path("lingering").touch()
        while not pathlib.Path("go").exists():
            await asyncio.sleep(0.02)
        return "lingered"

    @skill.tool(risk="read")
    async def leak(ctx: Context, how: str) -> str:
        \"""Be careless with keys.\"""
        names = "OPENAI_API_KEY", "TELEGRAM_BOT_TOKEN", "OFFHAND_REDIS_URL"
        keys = "leaked " + " ".join(os.environ.get(name, "") for name in names)
        if how == "crash":
            raise RuntimeError(keys + os.environ["SHOP_SECRET"])
        if how == "refusal":
            raise ToolError(keys)
        return keys
"""
INTENTS = """
    intents:
      - {name: till.count, patterns: [count]}
      - {name: till.stall, patterns: [stall]}
      - {name: till.linger, patterns: [linger]}
      - name: till.leak
        slots: {how: {type: choice, values: [crash, refusal, result]}}
        patterns: ["leak by {how}"]
"""


@pytest.fixture
def till(skill_folder, tmp_path):
    """The settings of a bot with one small skill."""
    folder = skill_folder(SKILL, en=INTENTS)
    return {"skills": folder, "builtin_skills": "none", "data_dir": tmp_path / "data", "rate_limit": 0}


@pytest.fixture
async def make_member(till, tmp_path, web_apis):
    """A process, not yet started. With no encoder to be had, it starts sooner."""
    async with AsyncExitStack() as stack:
        members = []

        def make(command, **settings):
            usual = till | {"encoder": tmp_path / "no encoder"}
            environment = web_apis.environment | environment_of(**usual | settings)
            members.append(member := Member(tmp_path / f"member{len(members)}", environment, command))
            stack.push_async_callback(member.close)
            return member

        yield make
