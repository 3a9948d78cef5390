"""A model's Markdown as a tree of elements. The page builds them itself, so it never parses HTML."""

import re
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

Node = str | list[Any]  # A text, or [tag, attributes, *children].
_LINK = re.compile(r"https?://|mailto:|tel:", re.IGNORECASE)
_DEEPEST = 40  # The parser limits nested blocks, but not nested emphasis.


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("js-default")  # Tables and strikethrough, and no raw HTML.


def tree(text: str) -> list[Node]:
    return _nodes(_parser().parse(text))


def _nodes(tokens: "list[Token]") -> list[Node]:
    stack: list[list[Node]] = [[]]
    for token in tokens:
        if token.nesting < 0:
            stack.pop()
        elif token.nesting == 0:
            stack[-1] += _leaf(token)
        elif len(stack) < _DEEPEST and (element := _element(token)):
            stack[-1].append(element)
            stack.append(element)
        else:
            stack.append(stack[-1])  # Its content is kept.
    return stack[0]


def _element(token: "Token") -> list[Any] | None:
    if token.tag == "a":
        return ["a", {"href": href}] if _LINK.match(href := str(token.attrs["href"])) else None
    attributes = {"start": token.attrs["start"]} if "start" in token.attrs else {}
    if style := token.attrs.get("style"):
        attributes["class"] = str(style).removeprefix("text-align:")
    return None if token.hidden else [token.tag, attributes]


def _leaf(token: "Token") -> list[Node]:
    match token.type:
        case "inline":
            return _nodes(token.children or [])
        case "fence" | "code_block":
            return [["pre", {}, ["code", {}, token.content.removesuffix("\n")]]]
        case "code_inline":
            return [["code", {}, token.content]]
        case "softbreak" | "hardbreak" | "hr":
            return [[token.tag, {}]]
        case "image" if _LINK.match(source := str(token.attrs["src"])):
            # Loading it would tell its host whatever a model was talked into putting in the address.
            return [["a", {"href": source}, token.content or source]]
    return [token.content] if token.content else []
