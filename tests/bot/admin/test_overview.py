import time

import pytest

from bot.admin.overview import MOST_READ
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


@pytest.mark.parametrize("redis", [False, True])
async def test_a_busy_day_is_sampled_and_hides_no_other(make_desk, monkeypatch, request, redis):
    desk = await make_desk(redis_url=request.getfixturevalue("redis_url") if redis else None)
    turn = await desk.say("opening hours")
    midnight = int(time.time()) // DAY * DAY
    for days_ago, count in {2: 10 * MOST_READ, 3: 5, 9: 1}.items():
        first = (midnight - days_ago * DAY) * 1_000_000
        copies = (turn.model_copy(update={"key": f"{first + number:014x}0"}) for number in range(count))
        await desk.store.commit(turn.origin.scope, [copy.save()[0] for copy in copies])
    read, scan_all = [], desk.store.scan_all

    async def counting(*arguments, **options):
        read.extend(records := await scan_all(*arguments, **options))
        return records

    monkeypatch.setattr(desk.store, "scan_all", counting)
    data = await overview(desk)
    days = [(bucket["turns"], bucket["sampled"]) for bucket in data["buckets"] if bucket["turns"]]
    assert days == [(5, False), (MOST_READ, True), (1, False)] and data["total"]["sampled"]
    assert len(read) <= 7 * (MOST_READ + 1)
