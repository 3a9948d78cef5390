"""Catching a reply that says something was done when nothing was."""

import re
from collections.abc import Sequence

from agent.tools.observation import Call

_DONE = (
    "set|scheduled|added|created|saved|deleted|removed|cancell?ed|updated|sent|booked|refunded|issued|"
    "snoozed|cleared|ordered|processed|transferred"
)
_THING = (
    "reminder|timer|alarm|note|list|item|task|event|meeting|appointment|profile|time ?zone|"
    "refund|order|booking|payment|message|e-?mail|file"
)
_CLAIM = re.compile(
    # "Reminder set", "Your refund has been issued"
    rf"(?:^|[.!,:\n—-]\s*|\b(?:your|the|that) )(?:\w+ )?(?:{_THING})s?(?: for [\w: ]{{1,20}}?)? "
    rf"(?:(?:is|are) now |(?:has|have) (?:now )?been )(?:successfully )?(?:{_DONE})\b"
    rf"|(?:^|[.!,:\n—-]\s*|\byour )(?:{_THING})s? (?:is |was )?(?:all )?(?:{_DONE})"
    r"(?: for| to| at|[.!,:]|\s*$)"
    # "I've added milk to your list"
    rf"|(?:\bI(?:['’]ve| have)? |^|[.!,—-]\s*)(?:just |now |successfully )?(?!set )(?:{_DONE})\b"
    rf"[^.!?\n]{{0,60}}?\b(?:{_THING})"
    rf"|\bI(?:['’]ve| have)? (?:just |now )?set\b[^.!?\n]{{0,60}}?\b(?:{_THING})"
    r"|\bI(?:['’]ll| will) remind you\b"
    r"|已经?(?:成功)?(?:[为帮给][你您])?(?:成功)?(?:设置|设好|设定|添加|加入|创建|保存|删除|取消|发送|预订|退款)"
    r"|(?:提醒|闹钟|计时器)(?:已经?)?(?:设置|设|定)(?:好了|成功)|我会[^。！？]{0,20}提醒[你您]",
    re.IGNORECASE,
)
_HEDGE = re.compile(
    r"\b(?:not|no|never|if|once|when|whether|unable|failed)\b|n['’]t\b|[没未]|无法|如果|[?？]", re.I
)
_QUOTED = re.compile(r"```.*?```|\"[^\"\n]*\"|“[^”\n]*”|^>.*?$", re.DOTALL | re.MULTILINE)
_ASKS_BACK = re.compile(
    r"\s*(?:did|have|has|is|are|was|what|when|which|why|thanks?)\b|.*(?:了吗|了没|什么|几点|谢)", re.I
)
_WRITING = re.compile(
    r"\b(?:write|draft|translate|rewrite|rephrase|summari[sz]e|example)\b|[写译]|总结", re.I
)


def unsupported(reply: str, goal: str, calls: Sequence[Call], did_before: bool) -> bool:
    """A rule of thumb over English and Chinese wording. It costs nothing when the reply claims nothing."""
    sentences = re.findall(r"[^.!?。！？\n]+[.!?。！？]?", _QUOTED.sub("", reply[:4_000]))
    if not any(_CLAIM.search(sentence.strip()) and not _HEDGE.search(sentence) for sentence in sentences):
        return False
    worked = {call.tool for call in calls if call.seen.ok}
    if any(not call.seen.ok and call.tool not in worked for call in calls):
        # With one change made and another call failed, only a reply that owns up to the failure may go.
        return not (any(call.seen.changed for call in calls) and _HEDGE.search(reply))
    if any(call.seen.changed for call in calls) or _WRITING.search(goal):
        return False
    # "When is my reminder?" may be answered with "Your reminder is set for five".
    return not (_ASKS_BACK.match(goal) and (did_before or calls))
