"""Walks a sum's syntax tree in exact fractions. Nothing is executed, and every step is bounded."""

import ast
import operator
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

from bot.skills.builtin.calc import functions
from bot.skills.builtin.calc.functions import CONSTANTS, FUNCTIONS, MAX_DIGITS, Rounded, too_large
from offhand import ToolError

MAX_LENGTH = 1000
MAX_DEPTH = 150
_CEILING = 10**MAX_DIGITS
_SIGNS = str.maketrans({"^": "**", "×": "*", "÷": "/", "−": "-", "π": "pi"})
_OPERATORS: dict[type[ast.operator], Callable[[Fraction, Fraction], Fraction | int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: functions.power,
}


class Evaluation:
    def __init__(self, expression: str) -> None:
        if len(expression) > MAX_LENGTH:
            raise ToolError(f"a sum has at most {MAX_LENGTH} characters", code="too_long")
        if any(unicodedata.category(char) == "No" for char in expression):
            raise _unreadable()  # Normalising would turn 2² into 22.
        self._text = " ".join(unicodedata.normalize("NFKC", expression).translate(_SIGNS).split())
        self.exact = True

    def value(self) -> Fraction:
        try:
            tree = ast.parse(self._text, mode="eval")
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise _unreadable() from None
        try:
            return self._visit(tree.body, 0)
        except ZeroDivisionError:
            raise ToolError("division by zero has no value", code="division_by_zero") from None
        except (ValueError, ArithmeticError):
            raise ToolError("that has no value among the real numbers", code="undefined") from None

    def _visit(self, node: ast.expr, depth: int) -> Fraction:
        if depth > MAX_DEPTH:
            raise ToolError(f"a sum has at most {MAX_DEPTH} steps within each other", code="too_long")
        value = self._compute(node, depth + 1)
        if isinstance(value, Rounded):
            self.exact = False
        if abs(value.numerator) >= _CEILING or value.denominator >= _CEILING:
            self.exact = False
            return functions.shortened(Fraction(value))
        return Fraction(value)

    def _compute(self, node: ast.expr, depth: int) -> Fraction | int:
        match node:
            case ast.Constant(value=int() as whole) if not isinstance(whole, bool):
                return whole
            case ast.Constant(value=float()):
                return self._decimal(node)
            case ast.Name(id=name) if name in CONSTANTS:
                return CONSTANTS[name]
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                return self._visit(operand, depth) * (-1 if isinstance(sign, ast.USub) else 1)
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
                return _OPERATORS[type(op)](self._visit(left, depth), self._visit(right, depth))
            case ast.Call(func=ast.Name(id=name), args=args, keywords=[]) if name in FUNCTIONS:
                values = [self._visit(arg, depth) for arg in args]
                try:
                    return FUNCTIONS[name](*values)
                except TypeError:
                    raise ToolError(f"{name} cannot take {len(values)} values", code="unreadable") from None
        raise _unreadable()

    def _decimal(self, node: ast.expr) -> Fraction:
        """Read from the digits as typed, since the parser's float has already lost 0.1."""
        number = Decimal(ast.get_source_segment(self._text, node) or "")
        if abs(number.adjusted()) > MAX_DIGITS:
            raise too_large()
        return Fraction(number)


def _unreadable() -> ToolError:
    names = ", ".join([*FUNCTIONS, *CONSTANTS])
    return ToolError(
        "that is not arithmetic that can be worked out",
        code="unreadable",
        suggestion=f"Use numbers with no commas, + - * / // % ** and brackets, and {names}.",
    )
