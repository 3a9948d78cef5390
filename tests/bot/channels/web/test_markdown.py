import json

import pytest

from bot.channels.web.markdown import tree
from tests.support.web_chat import words_of


def test_the_usual_marks():
    assert tree(
        "3. **a** `b`\n4. [c](https://example.com/?q=1)\n\n| n |\n|--:|\n| 1 |\n\n```py\n<i>\n```"
    ) == [
        [
            *("ol", {"start": 3}),
            ["li", {}, ["strong", {}, "a"], " ", ["code", {}, "b"]],
            ["li", {}, ["a", {"href": "https://example.com/?q=1"}, "c"]],
        ],
        [
            *("table", {}),
            ["thead", {}, ["tr", {}, ["th", {"class": "right"}, "n"]]],
            ["tbody", {}, ["tr", {}, ["td", {"class": "right"}, "1"]]],
        ],
        ["pre", {}, ["code", {}, "<i>"]],
    ]


@pytest.mark.parametrize(
    "text", ["List<int> and <b onclick=x>b</b>", "<script>x()</script>", "[a](javascript:x())", "<!-- a -->"]
)
def test_html_and_script_links_stay_text(text):
    assert tree(text) == [["p", {}, text]]


@pytest.mark.parametrize("target", ["/admin", "//example.com", "data:image/png;base64,AA", "blob:x"])
def test_only_whole_web_addresses_are_links(target):
    assert tree(f"[a]({target}) ![b]({target})") == [["p", {}, "a", " ", "b"]]


def test_an_image_is_a_link_and_deep_nesting_is_flattened():
    link = ["a", {"href": "https://example.com/a.png"}, "a cat"]
    assert tree("![a cat](https://example.com/a.png)") == [["p", {}, link]]
    assert words_of(json.loads(json.dumps(tree("*" * 4_000 + "a" + "*" * 4_000)))) == "a"
