from tests.bot.turns.routines.test_firing import INTENTS, SKILL
from tests.support.chat import until
from tests.support.routines import firings, make_due, routines_of


async def test_a_routine_asks_for_approval_and_stops_when_its_owner_is_revoked(
    make_bot, ann, eve, skill_folder
):
    bot = await make_bot(
        encoder=None, operators="101", skills=skill_folder(SKILL, en=INTENTS), timezone="Europe/Berlin"
    )
    await ann.ask("every day at 9am order teapots", "Routine 1")
    await make_due(bot.store, scope="telegram:101")
    await ann.tap(await ann.hear("🔁"), "Approve")
    await ann.hear("ordered")

    await ann.ask("/admit 666")
    await eve.ask("every day at 7 send me the weather in Paris", "Routine 1")
    await make_due(bot.store, scope="telegram:666")
    assert "Open-Meteo" in (await eve.hear("🔁"))["text"]

    await ann.ask("/revoke 666", "no longer")
    await make_due(bot.store, scope="telegram:666")

    async def paused():
        return (await routines_of(bot, "telegram:666"))[0].paused

    assert await until(paused) == "access"
    assert len(await firings(bot, "telegram:666")) == 1
