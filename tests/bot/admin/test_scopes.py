import pytest

from memory.profile import PROFILES
from memory.store import Put
from tests.support.model_server import call, say


async def test_a_scope_is_found_by_any_name_of_its_user(desk):
    for user in ("ann", "bob", "cy"):
        await desk.say("opening hours", user=user)
    await desk.say("opening hours", user="robert", group="team")
    await desk.store.commit("test:bob", [Put(PROFILES, "bob", {"name": "Robert Ünal"})])
    assert await desk.listed("scopes", q="üNAL rob") == [{"scope": "test:bob", "name": "bob, Robert Ünal"}]
    assert len(await desk.listed("scopes", q="robert")) == 1  # Not the group in which he spoke last.
    first = (await desk.admin.get("/admin/api/scopes?limit=3")).json()
    both = first["items"] + await desk.listed("scopes", cursor=first["next_cursor"])
    assert [one["scope"] for one in both] == ["global", "test-group:team", "test:ann", "test:bob", "test:cy"]


async def test_erasing_a_mistyped_scope_says_that_nothing_was_found(desk):
    await desk.say("opening hours")
    answer = await desk.admin.delete("/admin/api/scopes/test:Ann")
    assert (answer.status_code, answer.json()) == (200, {"erased": "test:Ann", "found": False})


@pytest.mark.parametrize("how", ["operator", "user", "keeping"])
async def test_audit_rows_never_vanish_without_a_trace(desk, model_server, how):
    turn = await desk.ask("my money back please", call("shop_refund", note="to my card"))
    model_server.script(say("Done."))
    await desk.approve(turn, user="olga", roles=("operator",))
    url = "/admin/api/scopes/test:ann"
    assert (await desk.admin.get(url, params={"summary": True})).json()["audit"] == {"shop.refund": 1}
    if how == "user":
        await desk.say("/forget everything now")
    else:
        answer = (await desk.admin.delete(url, params={"keep_audit": how == "keeping"})).json()
        assert answer.get("audit_erased") == (None if how == "keeping" else {"shop.refund": 1})
    [left] = await desk.listed("audit", scope="test:ann")
    counted = {"scope": "test:ann", "audit_erased": {"shop.refund": 1}}
    assert left["arguments"] == ({"note": "to my card"} if how == "keeping" else counted)
