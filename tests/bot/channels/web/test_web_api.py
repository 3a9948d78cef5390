import asyncio
import re

import pytest

from bot.channels.web import api
from bot.channels.web.limits import ADDRESS_STREAMS, USER_STREAMS, Limits
from bot.channels.web.settings import WebSettings, web_settings
from bot.config.environment import SetupError
from bot.config.settings import load_settings
from bot.learning.examples import user_of
from bot.turns.record import TURNS
from memory.ids import public_id, split_id
from memory.origin import VISITOR, Origin
from memory.outgoing import Outgoing
from memory.store import Put
from tests.support.chat import TOKENS, environment_of, until
from tests.support.model_server import call, say
from tests.support.web_chat import Page, words_of

SITE = "https://shop.example"


async def status(page):
    return (await page.call("GET", "/updates?stay=false")).status_code


def test_settings():
    def read(**settings):
        return web_settings(load_settings(environment_of(**settings)))

    listed = read(web_chat="Signed", web_chat_origins="https://Shop.example:443/, http://[::1]:81")
    assert listed.sites == (SITE, "http://[::1]:81")
    assert read(web_chat_origins=SITE).sites == ()
    for wrong in ("*", "shop.example", f"{SITE}/help", "https://*.example"):
        with pytest.raises(SetupError, match="OFFHAND_WEB_CHAT_ORIGINS: must be origins"):
            read(web_chat_origins=wrong)
    with pytest.raises(SetupError, match="OFFHAND_DAILY_TOKENS above 0"):
        read(web_chat="open", daily_tokens=0)


async def test_who_gets_in_as_the_mode_changes(make_shop):
    shop = await make_shop(web_chat="open", web_chat_origins=SITE)
    operators = (await shop.admin.post("/admin/api/chat-tokens")).json()["token"]
    pages = [Page(shop), Page(shop, "ann"), Page(shop, token=operators), Page(shop, token=TOKENS.api)]

    async def gates():
        setups = [await shop.client().get("/chat/setup", headers={"Origin": one}) for one in (SITE, "null")]
        policy = (await shop.client().get("/chat")).headers["Content-Security-Policy"]
        return (
            [await status(page) for page in pages],
            (await pages[0].request("POST", "/visitors")).status_code,
            (await shop.api.post("/v1/chat-tokens", json={"user_id": "bob"})).status_code,
            [setup.headers.get("Access-Control-Allow-Origin") for setup in setups],
            policy.rpartition("frame-ancestors ")[2],
        )

    assert await gates() == ([200, 200, 200, 401], 200, 200, [SITE, None], SITE)
    foreign = await pages[0].request("POST", "/visitors", headers={"Origin": "https://other.example"})
    assert foreign.status_code == 403
    assert (await shop.client(pages[1].token).get("/v1/outbox?user_id=ann")).status_code == 401
    shop.environment["OFFHAND_WEB_CHAT"] = "signed"
    await shop.restart()
    assert await gates() == ([401, 200, 200, 401], 403, 200, [SITE, None], SITE)
    del shop.environment["OFFHAND_WEB_CHAT"]
    await shop.restart()
    assert await gates() == ([401, 401, 200, 401], 403, 403, [None, None], "'none'")


async def test_a_chat_is_its_users_alone_and_can_be_erased(make_shop):
    shop = await make_shop(web_chat="open")
    visitor = Page(shop)
    await visitor.say("refund my order")
    asked, (scope, _) = await visitor.hear("Shop refund"), split_id(visitor.token)
    namesake = Page(shop, scope.partition(":")[2])
    for other in (Page(shop), namesake):
        assert await other.texts() == []
        assert (await other.tap("approve", asked)).status_code == 409
        assert await status(Page(shop, token=public_id(scope, split_id(other.token)[1]))) == 401

    await visitor.say("/calendar add https://cal.example/dav ann hunter2secret")
    exported = (await shop.admin.get(f"/admin/api/scopes/{scope}")).text
    assert "web-messages" in exported and "hunter2" not in exported
    assert split_id(visitor.token)[1] not in exported

    await namesake.say("add quinces to my shopping list")
    await namesake.hear("Added quinces")
    cursor = (await namesake.update())["cursor"]
    await namesake.say("/forget everything now")

    async def signed_out():
        return await status(namesake) == 401

    await until(signed_out)
    namesake.token = None
    await namesake.hear("erased")
    assert (await namesake.update(cursor=cursor))["afresh"]
    assert "quinces" not in "".join(await namesake.texts())


