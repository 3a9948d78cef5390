import pytest

from tests.support.bot_api_methods import BOT as BOT_USER
from tests.support.chat import until

BOT = "@offhand_test_bot"
SUPERGROUP = -(10**12) - 5


@pytest.fixture
def family(bot_api, ann):
    ann.inside(room := bot_api.group(-5)).add_bot()
    return room


@pytest.mark.parametrize("announced", [True, False])
async def test_a_migration_keeps_the_scope_and_the_reminders(bot, bot_api, family, ann, announced):
    before = ann.inside(family)
    await before.ask(f"{BOT} add milk to my shopping list")
    await before.ask(f"{BOT} remind me in 2 seconds to stretch")
    after = ann.inside(bot_api.migrate(before, SUPERGROUP, announce=announced))
    due = await after.hear("stretch")
    await after.ask(f"{BOT} show my shopping list", "milk")
    assert await after.tap(due, "Done") == "Done."
    await until(lambda: not bot_api.pending)
    assert f"telegram-group:{SUPERGROUP}" not in await bot.store.scopes()


@pytest.mark.parametrize(
    "mark",
    [
        {"type": "text_link", "url": f"tg://user?id={BOT_USER['id']}"},
        {"type": "text_mention", "user": BOT_USER},
    ],
)
async def test_a_mention_by_name_addresses_the_bot(bot, family, ann, mark):
    seat, someone_else = ann.inside(family), {"type": "text_link", "url": "tg://user?id=5"}
    seat.say("Bea what is 2 + 3", entities=[someone_else | {"offset": 0, "length": 3}])
    await seat.ask("Offhand what is 6 * 7", "42", entities=[mark | {"offset": 0, "length": 7}])
    assert not any("= 5" in text for text in seat.texts)
