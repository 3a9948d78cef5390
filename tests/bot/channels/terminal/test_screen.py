import io

from rich.console import Console

from bot.channels.terminal.screen import Screen
from bot.turns.record import Incoming, Turn
from memory.origin import Origin
from memory.store import Event


def screen_on(terminal):
    screen = Screen()
    screen.console = Console(file=io.StringIO(), force_terminal=terminal, color_system=None, width=100)
    return screen


def test_markdown_loses_no_character_and_commands_no_terminal():
    screen = screen_on(terminal=True)
    screen.say("**So** List<int>, 2*3*4, 2**3**4, __init__, [red]x[/red] and \x1b]0;title\x07", markdown=True)
    assert screen.console.file.getvalue().strip() == (
        "So List<int>, 2*3*4, 2**3**4, __init__, [red]x[/red] and ]0;title"
    )


async def test_a_pipe_gets_a_tasks_progress_but_no_provisional_text():
    origin = Origin(scope="terminal:sam", chat="terminal", channel="terminal:sam", speaker="sam")
    turn = Turn(key="k", message=Incoming(origin=origin, text="go"), received_at=0)

    async def items():
        yield Event("1", {"type": "text", "text": "Maybe"})
        yield Event("2", {"type": "progress", "text": "Step 1 of 2"})
        yield turn

    screen = screen_on(terminal=False)
    assert await screen.stream(items()) is turn
    assert screen.console.file.getvalue() == "Step 1 of 2\n"
