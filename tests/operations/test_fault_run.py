"""A short version of `python -m benchmarks.faults`."""

import asyncio

import pytest

from benchmarks.faults.checks import Findings, judge_arrivals
from benchmarks.faults.households import Outcome, Step, judge_step
from benchmarks.faults.plan import Plan
from benchmarks.faults.run import run

SHORT = Plan(
    messages=100,
    household_every=20,
    chats=24,
    kills=2,
    commands=("worker", "serve"),
    lease=2,
    telegram_hang=1,
    model_timeout=2,
    fault_share=0.04,
)


@pytest.mark.parametrize("store", ["sqlite", pytest.param("redis", marks=pytest.mark.slow)])
async def test_nothing_is_lost_out_of_order_or_done_twice(tmp_path, encoder, store):
    findings, faults = await asyncio.wait_for(run(SHORT, tmp_path, store), 600)
    assert findings.passed and findings.household_effects == 20, findings
    assert faults["kill -9"] == 2 and len(faults) == 8 + (store == "redis"), faults


@pytest.mark.parametrize(
    ("seen", "found"),
    [
        ("a sorry b sorry", Findings()),
        ("a a sorry sorry b a sorry", Findings(repeated_replies=3)),
        ("a sorry", Findings(lost={3, 4})),
        ("a sorry b", Findings(lost={4})),
        ("a b sorry sorry", Findings(out_of_order={3})),
        ("a sorry b sorry c", Findings(wrong={"c"})),
    ],
)
def test_the_judge_tells_repeats_from_losses_and_disorder(seen, found):
    findings = Findings()
    judge_arrivals(findings, [(1, "a"), (2, "sorry"), (3, "b"), (4, "sorry")], seen.split())
    assert findings == found


def test_the_judge_finds_what_a_household_lost_or_got_twice():
    findings, routine = Findings(), ("bea0", "routine", "crate7")
    replies = {"apple7": "Added apple7", "bean7": "bean7 is already there"}
    outcome = Outcome(replies, "bean7", [("ann0", "reminder", "parcel7"), routine, routine])
    judge_step(findings, Step(7, 0), outcome)
    assert findings == Findings({"apple7"}, set(), {"crate7"}, {"bean7", "parcel7"}, household_effects=4)
