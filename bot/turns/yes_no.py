"""A yes or a no, where it is typed and not tapped."""

import re

from languages import rule

# The last are an emoji's style and skin tones.
_MARKS = re.compile(r"[\s,.!¡，。！\ufe0f\U0001f3fb-\U0001f3ff]+")
_LONGEST = 60


def verdict(text: str) -> bool | None:
    """None unless the whole message is a yes or a no: "yes, but only half" and "yeah no" answer nothing."""
    if len(text) > _LONGEST:
        return None
    words = _MARKS.sub(" ", rule("politeness").sub(" ", text.lower().replace("’", "'"))).strip()
    for answer, forms in ((True, rule("agreeing")), (False, rule("refusing"))):
        if re.fullmatch(rf"(?:(?:{forms.pattern})(?:{rule('answer_particle').pattern})? ?)+", words):
            return answer
    return None
