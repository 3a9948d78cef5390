import sys

import pytest

from bot.config.environment import SetupError

CODE = '''from offhand import Context, Skill

skill = Skill("{name}")

@skill.tool(risk="read")
async def status(ctx: Context) -> str:
    """Look up the order."""
    return {result}
'''
SHOP = CODE.format(name="shop", result=1)
INTENT = "intents: [{{name: {name}.status, patterns: [{name} status]}}]"


def write(folder, **files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / ".".join(name.rsplit("_", 1))).write_text(text)
    return folder


async def test_a_skills_files_shadow_neither_the_bot_nor_another_skill(load, tmp_path):
    before = {name: sys.modules[name] for name in ("agent", "bot", "json")}
    for name in ("orders", "returns"):
        code = "from . import agent, json\n" + CODE.format(name=name, result="agent.WORD + json.MARK")
        files = {"agent_py": f"WORD = {name!r}", "json_py": "MARK = '!'", "data_json": "[1]"}
        write(tmp_path / "my skills" / f"{name}-v1.2", bot_py=code, en_yaml=INTENT.format(name=name), **files)
    chat = await load(tmp_path / "my skills")
    assert [(await chat.say(f"{name} status")).reply for name in ("orders", "returns")] == [
        "orders!",
        "returns!",
    ]
    assert before == {name: sys.modules[name] for name in before}


async def test_a_skill_may_be_one_file_with_settings_of_its_own(load, tmp_path):
    code = CODE.format(name="orders", result="ctx.settings.word").replace(
        '"orders")', '"orders", settings=S)'
    )
    code = "from pydantic import BaseModel\nclass S(BaseModel):\n    word: str\n" + code
    write(tmp_path, orders_py=code, more_yml=INTENT.format(name="orders"), other_py="raise SystemExit")
    files = (tmp_path / "orders.py", tmp_path / "more.yml")
    assert (await (await load(*files, orders_word="sent")).say("orders status")).reply == "sent"
    with pytest.raises(SetupError, match=r"^OFFHAND_ORDERS_WORD: must be set$"):
        await load(*files)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("x = 1\ndef broken(:\n", r"skill\.py:2: "),
        ("x = 1\n\n1 / 0\n", r"skill\.py:3: ZeroDivisionError"),
        ("import sys\nsys.exit('no key')\n", r"skill\.py:2: SystemExit: no key"),
        ("import helper\n", r"skill\.py:1: .*from \. import helper"),
        ("from . import helper\n", r"helper\.py:2: NameError"),
        (CODE.format(name="My Shop", result=1), r"skill\.py:3: .*lower-case"),
        (SHOP.replace('"read"', '"low"'), r"skill\.py:5: .*risk is one of"),
        (CODE.format(name="calc", result=1), "two skills are called calc"),
        (SHOP.replace('"read"', '"read", approval=True'), r"skill\.py:5: .*must be a function"),
        (SHOP.replace('"read"', '"read", cost=lambda ctx, amont: 1'), "cost rule of shop.status takes ctx"),
        (SHOP.replace('"read"', '"read", name="shop.status"'), "a tool's name is"),
        (SHOP.replace('"read"', '"read", timeout=0'), "timeout is"),
        (SHOP.replace('"shop"', '"shop", settings=dict'), r"skill\.py:3: .*BaseModel"),
        (SHOP + "@skill.after()\ndef log(ctx, call): ...", r"skill\.py:9: .*\(ctx, call, result\)"),
        (SHOP + "@skill.on_wake\ndef nudge(ctx): ...", r"must take \(ctx, key, value\)"),
        ("x = 1\n", "neither a Skill nor an intents file"),
    ],
)
async def test_a_mistake_in_code_names_its_file_and_line(load, tmp_path, code, cause):
    with pytest.raises(SetupError, match=cause) as caught:
        await load(write(tmp_path / "shop", skill_py=code, helper_py="\nnope\n"), builtin="calc")
    assert "\n" not in str(caught.value)


async def test_help_describes_only_what_is_on(load, skill_folder):
    hours = skill_folder(
        name="hours",
        en="intents: [{name: hours.ask, patterns: ['[your] (hours|times [open]) on {day}'], reply: Nine.}]",
    )
    chat = await load(hours, builtin="Help, calc")
    lines = (await chat.say("help")).reply.splitlines()
    assert lines[1:] == [f"• {chat.assistant.host.describe('en')['calc']}", "• hours: “your hours on …”"]
    assert (await chat.say("flip a coin")).path == "agent"
    assert (await chat.say("/help")).reply.endswith("Also: /household, /settings.")


async def test_a_bot_with_no_skills_still_answers(load):
    chat = await load()
    for text in ("what is 2 + 2", "undo"):
        assert "No language model is connected" in (await chat.say(text)).reply
