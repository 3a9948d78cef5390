from playwright.async_api import expect

from tests.bot.admin.pages.test_in_chromium import PHONE, go, row, shows, shows_safely
from tests.support.calendars import ics


async def test_events_and_calendars_show_as_text_and_with_no_address(make_chat, radicale, visit):
    radicale.pages["/t0ken.ics"] = 200, {}, ics(head="X-WR-CALNAME:<b>School</b>")
    chat = await make_chat(encoder=None, web_allowed_hosts=radicale.host, timezone="Europe/Berlin")
    await chat.say(f"/calendar add {radicale.url}/t0ken.ics")
    await chat.say("add dentist to my calendar on 3 May 2099 at 3pm for an hour")
    await chat.say("Bea's birthday is on March 3", user="bob")

    async with visit(chat, viewport=PHONE) as page:
        await go(page, "agenda")
        await shows_safely(page, "<b>School</b>")
        await expect(row(page, "dentist")).to_contain_text("2099-05-03 15:00 Europe/Berlin")
        assert "t0ken" not in await page.content()
        await go(page, "agenda?scope=test:bob")
        await shows(page, "No calendar is connected")
        await expect(page.locator("main .row .said")).to_have_text(["Bea's birthday"])
