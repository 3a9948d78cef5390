import codecs

import pytest

from bot.config.environment import SetupError

FILE = """intents:
  - name: hours.ask
    patterns: ["opening hours"]
    reply: 12:30
  - name: dogs.ask
    patterns: ["are dogs allowed"]
    reply: no
  - name: table.book
    patterns: ["a table for {guests:number}"]
    reply: "Café for {{ guests }}."
  - name: dozen.count
    patterns: ["a gross"]
    tool: calc.evaluate
    arguments: {expression: 12 * 12}
    reply: "That is {{ value }}."
"""
OFF = 'replies: {weather.busy: "Later.", calc.timeout: "Too slow."}'


@pytest.mark.parametrize("name", ["cafe.yaml", "hr.YML"])
async def test_intents_need_no_python(load, tmp_path, name):
    (tmp_path / name).write_bytes(codecs.BOM_UTF8 + FILE.replace("\n", "\r\n").encode())
    chat = await load(tmp_path / name, builtin="calc")
    texts = ("Opening hours?", "are dogs allowed", "a table for four", "a gross")
    assert [(await chat.say(text)).reply for text in texts] == ["12:30", "no", "Café for 4.", "That is 144."]


async def test_any_reply_can_be_overridden_in_each_language(load, skill_folder):
    folder = skill_folder(
        en='replies: {calc.evaluate: "Voilà: {{ expression }}", model.none: Ask the desk.}',
        zh="replies: {calc.division_by_zero: 除不了。}",
        off=OFF,
    )
    chat = await load(folder, builtin="calc")
    texts = ("what is 2 + 3", "who won the match", "1除以0等于多少")
    assert [(await chat.say(text)).reply for text in texts] == ["Voilà: 2 + 3", "Ask the desk.", "除不了。"]
    assert "Voilà" not in (await chat.say("2加3等于多少")).reply


async def test_an_override_that_fails_gives_way_to_the_original(load, skill_folder, caplog):
    chat = await load(skill_folder(en='replies: {calc.evaluate: "{{ totl }}"}'), builtin="calc")
    assert "5" in (await chat.say("what is 2 + 3")).reply
    assert "totl" in caplog.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("replies:\n  turn.canceled: Halted.", "no reply turn.canceled .*did you mean turn.cancelled"),
        ("replies:\n  calc.evalute: x", "did you mean calc.evaluate"),
        ("replies:\n  weather.bussy: x", "no reply weather.bussy"),
        ('replies:\n  calc.evaluate: "{{ result"', "not a valid template"),
        ('replies:\n  calc.evaluate: "{{ result | nubmer }}"', "nubmer"),
        ("intents:\n  - {name: a.b, patterns: [x]}", "needs a reply or a tool"),
        ("intents:\n  - {name: a.b, patterns: [x], tool: calc.evalute}", "did you mean calc.evaluate"),
        ("intents:\n  - {name: a.b, patterns: [x], tool: calc.evaluate}", "needs expression"),
        ("intents:\n  - {name: a.b, patterns: ['x {y}'], tool: calc.evaluate}", "no parameter y"),
        ("intents:\n  - {name: a.b, patterns: ['x {city}'], reply: '{{ cty }}'}", "did you mean city"),
    ],
)
async def test_a_mistake_in_a_file_names_its_line(load, skill_folder, text, cause):
    with pytest.raises(SetupError, match=rf"en\.yaml:2: .*{cause}"):
        await load(skill_folder(en=text), builtin="calc")


async def test_code_may_have_any_keys_but_a_near_miss_is_pointed_out(load, skill_folder, caplog):
    code = '''
        from offhand import Context, Skill
        skill = Skill("orders")
        @skill.tool(risk="read")
        async def status(ctx: Context) -> None:
            """Look it up."""
    '''
    await load(skill_folder(code, en="replies: {orders.lost: a, footer: b, orders.statsu: c}"))
    (warning,) = caplog.messages
    assert warning.endswith("orders.statsu; did you mean orders.status?")
