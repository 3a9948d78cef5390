"""Refunds under a policy that code enforces, whatever the model believes."""

import asyncio
from pathlib import Path

from pydantic import BaseModel

from offhand import Context, Skill, ToolError

from .shop import Customer, Order, Shop


class Settings(BaseModel):
    database: Path = Path("shop.db")
    window_days: int = 30
    threshold: float = 100  # A larger refund needs an operator's approval.


class Draft(BaseModel):
    order_id: str
    item: str
    amount: float
    reason: str


skill = Skill("refunds", settings=Settings)


@skill.tool(risk="read")
async def customer(ctx: Context) -> Customer:
    """Look up the signed-in customer."""
    # The id is the API caller's word. As an argument it would be the model's.
    found = await asyncio.to_thread(_shop(ctx).customer, str(ctx.context.get("customer_id")))
    if found is None:
        raise ToolError("The customer must sign in first.", code="forbidden")
    return found


@skill.tool(risk="read", sourced="order_id", example={"order_id": "A100"})
async def order(ctx: Context, order_id: str) -> Order:
    """Look up one of this customer's orders."""
    found = await asyncio.to_thread(_shop(ctx).order, (await customer(ctx)).id, order_id)
    if found is None:
        raise ToolError(f"This customer has no order {order_id}.", code="missing_information")
    return found


@skill.tool(risk="read", sourced="order_id")
async def policy(ctx: Context, order_id: str) -> dict[str, object]:
    """Check whether an order may be refunded."""
    obstacle = await _obstacle(ctx, await order(ctx, order_id))
    return {"refundable": obstacle is None, "obstacle": obstacle}


@skill.tool(risk="write", undoable=True, sourced="order_id")
async def draft(ctx: Context, order_id: str, reason: str) -> Draft:
    """Draft a full refund, with the customer's reason. No money moves yet."""
    found = await _refundable(ctx, order_id)
    drafted = Draft(order_id=found.id, item=found.item, amount=found.total, reason=reason)
    await ctx.storage.put(found.id, drafted)
    return drafted


async def _is_large(ctx: Context, order_id: str, amount: float) -> bool:
    await _drafted(ctx, order_id, amount)  # An operator is never asked about a call that would fail.
    return bool(amount > ctx.settings.threshold)


async def _preview(ctx: Context, order_id: str, amount: float) -> str:
    return ctx.text(
        "refunds.preview", customer=await customer(ctx), draft=await _drafted(ctx, order_id, amount)
    )


@skill.tool(risk="write", sourced="order_id", approval=_is_large, approver="operator", preview=_preview)
async def issue(ctx: Context, order_id: str, amount: float) -> dict[str, object]:
    """Pay out a drafted refund."""
    drafted = await _drafted(ctx, order_id, amount)  # Again, since an approval can take hours.
    if not await asyncio.to_thread(_shop(ctx).refund, drafted.order_id):
        raise ToolError("The order has just been refunded.", code="changed_state")
    await ctx.storage.delete(drafted.order_id)
    return {"order_id": drafted.order_id, "refunded": drafted.amount}


async def _obstacle(ctx: Context, found: Order) -> str | None:
    if (await customer(ctx)).blocked:
        return "The account is blocked."
    if found.refunded:
        return "The order has been refunded already."
    if found.age_days > ctx.settings.window_days:
        return f"The order is more than {ctx.settings.window_days} days old."
    return None


async def _refundable(ctx: Context, order_id: str) -> Order:
    found = await order(ctx, order_id)
    if obstacle := await _obstacle(ctx, found):
        raise ToolError(obstacle, code="forbidden")
    return found


async def _drafted(ctx: Context, order_id: str, amount: float) -> Draft:
    stored = await ctx.storage.get((await _refundable(ctx, order_id)).id)
    if stored is None or stored["amount"] != amount:
        raise ToolError(
            "No refund of that amount is drafted.", suggestion="Draft it, and use the draft's amount."
        )
    return Draft.model_validate(stored)


def _shop(ctx: Context) -> Shop:
    return Shop(ctx.settings.database)
