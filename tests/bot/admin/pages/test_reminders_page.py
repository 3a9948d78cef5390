from playwright.async_api import expect

from tests.bot.admin.pages.test_in_chromium import go, row, shows_safely


async def test_who_reminds_whom_is_shown_and_one_can_be_deleted(make_chat, make_household, visit):
    chat = await make_chat(encoder=None, timezone="UTC")
    await make_household(chat, "ann", "bea")
    await chat.say("/household nickname Bea", user="bea")
    await chat.say("remind me in 2 hours to rest")
    await chat.say("remind Bea every day at 8am to feed the <b>fish</b>")

    async with visit(chat) as page:
        await go(page, "reminders")
        await shows_safely(page, "<b>fish</b>")
        await expect(row(page, "rest")).to_be_visible()
        await page.get_by_role("link", name="For others").click()
        await expect(row(page, "rest")).to_have_count(0)
        await expect(row(page, "fish")).to_contain_text("from ann (test:ann) to Bea")
        await row(page, "fish").get_by_role("button", name="Delete").dblclick()
        await page.get_by_role("dialog").get_by_role("button", name="Delete").click()
        await expect(row(page, "fish")).to_contain_text("Deleted.")
    assert "fish" not in (await chat.say("my reminders")).reply
