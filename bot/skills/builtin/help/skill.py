"""A tool that describes the skills that are on."""

from typing_extensions import TypedDict

from offhand import Context, Skill

skill = Skill("help")


class Skills(TypedDict):
    skills: list[str]


@skill.tool(risk="read")
async def show(ctx: Context) -> Skills:
    """Your skills."""
    return {"skills": [description or name for name, description in ctx.skills.items() if name != skill.name]}
