"""Make .venv from constraints.txt, unless it is already whole and up to date.

It runs before anything is installed, and must get as far as its version check on an old Python.
"""

import hashlib
import os
import platform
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
OLDEST, NEWEST = (3, 11), (3, 14)  # aiogram refuses a newer Python.
TORCH_CPU_INDEX = "https://download.pytorch.org/whl/cpu"
# Compiling every module would take most of the time, and Python compiles the few in use as it imports them.
COMPILE = "--compile" if sys.dont_write_bytecode else "--no-compile"
INSTALL = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", COMPILE]


def main() -> None:
    wanted = fingerprint()
    if STAMP.exists() and STAMP.read_text() == wanted and PYTHON.exists():
        return
    obstacle = platform_obstacle()
    if obstacle:
        sys.exit(f"Offhand cannot be installed here: {obstacle}. See docs/deployment.md.")
    # A .venv made with another Python stays usable, whatever `python3` is.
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


def platform_obstacle() -> str:
    """The pinned torch and onnxruntime come only as wheels, and pip would take minutes to find none."""
    system, machine = platform.system(), platform.machine()
    if system == "Darwin":
        if machine != "arm64":
            return "torch has no build for Intel Macs. Use Docker, or on Apple silicon an arm64 Python"
        return "torch needs macOS 14 or newer" if numbers(platform.mac_ver()[0]) < (14,) else ""
    if system != "Linux":
        return f"it runs on Linux and macOS, and this is {system}. On Windows, use WSL 2 or Docker"
    if machine not in ("x86_64", "aarch64") or sys.maxsize < 2**32:
        return f"torch needs a 64-bit system and Python, on x86 or Arm (this is {machine})"
    library, version = platform.libc_ver()
    if library != "glibc" or numbers(version) < (2, 28):
        return "torch needs glibc 2.28 or newer, which Alpine and old distributions lack. Use Docker"
    return ""


def numbers(version: str) -> "tuple[int, ...]":
    return tuple(map(int, re.findall(r"\d+", version)))


def fingerprint() -> str:
    # With the path, because a virtual environment breaks when its folder is moved.
    content = os.fsencode(str(ROOT)) + PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    return hashlib.sha256(content).hexdigest()


def has_working_venv() -> bool:
    pip_script = VENV / "bin" / "pip"
    if not (PYTHON.exists() and pip_script.exists()):
        return False
    was_moved = os.fsencode(str(VENV)) not in pip_script.read_bytes()
    check = f"import sys, pip; assert {OLDEST} <= sys.version_info[:2] <= {NEWEST}"
    return not was_moved and quietly(str(PYTHON), "-c", check)


def create_venv() -> None:
    if not OLDEST <= numbers(platform.python_version())[:2] <= NEWEST:
        sys.exit(
            f"Offhand needs Python 3.11 to 3.14, and this is {platform.python_version()}. "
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
