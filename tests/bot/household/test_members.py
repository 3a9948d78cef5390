"""The /household commands, leaving, export and erasure."""

import asyncio
import json
import time

import pytest

from memory.household.roster import INVITATIONS
from memory.origin import ANONYMOUS, VISITOR
from tests.support.household import invitation
from tests.support.memory import exported


@pytest.fixture
async def chat(make_chat):
    chat = await make_chat(encoder=None, builtin_skills="list,notes,profile")

    async def ask(user, text, **details):
        return (await chat.say(text, user=user, **details)).reply

    chat.ask = ask
    return chat


async def test_inviting_joining_and_removing(chat):
    ask = chat.ask
    assert "/household create" in await ask("ann", "/household")
    assert "not in a household" in await ask("ann", "/household invite")
    assert "private chat" in await ask("ann", "/household create", group="home")
    for role in (ANONYMOUS, VISITOR):
        assert "who you are" in await ask("x", "/household create", roles=(role,))
    assert "too long" in await ask("ann", "/household create " + "x" * 41)
    assert "The Lees" in await ask("ann", "/household create The Lees")
    assert "already" in await ask("ann", "/household create")

    line = await invitation(chat)
    scope = (await chat.assistant.host.caller(chat.origin())).household.scope
    [stored] = await chat.store.scan(scope, INVITATIONS)
    assert stored.expires - time.time() == pytest.approx(7 * 86_400, abs=600)
    assert line.split()[-1] not in json.dumps(await exported(chat.store, scope))
    for wrong in ("/household join", "/household join 密码", line[:-1], line + "0"):
        assert "wrong, used or expired" in await ask("bea", wrong)
    assert "private chat" in await ask("bea", line, group="home")
    await ask("ann", line)  # A member does not use it up.
    replies = await asyncio.gather(ask("bea", line), ask("cy", line.upper() + "."))
    assert sorted("You are in the household" in reply for reply in replies) == [False, True]
    second, third = ("bea", "cy") if "You are in" in replies[0] else ("cy", "bea")
    assert (await chat.notices(1))[0].text == f"{second} has joined your household."
    await ask(third, await invitation(chat, second))

    await ask(second, "my name is Beatrice")
    assert "Mum, Bee" in await ask(second, "/household nickname Mum,  Bee")
    assert "already goes by" in await ask(third, "/household nickname mum")
    assert await ask(third, "/household members") == (
        f"The Lees:\n• ann, owner\n• Beatrice (Mum, Bee)\n• {third}"
    )
    await ask(second, "add milk to our shopping list")
    kept = await invitation(chat, second)
    assert "Only the household's owner" in await ask(third, "/household remove Mum")
    assert f"/household remove test:{third}" in await ask("ann", "/household remove nobody")
    assert "removed Beatrice" in await ask("ann", "/household remove mum")
    assert "wrong, used or expired" in await ask(second, kept)
    assert "milk" not in await ask(second, "show our shopping list")
    assert "Undone" not in await ask(second, "undo")
    assert "milk" in await ask(third, "show our shopping list")

    await ask("ann", "/household leave")
    assert f"{third}, owner" in await ask(third, "/household")
    for text in ("/household leave", f"/household remove {third}"):
        assert "/household leave now" in await ask(third, text)
    assert "milk" in await ask(third, "show our shopping list")
    assert "erased" in await ask(third, "/household leave now")
    assert await chat.store.collections(scope) == []


async def test_a_linked_group(chat, make_household):
    ask = chat.ask
    await ask("ann", "my time zone is Lisbon", group="home")
    await ask("ann", "add nails to the hardware list", group="home")
    for text in ("my name is Annika", "I live in Tokyo", "add pills to my shopping list"):
        await ask("ann", text)
    await ask("bea", "/language zh")
    await make_household(chat, "ann", "bea", group="home")

    settings = await ask("ann", "/settings", group="home")
    assert "Annika" in settings and "Asia/Tokyo" in settings and "City: not set" in settings
    assert "Annika" not in await ask("ann", "/settings", group="elsewhere")
    assert "共享购物清单" in await ask("bea", "add milk to the shopping list", group="home")
    for text in ("show my shopping list", "show the shopping list"):
        assert await ask("ann", text, group="home") == "Your shared shopping list:\n• milk"
    assert "group hardware list" in await ask("ann", "add glue to the hardware list", group="home")
    assert "(shared)" in await ask("ann", "remember that the bins go out on Monday", group="home")
    assert "bins go out" in await ask("ann", "show our notes")
    assert "milk" not in await ask("guest", "show our shopping list", group="home")
    assert "milk" not in await ask("ann", "show our shopping list", group="elsewhere")

    await make_household(chat, "cy")
    assert "another household" in await ask("cy", "/household link", group="home")
    assert "not linked to a household of yours" in await ask("cy", "/household unlink", group="home")
    await ask("bea", "/household leave")
    assert "milk" not in await ask("bea", "show our shopping list", group="home")
    await ask("ann", "/household unlink", group="home")
    assert "milk" not in await ask("ann", "show our shopping list", group="home")


async def test_export_erasure_and_the_admin_api(chat, make_household):
    ask = chat.ask
    scope = await make_household(chat, "ann", "bea", "cy", "di", group="home")
    await ask("ann", "add pills to my shopping list")
    await ask("bea", "add milk to our shopping list")
    for user in ("ann", "bea", "cy"):
        await ask(user, f"remember for everyone that {user * 3} hates olives")
    export = await ask("bea", "/memory export")
    assert json.loads(export)["household"]["collections"]["skill:list"]["shopping"]["value"] == ["milk"]
    assert "annannann" in export and "pills" not in export and "test:ann" not in export

    assert "leave your household" in await ask("bea", "/forget everything")
    await ask("bea", "/forget everything now")
    assert (await chat.admin.delete(f"/admin/api/households/{scope}/members/test:cy")).status_code == 204
    export = json.loads(await ask("cy", "/memory export"))
    assert "household" not in export and export[f"notes left in {scope}"] == ["cycycy hates olives"]
    assert "cycycy" in await ask("ann", "show our notes")
    await chat.admin.delete("/admin/api/scopes/test:cy")
    held = (await chat.admin.get(f"/admin/api/scopes/{scope}")).text
    assert "annannann" in held
    assert not [trace for trace in ("beabeabea", "test:bea", "cycycy", "test:cy") if trace in held]

    [listed] = (await chat.admin.get("/admin/api/households")).json()["items"]
    assert [(one["scope"], one["owner"]) for one in listed["members"]] == [
        ("test:ann", True),
        ("test:di", False),
    ]
    assert (listed["lists"], listed["groups"]) == ({"shopping": ["milk"]}, ["test-group:home"])
    for path in (f"{scope}/members/test:cy", f"{scope}/groups/x", "household:none/members/test:ann"):
        assert (await chat.admin.delete(f"/admin/api/households/{path}")).status_code == 404
    assert (await chat.api.get("/admin/api/households")).status_code in (401, 403)

    await chat.admin.delete(f"/admin/api/scopes/{scope}")
    assert await chat.store.collections(scope) == []
    assert "not in a household" in await ask("di", "/household members")
    assert await ask("ann", "show the shopping list") == "Your shopping list:\n• pills"
