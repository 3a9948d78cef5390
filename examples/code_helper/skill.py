"""Read, write and search inside one folder, and run one fixed test command."""

import asyncio
import difflib
import os
import shlex
import signal
from contextlib import suppress
from itertools import islice

from pydantic import BaseModel, DirectoryPath

from offhand import Context, Skill, ToolError

from .folder import inside, text_of, texts

MOST_MATCHES = 50
OUTPUT_SHOWN = 4_000


class Settings(BaseModel):
    folder: DirectoryPath
    test_command: str = "python -m pytest -q"


skill = Skill("code", settings=Settings)


@skill.tool(risk="read", roles="operator", untrusted=True, example={"path": "src/app.py"})
def read(ctx: Context, path: str, first_line: int = 1) -> str:
    """Read a text file of the project."""
    lines = text_of(ctx.settings.folder, path).splitlines(keepends=True)
    return "".join(lines[max(first_line - 1, 0) :])


@skill.tool(risk="read", roles="operator", untrusted=True)
def search(ctx: Context, text: str = "") -> dict[str, object]:
    """Find the project's lines that hold this text. With no text, list its files."""
    files = texts(ctx.settings.folder)
    lines = (
        f"{name}:{number}: {line.strip()[:200]}"
        for name, content in files
        for number, line in enumerate(content.splitlines(), 1)
        if text in line
    )
    found = list(islice(lines if text else (name for name, _ in files), MOST_MATCHES + 1))
    return {"found": found[:MOST_MATCHES], "more": len(found) > MOST_MATCHES}


def _diff(ctx: Context, path: str, text: str) -> str:
    folder = ctx.settings.folder
    old = text_of(folder, path) if inside(folder, path).exists() else ""
    return "\n".join(difflib.unified_diff(old.splitlines(), text.splitlines(), path, path, lineterm=""))


@skill.tool(risk="write", roles="operator", repeatable=True, preview=_diff)
def write(ctx: Context, path: str, text: str) -> str:
    """Create a file of the project, or replace all of its text."""
    target = inside(ctx.settings.folder, path)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(text.encode())
    except OSError as error:
        raise ToolError(f"{path}: {error.strerror}.") from None
    return f"Wrote {path}."


def _command(ctx: Context) -> str:
    return f"Run `{ctx.settings.test_command}` in {ctx.settings.folder}"


@skill.tool(risk="high", roles="operator", untrusted=True, timeout=120, preview=_command)
async def test(ctx: Context) -> dict[str, object]:
    """Run the project's tests."""
    try:
        process = await asyncio.create_subprocess_exec(
            *shlex.split(ctx.settings.test_command),
            cwd=ctx.settings.folder,
            # The bot's own environment holds its keys.
            env={name: os.environ[name] for name in ("PATH", "HOME", "LANG") if name in os.environ},
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            start_new_session=True,
        )
    except OSError as error:
        raise ToolError(f"The test command did not start: {error.strerror}.") from None
    try:
        output, _ = await process.communicate()
    except asyncio.CancelledError:  # The time limit, or the user's "stop".
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        await process.wait()
        raise
    return {"passed": process.returncode == 0, "output": output.decode(errors="replace")[-OUTPUT_SHOWN:]}
