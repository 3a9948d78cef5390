import pytest

# fmt: off
TIMES = {
    "at 5pm": "03-10T17:00", "17:30": "03-10T17:30", "08:30": "03-11T08:30", "at 9am": "03-11T09:00",
    "today at 5": "03-10T17:00", "tomorrow at 5pm": "03-11T17:00", "at 5 p.m. tomorrow": "03-11T17:00",
    "tomorrow morning at 7": "03-11T07:00", "tonight at 8": "03-10T20:00", "tonight at 1am": "03-11T01:00",
    "quarter past five pm": "03-10T17:15", "ten to six in the evening": "03-10T17:50",
    "six thirty pm": "03-10T18:30", "at 12 am": "03-11T00:00", "at midnight": "03-11T00:00",
    "in an hour and a half": "03-10T10:35", "20 minutes from now": "03-10T09:25",
    "in 3 days at 5pm": "03-13T17:00", "on Friday at noon": "03-13T12:00", "next monday 9am": "03-16T09:00",
    "friday next week at 9am": "03-20T09:00", "March 15 at 9 am": "03-15T09:00",
    "on the 15th at 9am": "03-15T09:00", "25/12 at 5pm": "12-25T17:00", "2026-03-12T10:00": "03-12T10:00",
    "6pm Tokyo time": "03-10T10:00", "at 5pm EST": "03-10T22:00", "明晚八点": "03-11T20:00",
    "下午三点一刻": "03-10T15:15", "下周三下午3点": "03-18T15:00", "大后天早上九点半": "03-13T09:30",
    "两个半小时后": "03-10T11:35", "今晚12点": "03-11T00:00", "3月15日14:30": "03-15T14:30",
    "禮拜五晚上八點零五分": "03-13T20:05", "东京时间下午六点": "03-10T10:00", "下午差十分六点": "03-10T17:50",
}
PROBLEMS = {
    "today at 9am": "passed", "2 hours ago": "passed", "at 5": "morning or evening",
    "quarter past five": "morning or evening",
    "三点一刻": "morning or evening", "today at 9": "morning or evening",
    "tomorrow": "no time of day", "tomorrow morning": "no time of day", "下周三": "no time of day",
    "03/04 at 5pm": "which is the day", "feb 30 at 5pm": "no such date", "at 25:00": "no such time",
    "next friday at 3pm": "next week's", "tuesday at 5pm": "today or next week",
    "tomorrow at midnight": "midnight", "monday march 13 at 5pm": "another weekday",
    "at 5pm Narnia time": "time zone", "at 5pm CST": "time zone", "march 29 at 02:30": "clocks change",
    "october 25 at 02:30": "clocks change", "at 5pm in the morning": "part of the day",
    "every day at 8am": "repeats", "in 2 hours at 5pm": "more than one",
}
RULES = {
    "every day at 8am": ("03-11T08:00", "DAILY;BYHOUR=8;BYMINUTE=0"),
    "every night at 10": ("03-10T22:00", "DAILY;BYHOUR=22;BYMINUTE=0"),
    "weekdays at 09:00": ("03-11T09:00", "WEEKLY;BYDAY=MO,TU,WE,TH,FR;BYHOUR=9;BYMINUTE=0"),
    "每个工作日早上九点": ("03-11T09:00", "WEEKLY;BYDAY=MO,TU,WE,TH,FR;BYHOUR=9;BYMINUTE=0"),
    "周一到周五早上九点": ("03-11T09:00", "WEEKLY;BYDAY=MO,TU,WE,TH,FR;BYHOUR=9;BYMINUTE=0"),
    "每周一三五晚上七点": ("03-11T19:00", "WEEKLY;BYDAY=MO,WE,FR;BYHOUR=19;BYMINUTE=0"),
    "every monday and thursday at 7pm": ("03-12T19:00", "WEEKLY;BYDAY=MO,TH;BYHOUR=19;BYMINUTE=0"),
    "every other monday at 7pm": ("03-16T19:00", "WEEKLY;INTERVAL=2;BYDAY=MO;BYHOUR=19;BYMINUTE=0"),
    "monthly on the 31st at 9am": ("03-31T09:00", "MONTHLY;BYMONTHDAY=31;BYHOUR=9;BYMINUTE=0"),
    "每月31号上午9点": ("03-31T09:00", "MONTHLY;BYMONTHDAY=31;BYHOUR=9;BYMINUTE=0"),
    "the last friday of every month at 5pm": ("03-27T17:00", "MONTHLY;BYDAY=-1FR;BYHOUR=17;BYMINUTE=0"),
    "every year on may 3 at 9am": ("05-03T09:00", "YEARLY;BYMONTH=5;BYMONTHDAY=3;BYHOUR=9;BYMINUTE=0"),
    "every 2 hours": ("03-10T11:05", "HOURLY;INTERVAL=2"),
    "every half hour": ("03-10T09:35", "MINUTELY;INTERVAL=30"),
}
# fmt: on


