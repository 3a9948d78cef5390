"""Asking the owner before something private goes to their household."""

from offhand import Context


def unasked_to_share(ctx: Context) -> bool:
    """Only the owner's own "share …" goes ahead at once. A model's call, or a misread message, waits."""
    household = ctx.household
    return household is not None and not (household.routed and household.says("sharing"))


def sharing_notice(ctx: Context, what: str = "") -> str:
    return f"{ctx.text('household.approval')}\n{what}".strip()
