import asyncio
from contextlib import asynccontextmanager
from unittest.mock import patch

from playwright.async_api import expect

from bot.admin.sessions import SESSIONS
from bot.channels.base import Unreachable
from bot.channels.telegram.access import TelegramAccess
from memory.origin import SYSTEM
from memory.store import Clear, Enqueue
from tests.support.chat import TOKENS, until
from tests.support.model_server import call, fail, say

MARKUP = "<img src=x onerror=alert(1)></textarea><b>"
PHONE = {"width": 360, "height": 740}
EMPTY = {
    "Reflections": "Nothing to review",
    "Turns": "No turns yet",
    "Router": "No candidates",
    "Topics": "No open topics",
    "Overview": "No turns in this period",
    "Approvals": "Nothing waits for approval",
    "Handoffs": "Nobody waits for a person",
    "Tasks": "No tasks",
    "Parked jobs": "No job is parked",
    "Audit log": "No calls to show",
    "Users": "No Telegram users yet",
}


async def press(place, name, role="button"):
    await place.get_by_role(role, name=name, exact=True).click()


async def go(page, address):
    await page.goto(f"/admin#/{address}")


async def shows(page, text):
    await expect(page.locator("body")).to_contain_text(text)


async def shows_safely(page, text):
    """As text, and within the screen's width."""
    await shows(page, text)
    assert await page.locator("main img, main b").count() == 0
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def row(page, text):
    return page.get_by_role("listitem").filter(has_text=text)


async def click_twice(page, button, between):
    """Both clicks are at one point of the screen. The second follows the first's outcome."""
    await button.click(trial=True)
    box = await button.bounding_box()
    await page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    await shows(page, between)
    await page.mouse.down(click_count=2)
    await page.mouse.up(click_count=2)


@asynccontextmanager
async def slow(page, method):
    """Holds the page's requests of one method until the block ends. Gives those that were made."""
    release, made = asyncio.Event(), []

    async def hold(route):
        if route.request.method == method:
            made.append(route.request.url)
            await release.wait()
        await route.continue_()

    await page.route("**/admin/api/**", hold)
    try:
        yield made
    finally:
        release.set()


async def test_signing_in_and_reviewing_by_keyboard(desk, visit):
    async with visit(desk, signed_in=False) as page:

        async def sign_in(token):
            await expect(page.get_by_label("Admin token")).to_be_focused()
            await page.keyboard.type(token + "\n")

        await sign_in(TOKENS.api)
        await shows(page, "That is not the admin token.")
        await sign_in(TOKENS.admin)
        for name, advice in EMPTY.items():
            await page.get_by_role("link", name=name).press("Enter")
            await shows(page, advice)
        assert await page.evaluate("document.cookie + localStorage.length + sessionStorage.length") == "00"

        await desk.tell("I am vegetarian")
        await desk.tell("I am a nurse in Leeds")
        await go(page, "reflections")
        await row(page, "nurse").get_by_role("button", name="Approve").press("Enter")
        await expect(row(page, "nurse")).to_be_focused()
        await row(page, "vegetarian").get_by_role("button", name="Edit").press("Enter")
        await page.locator("textarea").fill("The user is vegan.")
        await desk.store.commit(SYSTEM, [Clear(SESSIONS)])  # The session ends in mid-edit.
        await page.get_by_role("button", name="Save").press("Enter")
        await sign_in(TOKENS.admin)
        await shows(page, "Nothing to review")
        assert (await desk.listed("reflections", q="vegan"))[0]["edited"]

        await press(page, "Sign out")
        await expect(page.get_by_label("Admin token")).to_be_visible()
        assert (await page.request.get("/admin/api/turns")).status == 401


