"""Rasa's YAML training data, versions 2 and 3."""

from collections.abc import Iterator, Mapping

from router.intents.imported import Import, Listing, Place
from router.intents.model import IntentFile
from router.intents.nodes import Node, mistakes_in

_SIGNS = ("nlu", "stories", "rules", "responses")  # No intents file has one of these keys.
_KINDS = ("intent", "synonym", "regex", "lookup")


def is_rasa(root: Node) -> bool:
    return isinstance(root.value, dict) and any(key in root.value for key in _SIGNS)


def read_rasa(roots: Mapping[str, Node], language: str | None = None) -> dict[str, IntentFile]:
    """The files are read together, since one may hold the lookups or responses for another's intents."""
    gathered, names = Import(), set[str | None]()
    for source, root in roots.items():
        with mistakes_in(source):
            for key, node in root.mapping("the file").items():
                if key == "nlu":
                    names.update(name for item in node.items() for name in _add(gathered, item, source))
                elif key not in ("version", "responses"):
                    gathered.note(Place(source, node.key_line), f"'{key}' is not used")
    for source, root in roots.items():
        with mistakes_in(source):
            if (responses := root.mapping("the file").get("responses")) and not responses.null:
                _add_responses(gathered, responses, source, names)
    return gathered.files(roots, language)


def _add(gathered: Import, item: Node, source: str) -> list[str | None]:
    """Gives the intent of each example."""
    fields, place = item.mapping("an item of 'nlu'"), Place(source, item.line)
    kind = next((kind for kind in _KINDS if kind in fields), None)
    if kind is None:
        gathered.note(place, f"an item with none of {', '.join(_KINDS)} is left out")
        return []
    name = fields[kind].text(f"'{kind}'").strip()
    for key in sorted(fields.keys() - {kind, "examples"}):
        gathered.note(Place(source, fields[key].key_line), f"'{key}' is not used")
    examples = list(_examples(gathered, fields["examples"], source)) if "examples" in fields else []
    if not examples:
        gathered.note(place, f"the {kind} {name} is left out, as it has no examples")
    elif kind == "intent":
        return [gathered.add(name, text, at) for text, at in examples]
    else:
        listings = {"synonym": gathered.synonyms, "regex": gathered.regexes, "lookup": gathered.lookups}[kind]
        listings.setdefault(name, Listing(place)).values += (text for text, _ in examples)
    return []


def _examples(gathered: Import, node: Node, source: str) -> Iterator[tuple[str, Place]]:
    """They are a block of lines that begin with a dash, or a list."""
    if isinstance(node.value, str):
        for number, line in enumerate(map(str.strip, node.value.split("\n")), node.line + 1):
            if line.startswith("-") and line[1:].strip():
                yield line[1:].strip(), Place(source, number)
            elif line.strip("-") and not (line.startswith("#") or node.null):
                gathered.note(Place(source, number), "a line that does not begin with '- ' is left out")
        return
    for item in node.items():
        fields = item.value if isinstance(item.value, dict) and "text" in item.value else {"text": item}
        for key in sorted(fields.keys() - {"text"}):
            gathered.note(Place(source, fields[key].key_line), f"'{key}' is not used")
        yield fields["text"].text("an example").strip(), Place(source, item.line)


def _add_responses(gathered: Import, responses: Node, source: str, intents: set[str | None]) -> None:
    """Only a retrieval intent, such as faq/hours, names its response. For others a story or rule does."""
    for key, node in responses.mapping("'responses'").items():
        name, place = key.removeprefix("utter_"), Place(source, node.key_line)
        if "/" not in name or name not in intents:
            gathered.note(place, "a response that belongs to no retrieval intent is not used")
            continue
        variations = [one.mapping("a response") for one in node.items()]
        texts = [one["text"] for one in variations if "text" in one and not {"condition", "channel"} & {*one}]
        plain = [text for one in texts if "{" not in (text := one.text("a response").strip())]
        if not plain:
            gathered.note(place, f"{key} is not used, as it has no text without a condition or a variable")
            continue
        gathered.replies[name] = plain[0]
        if len(variations) > 1 or len(variations[0]) > 1:
            gathered.note(place, "of a response, only the first plain text is used")
