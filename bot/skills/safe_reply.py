"""What a reply may use if it comes through the admin API, and not from the server's own files.

Jinja's sandbox hides private attributes, but lets a template call any public method and run for ever.
"""

from jinja2 import Environment, TemplateSyntaxError, nodes

from bot.config.environment import SetupError
from bot.skills.filters import FILTERS

LONGEST = 8_000
MOST_GROWING = 10
LARGEST_ARGUMENT = 1_000

_PARTS = (
    *(nodes.Output, nodes.Literal, nodes.Name, nodes.Getattr, nodes.Getitem, nodes.Slice, nodes.Pair),
    *(nodes.If, nodes.CondExpr, nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not, nodes.Test),
    *(nodes.Concat, nodes.Add, nodes.Sub, nodes.Mul, nodes.Div, nodes.FloorDiv, nodes.Neg),
    *(nodes.For, nodes.Filter, nodes.Call, nodes.Keyword),
)
_SPELT = {nodes.Pow: "**", nodes.Mod: "%", nodes.Assign: "set", nodes.AssignBlock: "set"}
_GROWING = {"join", "listing", "details", "replace"}  # Applied to its own result, each would explode.
_FILTERS = (FILTERS.keys() - {"matches"}) | _GROWING
_FILTERS |= {"abs", "capitalize", "count", "default", "first", "float", "int", "last", "length", "lower"}
_FILTERS |= {"max", "min", "random", "round", "sort", "title", "trim", "truncate", "upper", "urlencode"}
_METHODS = {"items", "keys", "values", "get", "strftime", "startswith", "endswith", "split", "strip"}
_METHODS |= {"lower", "upper", "title", "capitalize"}


def check_safe(text: str, what: str) -> None:
    """Raises SetupError. It only parses, since compiling would already work out `9 ** 9 ** 9`."""
    if len(text) > LONGEST:
        raise SetupError(f"the {what} has over {LONGEST:,} characters")
    try:
        tree = Environment().parse(text)
        faults = [fault for node in tree.find_all(nodes.Node) if (fault := _fault(node))]
    except TemplateSyntaxError as error:
        raise SetupError(f"the {what} is not a valid template: {error.message}") from None
    except (RecursionError, ValueError):
        raise SetupError(f"the {what} is nested too deep, or has too long a number") from None
    if len(_growing(tree)) > MOST_GROWING:
        faults.append(f"{', '.join(sorted(_GROWING))} more than {MOST_GROWING} times")
    if faults:
        raise SetupError(f"a {what} that is taught here cannot use {faults[0]}")


def _fault(node: nodes.Node) -> str | None:
    if not isinstance(node, _PARTS):
        return f"'{_SPELT.get(type(node), type(node).__name__.lower())}'"
    if isinstance(node, nodes.Getattr) and node.attr.startswith("_"):
        return f"the private attribute {node.attr}"
    if isinstance(node, nodes.Call):
        method = node.node.attr if isinstance(node.node, nodes.Getattr) else None
        if method not in _METHODS:
            return f"a call, except of the methods {', '.join(sorted(_METHODS))}"
        return None if method == "get" else _argument_fault(node, method)
    if isinstance(node, nodes.For):
        over = node.iter.node if isinstance(node.iter, nodes.Call) else node.iter
        while isinstance(over, nodes.Getattr):
            over = over.node
        plain = isinstance(over, nodes.Name) and not node.recursive and not node.find(nodes.For)
        return None if plain else "a loop within a loop, or one over anything but a slot or a result"
    if isinstance(node, nodes.Filter):
        if node.name not in _FILTERS:
            return f"the filter '{node.name}'"
        if node.name in _GROWING and _growing(node):
            return f"'{node.name}' on the result of '{_growing(node)[0].name}'"
        return None if node.name == "default" else _argument_fault(node, node.name)
    return None


def _argument_fault(call: nodes.Filter | nodes.Call, name: str) -> str | None:
    for given in [*call.args, *(keyword.value for keyword in call.kwargs), call.dyn_args, call.dyn_kwargs]:
        value = given.value if isinstance(given, nodes.Const) else None
        size = len(value) * 10 if isinstance(value, str) else value
        if given is not None and (size is None or size > LARGEST_ARGUMENT):
            return f"an argument of '{name}' that is not a short text or a small number"
    return None


def _growing(node: nodes.Node) -> list[nodes.Filter]:
    return [inner for inner in node.find_all(nodes.Filter) if inner.name in _GROWING]
