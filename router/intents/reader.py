"""Reads and checks an intents file."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from languages import language as pack_of
from router.intents.document import load
from router.intents.marks import MARK, fault_in
from router.intents.model import TYPED_BY_NAME, Intent, IntentFile, Slot
from router.intents.nodes import Mistake, Node, mistakes_in, suggest
from router.patterns.graph import compile_pattern
from router.patterns.syntax import certain, holes, parse
from router.slots import slot_type
from router.text.lexicon import lexicon

_FILE_KEYS = ("language", "description", "intents", "background", "replies")
_INTENT_KEYS = (
    "name",
    "tool",
    "arguments",
    "slots",
    "patterns",
    "examples",
    "precision",
    "reply",
    "strict",
    "follows",
    "yields",
    "offer",
)
_INHERITED = ("tool", "arguments", "precision", "strict", "follows", "yields")
_NUMBER_OPTIONS = ("min", "max", "max_words")
_FLAG_OPTIONS = (
    "integer",
    "repeats",
    "bare_duration",
    "morning",
    "existing",
    "money",
    "parts",
    "past",
    "zones",
    "local",
    "search",
)
_TEXT_OPTIONS = ("pattern", "region", "currency")
_OPTIONS = ("values", *_NUMBER_OPTIONS, *_FLAG_OPTIONS, *_TEXT_OPTIONS)
_SLOT_KEYS = ("type", "required", "ask", "after", "before", "carry", "excludes", *_OPTIONS)
_LEAST_MARKS = 3


def parse_intents(
    text: str, source: str, language: str | None = None, originals: Mapping[str, Intent] | None = None
) -> IntentFile:
    """`source` names the file in errors; `language` applies unless the file gives its own.

    With `originals` the file is a translation, whose intents take from those whatever they leave out.
    """
    with mistakes_in(source):
        return intents_of(load(text, source), source, language, originals)


def intents_of(
    root: Node, source: str, language: str | None, originals: Mapping[str, Intent] | None
) -> IntentFile:
    if not isinstance(root.value, dict):
        raise Mistake(root.line, "the file must start with 'intents:', 'replies:' or 'background:'")
    fields = root.fields("the file", _FILE_KEYS)
    if "language" in fields:
        language = _language(fields["language"])
    intents: dict[str, Intent] = {}
    for node in _items(fields, "intents"):
        intent = _intent(node, source, language, originals)
        if first := intents.get(intent.name):
            raise Mistake(intent.line, f"intent '{intent.name}' is also on line {first.line}; merge the two")
        intents[intent.name] = intent
    replies = fields["replies"].mapping("'replies'") if "replies" in fields else {}
    return IntentFile(
        language=language,
        description=_text(fields, "description"),
        intents=tuple(intents.values()),
        background=tuple(node.text("a background message") for node in _items(fields, "background")),
        replies={key: node.text(f"reply '{key}'") for key, node in replies.items()},
        lines={name: i.line for name, i in intents.items()} | {k: n.key_line for k, n in replies.items()},
    )


def _items(fields: dict[str, Node], key: str) -> list[Node]:
    return fields[key].items() if key in fields else []


def _text(fields: dict[str, Node], key: str) -> str | None:
    return fields[key].text(f"'{key}'") if key in fields else None


def _language(node: Node) -> str:
    if found := re.fullmatch(r"([a-z]{2,3})(?:[-_]\w+)*", node.text("'language'").strip().lower()):
        return found[1]
    raise Mistake(node.line, f"'language' must be a code such as en or zh, not '{node.value}'")


def _intent(node: Node, source: str, language: str | None, originals: Mapping[str, Intent] | None) -> Intent:
    fields = node.fields("an intent", _INTENT_KEYS)
    if "name" not in fields:
        raise Mistake(node.line, "this intent has no 'name'")
    declared = fields["slots"].mapping("'slots'") if "slots" in fields else {}
    called = fields["name"].text("'name'").strip()
    original = (originals or {}).get(called)
    if originals is not None and original is None and "tool" not in fields and "reply" not in fields:
        raise Mistake(node.line, f"there is no intent '{called}' to translate; {suggest(called, originals)}")
    # English values such as "todo" may be other words in another language of the same script.
    same_script = pack_of(language).traits.script == "Latin"
    slots = dict(original.slots) if original else {}
    slots |= {name: _slot(name, value, slots.get(name), same_script) for name, value in declared.items()}
    slots |= _inline_slots(_items(fields, "patterns"), slots, originals is None)
    written = [pair for example in _items(fields, "examples") for pair in _examples(example)]
    examples = tuple(text for text, _ in written)
    if written and "follows" in fields:
        raise Mistake(written[0][1], "an intent with 'follows' goes by its patterns, and takes no examples")
    slots |= _marked_slots(examples, slots)
    among_marked = any(name in slots for text in examples for _, name in MARK.findall(text))
    for text, line in written:
        if fault := fault_in(text, among_marked):
            raise Mistake(line, f"example '{text[:60]}': {fault}; write [words](slot)")
    for name in (name for slot in slots.values() for name in slot.excludes if name not in slots):
        raise Mistake(fields["slots"].line, f"'excludes' names no slot '{name}'; {suggest(name, slots)}")
    arguments = fields["arguments"].mapping("'arguments'") if "arguments" in fields else {}
    intent = Intent(
        name=called,
        language=language,
        tool=_text(fields, "tool") or "",
        arguments={name: value.plain() for name, value in arguments.items()},
        slots=slots,
        patterns=tuple(pattern.text("a pattern") for pattern in _items(fields, "patterns")),
        examples=examples,
        precision=_precision(fields["precision"]) if "precision" in fields else None,
        reply=_text(fields, "reply"),
        strict=fields["strict"].flag("'strict'") if "strict" in fields else bool(slots) or "tool" in fields,
        yields="yields" in fields and fields["yields"].flag("'yields'"),
        follows=tuple(name.text("an intent's name") for name in _items(fields, "follows")),
        offer=_text(fields, "offer"),
        source=source,
        line=fields["name"].line,
    )
    inherited = {key: getattr(original, key) for key in _INHERITED if original and key not in fields}
    return replace(intent, **inherited) if inherited else intent


def _examples(node: Node) -> list[tuple[str, int]]:
    """With their lines. Rasa's files list them in a block of text."""
    lines = (text := node.text("an example")).strip().splitlines()
    if len(lines) > 1 and all(line.startswith("- ") for line in lines if line):
        return [(line[2:].strip(), node.line + at) for at, line in enumerate(lines, 1) if line]
    return [(text, node.line)]


