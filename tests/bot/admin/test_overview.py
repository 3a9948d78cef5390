import time

import pytest

from bot.admin.overview import BUSY
from memory.origin import SYSTEM
from memory.usage import Tally, count
from tests.support.chat import until
from tests.support.model_server import say

DAY = 86_400


async def overview(desk, period="week"):
    return (await desk.admin.get("/admin/api/overview", params={"period": period})).json()


@pytest.mark.parametrize(("prices", "cost", "unpriced"), [(None, 0, 1), ('{"main": [2, 1, 10]}', 300, 0)])
async def test_it_counts_real_turns_and_owns_up_to_an_unknown_price(make_desk, prices, cost, unpriced):
    desk = await make_desk(prices=prices)
    direct = [await desk.say("opening hours") for _ in range(3)]
    slow = await desk.ask("tell me of kettles", say("They boil.").using(100, 10))

    async def spend():
        return [day for day in (await overview(desk))["spend"] if day["model_calls"]]

    [day] = await until(spend)
    assert (day["tokens"], day["microdollars"], day["unpriced_calls"]) == (110, cost, unpriced)
    for period, buckets in {"day": 24, "week": 7, "month": 30}.items():
        data = await overview(desk, period)
        total = data["total"]
        assert (len(data["buckets"]), total["turns"], total["direct"], total["sampled"]) == (
            buckets,
            4,
            3,
            False,
        )
        assert total["direct_seconds"]["median"] == sorted(turn.seconds for turn in direct)[1]
        assert total["agent_seconds"]["p95"] == slow.seconds
        assert total["estimated_avoided_microdollars"] == (None if unpriced else 3 * cost)


@pytest.mark.parametrize("redis", [False, True])
async def test_a_busy_day_is_counted_whole_and_read_once(make_desk, monkeypatch, request, redis):
    desk = await make_desk(redis_url=request.getfixturevalue("redis_url") if redis else None)
    turn = await desk.say("opening hours")
    midnight = int(time.time()) // DAY * DAY
    # The busy day's direct answers all come at its end.
    for days_ago, paths in {2: ["agent"] * 550 + ["pattern"] * 450, 3: ["agent"] * 5, 9: ["agent"]}.items():
        first = (midnight - days_ago * DAY) * 1_000_000
        copies = (
            turn.model_copy(update={"key": f"{first + number:014x}0", "path": path, "seconds": number + 1})
            for number, path in enumerate(paths)
        )
        await desk.store.commit(turn.origin.scope, [copy.save()[0] for copy in copies])
    data = await overview(desk)
    used = [bucket for bucket in data["buckets"] if bucket["turns"]]
    assert [(bucket["turns"], bucket["direct"]) for bucket in used] == [(5, 0), (BUSY, 450), (1, 1)]
    assert used[1]["agent_seconds"] == {"median": 275, "p95": 523}
    assert (data["total"]["turns"], data["total"]["direct"]) == (1006, 451)
    read, scan_all = [], desk.store.scan_all

    async def counting(*arguments, **options):
        read.append(arguments)
        return await scan_all(*arguments, **options)

    monkeypatch.setattr(desk.store, "scan_all", counting)
    assert await overview(desk) == data
    assert len(read) == 6


async def test_spend_is_itemised_by_purpose_and_adds_up(desk):
    await desk.store.commit(SYSTEM, [count("all", Tally(model_calls=2, input_tokens=70))])
    await desk.tell("I am vegetarian")

    async def today():
        day = (await overview(desk))["spend"][-1]
        return day["model_calls"] == 4 and day

    day = await until(today)
    calls = {name: cost["model_calls"] for name, cost in day["purposes"].items()}
    assert calls == {"chat": 1, "reflector": 1, "unitemised": 2}
    assert sum(cost["tokens"] for cost in day["purposes"].values()) == day["tokens"]
