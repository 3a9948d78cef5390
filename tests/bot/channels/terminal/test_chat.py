import os
import pty
import re
import select
import signal
import subprocess
import sys
import threading
import time

import pytest

from tests.support.chat import environment_of
from tests.support.model_server import delta, events, say

CODE = '''
    from offhand import Context, Skill
    skill = Skill("shop")

    @skill.tool(risk="high")
    async def refund(ctx: Context, order: int) -> str:
        """Refund an order."""
        return f"refunded {order}"
'''
INTENTS = """
    intents:
      - {name: shop.refund, patterns: ["refund order {order:number}"]}
      - {name: shop.hours, patterns: [opening hours], reply: Nine to six.}
"""
COMMAND = [sys.executable, "-c", "from bot.cli.main import main; main()", "chat", "--name", "sam"]


@pytest.fixture
def launch(tmp_path, skill_folder, model_server, web_apis, encoder):
    """Popen's arguments. The `encoder` fixture has put the model in the cache."""
    settings = environment_of(
        data_dir=tmp_path / "data",
        skills=skill_folder(CODE, en=INTENTS),
        OPENAI_BASE_URL=model_server.url,
        model="main",
        timezone="UTC",
        TERM="xterm",
        PROMPT_TOOLKIT_NO_CPR=1,
    )
    return {"args": COMMAND, "cwd": tmp_path, "env": os.environ | settings}


def test_piped_lines_are_answered_in_order_and_plainly(launch, model_server):
    model_server.script(say("It is **Lima**.\x1b[2J"))
    launch["env"]["OFFHAND_BUILTIN_SKILLS"] = "none"
    lines = ["opening hours", "", "capital of Peru?", "a" * 40_000, "refund order 7", "opening hours", "Yes"]
    lines += ["refund order 8", "/stop", "/stop", "/quit", "opening hours"]
    done = subprocess.run(
        **launch, input="\r\n".join(lines).encode("utf-16"), capture_output=True, timeout=120
    )
    shown = re.sub(r" · [\d.]+ m?s| · 1 model call.*tokens", "", done.stdout.decode()).splitlines()
    assert done.returncode == 0, done.stderr
    assert shown == [
        *("Nine to six.", "[pattern · shop.hours]"),
        *("It is **Lima**.[2J", "[agent]"),
        "The message has 40,000 characters; the limit is 32,000.",
        *(
            "This needs your approval:",
            "Shop refund",
            "• order: 7",
            "[pattern · shop.refund · waiting approval]",
        ),
        *("Nine to six.", "[pattern · shop.hours]"),
        *("This still waits for your approval:", "Shop refund", "• order: 7"),
        *("refunded 7", "[pattern · shop.refund]"),
        *(
            "This needs your approval:",
            "Shop refund",
            "• order: 8",
            "[pattern · shop.refund · waiting approval]",
        ),
        *("Stopped.", "Nothing is under way."),
    ]


class Terminal:
    def __init__(self, side):
        self._side, self._unread = side, b""

    def type(self, keys):
        os.write(self._side, keys.encode())

    def shows(self, text):
        deadline = time.monotonic() + 90
        while text.encode() not in self._unread:
            assert time.monotonic() < deadline, (text, self._unread[-2_000:])
            if select.select([self._side], [], [], 0.1)[0]:
                self._unread += os.read(self._side, 65_536)
        self._unread = self._unread.partition(text.encode())[2]


def test_on_a_terminal_it_streams_stops_and_reminds_while_you_type(launch, model_server):
    model_server.script(events(delta(content="Once upon"), threading.Event()))
    ours, theirs = pty.openpty()
    terminal = Terminal(ours)
    with subprocess.Popen(**launch, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        try:
            terminal.shows("›")
            terminal.type("tell me a tale\r")
            terminal.shows("Once upon")
            process.send_signal(signal.SIGINT)
            terminal.shows("cancelled]")
            terminal.shows("›")
            terminal.type("set a timer for 2 seconds\r")
            terminal.shows("reminder.timer")
            terminal.type("opening ")
            terminal.shows("Time's up")
            terminal.shows("›")
            terminal.type("hours\r")
            terminal.shows("Nine to six.")
            terminal.shows("›")
            terminal.type("\x04")
            assert process.wait(60) == 0
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
