import yaml
from playwright.async_api import expect

from tests.bot.admin.pages.test_in_chromium import MARKUP, PHONE, go, press, row, shows, shows_safely, slow


async def select(area, words):
    await area.focus()
    start = (await area.input_value()).index(words)
    await area.evaluate("(area, [a, b]) => area.setSelectionRange(a, b)", [start, start + len(words)])


async def test_teaching_trying_labelling_and_going_back(make_desk, visit, tmp_path):
    desk = await make_desk(encoder=None, model_server=None)

    async def stored():
        return (await desk.admin.get("/admin/api/intents/order.status")).json()

    async with visit(desk) as page:
        examples, reply = page.get_by_label("Examples, one a line"), page.get_by_role("textbox", name="Reply")
        await press(page, "Intents", "link")
        await press(page, "New intent", "link")
        await page.get_by_role("textbox", name="Name").fill("order.status")
        await examples.fill(f"has order 1042 shipped\nwhere is parcel 7 now\nopening hours\n{MARKUP}")
        await select(examples, "1042 ")
        await press(page, "A new slot")
        await page.get_by_role("dialog").get_by_role("textbox").fill("id")
        await page.get_by_role("dialog").get_by_label("Type").select_option("number")
        await press(page, "Add")
        await expect(page.locator("mark")).to_have_text("1042id")
        await select(examples, "7")
        await press(page, "id")
        await page.get_by_label("If it is missing, ask").fill("Which order?")
        await reply.fill("Order {{ idd }} has left.")
        await shows(page, "uses idd, which is not one of its slots")
        await reply.fill("Order {{ id }} has left.")
        await shows_safely(page, "goes from shop.hours to")
        await page.get_by_label("Message").fill("Where is parcel 7 now?")
        await page.keyboard.press("Enter")
        await expect(page.locator(".bubble")).to_have_text("Order 7 has left.")

        await go(page, "turns")
        await shows(page, "No turns yet")
        await page.go_back()
        await shows(page, "Your unsaved edits are back.")
        async with slow(page, "PUT") as puts:
            await page.get_by_role("button", name="Save").click(trial=True)
            await page.get_by_role("button", name="Save").dblclick()
            await page.get_by_role("button", name="Save").press("Enter")
        await expect(page.get_by_role("heading", level=1).last).to_have_text("order.status")
        assert len(puts) == 1
        assert (await desk.say("has order 1042 shipped")).reply == "Order 1042 has left."

        # Another operator saves first.
        await examples.fill((await examples.input_value()).replace("opening hours", "track [3](id)"))
        theirs = await stored()
        theirs |= {"examples": [*theirs["examples"], "find order [9](id)"], "reply": "No. {{ id }} has left."}
        await desk.admin.put("/admin/api/intents/order.status", json=theirs)
        await press(page, "Save")
        await shows(page, "Someone else has changed this intent")
        async with desk.assistant.learner.updater._fitting:  # Holds the refit back.
            await press(page, "Save")
            await shows(page, "paraphrases follow when the refit ends")
        both = await stored()
        assert both["examples"][2:] == [MARKUP, "find order [9](id)", "track [3](id)"]
        assert both["reply"] == theirs["reply"]

        await page.set_viewport_size(PHONE)
        await shows_safely(page, "The router is up to date.")
        await desk.say("2 weeks and no sign of 31")
        await go(page, "turns")
        await press(row(page, "no sign"), "Label")
        await page.get_by_role("dialog").get_by_label("Intent").select_option("order.status")
        await select(page.get_by_role("dialog").locator("textarea"), "31")
        await press(page, "id")
        await press(page.get_by_role("dialog"), "Label")
        await shows(page, "It now goes to order.status.")
        assert (await desk.say("2 weeks and no sign of 31")).reply == "No. 31 has left."
        await press(page.locator("#toast"), "Withdraw")
        await shows(page, "The label is withdrawn.")
        assert not (await desk.say("2 weeks and no sign of 31")).direct

        await page.set_viewport_size({"width": 1280, "height": 720})
        await go(page, "intents/shop.hours")
        await press(page, "Turn off")
        await press(page.get_by_role("dialog"), "Turn off")
        await expect(row(page, "shop.hours")).to_contain_text("Turn on")
        (tmp_path / "custom" / "en.yaml").write_text("intents: [")
        await shows(page, "The last good intents still serve.")
        async with page.expect_download() as saving:
            await press(page, "Export YAML")
        assert both in yaml.safe_load((await (await saving.value).path()).read_text())["intents"]
        await press(page.get_by_role("row").filter(has_text="nothing learned"), "Roll back")
        await press(page.get_by_role("dialog"), "Roll back")
        await expect(row(page, "order.status")).to_have_count(0)
        assert (await desk.say("opening hours")).reply == "Nine to six."
