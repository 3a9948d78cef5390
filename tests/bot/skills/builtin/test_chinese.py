"""Chinese phrasing, and what must not be mistaken for it. Patterns alone decide here."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.config.settings import load_settings
from bot.skills.catalog import Catalog
from router import Router, Situation

SHANGHAI = ZoneInfo("Asia/Shanghai")
SITUATION = Situation(datetime(2026, 3, 11, 10, tzinfo=SHANGHAI), SHANGHAI)
AT_SEVEN = "2026-03-12T07:00:00+08:00"
IN_TEN = "2026-03-11T10:10:00+08:00"


@pytest.fixture(scope="module")
def route():
    catalog = Catalog(load_settings({}))
    router = Router(catalog.intents, catalog.background)
    return lambda text: router.decide(text, None, SITUATION)


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("我明天要七点起床帮我定个闹钟", "reminder.alarm", {"when": AT_SEVEN}),
        ("定个十分钟的闹钟", "reminder.alarm", {"when": IN_TEN}),
        ("倒數計時十分鐘", "reminder.timer", {"when": IN_TEN}),
        ("十分鐘後叫我關火", "reminder.set", {"when": IN_TEN, "what": "關火"}),
        ("明早七点有个面试到时候提醒我", "reminder.set", {"when": AT_SEVEN, "what": "面试"}),
        ("查看明早七点的闹钟", "reminder.list", {"kind": "alarm", "when": AT_SEVEN, "any_of": [AT_SEVEN]}),
        ("有没有关于吃药的提醒", "reminder.find", {"about": "吃药"}),
        ("删掉周六的闹钟", "reminder.cancel", {"kind": "alarm", "day": "2026-03-14"}),
        ("取消所有已设置的闹钟", "reminder.cancel_all", {"kind": "alarm"}),
        ("不用提醒我开会了", "reminder.cancel", {"kind": "reminder", "which": "开会"}),
        ("我明早七点要开会你提醒我一下", "reminder.set", {"when": AT_SEVEN, "what": "开会"}),
        ("待办加上交电费", "list.add_task", {"items": "交电费"}),
        ("快递加到待办", "list.add_task", {"items": "快递"}),
        ("喂猫加到待办", "list.add_task", {"items": "喂猫"}),
        ("待办里加下午和老板开会", "list.add_task", {"items": "下午和老板开会"}),
        ("购物清单加点香蕉", "list.add", {"items": ["香蕉"], "name": "shopping"}),
        ("购物清单加点心", "list.add", {"items": ["点心"], "name": "shopping"}),
        ("购物清单加上衣架", "list.add", {"items": ["衣架"], "name": "shopping"}),
        ("添加到购物清单", "list.add", {"name": "shopping"}),
        ("从我的杂货清单中删除胡萝卜", "list.remove", {"items": ["胡萝卜"], "name": "shopping"}),
        ("把购物清单里的东西全删了", "list.clear", {"name": "shopping"}),
        ("北京市朝阳区明天有雨没", "weather.forecast", {"place": "北京", "date": "2026-03-12"}),
        ("今天出门要不要穿羽绒服", "weather.forecast", {"date": "2026-03-11"}),
        (
            "纽约早上七点的时候上海是几点",
            "clock.convert",
            {"at": AT_SEVEN, "source": "纽约", "place": "上海"},
        ),
        ("八十打七折是多少", "calc.evaluate", {"expression": "80 * 0.7"}),
        ("随机给我一个一到十的数", "chance.number", {"low": 1, "high": 10}),
    ],
)
def test_is_taken(route, text, intent, slots):
    decision = route(text)
    assert (decision.intent, decision.slots) == (intent, slots)


@pytest.mark.parametrize(
    "text",
    [
        "明天下午三点不用提醒我",
        "明天有雨记得提醒我",
        "明天早上八点开会前记得提醒我",
        "提醒我下午三点不到出门",
        "搜索明天七点的闹钟铃声",
        "显示五分钟的计时",
        "闹钟关了吗",
        "我叫它小白",
        "记住密码安全吗",
        "移除我最早的闹钟",
        "记下周三要体检",
        "记住我喜欢这首歌",
        "酸奶买好了从清单里删掉",
        "把七里香加到我的收藏清单",
        "创建播放清单",
        "列个搬家清单",
        "德州现在几点",
        "晚上几点",
        "你冷吗",
        "一百减百分之三十",
    ],
)
def test_is_left_to_the_agent(route, text):
    assert route(text).intent is None


async def test_a_list_is_started_once(user):
    assert (await user.ask("新建一个叫露营的清单")).startswith("已建好露营清单。")
    assert (await user.ask("建一个露营清单")).startswith("你已经有露营清单了。")
    await user.ask("把帐篷加到露营清单")
    assert await user.ask("把帐篷划掉") == "已从露营清单删掉帐篷。"


async def test_alarms_are_found_and_cancelled_by_day(user):
    await user.ask("我住在北京市海淀区")
    await user.ask("后天早上七点叫我")
    assert (await user.ask("明天有闹钟吗")).startswith("那个时间没有。")
    assert (await user.ask("后天早上的闹钟不要了")).startswith("已取消")


async def test_time_differences(user):
    assert "告诉我你在哪里" in await user.ask("东京的时差是多少")
    assert (await user.ask("北京和东京的时差是多少")).endswith("比北京快1小时。")
    assert (await user.ask("首尔比东京快几个小时")).endswith("和东京没有时差。")
    await user.ask("我住在上海")
    assert (await user.ask("东京早上八点是北京几点")) == "东京 08:00 是北京 07:00。"
    converted = await user.ask("东京时间2099年5月1日早上八点是曼谷几点")
    assert converted == "那时曼谷是2099年5月1日星期五 06:00。"
    assert (await user.ask("东京现在的日期和时间")).startswith("东京现在是")
