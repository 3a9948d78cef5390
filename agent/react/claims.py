"""Catching a reply that says something was done when nothing was.

These are rules of thumb over each language's wording. In doubt, the reply goes out.
"""

import re
from collections.abc import Sequence

from agent.tools.observation import Call
from languages import enabled, rule

_QUOTED = re.compile(r"```.*?```|\"[^\"\n]*\"|„[^“\n]*“|“[^”\n]*”|«[^»\n]*»|^>.*?$", re.DOTALL | re.MULTILINE)
_STATEMENT = re.compile(r"([^.!?。！？\n]+)([?？]?)")


def unsupported(reply: str, goal: str, calls: Sequence[Call], did_before: bool) -> bool:
    """Whether the reply claims a change that no call's result shows."""
    reply = _QUOTED.sub("", reply[:4_000])
    worked = {call.tool for call in calls if call.seen.ok}
    failed = [call.tool for call in calls if call.writes and call.tool not in worked]
    # Each language is tried alone, since one's word of doubt may be a plain word in another.
    claiming = [code for code in enabled() if _claims(reply, code, failed)]
    if failed:
        return any(not rule("owns_up", code).search(reply) for code in claiming)
    if not claiming or any(call.seen.changed for call in calls) or rule("only_words").search(goal):
        return False
    # A question may be answered with what was done earlier, or by someone else.
    answers = _is_only(rule("go_ahead"), goal) and not (did_before or worked)
    return answers or bool(rule("order").search(goal.strip()))


def _claims(reply: str, code: str, failed: Sequence[str]) -> bool:
    claims = [rule("claim", code), *([_success_of(failed, code)] if failed else [])]
    statements = (text.strip(" *_") for text, asks in _STATEMENT.findall(reply) if not asks)
    return _is_only(rule("bare_claim", code), reply) or any(
        claim.search(text) and not rule("hedge", code).search(text) for text in statements for claim in claims
    )


def _success_of(tools: Sequence[str], code: str) -> re.Pattern[str]:
    """A skill's own verbs are in its tools' names: "your bike has been rented", after bikes.rent failed."""
    words = (word for tool in tools for word in re.findall("[a-z]{3,}", tool.partition(".")[2].lower()))
    verbs = "|".join(word.rstrip("ey") for word in words) or "(?!)"
    return re.compile(rule("success", code).pattern.replace("{verbs}", verbs), re.IGNORECASE)


def _is_only(wording: re.Pattern[str], text: str) -> bool:
    return bool(re.fullmatch(rf"\W*(?:{wording.pattern})\W*", text, re.IGNORECASE))
