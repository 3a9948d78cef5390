import random
from datetime import UTC, datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

import pytest
from dateutil.rrule import rrulestr

from router.slots.recurrence import next_after

BERLIN = ZoneInfo("Europe/Berlin")


def firings(rule, start, count, zone=BERLIN):
    """As a scheduler on a UTC server would see them, from `start` on."""
    start = datetime.fromisoformat(start).replace(tzinfo=zone).astimezone(UTC)
    moment, found = start - timedelta(seconds=1), []
    while len(found) < count and (moment := next_after(rule, start, moment.astimezone(UTC), zone)):
        found.append(moment.isoformat(timespec="minutes"))
    return found


def test_a_daily_time_stays_in_the_users_zone():
    days = firings("FREQ=DAILY;BYHOUR=8;BYMINUTE=30", "2026-03-07T08:30", 2, ZoneInfo("America/Vancouver"))
    assert days == ["2026-03-07T08:30-08:00", "2026-03-08T08:30-07:00"]


def test_weekdays_in_berlin_keep_their_hour_over_both_clock_changes():
    rule = "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR;BYHOUR=9;BYMINUTE=0"
    assert firings(rule, "2026-10-23T09:00", 2)[1] == "2026-10-26T09:00+01:00"
    assert firings(rule, "2027-03-26T09:00", 2)[1] == "2027-03-29T09:00+02:00"


def test_the_missing_and_the_repeated_hour_fire_once():
    assert firings("FREQ=DAILY", "2026-03-28T02:30", 3)[1:] == [
        "2026-03-29T03:30+02:00",
        "2026-03-30T02:30+02:00",
    ]
    assert firings("FREQ=DAILY", "2026-10-24T02:30", 3)[1:] == [
        "2026-10-25T02:30+02:00",
        "2026-10-26T02:30+01:00",
    ]


def test_hourly_counts_real_hours():
    assert firings("FREQ=HOURLY", "2026-10-25T01:30", 3)[1:] == [
        "2026-10-25T02:30+02:00",
        "2026-10-25T02:30+01:00",
    ]


@pytest.mark.parametrize("rule", ["FREQ=MONTHLY;BYMONTHDAY=31", "FREQ=MONTHLY"])
def test_the_31st_is_a_shorter_months_last_day(rule):
    assert [day[5:10] for day in firings(rule, "2026-01-31T09:00", 4)] == ["01-31", "02-28", "03-31", "04-30"]


@pytest.mark.parametrize(
    "rule", ["RRULE:FREQ=DAILY;COUNT=3", "freq=daily; until=20260312", "FREQ=DAILY;UNTIL=20260312T080000Z"]
)
def test_a_rule_ends(rule):
    assert len(firings(rule, "2026-03-10T09:00", 10)) == 3


@pytest.mark.parametrize(
    "rule",
    [
        "",
        "every day",
        "FREQ=SECONDLY",
        "FREQ=DAILY;INTERVAL=0",
        "FREQ=DAILY;BYHOUR=24",
        "FREQ=WEEKLY;BYDAY=XX",
        "FREQ=WEEKLY;BYDAY=2MO",
        "FREQ=DAILY;COUNT=999999999",
        "FREQ=DAILY;UNTIL=20261340",
        "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30",
        "FREQ=MONTHLY;BYDAY=1MO;BYMONTHDAY=20",
        "FREQ=MINUTELY;INTERVAL=2;BYMINUTE=1",
        "FREQ=YEARLY;INTERVAL=9000",
    ],
)
def test_a_bad_or_barren_rule_is_refused(rule):
    with pytest.raises(ValueError):
        firings(rule, "2026-03-10T09:00", 2)


def test_agrees_with_dateutil_where_clocks_and_short_months_play_no_part():
    choose = random.Random(1).choice
    days = {
        "HOURLY": ["", ";BYDAY=MO,FR"],
        "DAILY": ["", ";BYDAY=TU,SA", ";BYMONTH=4,11"],
        "WEEKLY": ["", ";BYDAY=MO,SU", ";BYDAY=TU,SU;WKST=SU"],
        "MONTHLY": ["", ";BYMONTHDAY=1,-1", ";BYDAY=2TU", ";BYDAY=-1FR", ";BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1"],
        "YEARLY": ["", ";BYMONTH=2,9", ";BYMONTH=11;BYDAY=4TH"],
    }
    for _ in range(150):
        frequency = choose(list(days))
        rule = f"FREQ={frequency};INTERVAL={choose([1, 2, 5])}{choose(days[frequency])}"
        rule += choose(["", ";BYMINUTE=0,45", ";BYHOUR=8,9,20;BYMINUTE=30"])
        start = datetime(2026, choose(range(1, 13)), choose(range(1, 29)), choose(range(24)), 15, tzinfo=UTC)
        expected = [day.isoformat(timespec="minutes") for day in islice(rrulestr(rule, dtstart=start), 6)]
        assert firings(rule, start.isoformat(), 6, UTC) == expected, rule
