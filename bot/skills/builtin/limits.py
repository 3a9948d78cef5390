"""Bounds on what skills store. They stay out of the schemas, which each model call pays for."""

from offhand import ToolError


def short(text: str, most: int) -> str:
    """The text on one line."""
    line = " ".join(text.split())
    if len(line) > most:
        raise ToolError(f"the text has {len(line)} characters, and the most is {most}", code="too_long")
    return line