def _precision(node: Node) -> float:
    if not 0 < (precision := node.number("'precision'")) <= 1:
        raise Mistake(node.line, f"'precision' must be above 0 and at most 1, such as 0.99, not {precision}")
    return precision


def _slot(name: str, node: Node, original: Slot | None, translated: bool) -> Slot:
    if isinstance(node.value, str):
        return _checked(Slot(name, "text" if node.null else node.value), node.line)
    fields = node.fields(f"slot '{name}'", _SLOT_KEYS)
    options: dict[str, Any] = {
        key: fields[key].number(f"'{key}'") for key in _NUMBER_OPTIONS if key in fields
    }
    options |= {key: fields[key].flag(f"'{key}'") for key in _FLAG_OPTIONS if key in fields}
    options |= {key: fields[key].text(f"'{key}'") for key in _TEXT_OPTIONS if key in fields}
    if values := fields.get("values"):
        options["values"] = (
            {value: list(synonyms.texts("a synonym")) for value, synonyms in values.value.items()}
            if isinstance(values.value, dict)
            else list(values.texts("a value"))
        )
    slot = Slot(
        name,
        type=_text(fields, "type") or ("choice" if values else "regex" if "pattern" in options else "text"),
        options=options,
        required="required" not in fields or fields["required"].flag("'required'"),
        ask=_text(fields, "ask"),
        after=tuple(cue.text("a cue") for cue in _items(fields, "after")),
        before=tuple(cue.text("a cue") for cue in _items(fields, "before")),
        carry="carry" in fields and fields["carry"].flag("'carry'"),
        excludes=tuple(other.text("a slot's name") for other in _items(fields, "excludes")),
    )
    if original and "type" not in fields:
        given = {key: getattr(slot, key) for key in fields.keys() - {*_OPTIONS}}
        options |= {"translated": True} if values and translated else {}
        slot = replace(original, options={**original.options, **options}, **given)
    return _checked(slot, fields.get("type", node).line)


def _checked(slot: Slot, line: int) -> Slot:
    try:
        if not slot.custom:
            slot_type(slot.type, **slot.options)
        elif slot.options:
            raise ValueError(f"a skill's own type has no option {min(slot.options)!r}")
    except ValueError as error:
        raise Mistake(line, f"slot '{slot.name}': {error}") from None
    return slot


def _marked_slots(examples: tuple[str, ...], declared: dict[str, Slot]) -> dict[str, Slot]:
    """The slots that only marks name. It takes several, as one "[guide](link)" may be just text."""
    counts = Counter(name for text in examples for name in dict.fromkeys(n for _, n in MARK.findall(text)))
    return {
        name: Slot(
            name, name if name in TYPED_BY_NAME else "text", required=count == len(examples), implied=True
        )
        for name, count in counts.items()
        if name not in declared and count >= _LEAST_MARKS
    }


def _inline_slots(patterns: list[Node], declared: dict[str, Slot], compiled: bool) -> dict[str, Slot]:
    """The slots that only patterns name. One is required if no pattern can do without it."""
    types = {name: slot.type for name, slot in declared.items()}
    lines: dict[str, int] = {}
    filled = []
    for node in patterns:
        pattern = node.text("a pattern")
        try:
            tree = parse(pattern)
            if compiled:  # A translation's are not, until its language is written.
                compile_pattern(pattern, lexicon(None).words)
            elif not any(char.isalnum() or not char.isascii() for char in pattern):
                raise ValueError("it has no words")
        except ValueError as error:
            raise Mistake(node.line, f"pattern '{pattern[:60]}': {error}") from None
        filled.append(certain(tree))
        for hole in holes(tree):
            if hole.name not in types:
                lines[hole.name] = node.line
            if hole.type and types.setdefault(hole.name, hole.type) != hole.type:
                raise Mistake(node.line, f"slot '{hole.name}' is already of type {types[hole.name]}")
    types = {name: name for name in TYPED_BY_NAME} | types
    return {
        name: _checked(Slot(name, types.get(name, "text"), required=all(name in f for f in filled)), line)
        for name, line in lines.items()
    }
