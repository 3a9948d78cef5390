"""Turns the tokens of a spoken or typed sum into Python's syntax."""

from typing import NamedTuple

from router.slots.numerals import UnreadableError

SUM, PRODUCT, SIGN, POWER, ATOM = range(5)
_RANKS = {"+": SUM, "-": SUM, "*": PRODUCT, "/": PRODUCT, "%": PRODUCT, "**": POWER}
SIGN_OR_POWER = "it is not clear whether the sign is raised to the power"


class Token(NamedTuple):
    kind: str
    value: str
    start: int
    end: int


class Term(NamedTuple):
    text: str
    rank: int = ATOM
    share: str = ""  # "percent" or "part": something that "of" may follow.

    def at(self, rank: int) -> str:
        return self.text if self.rank >= rank else f"({self.text})"


class NotASumError(Exception):
    pass


def join(left: Term, operator: str, right: Term) -> Term:
    rank = _RANKS[operator]
    if operator == "**":
        return Term(f"{left.at(ATOM)} ** {right.at(SIGN)}", rank)
    return Term(f"{left.at(rank)} {operator} {right.at(rank + 1)}", rank)


class Parser:
    def __init__(self, tokens: list[Token]) -> None:
        if tokens and tokens[-1].kind == "verb":  # "3和4的和"
            tokens = [tokens[-1], *tokens[:-1]]
        self._rest = tokens[::-1]

    def whole(self) -> Term:
        term = self._sum()
        while then := self._take("link", "then"):  # "3加5再乘2" goes on from the result.
            self._rest.append(then._replace(kind="result", value=term.at(PRODUCT)))
            term = self._sum()
        if self._rest:
            raise NotASumError
        return term

    def _take(self, kind: str, *values: str) -> Token | None:
        if self._rest and self._rest[-1].kind == kind and (not values or self._rest[-1].value in values):
            return self._rest.pop()
        return None

    def _sum(self) -> Term:
        left = self._product()
        while token := self._take("infix", "+", "-"):
            right = self._product()
            if right.share == "percent":
                raise UnreadableError("it is not clear what the percentage is of")
            left = join(left, token.value, right)
        return left

    def _product(self) -> Term:
        left = self._share()
        while token := self._take("infix", "*", "/", "%", "?"):
            if token.value == "?":
                raise UnreadableError("it is not clear which number is the divisor")
            left = join(left, token.value, self._share())
        return left

    def _share(self) -> Term:
        """ "15% of 80", "20% off 50", and the Chinese order, "80的15%"."""
        left = self._signed()
        if left.share and self._take("link", "of"):
            return join(left, "*", self._share())
        if left.share and self._take("link", "off"):
            return join(self._share(), "*", join(Term("1"), "-", left))
        while self._take("link", "'s"):
            right = self._atom()
            if self._take("link", "power"):
                if left.rank == SIGN:
                    raise UnreadableError(SIGN_OR_POWER)
                left = join(left, "**", right)
            elif self._take("link", "fold") or right.share:
                left = join(left, "*", right)
            else:
                raise NotASumError
        return left

    def _signed(self) -> Term:
        if sign := self._take("infix", "-") or self._take("link", "negative"):
            term = self._signed()
            if sign.kind == "link" and term.rank == POWER:
                raise UnreadableError(SIGN_OR_POWER)
            return Term(f"-{term.at(POWER)}", SIGN)
        term = self._atom()
        while token := self._take("postfix"):
            term = self._apply(token.value, term)
        if self._take("infix", "**"):
            term = join(term, "**", self._signed())
            self._take("link", "power")
        return term

    def _atom(self) -> Term:
        if token := self._take("result"):
            return Term(token.value, PRODUCT)
        if self._take("link", "of a hundred"):  # 百分之十五
            return join(self._atom(), "/", Term("100"))._replace(share="percent")
        if token := self._take("number"):
            term = Term(token.value, PRODUCT, "part") if "/" in token.value else Term(token.value)
            if self._take("link", "percent"):
                return join(term, "/", Term("100"))._replace(share="percent")
            return term
        if token := self._take("prefix"):
            return self._apply(token.value, self._signed())
        if token := self._take("verb"):
            return self._verb(*token.value.split())
        if self._take("link", "("):
            term = self._sum()
            if self._take("link", ")"):
                return Term(term.at(ATOM))
        raise NotASumError

    def _verb(self, operator: str, *links: str) -> Term:
        """ "add 3 and 4", "subtract 3 from 10"."""
        term, count = self._sum(), 1
        while link := self._take("link", *links):
            other = self._sum()
            if "percent" in (term.share, other.share) and _RANKS[operator] == SUM:
                raise UnreadableError("it is not clear what the percentage is of")
            term = join(other, operator, term) if link.value == "from" else join(term, operator, other)
            count += 1
        if count == 1 and term.rank == ATOM:
            raise NotASumError
        return term

    @staticmethod
    def _apply(function: str, term: Term) -> Term:
        if function == "sqrt":
            bare = term.text[1:-1] if term.rank == ATOM and term.text[0] == "(" else term.text
            return Term(f"sqrt({bare})")
        if function == "factorial":
            return Term(f"factorial({term.text})")
        operator, operand = function.split(" ", 1)
        return join(term, operator, Term(operand))
