"""Adding to the system message. Many chat templates allow only one, at the start."""

from collections.abc import Sequence

from agent.model.completion import Message
from agent.model.draft import content_text


def with_instructions(messages: Sequence[Message], text: str) -> list[Message]:
    if messages and messages[0]["role"] == "system":
        text, messages = f"{content_text(messages[0]['content'])}\n\n{text}", messages[1:]
    return [{"role": "system", "content": text}, *messages]
