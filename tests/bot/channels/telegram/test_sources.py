from tests.support.documents import word


async def test_a_source_is_shown_and_a_user_s_own_file_answers_nobody_directly(bot, bot_api, model, ann):
    await bot.admin.post(
        "/admin/api/documents", files={"file": ("faq.csv", "Q,A\nDo you deliver?,On *Mondays*.")}
    )
    assert (await ann.ask("do you deliver"))["text"] == "On *Mondays*.\n\nSource: faq.csv, line 2"

    sent = bot_api.file(word(("Heading 1", "Do you deliver?"), "Never."), file_name="mine.docx")
    await ann.ask(document=sent, words="mine.docx")
    assert (await ann.ask("do you deliver"))["text"].startswith("On *Mondays*.")
    assert model.requests == []
