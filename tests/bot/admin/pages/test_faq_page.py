from playwright.async_api import expect

from tests.bot.admin.pages.test_in_chromium import MARKUP, PHONE, go, press, row, shows, shows_safely


async def test_uploading_adding_editing_and_deleting_questions(make_chat, visit):
    chat = await make_chat(encoder=None, builtin_skills="none")
    table = {"name": "faq.csv", "mimeType": "text/csv", "buffer": b"Q,A\nWhen do you open?,At nine."}

    async with visit(chat, viewport=PHONE) as page:
        dialog = page.get_by_role("dialog")
        await go(page, "faq")
        await press(page, "upload a document", "link")
        await page.get_by_label("File").set_input_files(table)
        await press(page, "Upload")
        await press(page, "1 question", "link")

        await press(page, "Add a question")
        await dialog.get_by_label("Question").fill("when do you open?")
        await dialog.get_by_label("Answer").fill(MARKUP)
        await press(dialog, "Save")
        await shows(page, "has that question already")
        await dialog.get_by_label("Question").fill("Do you deliver?")
        await dialog.get_by_role("button", name="Save").dblclick()
        await expect(row(page, "Do you deliver?")).to_have_count(1)
        await shows_safely(page, MARKUP)
        assert (await chat.say("do you deliver")).reply == MARKUP

        await press(row(page, "When do you open?"), "Edit")
        await dialog.get_by_label("Answer").fill("At ten.\nNot on Sundays.")
        await dialog.get_by_label("Other ways").fill("opening hours\n\nare you open\n")
        await press(dialog, "Save")
        await shows(page, "2 other phrasings")
        turn = await chat.say("Are you open?")
        assert turn.reply == "At ten.\nNot on Sundays."

        await page.get_by_label("Message").fill("opening hours")
        await press(page, "Route it")
        await expect(page.locator(".card")).to_contain_text("When do you open?")

        await page.get_by_label("Search").fill("hours")
        await expect(row(page, "Do you deliver?")).to_have_count(0)
        await go(page, f"turns/{turn.id}")
        await shows(page, "Source: faq.csv")
        await page.go_back()
        await expect(page.get_by_label("Search")).to_have_value("hours")
        await press(row(page, "When do you open?"), "Delete")
        await press(dialog, "Delete")
        await shows(page, "Deleted.")
        assert not (await chat.say("Are you open?")).direct
