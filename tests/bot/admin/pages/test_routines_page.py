from playwright.async_api import expect

from tests.bot.admin.pages.test_in_chromium import MARKUP, PHONE, go, press, row, shows, shows_safely
from tests.support.routines import fire, routines_of


async def test_pausing_resuming_and_deleting(make_chat, visit):
    chat = await make_chat(encoder=None, timezone="Europe/Berlin")
    await chat.say("every day at 7 send me the weather in Paris")
    await chat.say("in an hour send me my shopping list", user=MARKUP)
    await fire(chat)
    [item] = (await chat.admin.get("/admin/api/routines", params={"scope": "test:ann"})).json()["items"]
    assert (item["kind"], item["calls"], item["firings"]) == ("direct", ["weather.forecast"], 1)
    assert (await chat.admin.post("/admin/api/routines/nothing/pause")).status_code == 404
    assert (await chat.api.get("/admin/api/routines")).status_code in (401, 403)

    async with visit(chat, viewport=PHONE) as page:
        await go(page, "routines")
        await shows_safely(page, MARKUP)
        await row(page, "Paris").get_by_role("button", name="Pause").dblclick()
        await expect(row(page, "Paris")).to_contain_text("by an operator")
        assert "Paused by an operator" in (await chat.say("/routines")).reply
        await press(row(page, "Paris"), "Resume")
        await expect(row(page, "Paris")).to_contain_text("next")
        for text in ("Paris", "shopping"):
            await press(row(page, text), "Delete")
            await press(page.get_by_role("dialog"), "Delete")
        await shows(page, "No routines")
    assert await routines_of(chat) == []
