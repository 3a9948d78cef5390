"""The slots that are told by their exact characters: `regex`, `email`, `phone`, `url` and a skill's own."""

import logging
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

import regex

from router.situation import Situation
from router.slots.base import Span

log = logging.getLogger(__name__)

Parser = Callable[[str], Any]  # Gives the text's value, or None if it is not one.
_AROUND = " \t\n.,;:!?\"'<>“”‘’「」。，；：！？、"
_SECONDS = 0.05  # An author's expression may backtrack without end on a user's text.
_HOST = r"(?:[\p{Latin}\d](?:[\p{Latin}\d-]*[\p{Latin}\d])?\.)+"
# Anywhere but inside a Latin word or a number. Unlike \b, it holds next to a Chinese character.
_EDGE = r"(?:(?<![\p{Latin}\d])|(?![\p{Latin}\d]))"


class Regex:
    """Text that fits a regular expression, in any case. A group named `value` narrows the value."""

    def __init__(self, pattern: str = "", search: bool = True) -> None:
        """`search` is off for one that fits nearly any word, as a name does."""
        if not pattern:
            raise ValueError("a regex slot needs a `pattern`")
        try:
            self._whole = regex.compile(pattern, regex.IGNORECASE)
            inner = regex.sub(r"\A\^|(?<!\\)\$\Z", "", pattern)
            self._inside = regex.compile(f"{_EDGE}(?:{inner}){_EDGE}", regex.IGNORECASE) if search else None
        except regex.error as error:
            raise ValueError(f"the pattern is not a regular expression: {error}") from None

    def find(self, text: str, language: str, situation: Situation) -> list[Span]:
        if self._inside is None:
            return []
        try:
            found = [(match, self._value(match)) for match in self._inside.finditer(text, timeout=_SECONDS)]
        except TimeoutError:
            return []
        return [Span(*match.span(), value) for match, value in found if value]

    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        bare = text.strip(_AROUND)
        for form in dict.fromkeys((text, bare, bare.strip("()（）#"))):
            try:
                match = self._whole.fullmatch(form, timeout=_SECONDS)
            except TimeoutError:
                return None
            if match and (value := self._value(match)):
                return Span(0, len(text), value)
        return None

    def _value(self, match: regex.Match[str]) -> str | None:
        return match.groupdict().get("value") or match[0]


class Email(Regex):
    def __init__(self) -> None:
        atom = r"[\p{Latin}\d_%+'-]+"
        super().__init__(
            rf"(?<![.@])(?:mailto:)?(?P<value>(?!'){atom}(?:\.{atom})*@{_HOST}[a-z]{{2,24}})(?!@)"
        )


class Url(Regex):
    """Without "https://" or "www.", only a common ending tells an address from "notes.txt"."""

    def __init__(self) -> None:
        common = "com|org|net|edu|gov|info|io|dev|app|ai|co|me|tv|be|eu|uk|us|ca|au|de|fr|nl|in|jp|cn|hk|tw"
        char = r"[^\s<>\"()，。；！？、（）“”「」]"
        rest = rf"(?:{char}|\({char}*\))*(?<![.,;:!?'])"
        host = rf"(?:www\.{_HOST}[a-z]{{2,24}}|{_HOST}(?:{common}))(?::\d+)?"
        super().__init__(rf"(?<![@./-])(?:https?://{rest}|{host}(?:[/?#]{rest})?(?!@|\.\w))")

    def _value(self, match: regex.Match[str]) -> str | None:
        if regex.search(r"[\p{Latin}\d]\p{Han}", match[0]):
            return None  # With no space between, the characters may be the sentence's.
        url = match[0] if regex.match("(?i)https?://", match[0]) else f"https://{match[0]}"
        try:
            parts = urlsplit(url)
            return url if parts.hostname and parts.port != 0 else None
        except ValueError:
            return None


class Phone(Regex):
    """As typed. With a `region`, the number must exist in a numbering plan, and is given in E.164."""

    def __init__(self, region: str | None = None) -> None:
        date = r"(?:\d{4}[-.]\d\d?[-.]\d\d?|\d\d?[-.]\d\d?[-.]\d{4})(?![-.]?\d)"
        dotted = r"(?:\d+\.\d\d?|\d\d?\.\d+|\d{1,3}(?:\.\d{1,3}){3})(?!\.?\d)"  # A decimal or an IP address.
        super().__init__(rf"(?<![\d+][-.]?)(?!{date}|{dotted})\+?(?:\d|\(\+?\d+\))(?:[ .-]?(?:\d|\(\d+\)))+")
        self._region = region and region.upper()
        if region:
            import phonenumbers  # Its tables are large, and few bots need them.

            if self._region not in phonenumbers.SUPPORTED_REGIONS:
                raise ValueError(f"region must be a country's code, such as GB or CN, not {region!r}")

    def _value(self, match: regex.Match[str]) -> str | None:
        if not 7 <= sum(map(str.isdecimal, match[0])) <= 15:
            return None
        if not self._region:
            return match[0]
        import phonenumbers

        try:
            number = phonenumbers.parse(match[0], self._region)
        except phonenumbers.NumberParseException:
            return None
        valid = phonenumbers.is_valid_number(number)
        return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164) if valid else None


class Parsed:
    """A skill's own type. It is never searched for: a pattern, an example or a question says where it is."""

    def __init__(self, parser: Parser | None) -> None:
        self._parser = parser

    def find(self, text: str, language: str, situation: Situation) -> list[Span]:
        return []

    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        try:
            value = self._parser(text.strip()) if self._parser else None
        except ValueError:
            return None
        except Exception:
            log.exception("A skill's slot parser failed")
            return None
        return None if value is None else Span(0, len(text), value)