async def test_reviewing_memory_on_a_phone(make_desk, visit):
    desk = await make_desk(review_all=True, quiet_seconds=0.1)
    for text in (
        f"I am called {MARKUP} {'x' * 90}",
        "I am vegetarian",
        "I am a nurse in Leeds",
        "I am left-handed",
    ):
        await desk.tell(text)

    async def statuses(words, **params):
        return [item["status"] for item in await desk.listed("reflections", q=words, kind="fact", **params)]

    async with visit(desk, viewport=PHONE, color_scheme="dark") as page:
        await shows_safely(page, MARKUP)
        await press(row(page, "nurse"), "Promote")
        await page.locator("textarea").fill("Many customers work night shifts.")
        await press(page.get_by_role("dialog"), "Promote")
        await shows(page, "Promoted to global.")
        assert await statuses("night shifts", scope="global") == ["active"]
        await press(row(page, "left-handed"), "Reject")
        await expect(page.locator(".row:not(.settled)")).to_have_count(2)
        await page.get_by_label("Select all shown").check()
        await press(page.get_by_role("group", name="Selection"), "Approve")
        await shows(page, "Approved 2.")
        assert (await statuses("left-handed"), await statuses("vegetarian")) == (["rejected"], ["active"])

        await press(page, "All entries", "link")
        await page.get_by_label("Status").select_option("active")
        await page.get_by_label("Search").fill("user called")
        await expect(page.get_by_role("listitem")).to_have_count(1)
        async with page.expect_download() as download:
            await press(page, "Export CSV")
        exported = (await (await download.value).path()).read_text(encoding="utf-8-sig")
        assert len(exported.splitlines()) == 2 and MARKUP in exported
        await press(page, "Source turn", "link")
        await shows_safely(page, "I see.")
        await page.go_back()
        await expect(page.get_by_label("Search")).to_have_value("user called")
        await page.get_by_role("link", name="The user is called").click()
        await shows_safely(page, "by the operator")
        await press(page, "Delete")
        await press(page.get_by_role("dialog"), "Delete")
        await shows(page, "Deleted.")
        assert await statuses("called") == []

        await go(page, "reflections/documents")
        await expect(page.get_by_label("File")).to_be_visible()
        await page.get_by_label("Scope").fill("global")
        await shows(page, "Everyone can see it")
        for content, outcome in {b"": "Cannot import", b"Parking is free on Sundays.": "1 note"}.items():
            await page.get_by_label("File").set_input_files(
                {"name": "faq #1.md", "mimeType": "text/plain", "buffer": content}
            )
            await press(page, "Upload")
            await shows_safely(page, outcome)
        await go(page, "reflections/recall")
        await page.get_by_label("Message").fill("where can I park?")
        await press(page, "Recall")
        await expect(page.get_by_role("listitem").first).to_contain_text("Parking is free on Sundays.")
        await go(page, "reflections/documents")
        await press(page, "Remove")
        await press(page.get_by_role("dialog"), "Remove")
        await shows(page, "No documents in global")

        notes = [{"scope": "api:many", "kind": "note", "text": f"Note {number}"} for number in range(52)]
        await desk.admin.post("/admin/api/reflections", json={"items": notes})
        await go(page, "reflections/all?scope=api:many")
        await press(page, "Show more")
        await shows(page, "Note 0")
        await row(page, "Note 1").last.get_by_role("checkbox").check()
        last = page.get_by_role("link", name="Note 0")
        await last.scroll_into_view_if_needed()
        place = await last.bounding_box()
        await last.click()
        await shows(page, "History")
        await page.go_back()
        await shows(page, "1 selected")
        await expect(page.get_by_role("listitem")).to_have_count(52)
        assert await last.bounding_box() == place


async def test_following_turns_and_teaching_the_router(desk, visit):
    await desk.say("opening hours")
    await desk.ask(
        "which goods do you have for sale",
        call("shop_stock").using(900, 40),
        say(MARKUP).using(50, 10),
        user="bob",
    )
    await until(lambda: desk.listed("router/candidates"))
    async with visit(desk, viewport=PHONE) as page:
        await go(page, "turns")
        await shows_safely(page, MARKUP)
        await page.get_by_label("Path").select_option("agent")
        await expect(page.get_by_role("listitem")).to_have_count(1)
        await press(page, "which goods do you have for sale", "link")
        steps = ["Message", "Routing", "Recalled", "Model", "Tool", "Model", "Reply"]
        await expect(page.locator(".timeline h2")).to_have_text(steps)
        await shows_safely(page, "<b>Teapots</b>")
        await shows(page, "940 tokens")

        await go(page, "overview")
        await shows_safely(page, "No price is known for 2 model calls")
        await expect(page.get_by_role("row", name="chat")).to_contain_text("1,000")
        await expect(page.locator(".stat strong").first).to_have_text("50%")
        await expect(page.get_by_role("img", name="Direct share").locator("rect")).not_to_have_count(0)

        await go(page, "router")
        await page.get_by_label("Message", exact=True).fill("opening hours")
        await press(page, "Route it")
        await shows_safely(page, "confidence 100.0%")
        await press(row(page, "which goods"), "Approve")
        await shows(page, "The router is at version 1.")
        await press(page, "Roll back")
        await press(page.get_by_role("dialog"), "Roll back")
        await shows(page, "Rolled back.")
        assert len(await desk.listed("router/candidates", status="withdrawn")) == 1