@pytest.mark.parametrize("back_end", ["sqlite", "redis"])
async def test_two_servers_take_each_request_once(make_shop, back_end, request, tmp_path):
    shared = {"redis_url": request.getfixturevalue("redis_url")} if back_end == "redis" else {}
    shops = [await make_shop(web_chat="signed", data_dir=tmp_path / "data", **shared) for _ in range(2)]
    one = Page(shops[0], "ann")
    cursor = (await one.update())["cursor"]
    tabs = [one, two := Page(shops[1], token=one.token)]
    for text, words in [("refund my order", "Shop refund"), ("yes", "Refunded."), ("the large one", "Large")]:
        sent = await asyncio.gather(*(tab.say(text, id=text[:3]) for tab in tabs * 2))
        assert {response.status_code for response in sent} == {200}
        await two.hear(words)
    kinds = [message["kind"] for message in (await one.update(cursor=cursor))["messages"]]
    assert kinds == ["user", "reply"] * 3

    await one.say("add figs to my shopping list")
    added = await two.hear("Added figs")
    assert {done.status_code for done in await asyncio.gather(*(t.tap("undo", added) for t in tabs))} == {200}
    await two.hear("Undone")
    assert (await one.tap("wrong", added)).status_code == 409
    update = await one.update()
    assert update["messages"][-2]["buttons"] == [{"action": "undo", "label": "Undo", "tapped": True}]
    assert len(update["messages"]) == 9 and (await two.update(cursor=update["cursor"]))["messages"] == []


async def test_the_browsers_zone_and_language_and_bad_input(make_shop):
    shop = await make_shop(web_chat="signed", builtin_skills="clock,profile")
    page, chinese = Page(shop, "ann"), {"Accept-Language": "tlh, zh-CN;q=0.9, en;q=0.8"}
    await page.say("/settings", chinese, timezone="Asia/Tokyo")
    await page.hear("时区：Asia/Tokyo")
    await page.say("my time zone is Berlin", timezone="Etc/Unknown")
    await page.hear("Berlin")
    await page.say("/settings", timezone="Asia/Tokyo")
    await page.hear("Europe/Berlin")

    too_long = await page.say("a" * 32_001, chinese)
    assert (too_long.status_code, too_long.json()["detail"][:3]) == (413, "太长了")
    for fields in ({"text": " "}, {"text": "a\0"}, {"text": "a", "id": "a/b"}):
        assert (await page.say(**fields)).status_code == 422
    silent = Outgoing(origin=Origin(scope="web:ann", chat="default", channel="web", speaker="ann"), text="")
    await shop.store.commit("web:ann", [silent.enqueue(), silent.model_copy(update={"text": "Hi"}).enqueue()])
    await page.hear("Hi")
    assert len(await page.texts()) == 7


async def test_new_identities_escape_no_limit(make_shop):
    shop = await make_shop(web_chat="open", web_chat_address_messages=2, web_chat_daily_messages=4)

    async def send(*addresses):
        return [(await Page(shop, address=one).say("the large one")).status_code for one in addresses]

    assert await send(*(f"2001:db8::{host}" for host in range(1, 6))) == [200, 200, 429, 429, 429]
    assert await send("192.0.2.1", "::ffff:192.0.2.1", "192.0.2.1", "192.0.2.2") == [200, 200, 429, 429]
    refused = await Page(shop, address="192.0.2.3").say("hello")
    assert "limit" in refused.json()["detail"] and int(refused.headers["Retry-After"]) > 60
    assert (await Page(shop, "ann", "192.0.2.1").say("the large one")).status_code == 200
    minted = [(await Page(shop).request("POST", "/visitors")).status_code for _ in range(21)]
    assert minted == [200] * 20 + [429]


def test_open_streams_are_bounded_and_given_back():
    limits = Limits(None, WebSettings())

    def opened(users, address="192.0.2.1"):
        if not users:
            return []
        origin = Origin(scope=users[0], chat="", channel="web", speaker="", roles=(VISITOR,))
        with limits.stream(origin, address) as free:
            return [free, *opened(users[1:])]

    assert opened(["a"] * 6) == [True] * USER_STREAMS + [False] * 2
    assert opened(list("abcdefghijklmnopqrstuv")) == [True] * ADDRESS_STREAMS + [False] * 2


