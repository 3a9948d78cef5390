"""Build the wheel, check that it holds every file of the packages, and run it outside the checkout.

It is installed over this environment's libraries, which saves downloading them again.
"""

import os
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("agent", "bot", "languages", "memory", "offhand", "router")
# A pattern, the encoder, a skill's data, the agent's prompts and a tool call, all from the installed files.
TRIAL = """
import sys, bot
from offhand.testing import Bot, call, say

assert bot.__file__.startswith(sys.prefix), bot.__file__
with Bot(settings={"OFFHAND_BUILTIN_SKILLS": "all", "OFFHAND_LANGUAGES": "en,zh"}) as offhand:
    assert "391" in offhand.send("what is 17 * 23").text
    assert "Tokyo" in offhand.send("what time is it in Tokyo").text
    offhand.send("remember that the gate code is 8841")
    script = [call("notes.search", query="gate code"), say("Found.")]
    reply = offhand.send("work out the gate's secret", model=script)
    assert "8841" in str(reply.calls[0].result), reply
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
        [wheel] = folder.glob("*.whl")
        if lacking := source_files() - set(zipfile.ZipFile(wheel).namelist()):
            sys.exit(f"The wheel lacks {', '.join(sorted(lacking))}")
        python = folder / "env" / "bin" / "python"
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "env"], check=True)
        subprocess.run([*pip, "--python", python, "install", "--no-deps", wheel], check=True)
        # A path that is only named in a .pth file has its own .pth files ignored, the editable install's too.
        [packages] = folder.glob("env/lib/*/site-packages")
        (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
        clean = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
        for command in ([python.with_name("offhand"), "--version"], [python, "-c", TRIAL]):
            subprocess.run(command, cwd=folder, env=clean, check=True)
    print("The wheel is whole, and runs outside the checkout.")


def source_files() -> set[str]:
    files = (path for package in PACKAGES for path in (ROOT / package).rglob("*") if path.is_file())
    return {path.relative_to(ROOT).as_posix() for path in files if "__pycache__" not in path.parts}


if __name__ == "__main__":
    main()