async def test_settling_what_waits_for_an_operator(desk, visit, model_server):
    refund = await desk.ask("my money back please", call("shop_refund", note=MARKUP), user="bob")
    await desk.ask(
        "my kettle has caught fire",
        call("operator_handoff", summary=MARKUP),
        say("One moment."),
        user="cy",
    )
    task = await desk.start_task("Sort out my broken teapot")
    await desk.store.commit("test:ann", [Enqueue("odd", "odd")])
    await desk.store.park(*await desk.store.claim(["odd"], [], limit=1, lease=30), MARKUP)
    people = TelegramAccess(desk.assistant.host)
    await people.knock("42", MARKUP)

    async with visit(desk, viewport=PHONE) as page:

        async def settle(address, label, outcome, confirm=None):
            await go(page, address)
            await expect(page.get_by_role("heading", level=1)).to_contain_text(address, ignore_case=True)
            await shows_safely(page, "teapot" if address == "tasks" else MARKUP)
            await press(page, label)
            if confirm:
                await press(page.get_by_role("dialog"), confirm)
            await shows(page, outcome)

        await expect(page.get_by_role("link", name="Approvals")).to_have_text("Approvals2")
        await settle("tasks", "Cancel", "Told to stop", "Stop it")
        assert (await desk.wait(task)).status == "cancelled"
        model_server.script(say("Your money is on its way."))
        await settle("approvals", "Approve", "Nothing waits for approval")
        assert (await desk.wait(refund)).reply == "Your money is on its way."
        await settle("jobs", "Drop", "No job is parked", "Drop")
        assert await desk.store.parked() == []
        await settle("users", "Admit", "Admitted.")
        assert await people.allows("42")

        await go(page, "handoffs")
        await press(page, "Open chat", "link")
        await shows(page, "my kettle has caught fire")
        await shows_safely(page, MARKUP)
        await page.get_by_label("Your answer").fill("Call us on Monday.")
        with patch.object(desk, "deliver", side_effect=Unreachable("the bot was blocked")):
            await press(page, "Send")
            await shows(page, "Not delivered: the bot was blocked")
        await page.get_by_label("Your answer").fill("Call us on Monday.")
        await page.get_by_role("button", name="Send").dblclick()
        await shows(page, "Sent to the chat.")
        assert sum("Call us on Monday." in sent.text for sent in desk.sent) == 1
        assert (await desk.say("Which number?", user="cy")).reply == ""
        await shows(page, "Which number?")
        await press(page, "Hand back")
        await shows(page, "The bot has this chat.")

        await go(page, "audit?tool=shop.refund")
        await shows_safely(page, "decided by admin")
        await press(page, "Turn", "link")
        await shows(page, "my money back please")

        await go(page, "users")
        await page.get_by_label("Search").fill("BOB")
        await expect(page.get_by_role("listitem")).to_have_count(1)
        async with page.expect_download() as download:
            await press(page, "Export")
        assert "my money back please" in (await (await download.value).path()).read_text()
        async with slow(page, "GET"):
            await press(page, "Erase")
            await press(page, "Overview", "link")
        await expect(page.get_by_role("heading", name="Overview")).to_be_visible()
        assert await page.get_by_role("dialog").count() == 0
        await page.go_back()
        await press(row(page, "test:bob"), "Erase")
        await shows_safely(page, "goes too: shop.refund (1)")
        await press(page.get_by_role("dialog"), "Erase")
        await shows(page, "Erased.")
        assert await desk.listed("turns", scope="test:bob") == []

        await desk.ask("Tell me of kettles", fail(402, "The balance is empty"), user="di")
        await go(page, "turns?status=failed")
        await shows_safely(page, "HTTP 402: The balance is empty")


