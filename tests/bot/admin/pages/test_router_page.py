import asyncio

from playwright.async_api import expect

from tests.bot.admin.pages.test_in_chromium import MARKUP, PHONE, go, press, row, shows, shows_safely
from tests.support.chat import until


async def test_judging_spot_checks_with_double_clicks_slow_replies_and_back(make_desk, visit):
    desk = await make_desk(spot_check_share=1)
    for user, text in {"ann": "opening hours", "bob": "stock", MARKUP: "Opening hours?"}.items():
        await desk.say(text, user=user)

    async with visit(desk, viewport=PHONE) as page:
        verdicts, answering = [], asyncio.Event()

        async def slowly(route):
            verdicts.append(route.request.post_data_json["status"])
            await answering.wait()
            await route.continue_()

        def check(text):
            return row(page, "read as").filter(has_text=text)

        await page.route("**/checks/judge", slowly)
        await go(page, "router")
        await shows_safely(page, "<b>Teapots</b>")
        await shows(page, "no answer has been judged yet")

        await check("Teapots").get_by_role("button", name="Wrong").dblclick()
        await check("Teapots").get_by_role("button", name="Right").press("Enter")
        answering.set()
        await shows(page, "95% interval: 0.0% to 79.3%, from 1 check")
        assert verdicts == ["wrong"]
        await row(page, "from a spot check").get_by_role("checkbox").check()

        # The operator leaves while a verdict is on its way.
        answering.clear()
        await press(check("test:ann"), "Right")
        await press(check("Opening hours?"), "Source turn", "link")
        await shows_safely(page, "Routing")
        answering.set()
        await until(lambda: desk.listed("router/checks", status="right"))
        await page.go_back()
        await shows_safely(page, "95% interval: 9.5% to 90.5%, from 2 checks")
        await expect(row(page, "read as")).to_have_count(1)
        await expect(row(page, "from a spot check").get_by_role("checkbox")).to_be_checked()

        await press(check("Opening hours?"), "Wrong")
        await expect(row(page, "from a spot check")).to_have_count(2)
        await expect(row(page, "shop.stock").get_by_role("checkbox")).to_be_checked()
        await press(row(page, "Judged wrong."), "Undo")
        await expect(row(page, "from a spot check")).to_have_count(1)
        await shows(page, "from 2 checks")

        await press(page.get_by_role("group", name="Selection"), "Approve")
        await shows(page, "No candidates")
        await press(page.locator("#toast"), "Undo")
        await press(row(page, "from a spot check"), "Reject")
        await press(row(page, "Rejected."), "Undo")
        await expect(row(page, "from a spot check")).to_have_count(1)

        await press(page, "Judged wrong", "link")
        await press(check("Teapots"), "Right")
        await shows(page, "No candidates")
        await expect(page.locator(".stat strong").first).to_have_text("100.0%")
