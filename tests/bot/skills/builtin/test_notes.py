import pytest

from bot.skills.builtin.matching import is_about, matches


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


@pytest.mark.parametrize(
    ("text", "query", "about"),
    [
        ("buy butter today", "butter", True),
        ("buy peanut butter", "butter", False),
        ("I don't like tea", "I like tea", False),
        ("给妈妈打电话", "妈妈", True),
        ("买花生酱", "花生", False),
        ("我不喜欢茶", "喜欢茶", False),
    ],
)
def test_only_a_phrase_of_its_own_is_safe_to_delete_by(text, query, about):
    assert is_about(text, query) is about


async def test_what_is_known_of_the_user_includes_the_profile(user):
    assert (await user.ask("what do you know about me")).startswith("Nothing yet.")
    await user.ask("my name is Ada")
    assert await user.ask("what do you know about me") == "Your name is Ada."
    await user.ask("remember that I like tea")
    assert await user.ask("what do you know about me") == "Your name is Ada.\n• I like tea"
    assert await user.ask("你知道我什么") == "你的名字是Ada。\n• I like tea"
