"""Taking keys, card numbers and passwords out of text before it is kept."""

import re

from languages import BASE, enabled, rule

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
_SIGN = r"""["']?\s*[:=]|(?= \S*\d\S{2})"""
# A bare value ends at a space, or where a script with no spaces starts.
_VALUE = r"""(?!\[secret)("[^"\n]+"|«[^»\n]+»|„[^“\n]+“|\d[\d -]{2,}\d(?![!-~])|[!-~\u00c0-\u052f]{3,})"""


def without_keys(text: str) -> str:
    """For what a user asks to have kept: the wifi password may stay, an API key or a card may not."""
    text = _CARD.sub(lambda found: MARK if _luhn(found[0]) else found[0], _KEYS.sub(MARK, text))
    return _RANDOM.sub(lambda found: MARK if _looks_random(found[0]) else found[0], text)


def without_secrets(text: str, said: str = "") -> str:
    """For what the bot keeps by itself. A password named in `said` goes even where it stands bare."""
    named = _named()
    for found in named.finditer(said):
        value = re.escape(found["value"].strip("\"'.,;!?«»„“").strip())
        if len(value) > 3:
            text = re.sub(rf"(?<![A-Za-z0-9\[]){value}(?![A-Za-z0-9\]])", MARK, text)
    return named.sub(rf"\1{MARK}", _NATIONAL_ID.sub(MARK, without_keys(text)))


def _named() -> re.Pattern[str]:
    """What announces a secret in any language, and then the secret."""
    leads = (
        rf"(?:{rule('secret_name', code).pattern})(?:{rule('secret_is', code).pattern}|{_SIGN})\s*"
        rf"(?!{rule('no_secret', code, BASE).pattern})"
        for code in enabled()
    )
    return re.compile(f"({'|'.join(leads)})(?P<value>{_VALUE})", re.IGNORECASE)


def _luhn(number: str) -> bool:
    digits = [int(digit) for digit in reversed(number) if digit.isdigit()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0


def _looks_random(word: str) -> bool:
    return all(len(re.findall(kind, word)) >= 3 for kind in ("[a-z]", "[A-Z]", "[0-9]"))
