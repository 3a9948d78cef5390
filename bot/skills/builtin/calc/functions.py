"""The functions and constants that a sum may use. Each checks its size before it does the work."""

import math
from collections.abc import Callable
from decimal import Context as Precision
from decimal import Decimal
from fractions import Fraction

from offhand import ToolError

MAX_DIGITS = 1000
_DIGITS = 50


class Rounded(Fraction):
    """A value that is close to the true one."""


def too_large() -> ToolError:
    return ToolError(f"the numbers would need more than {MAX_DIGITS} digits", code="too_large")


def _decimal(value: Fraction) -> Decimal:
    return Precision(_DIGITS).divide(value.numerator, value.denominator)


def shortened(value: Fraction) -> Rounded:
    number = _decimal(value)
    if abs(number.adjusted()) >= MAX_DIGITS:
        raise too_large()
    return Rounded(number)


def power(base: Fraction, exponent: Fraction) -> Fraction:
    if base == 0 and exponent != 0:
        return 1 / base if exponent < 0 else base
    if base < 0:
        if exponent.denominator % 2 == 0:
            raise ValueError
        size = power(-base, exponent)
        return type(size)(-size if exponent.numerator % 2 else size)
    if base != 1 and abs(exponent) > 10**30:  # Rounding the base would change the answer.
        raise too_large()
    if base and abs(Fraction(_decimal(base).log10()) * exponent) > MAX_DIGITS:
        raise too_large()
    digits = math.log10(max(base.numerator, base.denominator))
    if exponent.denominator == 1 and Fraction(digits) * abs(exponent) < MAX_DIGITS:
        return base**exponent.numerator
    near = Rounded(Precision(_DIGITS).power(_decimal(base), _decimal(exponent)))
    return _exact_root(base, exponent, near) or near


def _exact_root(base: Fraction, exponent: Fraction, near: Fraction) -> Fraction | None:
    """The cube root of 27 is 3, not nearly 3."""
    if max(exponent.denominator, abs(exponent.numerator)) > 12:
        return None
    root = Fraction(near).limit_denominator(10**12)
    return root if root**exponent.denominator == base**exponent.numerator else None


def _factorial(value: Fraction) -> int:
    if value.denominator != 1 or value < 0:
        raise ValueError
    if value > MAX_DIGITS:
        raise too_large()
    return math.factorial(value.numerator)


def _log(value: Fraction, base: Fraction | None = None) -> Rounded:
    if value <= 0 or (base is not None and base <= 0):
        raise ValueError
    logarithm = Rounded(_decimal(value).ln(Precision(_DIGITS)))
    return logarithm if base is None else Rounded(logarithm / _log(base))


def _round(value: Fraction, places: Fraction = Fraction(0)) -> Fraction:
    """Halves go away from zero, as at school."""
    if places.denominator != 1:
        raise ValueError
    scale = power(Fraction(10), places)
    return math.floor(abs(value) * scale + Fraction(1, 2)) / scale * (-1 if value < 0 else 1)


def _sin(angle: Fraction) -> Rounded:
    if abs(angle) > 10**30:
        raise too_large()
    turns = round(angle / PI)  # Floats then see a small angle, and sin(pi) is 0.
    return Rounded(math.sin(angle - turns * PI) * (-1 if turns % 2 else 1))


def _tan(angle: Fraction) -> Rounded:
    if not (cosine := _sin(angle + PI / 2)):
        raise ValueError
    return Rounded(_sin(angle) / cosine)


PI = Rounded("3.14159265358979323846264338327950288419716939937511")
E = Rounded(Decimal(1).exp(Precision(_DIGITS)))
CONSTANTS = {"pi": PI, "e": E}
FUNCTIONS: dict[str, Callable[..., Fraction | int]] = {
    "abs": abs,
    "round": _round,
    "floor": math.floor,
    "ceil": math.ceil,
    "min": min,
    "max": max,
    "sqrt": lambda value: power(value, Fraction(1, 2)),
    "exp": lambda value: Rounded(power(E, value)),
    "log": _log,
    "ln": _log,
    "log2": lambda value: _log(value, Fraction(2)),
    "log10": lambda value: _log(value, Fraction(10)),
    "factorial": _factorial,
    "sin": _sin,
    "cos": lambda angle: _sin(angle + PI / 2),
    "tan": _tan,
    "asin": lambda value: Rounded(math.asin(value)),
    "acos": lambda value: Rounded(math.acos(value)),
    "atan": lambda value: Rounded(math.atan(value)),
    "radians": lambda degrees: Rounded(degrees * PI / 180),
    "degrees": lambda angle: Rounded(angle * 180 / PI),
}