@pytest.mark.parametrize(("text", "expected"), TIMES.items())
def test_reads_times_whole(slot, text, expected):
    value = f"2026-{expected}:00+01:00"
    assert slot("when").value(text) == value
    assert slot("when").found(f"{text}!") == [(text, value)]


@pytest.mark.parametrize(("text", "reason"), PROBLEMS.items())
def test_never_guesses_a_time(slot, text, reason):
    assert reason in slot("when").problem(text)


@pytest.mark.parametrize(
    "text",
    [
        "go before 5pm",
        "at 5pm or 6pm",
        "from 5 to 6 pm",
        "at 5pm in London",
        "at 5pm (EST)",
        "5pm London",
        "早上八点纽约时间",
        "下午三点之前",
        "农历三月三号上午九点",
    ],
)
def test_a_time_that_its_neighbours_change_is_a_problem(slot, text):
    assert {value for _, value in slot("when").found(text)} == {"problem"}


@pytest.mark.parametrize(
    "text", ["buy 5 apples", "may i sit in the sun", "at 10 dollars", "跑快一点", "十分感谢"]
)
def test_ordinary_words_are_not_times(slot, text):
    assert slot("when", bare_duration=True).found(text) == []


@pytest.mark.parametrize(("text", "expected"), RULES.items())
def test_reads_recurrences(slot, text, expected):
    span = slot("when", repeats=True).parse(text)
    assert (span.value[5:16], span.extra) == (expected[0], {"repeat": f"FREQ={expected[1]}"})
    assert slot("recurrence").value(text) == f"FREQ={expected[1]}"


@pytest.mark.parametrize(
    "text", ["every day", "every week at 9am", "every hour at 5pm", "daily at 8am Tokyo time"]
)
def test_an_incomplete_recurrence_is_a_problem(slot, text):
    assert slot("when", repeats=True).problem(text)


def test_hours_are_real_across_a_clock_change_and_days_follow_the_clock(slot):
    assert slot("when", now="2026-03-29T01:30").value("in 2 hours") == "2026-03-29T04:30:00+02:00"
    assert slot("when", now="2026-10-25T01:30").value("in 2 hours") == "2026-10-25T02:30:00+01:00"
    assert slot("when", now="2026-03-28T12:00").value("in 2 days") == "2026-03-30T12:00:00+02:00"


def test_a_daily_time_is_the_users_own(slot):
    daily = slot("when", zone="America/Vancouver", repeats=True)
    assert daily.value("daily at 08:30") == "2026-03-11T08:30:00-07:00"


def test_only_a_wall_clock_time_needs_the_zone(slot):
    texts = ["at 5pm", "today at 9am", "daily at 8am", "in 5 minutes", "every hour", "5pm Tokyo time"]
    needs = [slot("when", zone=None, repeats=True).parse(text).needs_zone for text in texts]
    assert needs == [True, True, True, False, False, False]


def test_a_bare_duration_counts_only_for_a_timer(slot):
    assert slot("when").parse("for 5 minutes") is None
    assert slot("when", bare_duration=True).value("for 5 minutes") == "2026-03-10T09:10:00+01:00"


