import subprocess
import sys

import pytest


def run(script):
    script.write_text("from offhand.testing import Bot")
    return subprocess.run([sys.executable, script], capture_output=True, text=True, cwd=script.parent)


@pytest.mark.parametrize(
    ("theirs", "script", "named"),
    [
        ("bot.py", "bot.py", "bot.py"),
        ("router.py", "main.py", "router.py"),
        ("agent/__init__.py", "main.py", "agent"),
    ],
)
def test_a_module_that_hides_one_of_ours_is_named_with_the_cure(tmp_path, theirs, script, named):
    (tmp_path / theirs).parent.mkdir(exist_ok=True)
    (tmp_path / theirs).touch()
    last = run(tmp_path / script).stderr.splitlines()[-1]
    assert last.startswith(f"ImportError: {tmp_path / named} hides")
    assert last.endswith(f"Rename it, for example to my_{named}.")


def test_a_plain_folder_of_that_name_does_no_harm(tmp_path):
    (tmp_path / "memory").mkdir()
    assert run(tmp_path / "main.py").returncode == 0
