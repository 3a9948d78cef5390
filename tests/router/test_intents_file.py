import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from router import IntentsError, parse_intents
from router.intents import document

FILE = """\
language: zh-CN
description: Opening hours
intents:
  - name: hours.ask
    patterns: opening hours
    examples: [no, 12:30, 007, 1e3, null, 几点开门]
    arguments: {day: 01, open: yes, doors: [1, 2]}
    precision: 0.995
    reply: off
background: who won
replies:
  hours.closed: Café closed
"""


def load(text, source="f.yaml"):
    return parse_intents(text, source)


def test_scalars_stay_text_and_a_lone_string_is_a_list():
    file = load(FILE)
    (intent,) = file.intents
    assert intent.examples == ("no", "12:30", "007", "1e3", "null", "几点开门")
    assert intent.arguments == {"day": "01", "open": "yes", "doors": ["1", "2"]}
    assert (intent.patterns, intent.reply, intent.precision) == (("opening hours",), "off", 0.995)
    assert (intent.tool, intent.language, intent.strict) == ("hours.ask", "zh", False)
    assert file.background == ("who won",)
    assert (file.line_of("hours.ask"), file.line_of("hours.closed")) == (4, 12)


def test_json_with_tabs_and_escaped_emoji():
    text = json.dumps({"intents": [{"name": "a", "examples": ["hi 😀", 7], "reply": None}]}, indent="\t")
    (intent,) = load(text, "f.json").intents
    assert (intent.examples, intent.reply, intent.line) == (("hi 😀", "7"), None, 4)
    with pytest.raises(IntentsError, match=r"^f\.json:2: not valid JSON"):
        load('{"intents":\n [1,]}', "f.json")


@pytest.mark.parametrize(
    ("source", "text"), [("f.yaml", "['1', 1, &a \"no\", no, *a]"), ("f.json", '["1", 1, "no", true, ""]')]
)
def test_a_node_knows_whether_it_was_quoted(source, text):
    nodes = document.load(text, source).value
    assert [node.quoted for node in nodes] == [True, False, True, False, True]


def test_replies_or_background_alone_are_a_file():
    assert load("replies: {a: b}").replies == {"a": "b"}
    assert load("background: [a]").intents == ()


def test_slots_declared_inline_and_by_alias():
    first, second = load("""
intents:
  - {name: a, slots: &shared {n: {type: number, min: 1, integer: yes, ask: How many}}}
  - {name: b, slots: {<<: *shared}, patterns: ["take {n} {what} [on {day:date}]"]}
""").intents
    assert first.slots["n"].options == {"min": 1, "integer": True}
    assert first.strict
    found = {name: (slot.type, slot.required) for name, slot in second.slots.items()}
    assert found == {"n": ("number", True), "what": ("text", True), "day": ("date", False)}


HEAD = "intents:\n  - name: a\n"
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("", 1, "empty"),
        ("- name: a", 1, "must start with"),
        (HEAD + "    exmples: [a]", 3, "did you mean 'examples'"),
        (HEAD + "    reply: a\n    reply: b", 4, "also on line 3"),
        (HEAD + "  - name: a", 3, "also on line 2"),
        (HEAD + "  - examples: [a]", 3, "no 'name'"),
        (HEAD + "\texamples: [a]", 3, "tab"),
        ("```yaml\n" + HEAD + "```", 1, "Markdown fence"),
        ("intents:\n  - name:\xa0a\n    reply: b", 2, "no-break space"),
        (HEAD + "    precision: 99", 3, "at most 1"),
        (HEAD + "    precision: nan", 3, "must be a number"),
        (HEAD + "    strict: perhaps", 3, "true or false"),
        (HEAD + "    slots: {n: numbr}", 3, "number"),
        (HEAD + "    slots: {n: {type: number, requird: no}}", 3, "did you mean 'required'"),
        (HEAD + "    patterns:\n      - {n} apples", 4, "quotes"),
        (HEAD + "    patterns:\n      - [please] go", 4, "quotes"),
        (HEAD + "    patterns:\n      - {n}", 4, "quotes"),
        (HEAD + "    patterns: [take {n} apples]", 3, "quotes"),
        (HEAD + "    reply: {{ name }}", 3, "quotes"),
        (HEAD + "    examples:\n      - note: buy milk", 4, "quotes"),
        (HEAD + '    reply: "open\n    examples: [a]\n', 3, "not valid YAML"),
        (HEAD + "    patterns: ['(a|b']", 3, "')' is missing"),
        (HEAD + "    patterns: ['a]']", 3, "closes nothing"),
        (HEAD + "    patterns: ['take .*']", 3, "not regular expressions"),
        (HEAD + "    patterns: ['?!']", 3, "no words"),
        (HEAD + "    patterns: ['{a b}']", 3, "{name}"),
        (HEAD + "    patterns: ['a {n:number}', 'b {n:date}']", 3, "already of type number"),
        (HEAD + f"    patterns: ['{'(' * 50}a{')' * 50}']", 3, "nested"),
        (HEAD + "---\n" + HEAD, 4, "second document"),
        pytest.param("background: " + "[" * 50 + "]" * 50, 1, "too deep", id="deep"),
        pytest.param(BOMB, 6, "aliases expand", id="bomb"),
    ],
)
def test_a_mistake_names_its_file_and_line(text, line, says):
    with pytest.raises(IntentsError) as caught:
        load(text)
    assert str(caught.value).startswith(f"f.yaml:{line}: ")
    assert says in str(caught.value)
    assert "\n" not in str(caught.value)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.integers(0, len(FILE)), st.integers(0, 9), st.text("{}[]:-&*!|>'\"\n\t \\#%a", max_size=4))
def test_a_damaged_file_loads_or_is_explained(place, cut, inserted):
    try:
        assert all(intent.name for intent in load(FILE[:place] + inserted + FILE[place + cut :]).intents)
    except IntentsError as error:
        assert str(error).startswith("f.yaml:")
