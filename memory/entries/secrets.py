"""Taking keys, card numbers and passwords out of text before it is kept."""

import re

MARK = "[secret removed]"

_KEYS = re.compile(
    r"""-----BEGIN[A-Z ]*PRIVATE\ KEY-----.*?(?:-----END[A-Z ]*-----|\Z)
    | (?<![\w-])(?:
        (?:sk|pk|rk|gsk|xai|hf|npm|pypi|glpat|gh[pousr]|github_pat|xox[a-z]|whsec)[-_](?=[\w-]*[\dA-Z])[\w-]{12,}
      | (?:AKIA|ASIA)[A-Z0-9]{16} | AIza[\w-]{30,}
      | eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*       # A JSON web token.
      | \d{6,12}:[\w-]{30,}                   # A Telegram bot's token.
    )
    | (?<=[Bb]earer\ )[\w.~+/=-]{16,}
    | (?<=://)[^\s/:@]*:[^\s/@]+(?=@)         # The password in an address.
    """,
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_RANDOM = re.compile(r"(?<![\w/.=+-])[A-Za-z0-9+_-]{32,}={0,2}", re.ASCII)
_CARD = re.compile(
    r"(?<![\d+])(?:[2-6]\d{3}(?:[ .-]?\d{4}){3}(?:\d{3})?|3\d{3}[ .-]?\d{6}[ .-]?\d{4,5})(?!\d)"
)
_NATIONAL_ID = re.compile(r"(?<![\d-])(?:\d{3}-\d\d-\d{4}|\d{6}(?:19|20)\d\d[01]\d[0-3]\d{4}[\dXx])(?![\d-])")
_NAMED = re.compile(
    r"""((?:(?<![a-z])(?:pass(?:word|code|phrase)|passwd|pwd|pin(?:\ code|\ number)?|cvv|cvc|security\ code
            |(?:api|secret|access|private)[ _-]?(?:key|token)|token|card\ number)
          (?:\ (?:for|to|of|on)(?:\ [\w.'-]+){1,4}?)?
          (?:\s+(?:is|was)\b(?:\ now)?:?|["']?\s*[:=]|(?=\ \S*\d\S{2}))
        |(?:密码|密碼|口令|密钥|验证码|安全码|卡号)\s*(?:是|为|改成了?|[:：=])?)\s*)
        (?!\[secret|(?:not|too|wrong|invalid|incorrect|expired|required|missing|a|the|in|on)\b)
        ("[^"\n]+"|\d[\d -]{2,}\d(?![!-~])|[!-~]{3,})""",
    re.VERBOSE | re.IGNORECASE,
)


def without_keys(text: str) -> str:
    """For what a user asks to have kept: the wifi password may stay, an API key or a card may not."""
    text = _CARD.sub(lambda found: MARK if _luhn(found[0]) else found[0], _KEYS.sub(MARK, text))
    return _RANDOM.sub(lambda found: MARK if _looks_random(found[0]) else found[0], text)


def without_secrets(text: str, said: str = "") -> str:
    """For what the bot keeps by itself. A password named in `said` goes even where it stands bare."""
    for found in _NAMED.finditer(said):
        value = re.escape(found[2].strip("\"'.,;!?"))
        if len(value) > 3:
            text = re.sub(rf"(?<![A-Za-z0-9\[]){value}(?![A-Za-z0-9\]])", MARK, text)
    return _NAMED.sub(rf"\1{MARK}", _NATIONAL_ID.sub(MARK, without_keys(text)))


def _luhn(number: str) -> bool:
    digits = [int(digit) for digit in reversed(number) if digit.isdigit()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0


def _looks_random(word: str) -> bool:
    return all(len(re.findall(kind, word)) >= 3 for kind in ("[a-z]", "[A-Z]", "[0-9]"))
