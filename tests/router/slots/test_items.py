import pytest

from router.slots.items import tasks_in

# fmt: off
ITEMS = {
    "rice\npasta": ["rice", "pasta"],
    "- salt and pepper\n- 2 limes": ["salt and pepper", "2 limes"],
    "1. 大米\n2. 面条": ["大米", "面条"],
    "milk eggs bread": ["milk", "eggs", "bread"],
    "olive oil peanut butter 2 lemons": ["olive oil", "peanut butter", "2 lemons"],
    "chocolate milk": ["chocolate milk"],
    "bike chain lube": ["bike chain lube"],
    "酱油 醋 豆腐": ["酱油", "醋", "豆腐"],
    "鸡蛋牛奶面包": ["鸡蛋", "牛奶", "面包"],
    "番茄鸡蛋面": ["番茄鸡蛋面"],
    "milk, oh and like some jam": ["milk", "some jam"],
    "Milk and Eggs": ["Milk", "Eggs"],
    "苹果 两斤 牛奶": ["苹果 两斤", "牛奶"],
    '"Crime and Punishment"': ["Crime and Punishment"],
    "“War and Peace” and 'Eats, Shoots'": ["War and Peace", "Eats, Shoots"],
    "《战争和和平》和「罪和罚」": ["《战争和和平》", "罪和罚"],
    "tea (green and black), Jo's jam": ["tea (green and black)", "Jo's jam"],
}
TASKS = {
    "call Mum and Dad, pay 1,500 rent": ["call Mum and Dad", "pay 1,500 rent"],
    '"wash, dry, fold" and "sweep"': ["wash, dry, fold", "sweep"],
    "- call Mum\n- sweep": ["call Mum", "sweep"],
    "给爸爸和妈妈打电话，喂猫 取快递": ["给爸爸和妈妈打电话", "喂猫", "取快递"],
}
# fmt: on


@pytest.mark.parametrize(("text", "items"), ITEMS.items())
def test_divides_items(slot, text, items):
    assert slot("items").value(text) == items


@pytest.mark.parametrize(("text", "tasks"), TASKS.items())
def test_divides_tasks(text, tasks):
    assert tasks_in(text) == tasks


@pytest.mark.parametrize(
    "text", ["the usual", "my usual stuff", "the same as last week", "老样子", "平时买的", "上次那些"]
)
def test_what_points_elsewhere_is_no_item(slot, text):
    assert "points to" in slot("items").problem(text)
    with pytest.raises(ValueError, match="points to"):
        tasks_in(text)


def test_one_item_or_two_is_not_guessed(slot):
    assert "one item or several" in slot("items").problem("chicken rice")


@pytest.mark.parametrize(
    "text",
    ["Sense and Sensibility", "red and green peppers", "kale tofu miso tahini", "our normal weekly stuff"],
)
def test_what_may_be_misread_has_a_problem(slot, text):
    assert slot("items").problem(text)
