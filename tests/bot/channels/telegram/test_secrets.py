from tests.support.calendars import PASSWORD
from tests.support.model_server import say


async def test_a_calendars_password_is_never_stored(make_bot, bot_api, radicale, model, ann):
    radicale.make_calendar("Home")
    bot = await make_bot(web_allowed_hosts=radicale.host, encoder=None)
    command = f"/calendar add {radicale.url}/ann/home/ ann {PASSWORD}"
    sent = ann.say(command, link_preview_options={"url": f"{radicale.url}/?{PASSWORD}"})
    await ann.hear("Connected: Home")
    assert sent["message_id"] not in ann.room.messages
    model.script(say("It is connected."))
    await ann.ask("did that work out", "is connected", reply_to=sent, quote={"text": PASSWORD, "position": 9})
    ann.edit(ann.say("/calendar"), command)

    await (seat := ann.inside(bot_api.group(-5))).bring_bot()
    await seat.ask(command.replace("/calendar", "/calendar@offhand_test_bot"), "private chat")
    await bot.settle(ann)
    assert await bot.store.scan("telegram-group:-5", "secrets") == []
    files = bot.assistant.host.settings.data_dir.glob("offhand.db*")
    stored = b"".join(path.read_bytes() for path in files)
    assert b"did that work out" in stored and b"rrect" not in stored
    assert "rrect" not in str(model.requests)
