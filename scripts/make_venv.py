"""Make .venv from constraints.txt, unless it is already whole and up to date.

It runs before anything is installed, and must get as far as its version check on an old Python.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
PINS = ROOT / "constraints.txt"
# Written last, so that an interrupted set-up is never taken as done.
STAMP = VENV / "offhand.stamp"
TORCH_CPU_INDEX = "https://download.pytorch.org/whl/cpu"
# Compiling every module would take most of the time, and Python compiles the few in use as it imports them.
COMPILE = "--compile" if sys.dont_write_bytecode else "--no-compile"
INSTALL = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", COMPILE]


def main() -> None:
    wanted = fingerprint()
    if STAMP.exists() and STAMP.read_text() == wanted and PYTHON.exists():
        return
    # A .venv made with a newer Python stays usable, whatever `python3` is.
    if not has_working_venv():
        create_venv()
    if STAMP.exists():
        STAMP.unlink()
    print("Installing Offhand's libraries into .venv. The first time takes a few minutes.", file=sys.stderr)
    if sys.platform == "linux":
        install_torch()
    if not pip("-c", str(PINS), "-e", ".[dev]"):
        sys.exit("The installation failed; pip's message is above. Run make again to carry on.")
    STAMP.write_text(wanted)


def fingerprint() -> str:
    # With the path, because a virtual environment breaks when its folder is moved.
    content = os.fsencode(str(ROOT)) + PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    return hashlib.sha256(content).hexdigest()


def has_working_venv() -> bool:
    pip_script = VENV / "bin" / "pip"
    if not (PYTHON.exists() and pip_script.exists()):
        return False
    was_moved = os.fsencode(str(VENV)) not in pip_script.read_bytes()
    return not was_moved and quietly(str(PYTHON), "-c", "import sys, pip; assert sys.version_info >= (3, 11)")


def create_venv() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(
            f"Offhand needs Python 3.11 or newer, and this is {sys.version.split()[0]}. "
            "Name another, as in: make run PYTHON=python3.12"
        )
    shutil.rmtree(str(VENV), ignore_errors=True)
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("Could not create .venv. On Debian and Ubuntu, install the python3-venv package.")


def install_torch() -> None:
    """On Linux, plain `torch` brings gigabytes of CUDA libraries that Offhand never uses."""
    pin = re.search(r"^torch==\S+", PINS.read_text(), re.MULTILINE)
    if pin is None:
        sys.exit("constraints.txt has no line for torch.")
    # Its dependencies come with everything else, at their pinned versions.
    cpu_build = ["--no-deps", pin.group() + "+cpu"]
    if quietly(*INSTALL, *cpu_build):
        return
    if not pip("--index-url", TORCH_CPU_INDEX, *cpu_build):
        sys.exit(
            f"Could not get {cpu_build[1]} from pip's sources or from {TORCH_CPU_INDEX}. "
            "Download its wheel into a folder, and run make again with PIP_FIND_LINKS set to that folder."
        )


def pip(*arguments: str) -> bool:
    # To stderr, which keeps piped `make run` output clean.
    command = [*INSTALL, *arguments]
    return subprocess.call(command, cwd=str(ROOT), stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def quietly(*command: str) -> bool:
    nowhere = subprocess.DEVNULL
    return subprocess.call(command, stdin=nowhere, stdout=nowhere, stderr=nowhere) == 0


if __name__ == "__main__":
    main()
