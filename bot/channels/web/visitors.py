"""What an anonymous stranger may do with tools, and what becomes of their things once they are gone."""

import re
import time
from dataclasses import replace
from fnmatch import fnmatchcase

from agent.tools.audit import AUDIT
from agent.tools.context import Context
from agent.tools.errors import ToolError
from agent.tools.invoke import ToolCall
from agent.tools.tool import Tool
from bot.channels.web.access import LAPSE, TOKENS, lapse_job
from bot.channels.web.settings import WebSettings
from bot.learning.examples import EXAMPLES
from bot.skills.catalog import Catalog
from memory.erase import erasure
from memory.faq_loans import LOANS
from memory.origin import VISITOR
from memory.queue import Pool
from memory.store import Job, Operation, Store

# The built-in tools that stay in the visitor's own chat, fetch no address of their choice, and
# leave no model calls behind for later.
_HARMLESS = (
    *("calc", "chance", "clock", "currency", "help", "list", "notes", "operator", "plan"),
    *("profile", "stats", "undo", "units", "weather"),
)
_MORE_THAN_DAILY = re.compile(r"(HOUR|MINUTE|SECOND)(LY|=\d+,)", re.IGNORECASE)


def restricted(tool: Tool, catalog: Catalog, settings: WebSettings) -> Tool:
    """The builder's own skills are what a site's bot is for, and they can ask for roles."""
    own = tool.name in catalog.tools and tool.name not in catalog.stock
    if own or any(fnmatchcase(tool.name, pattern) for pattern in settings.web_chat_tools):
        return tool
    if tool.skill == "reminder":
        return replace(tool, before=[_daily_at_most, *tool.before])
    return replace(tool, for_visitors=tool.skill in _HARMLESS)


async def _daily_at_most(ctx: Context, call: ToolCall) -> None:
    """Limits count a visitor's messages, and one message could otherwise leave thousands of firings."""
    if VISITOR in ctx.roles and _MORE_THAN_DAILY.search(str(call.arguments.get("repeat"))):
        raise ToolError(ctx.text("web.daily_at_most"), code="forbidden")


def lapsing(store: Store) -> Pool:
    """Without a token nobody can reach a visitor's scope, so it is erased, and its reminders end."""

    async def lapse(job: Job) -> None:
        operations: list[Operation]
        if tokens := await store.scan(job.scope, TOKENS):
            operations = [lapse_job(max(token.expires or time.time() for token in tokens))]
        else:  # What tools did, and what an operator taught the router, are not the visitor's alone.
            operations = await erasure(store, job.scope, keep=(AUDIT, EXAMPLES, LOANS))
        await store.commit(job.scope, operations, job=job, finish=True)

    return Pool({LAPSE: lapse}, 2)
