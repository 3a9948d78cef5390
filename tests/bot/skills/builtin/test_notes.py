import pytest

from bot.skills.builtin.matching import matches


@pytest.mark.parametrize(
    ("query", "texts", "found"),
    [
        ("the keys", ["spare key is in the shed", "monkey"], ["spare key is in the shed"]),
        ("I like tea", ["The user dislikes tea", "The user likes tea"], ["The user likes tea"]),
        ("milk", ["oat milk", "Milk"], ["Milk"]),
        ("berry", ["berries"], ["berries"]),
        ("我的车位", ["我车位是B2", "车钥匙"], ["我车位是B2"]),
        ("🥛", ["🥛", "tea"], ["🥛"]),
        ("", ["tea"], []),
    ],
)
def test_matching(query, texts, found):
    assert matches(query, texts, str) == found


async def test_remember_search_correct_forget_and_undo(user_with_encoder):
    ask = user_with_encoder.ask
    assert await ask("remember that the spare key is in the shed") == "Noted: the spare key is in the shed"
    assert await ask("记住我的车位是B2") == "记下了：我的车位是B2"
    assert await ask("search my notes for key") == "• the spare key is in the shed"
    assert "no note" in await ask("search my notes for key", user="bob")
    assert "now says: the key is lost" in await ask("change my note about the key to the key is lost")
    assert await ask("忘掉我的车位") == "已忘掉：我的车位是B2"
    assert await ask("show my notes") == "• the key is lost"
    await ask("undo")
    assert "车位" in await ask("show my notes")


async def test_forgetting_needs_a_clear_match(user_with_encoder):
    user = user_with_encoder
    await user.ask("remember that I like green tea")
    await user.ask("remember that I like black tea")
    for text in ("forget that I like tea", "forget that I dislike green tea"):
        reply = await user.ask(text)
        assert reply.startswith("I forgot nothing")
        assert "• I like green tea" in reply
    first, second = (await user.call("notes.search", {}))["notes"]
    assert await user.call("notes.forget", {"which": first["id"]}) == {"forgotten": first["text"]}
    assert (await user.call("notes.search", {}))["notes"] == [second]


async def test_in_a_group_only_the_author_forgets(user):
    await user.ask("remember that the picnic is on Sunday", group="home")
    assert "forgot nothing" in await user.ask("forget that the picnic is on Sunday", user="bob", group="home")
    assert "Forgotten" in await user.ask("forget my note about the picnic", group="home")
