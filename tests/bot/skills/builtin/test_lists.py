import pytest

from offhand import ToolError


async def test_add_show_remove_clear_and_undo(user):
    assert (
        await user.ask("add milk and eggs to my shopping list")
        == "Added to your shopping list:\n• milk\n• eggs"
    )
    assert await user.ask("put Milk on the grocery list") == "Your shopping list already has Milk."
    assert await user.ask("把面包加到购物清单") == "已把面包加到购物清单。"
    assert await user.ask("what's on my shopping list") == "Your shopping list:\n• milk\n• eggs\n• 面包"
    assert await user.ask("is milk on my shopping list") == "Yes, your shopping list has milk."
    reply = await user.ask("remove the egg and tea from my shopping list")
    assert reply == "Took eggs off your shopping list.\nI don't see tea on your shopping list."
    assert "Cleared 2 items" in await user.ask("clear my shopping list")
    assert await user.ask("购物清单里有什么") == "购物清单是空的。"
    await user.ask("undo")
    assert await user.ask("show my lists") == "Your shopping list:\n• milk\n• 面包"


async def test_an_unclear_item_stays(user):
    await user.call("list.add", {"items": ["oat milk", "goat milk", "buttermilk"], "name": "Shopping List"})
    assert "I left oat milk and goat milk" in await user.ask("remove milk from my shopping list")
    assert "Took oat milk off" in await user.ask("remove oat milk from my shopping list")
    assert (await user.call("list.show", {}))["lists"] == {"shopping": ["goat milk", "buttermilk"]}


async def test_a_task_may_hold_an_and(user):
    await user.ask("add call Mum and Dad to my to-do list")
    await user.ask("add visit Dad, pay rent to my to-do list")
    await user.ask("把给爸爸和妈妈打电话加到待办")
    await user.ask("remove call Mum and Dad from my to-do list")
    assert (await user.call("list.show", {}))["lists"] == {
        "todo": ["visit Dad", "pay rent", "给爸爸和妈妈打电话"]
    }


async def test_my_list_is_clear_only_if_there_is_one(user):
    await user.ask("add {{ 7*7 }} <b>socks to my packing list")
    assert await user.ask("add a hat to my list") == "Added a hat to your packing list."
    await user.ask("add milk to my shopping list")
    assert (await user.ask("clear my list")).startswith("Which list?")
    assert "7*7 }} <b>socks" in await user.ask("show my packing list")


async def test_a_group_shares_its_lists_and_no_one_else_does(user):
    await user.ask("add milk to the shopping list", group="home")
    assert "milk" in await user.ask("shopping list", user="bob", group="home")
    assert "empty" in await user.ask("shopping list", user="bob")


async def test_limits(user):
    await user.call("list.add", {"items": [f"item {n}" for n in range(200)], "name": "full"})
    for arguments, code in [
        ({"items": ["one more"], "name": "full"}, "too_many"),
        ({"items": ["x" * 201], "name": "other"}, "too_long"),
        ({"items": [" "], "name": "other"}, "no_items"),
    ]:
        with pytest.raises(ToolError) as caught:
            await user.call("list.add", arguments)
        assert caught.value.code == code


async def test_an_empty_list_is_started_kept_and_deleted(user):
    assert await user.ask("create a new list") == "What shall I call the list?"
    assert (await user.ask("Garden")).startswith("Started your garden list.")
    assert await user.ask("show my lists") == "Your garden list is empty."
    await user.ask("add seeds to my list")
    assert (await user.ask("start a garden list")).startswith("You already have your garden list.")
    await user.ask("make a shopping list")
    assert await user.ask("delete my shopping list") == "Your shopping list was empty, and is now gone."
    assert (await user.call("list.show", {}))["lists"] == {"garden": ["seeds"]}


async def test_an_item_says_which_list_is_meant_if_only_one_holds_it(user):
    await user.ask("add milk and soap to my shopping list")
    await user.ask("add soap to the packing list")
    assert await user.ask("cross off milk") == "Took milk off your shopping list."
    assert (await user.ask("remove soap from my list")).startswith("Which list?")


@pytest.mark.parametrize(("listed", "asked"), [("peanut butter", "butter"), ("花生酱", "花生")])
async def test_a_part_of_an_items_name_takes_nothing_off(user, listed, asked):
    await user.call("list.add", {"items": [listed], "name": "shopping"})
    result = await user.call("list.remove", {"items": [asked]})
    assert (result["removed"], result["ask_which"]) == ([], [listed])
    assert (await user.call("list.remove", {"items": [listed]}))["removed"] == [listed]


@pytest.mark.parametrize(("listed", "asked"), [("2 packs of butter", "butter"), ("两斤花生", "花生")])
async def test_an_item_is_taken_off_without_its_quantity(user, listed, asked):
    await user.call("list.add", {"items": [listed], "name": "shopping"})
    assert (await user.call("list.remove", {"items": [asked]}))["removed"] == [listed]


async def test_several_items_are_shown_one_a_line(user):
    expected = {
        "add to shopping list:\nrice\npasta": "Added to your shopping list:\n• rice\n• pasta",
        "add milk eggs bread to my shopping list": "Added to your shopping list:\n• milk\n• eggs\n• bread",
        "购物清单加酱油 醋 豆腐": "已加到购物清单：\n• 酱油\n• 醋\n• 豆腐",
        'add "Crime and Punishment" to my reading list': "Added Crime and Punishment to your reading list.",
    }
    assert {text: await user.ask(text) for text in expected} == expected


async def test_the_usual_is_left_to_the_agent(user):
    for text in (
        "add the usual to the shopping list",
        "add the usual to my todo list",
        "把老样子加到购物清单",
    ):
        assert (await user.chat.say(text)).intent is None, text


async def test_a_misspelt_name_makes_no_new_list(user):
    await user.call("list.add", {"items": ["hat"], "name": "packing"})
    meant = {
        "shoping": "shopping",
        "grocey": "shopping",
        "够物": "shopping",
        "tood": "todo",
        "pakcing": "packing",
    }
    for name, key in (meant | {"week 1": "week 1", "week 2": "week 2"}).items():
        assert (await user.call("list.add", {"items": ["x"], "name": name}))["list"] == key
    with pytest.raises(ToolError, match="packing is spelt much like it"):
        await user.call("list.add", {"items": ["x"], "name": "parking"})
    with pytest.raises(ToolError, match="shopping is spelt much like it"):
        await user.call("list.add", {"items": ["x"], "name": "shopign"})
    await user.call("list.add", {"name": "parking"})
    assert (await user.call("list.add", {"items": ["x"], "name": "parking"}))["list"] == "parking"
