"""The set-up refuses a machine that the pins cannot serve, before it makes or removes anything."""

import platform
import runpy
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LINUX = {"system": "Linux", "machine": "x86_64", "libc_ver": ("glibc", "2.36"), "python_version": "3.12.1"}
MAC = {"system": "Darwin", "machine": "arm64", "mac_ver": ("14.0",), "libc_ver": ("", "")}
WENT_ON = "Could not create .venv"


@pytest.mark.parametrize(
    ("machine", "said"),
    [
        ({}, WENT_ON),
        ({"machine": "aarch64", "libc_ver": ("glibc", "2.28"), "python_version": "3.14.2"}, WENT_ON),
        (MAC, WENT_ON),
        ({"python_version": "3.15.0rc1"}, "3.11 to 3.14, and this is 3.15"),
        ({"python_version": "3.9.6"}, "3.11 to 3.14, and this is 3.9"),
        ({"system": "Windows", "machine": "AMD64"}, "WSL 2"),
        (MAC | {"machine": "x86_64"}, "Intel Macs"),
        (MAC | {"mac_ver": ("13.6.1",)}, "macOS 14"),
        ({"machine": "armv7l"}, "64-bit"),
        ({"libc_ver": ("", "")}, "Alpine"),
        ({"libc_ver": ("glibc", "2.17")}, "glibc 2.28"),
    ],
)
def test_only_a_supported_machine_gets_as_far_as_making_the_environment(machine, said, tmp_path, monkeypatch):
    (tmp_path / "scripts").mkdir()
    for name in ("scripts/make_venv.py", "constraints.txt", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path / name)
    (tmp_path / ".venv").mkdir()
    for name, value in (LINUX | machine).items():
        monkeypatch.setattr(platform, name, lambda value=value: value)
    monkeypatch.setattr(subprocess, "call", lambda *_, **__: 1)
    with pytest.raises(SystemExit, match=said):
        runpy.run_path(str(tmp_path / "scripts/make_venv.py"), run_name="__main__")
    assert (tmp_path / ".venv").exists() == (said != WENT_ON)
