import re
from pathlib import Path

from typer.main import get_command

from bot.cli.main import app


def test_the_manual_has_every_command_and_flag_and_no_other():
    page = (Path(__file__).parents[3] / "docs" / "commands.md").read_text()
    rows = re.findall(r"^\| `offhand (\w+)[^|]*\|([^|]*)", page, re.MULTILINE)
    assert {name: set(re.findall(r"--[\w-]+", flags)) for name, flags in rows} == {
        name: {flag for one in command.params for flag in (*one.opts, *one.secondary_opts) if flag[0] == "-"}
        for name, command in get_command(app).commands.items()
    }
