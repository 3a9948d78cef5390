import asyncio
import json
import os
import socket
import subprocess
import sys
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import pytest

from agent.mcp import McpServers, connection, parse_servers
from agent.tools.errors import ToolError

DESK = [sys.executable, str(Path(__file__).with_name("desk_server.py"))]


class Seen:
    def __init__(self):
        self.tools = {}
        self.announcements = 0

    def __call__(self, server, tools):
        self.tools |= {tool.name: tool for tool in tools}
        self.announcements += 1

    async def call(self, name, **arguments):
        tool = self.tools[name]
        return await tool.function(None, **tool.parameters.validate(arguments))

    async def failure(self, name, **arguments):
        with pytest.raises(ToolError) as caught:
            await self.call(name, **arguments)
        return caught.value


@asynccontextmanager
async def connected(wait=60, **entries):
    seen = Seen()
    servers = McpServers(parse_servers(json.dumps({"mcpServers": entries}), "mcp.json"), seen)
    await servers.start(wait)
    try:
        yield seen
    finally:
        await servers.close()


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.02)


@pytest.fixture(autouse=True)
def quick_to_reconnect(monkeypatch):
    monkeypatch.setattr(connection, "FIRST_PAUSE", 0.05)
    monkeypatch.setattr(connection, "LONGEST_PAUSE", 0.3)


async def test_the_reference_time_server():
    args = ["-m", "mcp_server_time", "--local-timezone", "UTC"]
    async with connected(time={"command": sys.executable, "args": args, "safe": ["convert_time"]}) as seen:
        # The server calls both read-only. Only the operator's word counts.
        kinds = {name: (tool.risk, tool.repeatable, tool.untrusted) for name, tool in seen.tools.items()}
        assert kinds == {
            "time.convert_time": ("read", True, True),
            "time.get_current_time": ("high", False, True),
        }
        result = await seen.call(
            "time.convert_time", source_timezone="UTC", time="12:00", target_timezone="Asia/Tokyo"
        )
        assert result["target"]["datetime"].endswith("T21:00:00+09:00")
        assert "Mars/Base" in (await seen.failure("time.get_current_time", timezone="Mars/Base")).message
        with pytest.raises(ValueError, match="'timezone' is a required property"):
            await seen.call("time.get_current_time")


async def test_results_environment_and_new_tools(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "not for children")
    monkeypatch.setattr(connection, "CHECK_EVERY", 0.1)
    async with connected(desk={"command": DESK[0], "args": DESK[1:], "env": {"DESK": 7}}) as seen:
        assert await asyncio.gather(*(seen.call("desk.add", a=n, b=1) for n in range(5))) == [1, 2, 3, 4, 5]
        assert await seen.call("desk.picture") == "A chart\n(image content, which cannot be shown)"
        assert "the desk is closed" in (await seen.failure("desk.refuse")).message
        about = await seen.call("desk.about")
        assert about["env"]["DESK"] == "7" and "OPENAI_API_KEY" not in about["env"]
        await seen.call("desk.grow")
        await until(lambda: "desk.plus" in seen.tools)
        assert seen.announcements == 2
    assert not alive(about["pid"])


async def test_a_server_that_dies_or_hangs_is_started_again(monkeypatch):
    monkeypatch.setattr(connection, "CHECK_TIMEOUT", 0.2)
    async with connected(desk={"command": DESK[0], "args": DESK[1:], "timeout": 2, "safe": ["hang"]}) as seen:
        died = await seen.failure("desk.die")
        assert (died.code, died.retryable) == ("outcome_unknown", False)
        await until(lambda: seen.announcements == 2)
        pid = (await seen.call("desk.about"))["pid"]
        hung = await seen.failure("desk.hang")
        assert (hung.code, hung.retryable) == ("timeout", True)
        await until(lambda: seen.announcements == 3)
        assert await seen.call("desk.add", a=1, b=2) == 3
        assert not alive(pid)


async def test_servers_that_never_come_up_hold_nothing_up(tmp_path, caplog):
    note = tmp_path / "pid"
    mute = f"import os, time; open({str(note)!r}, 'w').write(str(os.getpid())); time.sleep(600)"
    async with connected(
        wait=0.1,
        mute={"command": sys.executable, "args": ["-c", mute]},
        missing={"command": str(tmp_path / "absent")},
        quitter={"command": sys.executable, "args": ["-c", "print('usage: ...')"]},
    ) as seen:
        await until(lambda: "'quitter'" in caplog.text and note.exists() and note.read_text())
        assert not seen.tools
    assert caplog.text.count("'missing' is unavailable") == 1 and "absent" in caplog.text
    assert not alive(int(note.read_text()))


async def test_http_with_headers_through_an_outage(caplog):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    url = f"http://127.0.0.1:{port}/mcp"
    async with connected(
        desk={"url": url, "headers": {"Authorization": "Bearer open"}}, locked={"url": url}
    ) as seen:
        with running(port):
            await until(lambda: seen.tools and "HTTP 401" in caplog.text)
            assert await seen.call("desk.add", a=1, b=2) == 3
            assert (await seen.failure("desk.die")).code == "outcome_unknown"
        down = await seen.failure("desk.add", a=1, b=2)
        assert (down.code, down.retryable) == ("unavailable", True)
        with running(port):
            await until(lambda: seen.announcements == 2)
            assert await seen.call("desk.add", a=2, b=2) == 4
        assert "locked.add" not in seen.tools


@contextmanager
def running(port):
    with subprocess.Popen([*DESK, str(port)]) as process:
        try:
            yield
        finally:
            process.kill()


def alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True
