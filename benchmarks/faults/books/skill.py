"""Two effects that show any repeat: one in the store, and one outside it."""

import httpx2
from pydantic import BaseModel

from offhand import Context, Skill


class Settings(BaseModel):
    url: str


skill = Skill("books", settings=Settings)
client = httpx2.AsyncClient(trust_env=False)


@skill.tool(risk="write", undoable=True)
async def enter(ctx: Context, number: int) -> str:
    """Write an entry in the books."""
    await ctx.storage.put("entries", [*await ctx.storage.get("entries", []), number])
    return f"Entered {number}."


@skill.tool(risk="write")
async def ship(ctx: Context, number: int) -> str:
    """Ship a parcel."""
    await client.get(f"{ctx.settings.url}/ship", params={"number": number})
    return f"Shipped {number}."
