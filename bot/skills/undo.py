"""The tool behind "undo"."""

from agent.tools.context import Context
from agent.tools.parameters import TypedParameters
from agent.tools.tool import Tool
from agent.tools.undo import undo
from memory.store import Document


async def _last(ctx: Context, turn: str | None = None) -> dict[str, list[Document]]:
    return {"undone": await undo(ctx, turn)}


UNDO_TOOL = Tool(
    name="undo.last",
    description="Take back the user's last change to reminders, lists, notes or the like.",
    function=_last,
    parameters=TypedParameters(_last),
    risk="write",
    repeatable=True,
)