def test_an_alarm_takes_a_waking_hour_unless_the_evening_is_near(slot):
    assert slot("when", morning=True).value("7") == "2026-03-11T07:00:00+01:00"
    assert slot("when", morning=True).found("alarm for 6:30") == [("for 6:30", "2026-03-11T06:30:00+01:00")]
    afternoon = slot("when", now="2026-03-10T16:00", morning=True)
    assert afternoon.problem("7") and afternoon.problem("tomorrow at 2")
    assert afternoon.value("tomorrow at 7") == "2026-03-11T07:00:00+01:00"


def test_reads_dates(slot):
    date = slot("date")
    days = [date.value(text) for text in ("tomorrow", "friday", "march 3", "in a week", "下周三", "大后天")]
    assert days == ["2026-03-11", "2026-03-13", "2027-03-03", "2026-03-17", "2026-03-18", "2026-03-13"]
    assert date.found("tomorrow's weather") == [("tomorrow's", "2026-03-11")]
    assert all(date.problem(text) for text in ("03/04", "yesterday", "next week", "this weekend", "这周一"))


# fmt: off
NIGHTS = {
    "tonight at 5:30": "03-10T17:30", "tomorrow night at 5": "03-11T17:00", "tonight at 5pm": "03-10T17:00",
    "tonight at 2": "03-11T02:00", "tonight at 5 in the morning": "03-11T05:00", "晚上5点": "03-10T17:00",
    "今晚五点半": "03-10T17:30", "半夜4点": "03-11T04:00",
}
SERIES = {
    "every hour for 3 hours": "COUNT=3", "every 20 minutes for an hour": "COUNT=3",
    "every 2 hours 4 times": "COUNT=4", "daily at 8am for a week": "COUNT=7",
    "every day at 8am until Friday": "UNTIL=20260313T235959",
    "every 30 minutes until 5pm": "UNTIL=20260310T170000",
    "every Monday at 9am for 2 weeks": "UNTIL=20260329T235959",
    "每小时连续3小时": "COUNT=3", "每隔两小时共4次": "COUNT=4", "接下来三天每天早上8点": "COUNT=3",
    "每天晚上9点直到周五": "UNTIL=20260313T235959",
}
OWN_TIMES = {
    "remind me at 6pm to tell Jo the meeting is on monday": ["at 6pm"],
    "remind me to let Sam know the film starts at 8pm": [],
    "remind me in 1 hour to ask Jo if she is free at 7pm": ["in 1 hour"],
    "set a reminder for 9am to move the 3pm meeting": ["for 9am"],
    "提醒我跟他说飞机是明天早上9点": [],
    "下午6点提醒我告诉小王会议在周一": ["下午6点"],
    "remind me at 6pm to call Jo on monday": ["at 6pm", "on monday"],
    "remind me to tell Jo that I'm late, at 7pm": ["at 7pm"],
    "remind me to email the form that Jo sent at 7pm": ["at 7pm"],
    "remind me to see how Mum is at 7pm": ["at 7pm"],
    "提醒我告诉小王开会,明天早上9点": ["明天早上9点"],
    "my flight is at 5pm": ["at 5pm"],
}
# fmt: on


@pytest.mark.parametrize(("text", "expected"), NIGHTS.items())
def test_an_hour_of_the_night(slot, text, expected):
    assert slot("when").value(text) == f"2026-{expected}:00+01:00"


def test_four_at_night_may_be_either(slot):
    assert "morning or evening" in slot("when").problem("tonight at 4")


@pytest.mark.parametrize("alarm", [False, True])
@pytest.mark.parametrize(("text", "end"), SERIES.items())
def test_a_series_keeps_its_end(slot, text, end, alarm):
    span = slot("when", repeats=True, morning=alarm, bare_duration=alarm).parse(text)
    assert (span.problem, span.extra["repeat"].split(";")[-1]) == (None, end)


@pytest.mark.parametrize(
    "text", ["every day at 7am for 20 minutes", "every weekday at 7am for 5 days", "3 times every day at 8am"]
)
def test_an_unclear_end_is_a_problem(slot, text):
    assert slot("when", repeats=True).problem(text)


@pytest.mark.parametrize(("text", "times"), OWN_TIMES.items())
def test_a_time_inside_a_reminders_text_is_not_found(slot, text, times):
    assert [found for found, _ in slot("when").found(text)] == times