async def test_a_hurried_operator_decides_only_what_they_saw(desk, visit, model_server):
    waiting = [await desk.ask("my money back", call("shop_refund"), user=user) for user in ("bob", "cy")]
    model_server.script(say("Done."))
    await desk.admin.post("/admin/api/users/7/admit")
    async with visit(desk) as page:
        await go(page, "approvals")
        await click_twice(page, page.get_by_role("button", name="Approve").first, "Approved for test:cy.")
        await expect(page.get_by_role("link", name="Approvals")).to_have_text("Approvals1")
        assert [item["scope"] for item in await desk.listed("approvals")] == ["test:bob"]
        model_server.script(say("Sorry."))
        await desk.approve(waiting[0], False, user="olga", roles=("operator",))
        await press(row(page, "test:bob"), "Approve")
        await expect(page.locator(".settled").last).to_contain_text("already denied")

        people = TelegramAccess(desk.assistant.host)
        await people.knock("42", "Eve")
        await page.evaluate("dispatchEvent(new Event('focus'))")
        await expect(page.get_by_role("link", name="Users")).to_have_text("Users1")
        await go(page, "users")
        await click_twice(page, page.get_by_role("button", name="Admit"), "Admitted.")
        await press(row(page, "global"), "Erase")
        await press(page.get_by_role("dialog"), "Erase")
        await expect(page.get_by_label("Type global")).to_be_focused()
        assert await people.allows("42")

        for text in ("I am vegetarian", "I am a nurse"):
            await desk.tell(text)
        await go(page, "reflections")
        await click_twice(page, page.get_by_role("button", name="Reject").first, "Rejected.")
        assert len(await desk.listed("reflections", status="rejected")) == 1
        await press(page, "Undo")
        await press(row(page, "nurse"), "Promote")
        await page.locator("textarea").fill("Some customers work nights.")
        async with slow(page, "PATCH") as made:
            await press(page.get_by_role("dialog"), "Promote")
            await expect(page.get_by_role("button", name="Cancel")).to_be_disabled()
            await page.get_by_role("dialog").get_by_role("button", name="Promote").press("Enter")
            for _ in range(3):
                await page.keyboard.press("Escape")
            assert await page.get_by_role("dialog").is_visible()
            await page.go_back()
            await shows(page, "Access in Telegram")
        await shows(page, "Promoted to global.")
        assert len(made) == 1 and await desk.listed("reflections", status="rejected") == []

        await go(page, "reflections/all")
        await expect(page.get_by_label("Status")).to_be_visible()
        nurse = row(page, "The user is a nurse")
        await press(nurse, "Promote")
        await expect(page.locator("textarea")).to_have_value("Some customers work nights.")
        await page.keyboard.press("Escape")
        await press(nurse, "Reject")
        await shows(page, "as is its global copy")
        await page.get_by_label("Select all shown").check()
        await press(page.get_by_role("group", name="Selection"), "Promote")
        await expect(page.locator("dialog blockquote")).to_have_text(["The user is vegetarian"])


async def test_back_and_an_ended_sign_in_lose_nothing(desk, visit):
    await desk.say("opening hours")
    async with visit(desk) as page:
        await go(page, "reflections/documents")
        await expect(page.get_by_label("File")).to_be_visible()
        await expect(page.get_by_label("Scope")).to_have_value("")
        await page.get_by_label("Scope").fill("ann")
        await expect(page.locator("#scopes option")).to_have_text(["ann"])
        await expect(page.locator("input[name=scope]:invalid")).to_be_visible()
        await page.get_by_label("Scope").fill("test:ann")
        await press(page, "All entries", "link")

        await press(page, "Add an entry")
        await page.locator("textarea").fill("The user is allergic to cashews.")
        await page.go_back()
        await shows(page, "Only for ann")
        diary = {"name": "diary.md", "mimeType": "text/plain", "buffer": b"Dear diary."}
        await page.get_by_label("File").set_input_files(diary)
        await press(page, "Upload")
        await shows(page, "Imported diary.md in test:ann")

        await page.go_forward()
        await press(page, "Add an entry")
        await page.get_by_role("dialog").get_by_label("Scope").fill("test:ann")
        await press(page, "Add")
        await shows(page, "Added to test:ann.")
        await desk.store.commit(SYSTEM, [Clear(SESSIONS)])
        async with page.expect_download() as download:
            await press(page, "Export JSON")
            await page.get_by_label("Admin token").fill(TOKENS.admin)
            await page.keyboard.press("Enter")
        assert "allergic to cashews" in (await (await download.value).path()).read_text()
        assert await desk.listed("reflections", scope="global") == []
