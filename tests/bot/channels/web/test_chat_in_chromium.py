"""The chat's jobs in the real browser. A script's error or a breach of the page's policy fails a test."""

import json
import threading
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import expect

from bot.channels.web.access import TOKENS as CHAT_TOKENS
from bot.channels.web.transcript import Message, Said
from bot.turns.record import TURNS
from memory.origin import Origin
from memory.outgoing import Outgoing
from memory.store import Clear
from tests.support.bot_api_scripts import in_steps
from tests.support.browser import served
from tests.support.chat import TOKENS, until

MARKUP = "<img src=x onerror=alert(1)> **figs**"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def browse(browser):
    @asynccontextmanager
    async def opened(**options):
        faults = []

        def logged(message):
            if message.type == "error" and "Failed to load resource" not in message.text:
                faults.append(message.text)

        async with await browser.new_context(**options) as context:
            context.on("console", logged)
            context.on("weberror", lambda error: faults.append(error.error))
            yield context, faults
        assert not faults

    return opened


async def write(page, text):
    await page.get_by_role("textbox").fill(text)
    await page.get_by_role("textbox").press("Enter")


def bubbles(page, text=None):
    return page.locator(".bubble").filter(has_text=text)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def tell(shop, scope, text, **details):
    origin = Origin(scope=scope, chat="default", channel="web", speaker=scope.partition(":")[2])
    await shop.store.commit(scope, [Outgoing(origin=origin, text=text, **details).enqueue()])


async def test_an_operators_first_chat_with_two_tabs_and_a_bad_network(make_shop, model_server, browse):
    shop, scope = await make_shop(builtin_skills="list,reminder"), "web-operator:admin"
    async with served(shop) as url, browse(timezone_id="Asia/Tokyo") as (context, _):
        page = await context.new_page()
        await page.goto(f"{url}/chat")
        await page.get_by_label("Admin token").fill(TOKENS.admin)
        await button(page, "Sign in").click()
        await expect(page.get_by_role("textbox", name="Write a message")).to_be_focused()
        admin = await context.new_page()
        await admin.goto(f"{url}/admin")
        async with context.expect_page() as opening:
            await admin.get_by_role("link", name="Chat", exact=True).click()
        other = await opening.value
        await admin.close()

        await write(page, "add figs to my shopping list")
        await button(other, "Undo").dblclick()
        await expect(bubbles(page, "Undone")).to_have_count(1)
        await write(page, "add kale and rice to my shopping list")
        await write(page, "show my shopping list")
        for tab, item in [(page, "kale"), (other, "rice")]:
            await button(tab, f"☐ {item}").click()
        await expect(page.get_by_role("button", name="☑", pressed=True)).to_have_count(2)
        await write(page, "show my shopping list")
        await expect(bubbles(page).last).to_contain_text("empty")
        await write(page, "refund my order")
        await button(page, "✅ Approve").press("Enter")
        await expect(page.locator("[aria-live=polite]")).to_have_text("Offhand: Refunded.")
        await expect(button(other, "❌ Deny")).to_have_count(0)

        # A draft shows in both tabs and outlasts a reload. Markup is the model's alone, and is never HTML.
        gate = threading.Event()
        rest = " <b>raw</b> [bad](javascript:x) ![pixel](http://127.0.0.1/p.png)"
        model_server.respond(lambda body: in_steps("Once **upon**", gate, rest))
        await write(page, MARKUP)
        await other.reload()
        for tab in (page, other):
            await expect(tab.locator("[data-kind=draft] strong")).to_have_text("upon")
        gate.set()
        await button(page, "Helpful").click()
        await expect(bubbles(page, "Once")).to_have_text("Once upon <b>raw</b> [bad](javascript:x) pixel")
        await expect(bubbles(page, MARKUP)).to_have_count(1)
        await expect(page.locator(".bubble :is(img, b)")).to_have_count(0)
        await expect(button(other, "Helpful")).to_be_disabled()
        await other.close()
        model_server.respond(lambda body: in_steps("A saga", threading.Event()))
        await write(page, "Recite the whole saga")
        await expect(bubbles(page, "A saga")).to_be_visible()
        await button(page, "Stop").click()
        await expect(bubbles(page).last).to_have_text("Stopped.")

        # The first message arrives, but its answer is lost. The second waits behind it through a reload.
        async def lose_the_answer(route):
            await route.fetch()
            await route.abort()

        await page.route("**/api/updates*", lambda route: route.abort())
        await page.route("**/api/messages", lose_the_answer)
        await page.evaluate("dispatchEvent(new Event('online'))")
        for text in ("add plums to my shopping list", "remind me tomorrow at 9am to stretch"):
            await write(page, text)
        await expect(page.get_by_text("No connection")).to_be_visible()
        await page.reload()
        await page.unroute_all(behavior="ignoreErrors")
        await expect(bubbles(page, "stretch")).to_have_count(2)
        await expect(bubbles(page, "plums")).to_have_count(2)
        turns = [record.value["message"] for record in await shop.store.scan(scope, TURNS)]
        assert [turn.get("timezone") for turn in turns if "plums" in turn["text"]] == ["Asia/Tokyo"]

        await page.goto("about:blank")
        await shop.store.commit(scope, [w for n in range(50) for w in old_message(n)])
        await tell(shop, scope, "Time to stretch", kind="reminder", data={"what": "stretch"})
        await page.go_back()
        await button(page, "Snooze 10 min").click()
        await expect(bubbles(page, "stretch")).to_have_count(4)
        await expect(bubbles(page).last).to_be_in_viewport()
        await button(page, "Show earlier messages").click()
        await expect(bubbles(page).first).to_have_text("Old 0")
        await write(page, "/memory export")
        async with page.expect_download() as download:
            await button(page, "Download offhand-export.json").click()
        assert json.loads((await (await download.value).path()).read_text())["scope"] == scope


