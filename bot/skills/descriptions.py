"""What `help` says of a skill or a file."""

import re
from collections.abc import Callable

from bot.skills.sources import Source
from router import Intent
from router.intents.marks import unmarked


def description(source: Source, offered: Callable[[Intent], bool]) -> dict[str | None, str]:
    """By language. If its files give none, it is made of its `offered` intents, or else of its tools."""
    files = source.files.values()
    texts = {file.language: file.description for file in files if file.description}
    samples = {
        intent.name: f"“{sample(intent)}”"
        for file in reversed(files)
        for intent in file.intents
        if (intent.examples or intent.patterns) and offered(intent)
    }
    tools = [tool.description for skill in source.skills for tool in skill._tools.values()]
    if texts or not (samples or tools):
        return texts
    return {None: f"{source.name}: {', '.join(list(samples.values())[:5]) or ' '.join(tools[:3])}"}


def sample(intent: Intent) -> str:
    """Something to say: "(find|track) [my] order {id}" gives "find my order …"."""
    if intent.examples:
        return unmarked(intent.examples[0])
    text, groups = re.sub(r"\{[^}]*\}", "…", intent.patterns[0]), 1
    while groups:
        text, groups = re.subn(r"[(\[]([^|()\[\]]*)[^()\[\]]*[)\]]", r"\1", text)
    return " ".join(text.split())
