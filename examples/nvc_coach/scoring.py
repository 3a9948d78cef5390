"""Cue words for the four parts of nonviolent communication. They are a drill, not a judge of meaning."""

import re
from typing import Literal

Part = Literal["observation", "feeling", "need", "request"]

# For each part: what shows it, and what spoils it.
_CUES: dict[Part, tuple[str, str]] = {
    "observation": (
        r"\bwhen (?:I|you)\b|\bI (?:saw|see|heard|hear|noticed?)\b|看到|看见|听到|注意到",
        r"\b(?:always|never|lazy|selfish|rude)\b|总是|老是|从来|从不|自私|懒",
    ),
    "feeling": (
        r"\bI (?:feel|felt)\b|\b(?:sad|worried|lonely|angry|tired|glad)\b|感到|难过|担心|孤单|生气|失望|开心",
        r"\bfeel (?:like|that)\b|\byou ma[kd]e me\b|觉得你|你让我",
    ),
    "need": (
        r"\bI (?:need|value|care about)\b|\bmatters to me\b|需要|看重|在乎",
        r"\bneed you to\b|需要你",
    ),
    "request": (
        r"\b(?:would|could|will|can) you\b|愿意|愿不愿|可不可以|能不能|可以.+吗",
        r"\b(?:must|should|have to|or else)\b|必须|应该|否则|不然",
    ),
}


def scores(sentence: str) -> dict[Part, int]:
    """For each part: 0 if it is missing, 1 if it comes with blame or a demand, 2 if it is clear."""

    def holds(cue: str) -> bool:
        return re.search(cue, sentence, re.IGNORECASE) is not None

    return {part: 2 - holds(spoils) if holds(shows) else 0 for part, (shows, spoils) in _CUES.items()}
