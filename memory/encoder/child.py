"""The processes that prepare a model: `python -m memory.encoder.child STEP MODEL_FOLDER OUTPUT [GRAPH]`.

Preparing is large and may crash, so it stays out of the server. The last line on stderr is the cause.
"""

import subprocess
import sys
import time
from pathlib import Path

from memory.encoder.base import EncoderError, Say, one_line

UNFIT = 3
PROGRESS_SECONDS = 10
TIMEOUT_SECONDS = 1800


class UnfitError(EncoderError):
    """The model loads but cannot be exported, so trying again would not help."""


def prepare_in_child(folder: Path, output: Path, graph: str | None, say: Say) -> None:
    started = time.monotonic()
    # An export is two processes, so that torch's memory is free again for the second half.
    for step in ["adopt"] if graph else ["trace", "export"]:
        _run([sys.executable, "-m", __name__, step, str(folder), str(output), graph or ""], started, say)


def _run(command: list[str], started: float, say: Say) -> None:
    # From the packages' own folder, so that a `memory` in the operator's folder cannot shadow ours.
    root = Path(__file__).parents[2]
    with subprocess.Popen(
        command, cwd=root, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    ) as child:
        try:
            errors = _wait(child, started, say).decode(errors="replace").strip()
        finally:
            child.kill()
    if child.returncode < 0:
        raise EncoderError(f"signal {-child.returncode} ended the conversion, perhaps for lack of memory")
    if child.returncode:
        raise (UnfitError if child.returncode == UNFIT else EncoderError)(errors.rpartition("\n")[2])


def _wait(child: subprocess.Popen[bytes], started: float, say: Say) -> bytes:
    while time.monotonic() - started < TIMEOUT_SECONDS:
        try:
            return child.communicate(timeout=PROGRESS_SECONDS)[1]
        except subprocess.TimeoutExpired:
            say(f"Still preparing the encoder ({time.monotonic() - started:.0f} s) ...")
    raise EncoderError(f"the conversion took more than {TIMEOUT_SECONDS} s")


def _main(step: str, folder: str, output: str, graph: str = "") -> int:
    loaded = False
    try:
        if step == "adopt":
            from memory.encoder.published import adopt

            adopt(Path(folder), graph, Path(output))
        elif step == "trace":
            import torch

            from memory.encoder.torch_encoder import TorchEncoder
            from memory.encoder.trace import trace

            torch.set_num_threads(1)  # The work is small, and waiting threads spin.
            original = TorchEncoder("", Path(folder))
            loaded = True
            trace(original, Path(output))
        else:
            from memory.encoder.export import export

            loaded = True
            export(Path(output))
    except Exception as error:
        print(f"\n{one_line(error)}", file=sys.stderr)
        passing = isinstance(error, OSError | MemoryError | ImportError)
        return UNFIT if loaded and not passing else 1
    return 0


if __name__ == "__main__":
    sys.exit(_main(*sys.argv[1:]))
