"""What `ctx.household` gives a skill."""

import pytest

from memory.household.changes import leave
from memory.store import Unavailable

CODE = '''
from offhand import Skill

skill = Skill("jar")


@skill.tool(risk="write", undoable=True)
async def drop(ctx):
    """Drop a coin in the household's jar."""
    coins = await ctx.household.storage.get("coins", 0) + 1
    await ctx.household.storage.put("coins", coins)
    await ctx.storage.put("mine", await ctx.storage.get("mine", 0) + 1)
    ctx.defer("announce")
    return coins


@skill.tool(risk="read")
async def count(ctx):
    """Count the coins."""
    shared = ctx.household and await ctx.household.storage.items()
    return f"{shared} {await ctx.storage.get('mine', 0)}"


@skill.background
async def announce(ctx):
    names = [member.name for member in await ctx.household.members()]
    await ctx.household.storage.put("told", len(names))
    ctx.notify(" ".join(names))
'''
INTENTS = """
intents:
  - {name: jar.drop, patterns: [drop a coin], reply: "{{ result }}"}
  - {name: jar.count, patterns: [count the coins], reply: "{{ result }}"}
"""


@pytest.mark.parametrize("landed", [False, True])
async def test_a_turn_that_broke_off_at_the_households_commit_changes_it_once(
    make_chat, make_household, skill_folder, monkeypatch, landed
):
    chat = await make_chat(encoder=None, builtin_skills="none", skills=skill_folder(CODE, en=INTENTS))
    scope = await make_household(chat, "ann", "bea")
    commit, faults = chat.store.commit, [Unavailable("the store is down")]

    async def failing(where, operations, **options):
        if where == scope and faults:
            if landed:
                await commit(where, operations, **options)
            raise faults.pop()
        return await commit(where, operations, **options)

    monkeypatch.setattr(chat.store, "commit", failing)
    assert (await chat.say("drop a coin")).reply == "1"
    assert not faults
    assert "ann bea" in [notice.text for notice in await chat.notices(2)]
    assert (await chat.say("count the coins")).reply == "{'coins': 1, 'told': 2} 1"
    assert (await chat.say("count the coins", user="bea")).reply == "{'coins': 1, 'told': 2} 0"
    assert (await chat.say("count the coins", user="cy")).reply == "None 0"
    await chat.say("undo")
    assert (await chat.say("count the coins")).reply == "{'told': 2} 0"


async def test_a_member_who_is_removed_during_a_call_changes_nothing(
    make_chat, make_household, skill_folder, monkeypatch
):
    chat = await make_chat(encoder=None, builtin_skills="none", skills=skill_folder(CODE, en=INTENTS))
    scope = await make_household(chat, "ann", "bea")
    commit = chat.store.commit

    async def overtaken(where, operations, **options):
        if where == scope and options.get("key"):
            await leave(chat.store, scope, "test:bea")
        return await commit(where, operations, **options)

    monkeypatch.setattr(chat.store, "commit", overtaken)
    assert (await chat.say("drop a coin", user="bea")).status == "failed"
    assert (await chat.say("count the coins")).reply == "{} 0"
    assert (await chat.say("count the coins", user="bea")).reply == "None 0"
