from playwright.async_api import expect

from tests.bot.admin.pages.test_in_chromium import MARKUP, PHONE, go, press, row, shows, shows_safely, slow
from tests.bot.admin.test_topics import PARCELS, PASSWORDS, make_shop  # noqa: F401


async def test_checking_the_wording_and_accepting_or_dismissing_topics(make_shop, visit):  # noqa: F811
    shop = await make_shop()
    await shop.hear(PARCELS | PASSWORDS | {"gus": MARKUP, "hal": MARKUP})

    async def stored(path):
        return (await shop.admin.get(f"/admin/api/{path}")).json()

    async with visit(shop, viewport=PHONE) as page:
        await go(page, "topics")
        await shows_safely(page, MARKUP)
        await expect(row(page, "parcel")).to_contain_text("4 messages from 4 users")
        await expect(row(page, "parcel")).to_contain_text("nearest intent delivery")

        await row(page, MARKUP).get_by_role("button", name="Dismiss").dblclick()
        await press(row(page, "Dismissed."), "Undo")
        await press(row(page, MARKUP), "Dismiss")
        await shows(page, "Dismissed.")
        await press(page, "Dismissed", "link")
        await expect(row(page, MARKUP).get_by_role("button", name="Restore")).to_be_visible()
        await page.go_back()
        await expect(row(page, MARKUP)).to_have_count(0)

        # A refusal and Escape both keep what was typed.
        dialog = page.get_by_role("dialog")
        await press(row(page, "parcel"), "Intent…")
        await dialog.get_by_label("Name").fill("hours")
        await dialog.get_by_label("Reply").fill("Soon.")
        await dialog.get_by_label("Wording 1").fill("where is my order")
        await dialog.get_by_label("Use 2").uncheck()
        kept = {await dialog.get_by_label(f"Wording {number}").input_value() for number in (3, 4)}
        await press(dialog, "Teach")
        await shows(page, "There is an intent hours already")
        await page.keyboard.press("Escape")
        await press(row(page, "parcel"), "Intent…")
        await dialog.get_by_label("Name").fill("late")
        async with slow(page, "POST") as made:
            await dialog.get_by_role("button", name="Teach").dblclick()
            await dialog.get_by_label("Name").press("Enter")
        await shows(page, "Taught to late.")
        assert len(made) == 1
        assert await stored("intents/late") == {
            "name": "late",
            "examples": ["where is my order"],
            "reply": "Soon.",
        }
        assert {item["text"] for item in (await stored("router/candidates?status=approved"))["items"]} == kept

        await shop.admin.post(
            "/admin/api/faq", json={"question": "Lost password?", "answer": "Use the link."}
        )
        await page.reload()
        await press(row(page, "password"), "FAQ…")
        await dialog.get_by_label("Entry").select_option(label="Add to “Lost password?” (nearest)")
        await expect(dialog.get_by_label("Answer")).to_be_hidden()
        await press(dialog, "Add")
        await shows(page, "No open topics")
        assert set((await stored("faq"))["items"][0]["phrasings"]) == set(PASSWORDS.values())

        # A trial that misses offers the way to mend it.
        await go(page, "faq")
        await page.get_by_label("Message").fill("how do i reset my password on a tablet")
        await press(page, "Route it")
        await expect(page.locator(".card")).to_contain_text("Lost password?")
        await press(page, "add it as a phrasing")
        await shows(page, "3 other phrasings")
        await go(page, "intents/late")
        await expect(page.get_by_label("Examples")).to_be_visible()
        await page.get_by_label("Message").fill("the courier never came")
        await press(page, "Try it")
        await press(page, "add it as an example")
        await expect(page.get_by_label("Examples")).to_have_value("where is my order\nthe courier never came")
