"""Which of the agent's calls could be made again as they are, with no model to choose them."""

import re
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from agent.model.completion import compact
from agent.tools.checks import decoded
from agent.tools.observation import Call
from agent.tools.selection import FIND
from agent.tools.sources import supplied
from bot.skills.builtin.routine.records import Kept

MOST_KEPT = 8
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def keepable(calls: Mapping[str, Call], request: str, today: date) -> Kept | None:
    """None unless all were reads that worked, and no argument came from another's result."""
    made = {key: call for key, call in calls.items() if call.tool != FIND}
    if not 0 < len(made) <= MOST_KEPT:
        return None
    first_step = min(made).partition(".")[0]
    # Another day may be "Friday" or a birthday, and nothing shows whether it should move.
    near = {str(today + timedelta(days)) for days in (-1, 0, 1)}
    for key, call in made.items():
        dates = set(_DATE.findall(compact(call.arguments)))
        fixed = key.startswith(f"{first_step}.") or supplied(call.arguments, [request, *dates], ())
        if call.writes or not (call.seen.ok and fixed and dates <= near) or any(map(request.count, dates)):
            return None
    return Kept(day=today, calls=[(call.tool, call.arguments) for call in made.values()])


def calls_on(kept: Kept, today: date) -> list[tuple[str, Any]]:
    """With their dates moved along."""

    def moved(day: re.Match[str]) -> str:
        return str(date.fromisoformat(day[0]) + (today - kept.day))

    return [(tool, decoded(_DATE.sub(moved, compact(arguments)))) for tool, arguments in kept.calls]