async def test_visitors_have_fewer_tools_a_share_of_the_spending_and_one_vote(make_shop, model_server):
    reading = call("web_read", url=model_server.url).using(300, 0)
    shop = await make_shop(web_chat="open", daily_tokens=4_000)
    model_server.respond(
        lambda body: reading if body["messages"][-1]["role"] == "user" else say("Read.").using(700, 0)
    )
    first, second, ann = Page(shop), Page(shop), Page(shop, "ann")
    assert (await first.say("a" * 4_001)).status_code == 413
    await first.say("Please fetch that page")
    await first.hear("Read.")
    offered = {tool["function"]["name"] for tool in model_server.requests[0]["tools"]}
    assert "shop_refund" in offered and "web_read" not in offered
    assert "may not use web.read" in model_server.requests[1]["messages"][-1]["content"]

    await second.say("Please fetch that page")
    await second.hear("limit")
    await second.say("the large one")
    await second.hear("Large it is.")
    # That used up their address's tenth. One more such answer uses up the half that all visitors have.
    for address, words in (("192.0.2.1", "Read."), ("192.0.2.2", "limit")):
        await (other := Page(shop, address=address)).say("Please fetch that page")
        await other.hear(words)
    model_server.respond(lambda body: say("Gladly.").using(1, 1))
    await ann.say("Please fetch that page")
    await ann.hear("Gladly.")
    assert "web_read" in {tool["function"]["name"] for tool in model_server.requests[-1]["tools"]}
    assert len({user_of(shop.origin(name, roles=(VISITOR,))) for name in "ab"}) == 1


async def test_only_the_sites_server_says_who_the_customer_is_and_for_how_long(make_shop):
    shop = await make_shop(web_chat="signed")

    async def signed(**fields):
        return await shop.api.post("/v1/chat-tokens", json={"user_id": 7} | fields)

    page = Page(shop, token=(await signed(name="Ann", context={"customer": "C1"})).json()["token"])
    await page.say("add figs to my shopping list", context={"customer": "C2"}, user_id="8")
    await page.tap("undo", await page.hear("Added figs"))
    sent = [record.value["message"] for record in await shop.store.scan("web:7", TURNS)]
    assert [(one["context"], one["origin"]["speaker_name"]) for one in sent] == [
        ({"customer": "C1"}, "Ann")
    ] * 2

    assert (await signed(expires_in=3_601)).status_code == 422
    brief = Page(shop, token=(await signed(expires_in=1)).json()["token"])
    await brief.call("GET", "/updates")  # The stream ends with the token.

    async def refused():
        return await status(brief) == 401

    await until(refused, 5)


async def test_a_visitor_reaches_a_person_and_leaves_little_behind(make_shop, monkeypatch):
    shop = await make_shop(web_chat="open", builtin_skills="reminder", model_server=None)
    page = Page(shop)
    await page.say("remind me every hour to drink", timezone="Asia/Tokyo")
    await page.hear("once a day at most")
    await page.say("remind me every day at 9am to drink", timezone="Asia/Tokyo")
    await page.hear("drink")
    await page.say("talk to a human")
    await page.hear("asked a person")
    await page.say("refund my order")
    await page.hear("Shop refund")
    [waiting] = (await shop.admin.get("/admin/api/handoffs")).json()["items"]
    (await shop.admin.post(f"/admin/api/handoffs/{waiting['id']}/take")).raise_for_status()
    await page.hear("joined")
    await page.say("yes")  # It is said to the operator, so it approves nothing.

    async def answered():
        return not (await page.update())["drafts"]

    await until(answered)
    await shop.admin.post(f"/admin/api/handoffs/{waiting['id']}/hand-back")
    await page.hear("I am back")
    assert (await page.texts())[-2] == "yes"

    # A visit renews a token. One that is not used runs out, and its scope is erased.
    monkeypatch.setattr(api, "VISITOR_SECONDS", 1)
    back = Page(shop)
    assert await status(back) == 200
    scope, _ = split_id((await back.request("POST", "/visitors")).json()["token"])
    for place in (scope, split_id(back.token)[0]):
        await shop.store.commit(place, [Put("diary", "today", {})])

    async def erased():
        return not await shop.store.collections(scope)

    await until(erased)
    assert await shop.store.get(split_id(back.token)[0], "diary", "today")


async def test_routines_and_other_members_reminders_arrive(make_shop):
    shop = await make_shop(web_chat="signed", builtin_skills="list,reminder,routine", timezone="UTC")
    ann, bea = [
        Page(shop, token=(await shop.api.post("/v1/chat-tokens", json=user)).json()["token"])
        for user in ({"user_id": 1, "name": "Ann"}, {"user_id": 2, "name": "Bea"})
    ]
    await ann.say("/household create Home")
    await ann.say("/household invite")
    invitation = words_of((await ann.hear("/household join "))["body"])
    await bea.say(re.search(r"/household join [\w-]+", invitation)[0])
    await bea.hear("You are in the household")
    await ann.say("remind Bea in 1 second to feed the cat")
    await bea.say("in 1 second send me my shopping list")

    async def unprompted():
        found = {one["kind"]: one for one in (await bea.update())["messages"]}
        return found if {"routine", "reminder"} <= found.keys() else None

    await until(unprompted)
    assert "feed the cat" in "".join(await bea.texts()) and "🔁" not in "".join(await ann.texts())
