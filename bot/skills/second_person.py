"""A fact is stored as "The user lives in Porto", for the model. Its user reads "You live in Porto"."""

import re

_USER = re.compile(r"\b[Tt]he user\b|^User\b|^(?:该|这位)?用户(?!名)")
_SUBJECT = re.compile(
    r"^(?:The user|User) ((?:(?:\w+ly|also|always|never|often|still|now|no longer) )*)([\w'’]+)"
)
_IRREGULAR = {"is": "are", "was": "were", "has": "have", "does": "do"}
# After "and", only a verb that is hardly ever a noun is safe to change: "likes cats and dogs".
_SECOND_VERB = re.compile(
    r"\b(and|but) (is|was|has|does|lives|works|likes|dislikes|prefers|wants)(n['’]t)?\b"
)
# These may stand for the user or for someone else, so a sentence with one stays as it is.
_UNCLEAR = re.compile(r"\b(he|she|they|him|his|her|himself|herself)\b")


def addressed(text: str, about: str | None = "") -> str:
    """`about` is as `Entry.about` gives it: empty for the reader, a name, or None to leave the text alone."""
    if about is None:
        return text
    if text.startswith("User: "):  # An episode.
        you, me = ("你：", "我：") if re.search(r"[\u4e00-\u9fff]", text) else ("You: ", "Me: ")
        return text.replace("User: ", you, 1).replace("\nAssistant: ", f"\n{me}", 1)
    if about:
        return _USER.sub(lambda _: about, text)
    if _SUBJECT.match(text):
        if _UNCLEAR.search(text):
            return text
        text = _SUBJECT.sub(lambda found: f"You {found[1]}{_plain_verb(found[2])}", text)
        text = _SECOND_VERB.sub(lambda found: f"{found[1]} {_plain_verb(found[2])}{found[3] or ''}", text)
        text = re.sub(r"\bthemsel(f|ves)\b", "yourself", re.sub(r"\btheir\b", "your", text))
    text = re.sub(r"^(The user|User)['’]s\b", "Your", text)
    text = re.sub(r"\bthe user['’]s\b", "your", text)
    text = re.sub(r"\bthe user(?=[.,;]|$)", "you", text)
    return re.sub(r"^(?:该|这位)?用户(?!名)", "你", text)


def _plain_verb(verb: str) -> str:
    stem, negation = re.split(r"(?=n['’]t$)|$", verb, maxsplit=1)
    if stem in _IRREGULAR:
        return _IRREGULAR[stem] + negation
    if re.search(r"\w\wies$", stem):
        return stem[:-3] + "y"
    return re.sub(r"(?:(?<=ss|sh|ch|zz)|(?<=[xo]))es$|(?<!s)s$", "", verb)
