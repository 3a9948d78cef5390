"""Conversion through pint, with units named as people name them."""

import re
import threading
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

import pint
from babel.numbers import format_decimal
from babel.units import format_unit

from languages import BASE, language, readers
from offhand import ToolError
from router.situation import Situation
from router.slots import slot_type
from router.slots.cldr import unit_key

# pint would work out any sum in a unit's name, however long that takes.
_FACTOR = r"(?:[^\W\d]|°)[\w°]*(?: ?(?:\*\*|\^) ?-?\d)?"
_UNIT = re.compile(rf"{_FACTOR}(?:(?: ?[*/] ?| ){_FACTOR}){{0,4}}")
_LONGEST = 60
# The unit slot gives these as sizes, since pint has no names for them.
_SIZES = {
    "50 gram": "liang",
    "500 gram": "jin",
    "600 gram": "taijin",
    "500 meter": "chinese_li",
    "hectare / 15": "mu_of_land",
    "400 / 121 * meter ** 2": "ping",
}
_IN_CLDR = {"metric_ton": "tonne", "troy_ounce": "ounce-troy"}
_registry: Any = pint.UnitRegistry()
for _size, _name in _SIZES.items():
    _registry.define(f"{_name} = {_size}")
_lock = threading.Lock()  # The registry defines prefixed units as it meets them.


def convert(amount: float, source: str, target: str, imperial: bool, code: str) -> tuple[float, str, str]:
    """The value, and the names of the units as they were understood."""
    with _lock:
        first, second = _unit(source, code), _unit(target, code)
        first, second = _beside(first, second), _beside(second, first)
        if imperial:
            first, second = _imperial(first, source, second), _imperial(second, target, first)
        quantity = _registry.Quantity(amount, first)
        try:
            value = float(quantity.to(second).magnitude)
        except (pint.PintError, ValueError, ArithmeticError):
            message = (
                f"{first} and {second} measure different things, so one cannot be converted to the other"
            )
            raise ToolError(message, code="incompatible") from None
        if quantity.check("[temperature]") and "delta" not in str(first):
            if quantity.to("kelvin").magnitude < -1e-9:
                raise ToolError("that is below absolute zero", code="too_cold")
            value = round(value, 9) + 0.0  # 32 °F is 0 °C, not 5.7e-14.
        return value, str(first), str(second)


def written(value: float, unit: str, code: str, digits: int) -> str:
    """ "5 miles" or "5英里". Whole numbers keep all their digits."""
    number = Decimal(f"{value:.{digits}g}") if abs(value) < 10**digits else Decimal(f"{round(value):.15g}")
    places = max(0, -int(number.normalize().as_tuple().exponent))
    pattern = "#,##0." + "#" * places if abs(number.adjusted()) < 15 else "0.#####E0"
    name = unit_key(_IN_CLDR.get(unit, unit))
    locale, rules = language(code).locale, language(BASE).rules | language(code).rules
    figure = format_decimal(number, pattern, locale)
    if own := rules["unit_names"].get(unit):
        return str(own.format(number=figure))
    if unit.startswith("imperial_"):  # CLDR's own names are uneven: "pint Imperial", but "Imp. gallon".
        plain = written(value, unit.removeprefix("imperial_"), code, digits).replace(figure, "", 1)
        return str(rules["imperial_unit"].format(number=figure, unit=plain.strip()))
    known = (key for key in map(str, locale.unit_display_names) if key.partition("-")[2] == name)
    if key := next(known, None):
        return format_unit(number, key, "long", pattern, locale)
    return f"{figure} {unit.replace('_', ' ').replace(' ** ', '^')}"


def _unit(text: str, code: str) -> Any:
    name = " ".join(text.split())
    unknown = ToolError(f"{name[:_LONGEST]!r} is not a known unit", code="unknown_unit")
    if len(name) > _LONGEST:
        raise unknown
    if name in _SIZES:
        return _registry.Unit(_SIZES[name])
    for reader in dict.fromkeys([BASE, *readers(name, code)]):
        # To pint, "C" is a coulomb and "fl oz" a femtolitre times an ounce.
        span = slot_type("unit").parse(name, reader, Situation(datetime.now(UTC)))
        if span and span.problem is None:
            return _registry.Unit(_SIZES.get(span.value, span.value))
    if not _UNIT.fullmatch(name):
        raise unknown
    for spelling in (name.replace(" ", "_"), name):
        try:
            return _registry.Unit(spelling)
        except (pint.PintError, ValueError, TypeError, ArithmeticError):
            continue
    raise unknown


def _beside(unit: Any, other: Any) -> Any:
    """Beside a volume, an ounce is a fluid one."""
    fluid = _registry.fluid_ounce
    return fluid if unit == _registry.ounce and other.dimensionality == fluid.dimensionality else unit


def _imperial(unit: Any, said: str, other: Any) -> Any:
    """A plain pint is the imperial one, unless it is being converted to that."""
    if str(unit) not in ("pint", "quart", "gallon", "fluid_ounce") or said.lower().startswith("us"):
        return unit
    imperial = _registry.Unit(f"imperial_{unit}")
    return unit if imperial == other else imperial
