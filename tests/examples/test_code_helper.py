import os
import shlex
import sys

import pytest

from tests.support.chat import until
from tests.support.model_server import call, calls, say

OPERATOR = {"roles": ("operator",)}


@pytest.fixture
async def project(example, tmp_path):
    (folder := tmp_path / "project").mkdir()
    (folder / "sums.py").write_text("def add(a, b):\n    return a - b\n")
    (folder / "check.py").write_text("import os, sums\nprint(*os.environ)\nassert sums.add(1, 2) == 3\n")
    await example(
        "code_helper", code_folder=folder, code_test_command=shlex.join([sys.executable, "-B", "check.py"])
    )
    return folder


async def test_it_finds_and_mends_a_fault_and_runs_the_tests(rig, project, monkeypatch):
    monkeypatch.setenv("SOME_KEY", "secret")
    chat, mended = rig.chat, "def add(a, b):\n    return a + b\n"
    assert "The tests failed" in (await chat.approve(await chat.say("run the tests", **OPERATOR))).reply
    turn = await rig.ask(
        calls(
            call("code_search"),
            call("code_search", text="a - b"),
            call("code_read", path="sums.py", first_line=2),
        ),
        calls(call("code_write", path="sums.py", text=mended), call("code_test")),
        say("Mended."),
        **OPERATOR,
    )
    assert "+    return a + b" in turn.reply and "a - b" in (project / "sums.py").read_text()
    turn = await chat.approve(turn)
    assert turn.status == "waiting_approval" and "check.py" in turn.reply
    assert (await chat.approve(turn)).reply == "Mended."
    files, lines, text, _, tests = (result["data"] for result in rig.results)
    assert (files["found"], lines["found"]) == (["check.py", "sums.py"], ["sums.py:2: return a - b"])
    assert text == "    return a - b\n"
    assert tests["passed"] and "PATH" in tests["output"] and "SOME_KEY" not in tests["output"]


async def test_no_path_leaves_the_folder(rig, project, tmp_path):
    (outside := tmp_path / "project-private").mkdir()
    for secret in (outside / "key", project / ".env"):
        secret.write_text("hunter2")
    links = {
        "file": outside / "key",
        "folder": outside,
        "dangling": outside / "new",
        "env": ".env",
        "loop": "loop",
    }
    for name, target in links.items():
        (project / name).symlink_to(target)
    paths = ["../project-private/key", str(outside / "key"), "folder/key", "folder/new", "a/../../x", "a\0b"]
    paths += [".env", "file", "dangling", "env", "loop", "loop/../file"]
    writes = [call("code_write", path=path, text="x") for path in paths]
    reads = [call("code_read", path=path) for path in paths]
    await rig.ask(calls(*writes, *reads, call("code_search", text="hunter")), say("No."), **OPERATOR)
    assert [result.get("code") for result in rig.results[:-1]] == ["forbidden"] * 2 * len(paths)
    assert "hunter2" not in str(rig.requests)
    assert {path.name: path.read_text() for path in outside.iterdir()} == {"key": "hunter2"}


async def test_others_get_no_tools(rig, project):
    await rig.ask(call("code_read", path="sums.py"), say("No."))
    assert rig.results[0]["code"] == "forbidden"


async def test_cancelling_ends_the_command(rig, project):
    (project / "check.py").write_text("import os, time\nos.mkdir(f'pid-{os.getpid()}')\ntime.sleep(60)\n")
    chat = rig.chat
    turn = await chat.say("run the tests", **OPERATOR)
    [waiting] = await rig.listed("approvals")
    await chat.assistant.approvals.answer(waiting["id"], True, chat.origin())
    [mark] = await until(lambda: list(project.glob("pid-*")))
    await chat.assistant.approvals.cancel(turn)
    assert (await chat.wait(turn)).status == "cancelled"
    with pytest.raises(ProcessLookupError):
        os.kill(int(mark.name.removeprefix("pid-")), 0)
