"""A yes or a no, where it is typed and not tapped."""

import re

_YES = (
    r"(?:y|yes|yeah|yea|yep|yup|ok|okay|sure|of course|alright|all right|go ahead|go for it|do it|please do"
    r"|approved?|confirm(?:ed)?)\b|👍|👌|✅|是|好|对|行|可以|没问题|确认|确定|批准|同意"
)
_NO = (
    r"(?:n|no|nope|nah|not now|deny|cancel|never ?mind|nvm|(?:don'?t|do not)(?: do (?:it|that)|$))\b"
    r"|👎|❌|否|不(?:要|用|行|是|可以|同意)?了?|算了|取消|拒绝"
)
_POLITENESS = re.compile(r"\b(?:please(?! do\b)|thanks|thank you)\b|谢谢")
_MARKS = re.compile(
    r"[\s,.!，。！\ufe0f\U0001f3fb-\U0001f3ff]+"
)  # The last are an emoji's style and skin tones.
_LONGEST = 60


def verdict(text: str) -> bool | None:
    """None unless the whole message is a yes or a no: "yes, but only half" and "yeah no" answer nothing."""
    if len(text) > _LONGEST:
        return None
    words = _MARKS.sub(" ", _POLITENESS.sub(" ", text.lower().replace("’", "'"))).strip()
    for answer, forms in ((True, _YES), (False, _NO)):
        if re.fullmatch(rf"(?:(?:{forms})[的吧啊呀]? ?)+", words):
            return answer
    return None
