"""Catching a reply that says something was done when nothing was.

These are rules of thumb over English and Chinese wording. In doubt, the reply goes out.
"""

import re
from collections.abc import Sequence

from agent.tools.observation import Call


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


# Only things that words alone cannot make. "I've created a list" may be true of the reply itself.
_THING = r"(?:reminder|timer|alarm|refund|booking|reservation|payment|order|appointment|meeting)s?"
_DONE = "(?:set|scheduled|added|created|deleted|removed|cancell?ed|booked|placed|issued|refunded|processed)"
_IS = "(?:(?:is|are|has been|have been) )?(?:now |all )?"
_CLAUSE = r"(?:^|[,:—] ?|\band )"
_I_DID = rf"{_CLAUSE}(?:I(?:['’]ve| have)? )?(?:just |now |successfully )?"
_CLAIM = _any_of(
    rf"{_CLAUSE}(?:your |the )?(?:[\w-]+ )?{_THING} {_IS}{_DONE}\b",
    rf"{_I_DID}(?!set ){_DONE} (?:\S+ ){{0,3}}{_THING}\b",  # Without its "I", "set a timer" is advice.
    rf"\bI(?:['’]ve| have)? (?:just |now )?set (?:\S+ ){{0,4}}{_THING}\b",
    rf"{_I_DID}(?:added|removed|saved) .{{0,60}}\b(?:to|from|in) your (?:\w+ )?(?:list|notes|calendar)\b",
    rf"{_I_DID}(?:sent (?:the|your|an) e-?mail|refunded)\b",
    r"\bI(?:['’]ll| will) (?:remind|wake) you (?:up )?(?:at|in|on|to|tomorrow|every)\b",
    r"已经?(?:成功)?[为帮给][你您](?:成功)?(?:设置|设好|设定|定好|创建|取消|删除).{0,20}(?:提醒|闹钟|计时器|订单)",
    r"已经?(?:成功)?(?:[为帮给][你您])?(?:退款|预订|发送邮件|(?:设置|设好|取消)了?.{0,12}(?:提醒|闹钟))",
    r"已经?(?:[把将].{1,20})?(?:添加到|加入|加到|保存到)[你您]的.{0,6}(?:清单|笔记|日历)",
    r"(?:提醒|闹钟|计时器)(?:已经?(?:设置|取消)|(?:设置|设|定)(?:好了|成功)|已经?[设定]好)",
    r"我会在.{1,20}提醒[你您]",
)
_BARE_CLAIM = re.compile(
    r"\W*(?:done|all set|all done|that['’]s done|搞定了?|已完成|办好了)\W*", re.IGNORECASE
)
_HEDGE = _any_of(
    r"\b(?:not|no(?! problem)|never|cannot|if|once|when|after|already|earlier|yesterday|usually)\b|n['’]t\b",
    r"\b(?:tell me|give me|let me know|just say|confirm)\b",
    r"没(?!问题)|[未?？]|无法|不能|如果|之前|此前|刚才|通常|告诉我|确认后",
)
_OWNS_UP = _any_of(
    r"\b(?:not|cannot|unable|fail\w*|error|sorry|unfortunately|denied|declined|instead)\b|n['’]t\b",
    r"没(?!问题)|未|无法|不能|失败|出错|抱歉|拒绝",
)
_QUOTED = re.compile(r"```.*?```|\"[^\"\n]*\"|“[^”\n]*”|^>.*?$", re.DOTALL | re.MULTILINE)

_ORDER = _any_of(
    r"(?:^|[.,!] |\b(?:please|also|and|now|then|(?:can|could|would|will) you|I want to|I['’]d like to) )"
    r"(?:set|add|put|create|schedule|book|cancel|delete|remove|refund|save|send|remind me|wake me)\b",
    r"提醒我|叫醒?我|设置?一?个|定一?个|添加|加[到入进]|删[除掉]|取消|预订|[请我要]退款|发邮件",
)
_ONLY_WORDS = _any_of(
    r"\b(?:write|draft|translate|rewrite|rephrase|summar\w+|example|template|story|pretend|role-?play)\b",
    r"\b(?:sentence|paragraph|text|draft|code|script|function|table|itinerary|agenda|recipe|plan)\b",
    r"\b(?:did|have) you\b|\bremind me (?:again|what|when|why|how|who|which)\b|\bhow (?:do|can|to)\b",
    r"[写译]|总结|故事|扮演|例子|模板|代码|了吗|了没|什么|几点|怎么|如何",
)
_ANSWER = re.compile(
    r"\W*(?:yes|yeah|sure|go ahead|do it|(?:at )?\d[\d:]* ?[ap]m|好的?|可以|是的)(?:\W|please)*", re.I
)


def unsupported(reply: str, goal: str, calls: Sequence[Call], did_before: bool) -> bool:
    """Whether the reply claims a change that no call's result shows."""
    reply = _QUOTED.sub("", reply[:4_000])
    claims = _claims(reply, _CLAIM) or bool(_BARE_CLAIM.fullmatch(reply))
    worked = {call.tool for call in calls if call.seen.ok}
    if failed := [call.tool for call in calls if call.writes and call.tool not in worked]:
        return (claims or _claims(reply, _success_of(failed))) and not _OWNS_UP.search(reply)
    if not claims or any(call.seen.changed for call in calls) or _ONLY_WORDS.search(goal):
        return False
    # A question may be answered with what was done earlier, or by someone else.
    return bool(_ORDER.search(goal.strip()) or (_ANSWER.fullmatch(goal) and not (did_before or worked)))


def _success_of(tools: Sequence[str]) -> re.Pattern[str]:
    """A skill's own verbs are in its tools' names: "your bike has been rented", after bikes.rent failed."""
    words = (word for tool in tools for word in re.findall("[a-z]{3,}", tool.partition(".")[2].lower()))
    verbs = "|".join(word.rstrip("ey") for word in words) or "done"
    done = r"\b(?:(?:has|have) been|(?:is|are) now|I(?:['’]ve| have)?) (?:just |now )?"
    return _any_of(rf"{done}(?:{verbs})\w?ed\b(?! by\b)", r"\bsuccessfully\b|已经?成功|成功了")


def _claims(reply: str, claim: re.Pattern[str]) -> bool:
    sentences = (sentence.strip(" *_") for sentence in re.findall(r"[^.!?。！？\n]+[?？]?", reply))
    return any(claim.search(sentence) and not _HEDGE.search(sentence) for sentence in sentences)
