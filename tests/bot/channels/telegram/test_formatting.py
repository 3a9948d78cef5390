from collections import Counter

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from bot.channels.telegram.markdown import from_markdown
from bot.channels.telegram.styled import Styled, sendable, split
from tests.support.bot_api import covered
from tests.support.bot_api_rules import content

seeded = settings(derandomize=True, deadline=None, max_examples=120, suppress_health_check=list(HealthCheck))
PIECES = ["**", "*", "_", "__", "`", "```", "```py\n", "~~", "\n", "\n\n", " ", "> ", "- ", "1. ", "# ", "|"]
PIECES += ["|a|b|\n|-|-|\n", "[t](https://a.example/x)", "[t](x y)", "![", "](", "<b>", "\\", "&amp;", "---"]
PIECES += [
    "😀",
    "👩‍👩‍👧",
    "e\u0301",
    "汉字。",
    "word ",
    "**b** ",
    "`c` ",
    "\ud83d",
    "\0",
    "\r",
    "\t",
    "[1]: x",
]
piece = st.sampled_from(PIECES) | st.text(max_size=8)
replies = st.lists(st.tuples(piece, st.sampled_from([1, 1, 1, 1, 2, 130, 900])), max_size=14).map(
    lambda runs: "".join(
        text * (times if text.strip("*_`[]()!>-~ 1.") else min(times, 30)) for text, times in runs
    )
)


def accepted(styled):
    """Its parts as Telegram keeps them. Raises if it would refuse one."""
    parts = [{"text": part.text, "entities": part.entities()} for part in split(styled)]
    assert [content(part).get("entities", []) for part in parts] == [part["entities"] for part in parts]
    return parts


def styles(source):
    parts = accepted(from_markdown(source))
    return [(one["type"], covered(part, one)) for part in parts for one in part["entities"]]


def solid(text):
    return "".join(text.split())


@seeded
@given(replies)
@example("a" + " " * 9000 + "b")
@example("e" + "\u0301" * 9000)
def test_any_reply_splits_into_accepted_parts_with_nothing_lost(source):
    styled = from_markdown(source)
    for form in (styled, styled.plain(), Styled(source)):
        assert solid("".join(part["text"] for part in accepted(form))) == solid(sendable(form.text))
    parts = accepted(styled)
    shown = "".join(
        part["text"] + str([e.get("url") or e.get("language") for e in part["entities"]]) for part in parts
    )
    details = "".join(detail for span in styled.spans for detail in span.details.values())
    assert not Counter(filter(str.isalnum, source)) - Counter(shown + details)
    for kind in {span.type for span in styled.spans}:  # What was formatted still is.
        before = "".join(styled.text[span.start : span.end] for span in styled.spans if span.type == kind)
        after = "".join(covered(part, e) for part in parts for e in part["entities"] if e["type"] == kind)
        assert solid(after) == solid(before)


@pytest.mark.parametrize(
    "text",
    [
        "parse_mode and snake_case_name",
        "List<int> and <div>a block</div>",
        "2*3*4 and 2**3 + 4**2",
        "!" * 4096,
        "__init__.py in src/*/*.py",
        r"C:\Users\.config\new and \(x\)",
        "handlers[kind](job) costs $5 &amp; $6",
        "[1]: https://a.example/source",
        "a | b\n-|-\n1 | 2 | surplus",
        "    indented",
    ],
)
def test_shown_as_written(text):
    [part] = accepted(from_markdown(text))
    assert (part["text"].strip(), part["entities"]) == (text.strip(), [])


def test_markdown_shows_properly():
    source = (
        "# 😀 Title\n\n**bold** *it* ~~no~~ `a<b` [site](https://a.example/x) 这是**重点**吗\n\n> said\n\n"
    )
    source += "3. three\n4. four\n   - inner\n\n```python\nif a:\n    b()\n```"
    assert styles(source) == [
        ("bold", "😀 Title"),
        ("bold", "bold"),
        ("italic", "it"),
        ("strikethrough", "no"),
        ("code", "a<b"),
        ("text_link", "site"),
        ("bold", "重点"),
        ("blockquote", "said"),
        ("pre", "if a:\n    b()"),
    ]
    assert "3. three\n4. four\n    • inner" in from_markdown(source).text
    assert "site (https://a.example/x)" in from_markdown(source).plain().text


def test_a_table_lines_up():
    table = "| City | °C |\n|---|--:|\n| 北京 | **-3** |\n| Rio de Janeiro | 30 |"
    lines = ["City           | °C", "---------------+---", "北京           | -3", "Rio de Janeiro | 30"]
    assert styles(table) == [("pre", "\n".join(lines))]


@pytest.mark.parametrize(
    ("kind", "marked"),
    [("pre", "\n```\n{}\n```"), ("bold", "**{}**"), ("text_link", "[{}](https://a.example)")],
)
def test_what_straddles_the_limit_moves_whole(kind, marked):
    inner = "Some words. " * 30 + "end"
    assert styles("word " * 800 + marked.format(inner)) == [(kind, inner)]


def test_a_long_code_block_is_cut_between_lines_and_stays_code():
    lines = [f"    line_{number} = {number}" for number in range(600)]
    found = styles("```py\n" + "\n".join(lines) + "\n```")
    assert len(found) > 2
    assert [line for _, code in found for line in code.split("\n")] == lines


def test_many_entities_and_joined_emoji_survive():
    assert styles("**b** " * 250) == [("bold", "b")] * 250
    assert all(not part["text"].replace("👩‍👩‍👧", "") for part in accepted(Styled("👩‍👩‍👧" * 700 + "")))
