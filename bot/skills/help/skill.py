"""A tool that describes the skills that are on."""

from offhand import Context, Skill

skill = Skill("help")


@skill.tool(risk="read")
async def show(ctx: Context) -> dict[str, list[str]]:
    """Your skills."""
    return {"skills": [description or name for name, description in ctx.skills.items() if name != skill.name]}