def old_message(number):
    return Message(said=Said(text=f"Old {number}", id=str(number))).save(f"05{number:020x}")


async def test_the_widget_on_another_site(make_shop, browse):
    signed_in, given = "ann", []

    async def home(request):
        tag = f'<script src="{url}/chat/embed.js" data-token-url="/token" async></script>'
        policy = f"default-src 'self'; script-src {url}; connect-src 'self' {url}; frame-src {url}"
        html = f'<!doctype html><meta name="viewport" content="width=device-width"><h1>Teapots</h1>{tag}'
        return web.Response(text=html, content_type="text/html", headers={"Content-Security-Policy": policy})

    async def token(request):
        if signed_in is None:
            raise web.HTTPUnauthorized
        given.append((await shop.api.post("/v1/chat-tokens", json={"user_id": signed_in})).json())
        return web.json_response(given[-1])

    app = web.Application()
    app.add_routes([web.get("/", home), web.get("/token", token)])
    async with TestServer(app) as site, TestServer(app) as unlisted:
        shop = await make_shop(web_chat="open", web_chat_origins=site.make_url(""))
        async with served(shop) as url, browse(locale="zh-CN", **PHONE) as (context, faults):
            page = await context.new_page()
            chat = page.frame_locator("iframe")
            await page.goto(str(site.make_url("")))
            await button(page, "打开聊天").tap()
            await tell(shop, "web:ann", "Which size?", choices=["the small one", "the large one"])
            await expect(button(chat, "the large one")).to_be_visible()
            await shop.store.commit("web:ann", [Clear(CHAT_TOKENS)])  # As when it has run out.
            await button(chat, "the large one").tap()
            await expect(bubbles(chat)).to_have_text(["Which size?", "the large one", "Large it is."])
            assert len(given) == 2

            await chat.get_by_role("textbox").press("Escape")
            await expect(button(page, "打开聊天")).to_be_focused()
            await tell(shop, "web:ann", MARKUP, kind="handoff", sources=[{"name": "faq.csv", "place": "3"}])
            await button(page, "打开聊天. 新消息: 1").tap()
            await expect(chat.locator("article").last).to_contain_text(f"{MARKUP}faq.csv, 3")

            # Someone who is not signed in is a visitor, sees nothing of Ann's, and has a chat of their own.
            signed_in = None
            await page.reload()
            await button(page, "打开聊天").tap()
            await write(chat, "a" * 4_001)
            await expect(chat.get_by_role("alert")).to_contain_text("4000")
            await button(chat, "编辑").tap()
            await expect(chat.get_by_role("textbox")).to_have_value("a" * 4_001)
            await write(chat, "the large one")
            await expect(bubbles(chat)).to_have_text(["the large one", "Large it is."])
            await page.reload()
            await button(page, "打开聊天").tap()
            await expect(bubbles(chat)).to_have_text(["the large one", "Large it is."])

            assert not faults
            await page.goto(str(unlisted.make_url("")))
            await page.evaluate(
                "src => document.body.append(Object.assign(document.createElement('iframe'), {src}))",
                f"{url}/chat",
            )
            await until(
                lambda: all(any(rule in fault for fault in faults) for rule in ("CORS", "frame-ancestors"))
            )
            await expect(page.locator("offhand-chat")).to_have_count(0)
            faults.clear()
