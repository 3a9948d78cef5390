"""Parsing in a process that can be killed: a small PDF can take hours, or all the memory there is.

The child reads the file from its standard input. It writes JSON lines: the encoding and the number of
passages, each passage, and then each question.
"""

import asyncio
import json
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE

from languages import enabled, use
from memory.parsing.passage import Pair, Passage, Unreadable
from memory.parsing.reader import Parsed, read

MOST_AT_ONCE = 2
MOST_SECONDS = 120
MOST_MEMORY = 2**30
_REFUSED = 3  # The exit status when the output is the cause of a refusal.


async def read_in_child(name: str, data: bytes, encoding: str | None) -> Parsed:
    """Cancelling this kills the process."""
    packs = {code: str(pack.folder) for code, pack in enabled().items()}
    request = json.dumps([name, encoding, MOST_SECONDS, MOST_MEMORY, packs])
    # From the packages' own folder, so that a `memory` in the operator's folder cannot shadow ours.
    child = await asyncio.create_subprocess_exec(
        sys.executable,
        "-m",
        __name__,
        request,
        cwd=Path(__file__).parents[2],
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,
    )
    try:
        output, _ = await asyncio.wait_for(child.communicate(data), MOST_SECONDS)
    except TimeoutError:
        raise Unreadable(f"reading it takes more than {MOST_SECONDS} seconds. Split it") from None
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.communicate()  # Unread output would keep the pipes, and so `wait`, open.
    if child.returncode == _REFUSED:
        raise Unreadable(json.loads(output))
    if child.returncode:
        raise Unreadable(f"the process that read it failed with status {child.returncode}")
    (used, count), *found = await asyncio.to_thread(
        lambda: [json.loads(line) for line in output.splitlines()]
    )
    return Parsed([Passage(*one) for one in found[:count]], [Pair(*one) for one in found[count:]], used)


def _main(name: str, encoding: str | None, seconds: float, memory: int, packs: dict[str, str]) -> int:
    # A shutdown signals the whole group. The parent decides what becomes of the file, and kills this process.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if sys.platform != "win32":
        import resource

        os.nice(10)
        signal.alarm(int(seconds) + 10)  # In case the parent dies first.
        with suppress(ValueError, OSError):  # macOS refuses the limit.
            resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    # openpyxl imports NumPy, which reserves memory for each core: on a large machine, more than the limit.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    use(packs, map(Path, packs.values()))
    try:
        parsed = read(name, sys.stdin.buffer.read(), encoding)
    except Unreadable as error:
        cause = str(error)
    except MemoryError:
        cause = f"reading it takes more than {memory >> 20:,} MB of memory. Split it"
    else:
        for line in ((parsed.encoding, len(parsed.passages)), *parsed.passages, *parsed.pairs):
            print(json.dumps(line))
        return 0
    print(json.dumps(cause))
    return _REFUSED


if __name__ == "__main__":
    sys.exit(_main(*json.loads(sys.argv[1])))
