from playwright.async_api import expect

from tests.bot.admin.pages.test_in_chromium import MARKUP, go, shows, shows_safely


async def test_removing_a_member_unlinking_and_erasing(make_chat, make_household, visit):
    chat = await make_chat(encoder=None, builtin_skills="list")
    scope = await make_household(chat, "ann", "bea/2", MARKUP, group="home")
    await chat.say("add milk and eggs to our shopping list")

    async with visit(chat) as page:

        async def confirm(label):
            await page.get_by_role("button", name=label).first.click()
            await page.get_by_role("dialog").get_by_role("button", name=label).dblclick()
            await expect(page.get_by_role("dialog")).to_have_count(0)

        await go(page, "households")
        await shows_safely(page, MARKUP)
        await page.get_by_text("shopping: 2 items").click()
        await shows(page, "eggs")
        await confirm("Remove")
        await expect(page.get_by_role("button", name="Remove")).to_have_count(2)
        assert "not in a household" in (await chat.say("/household members")).reply
        await confirm("Remove")
        await expect(page.get_by_role("button", name="Remove")).to_have_count(0)
        await confirm("Unlink")
        await expect(page.get_by_role("button", name="Unlink")).to_have_count(0)
        await confirm("Erase")
        await shows(page, "Erased.")
    assert await chat.store.collections(scope) == []
