"""Asking the owner before something private goes to their household."""

from offhand import Context, ToolError

_ASKING = ("sharing", "shared_calendar")  # The rules for "share my …" and "move it to our calendar".


def unasked_to_share(ctx: Context) -> bool:
    """Only the owner's own "share …" goes ahead at once. A model's call, or a misread message, waits."""
    household = ctx.household
    return household is not None and not (household.routed and any(map(household.says, _ASKING)))


def no_household() -> ToolError:
    return ToolError("the user is in no household; /household create starts one", code="no_household")


def sharing_notice(ctx: Context, what: str = "") -> str:
    return f"{ctx.text('household.approval')}\n{what}".strip()
