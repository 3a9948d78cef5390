"""When reminders fire. The time is an argument here, so any day of the year can be tried."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.skills.builtin.reminder.schedule import following, plan
from offhand import ToolError

BERLIN = ZoneInfo("Europe/Berlin")


def firings(when, repeat, now, count, zone=BERLIN):
    reminder = plan(when, repeat, zone, datetime.fromisoformat(now))
    times = [reminder.due]
    while len(times) < count:
        times.append(following(reminder, times[-1]))
    return [time and time.astimezone(zone).strftime("%m-%d %H:%M%z") for time in times]


def test_daily_in_vancouver_on_a_utc_server():
    zone = ZoneInfo("America/Vancouver")
    times = firings("2026-07-01T08:30", "FREQ=DAILY", "2026-07-01T00:00Z", 2, zone)
    assert times == ["07-01 08:30-0700", "07-02 08:30-0700"]


@pytest.mark.parametrize(
    ("friday", "times"),
    [
        ("2026-10-23", ["10-23 09:00+0200", "10-26 09:00+0100"]),
        ("2027-03-26", ["03-26 09:00+0100", "03-29 09:00+0200"]),
    ],
)
def test_weekdays_across_a_clock_change(friday, times):
    assert firings(f"{friday}T09:00", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR", f"{friday}T00:00Z", 2) == times


@pytest.mark.parametrize(
    "day", [datetime(2026, 10, 25, 1, 30, tzinfo=BERLIN), datetime(2027, 3, 28, 1, 30, tzinfo=BERLIN)]
)
def test_two_hours_are_real_ones(day):
    assert plan("PT2H", None, BERLIN, day).due - day.astimezone(UTC) == timedelta(hours=2)


def test_the_repeated_and_the_missing_hour_fire_once():
    assert firings("2026-10-24T02:30", "FREQ=DAILY", "2026-10-23T00:00Z", 3) == [
        "10-24 02:30+0200",
        "10-25 02:30+0200",
        "10-26 02:30+0100",
    ]
    missing = ["03-27 02:30+0100", "03-28 03:30+0200", "03-29 02:30+0200"]
    assert firings("2027-03-27T02:30", "FREQ=DAILY", "2027-03-26T00:00Z", 3) == missing
    assert firings("2027-03-28T02:30", "FREQ=DAILY", "2027-03-26T00:00Z", 2) == missing[1:]


def test_a_rule_starts_with_its_first_firing_to_come():
    assert firings("2026-07-01T09:00", "FREQ=DAILY", "2026-07-01T09:05+02:00", 1) == ["07-02 09:00+0200"]
    assert firings("2026-07-01T09:00", "FREQ=WEEKLY;BYDAY=MO", "2026-07-01T00:00Z", 1) == ["07-06 09:00+0200"]


@pytest.mark.parametrize(
    ("when", "repeat", "zone", "code"),
    [
        ("2026-07-01T09:00", None, BERLIN, "past"),
        ("2026-07-02T09:00", None, None, "missing_information"),
        ("2026-07-02T09:00+02:00", "FREQ=DAILY", None, "missing_information"),
        ("2026-07-02", None, BERLIN, "bad_time"),
        ("tomorrow", None, BERLIN, "bad_time"),
        ("Pizza", None, BERLIN, "bad_time"),
        ("9999-12-31T23:59-10:00", None, BERLIN, "bad_time"),
        ("P9000Y", None, BERLIN, "too_far"),
        ("PT1M", "FREQ=MINUTELY", BERLIN, "too_often"),
        ("PT1M", "FREQ=DAILY;BYHOUR=12;BYMINUTE=0,1", BERLIN, "too_often"),
        ("PT1M", "every day", BERLIN, "bad_rule"),
        ("PT1M", "FREQ=DAILY;UNTIL=20260101", BERLIN, "bad_rule"),
        ("PT1M", "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30", BERLIN, "bad_rule"),
    ],
)
def test_what_cannot_fire_is_refused(when, repeat, zone, code):
    with pytest.raises(ToolError) as caught:
        plan(when, repeat, zone, datetime(2026, 7, 1, 9, 5, tzinfo=BERLIN))
    assert caught.value.code == code
