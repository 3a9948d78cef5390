"""The exact value of a number in digits or words."""

import re
from fractions import Fraction

from router.slots.grammar import Grammar, grammar

MAX_DIGITS = 40
_COMMA_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:(?:,\d{3})+|(?:,\d\d)+,\d{3}|(?: \d{3})+)(?:\.\d+)?")
_DOT_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:(?:[. ]\d{3})+,\d+|(?:\.\d{3}){2,})")
ONE_DOT_GROUP = re.compile(r"[1-9]\d{0,2}\.\d{3}")
DOT_UNCLEAR = "the dot may mark thousands or decimals"
_SWAPPED = str.maketrans(".,", ",.")
_DECIMAL = re.compile(r"\d*[.,]?\d+")
# NFKC turns "1½" into "11⁄2", with a slash of its own.
_VULGAR = re.compile(r"(\d*?) ?(\d)⁄(\d+)")


class UnreadableError(ValueError):
    """The text has a slot's shape but no safe value. The message is the span's `problem`."""


def value_of(text: str, pack: Grammar) -> Fraction:
    """The value of folded text that fits the pack's `number` phrase."""
    if text.isascii() and text.isdigit():
        return _digits(text)
    if sign := pack.regex("sign", edges=False).match(text):
        return -value_of(text[sign.end() :].lstrip(), pack)
    if pack.regex("vague").search(text):
        raise UnreadableError("the number is not exact")
    if vulgar := _VULGAR.fullmatch(text):
        return _digits(vulgar[1] or "0") + _ratio(_digits(vulgar[2]), _digits(vulgar[3]))
    if mixed := pack.regex("mixed_parts").fullmatch(text):
        return _mixed(mixed, pack)
    if decimal := pack.regex("decimal_parts").fullmatch(text):
        digits = [pack.words["small"].get(word, word) for word in _words(decimal["places"], pack)]
        tens = len(digits) == 2 and len(digits[0]) == 2  # "point twenty five"
        places = str(_small(digits, pack)) if tens else "".join(digits)
        whole = _cardinal(_words(decimal["whole"] or "0", pack), pack)
        return (whole + _digits(f"0.{places}")) * _scale_of(decimal["scale"], pack)
    return _cardinal(_words(text, pack), pack)


def plain(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)


def _mixed(parts: re.Match[str], pack: Grammar) -> Fraction:
    whole = value_of(parts["whole"], pack) if parts["whole"] else 0
    if whole and not parts["above"] and _scale_of(_words(parts["whole"], pack)[-1], pack) > 10:
        raise UnreadableError("it is not clear what the fraction is of")  # "a million and a half"
    above = value_of(parts["above"], pack) if parts["above"] else Fraction(1)
    below = _cardinal(_words(pack.words["part"].get(parts["below"], parts["below"]), pack), pack)
    return (whole + _ratio(above, below)) * _scale_of(parts["scale"], pack)


def _ratio(above: Fraction, below: Fraction) -> Fraction:
    if not below:
        raise UnreadableError("the fraction divides by zero")
    return above / below


def _scale_of(word: str | None, pack: Grammar) -> int:
    return int(pack.words["scale"].get(word or "", 1))


def _words(text: str, pack: Grammar) -> list[str]:
    """Digits come with a decimal point, whatever the language writes."""
    found: list[str] = pack.regex("number_word", edges=False).findall(text)
    return [word.translate(_SWAPPED) if pack.decimal_comma else word for word in found]


def with_decimal_sign(text: str, language: str) -> str:
    """Numbers as Python writes them, with the language's decimal sign."""
    return re.sub(r"(?<=\d)\.(?=\d)", ",", text) if grammar(language).decimal_comma else text


def _cardinal(words: list[str], pack: Grammar) -> Fraction:
    """Splits at the largest scale: "two hundred | thousand | and five"."""
    scales = [int(pack.words["scale"].get(word, 0)) for word in words]
    if not any(scales):
        return _small(words, pack)
    if any(scales[at : at + 3] == [0, 0, 0] for at in range(len(scales))):
        raise UnreadableError("the words are not one number")  # 三七二十一 is a times table.
    scale = max(scales)
    before, after = words[: scales.index(scale)], words[scales.index(scale) + 1 :]
    rest = _cardinal(after, pack) if after else Fraction(0)
    if len(after) == 1 and rest < 10 and words[len(before)] in pack.words["clipping_scale"]:
        rest *= scale // 10  # 一万五 is 15,000.
    if rest >= scale:
        raise UnreadableError("the words are not one number")
    times = _cardinal(before, pack) if before else Fraction(1)
    return (times or 1 if scale == 10 else times) * scale + rest  # 一千零十 has no digit before its ten.


def _small(words: list[str], pack: Grammar) -> Fraction:
    values = [
        Fraction(known) if (known := pack.words["small"].get(word)) else _digits(word) for word in words
    ]
    if len(values) == 1:
        return values[0]
    if len(values) == 2 and values[0] in (0, *range(20, 100, 10)) and 0 < values[1] < 10:
        return values[0] + values[1]
    if len(values) == 2 and values[0] in range(100, 1000, 100) and 0 < values[1] < 100:
        return values[0] + values[1]  # "doscientos treinta"
    if len(values) > 2 and all(value < 10 and value.denominator == 1 for value in values):
        return _digits("".join(map(str, values)))  # Digit by digit, as years are said.
    raise UnreadableError("the words are not one number")


def _digits(text: str) -> Fraction:
    if len(text) > MAX_DIGITS:
        raise UnreadableError("the number is too long")
    if text.isdigit():
        return Fraction(int(text))
    if ONE_DOT_GROUP.fullmatch(text) and text.endswith("0"):
        # A decimal has no need of a last zero, so this dot may mark thousands. In "50.000" it surely does.
        if text.endswith("000") and text[1] != ".":
            return Fraction(text.replace(".", ""))
        raise UnreadableError(DOT_UNCLEAR)
    if _COMMA_THOUSANDS.fullmatch(text):
        return Fraction(re.sub("[, ]", "", text))
    if _DOT_THOUSANDS.fullmatch(text):
        return Fraction(re.sub("[. ]", "", text).replace(",", "."))
    if _DECIMAL.fullmatch(text):
        return Fraction(text.replace(",", "."))
    raise UnreadableError("the digits are not one number")
