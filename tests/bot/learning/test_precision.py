import numpy as np
import pytest
from scipy.special import expit
from scipy.stats import binomtest

from bot.learning.precision import Verdict, confidence_floors, measure
from bot.turns.routing import Floors


def traffic(size, overconfidence, seed, source="embedding", intent="one"):
    """Answers whose true log-odds of being right are lower than their confidence says."""
    chance = np.random.default_rng(seed)
    odds = chance.uniform(3, 8, size)
    right = chance.random(size) < expit(odds - overconfidence)
    pairs = zip(expit(odds), right, strict=True)
    return [Verdict(source=source, intent=intent, confidence=c, right=r) for c, r in pairs]


def given(verdicts, floors):
    return [one for one in verdicts if not floors.withhold(one.intent, one.confidence)]


@pytest.mark.parametrize(("right", "checked"), [(0, 1), (1, 1), (19, 20), (291, 300), (300, 300)])
def test_the_interval_is_wilsons(right, checked):
    found = measure(
        [Verdict(source="pattern", intent="one", confidence=1, right=n < right) for n in range(checked)]
    )
    interval = binomtest(right, checked).proportion_ci(method="wilson")
    assert (found.precision, found.low, found.high) == pytest.approx((right / checked, *interval), abs=1e-4)


@pytest.mark.parametrize("seed", range(3))
def test_a_floor_restores_the_precision_on_answers_that_it_has_not_seen(seed):
    later = traffic(20_000, 2.5, 99)
    kept = measure(given(later, confidence_floors(traffic(300, 2.5, seed), 0.98)))
    assert measure(later).precision < 0.92
    assert kept.precision > 0.97
    assert kept.checked > 2_000


def test_the_intent_that_errs_pays_for_it():
    floors = confidence_floors(traffic(250, 0, 0, intent="good") + traffic(50, 6, 1, intent="bad"), 0.98)
    assert len(given(traffic(1_000, 0, 2, intent="good"), floors)) > 800
    assert len(given(traffic(1_000, 6, 3, intent="bad"), floors)) < 100
    assert floors.by_intent["good"] < floors.usual < floors.by_intent["bad"]


def test_only_repeated_mistakes_of_the_embedding_stage_set_a_floor():
    wrong = Verdict(source="embedding", intent="one", confidence=0.999, right=False)
    others = traffic(99, 9, 0, "pattern") + traffic(99, 9, 0, "personal")
    for verdicts in ([], [wrong] * 2, traffic(1_000, 0, 0), others):
        assert confidence_floors(verdicts, 0.98) == Floors()
    assert given([wrong], confidence_floors([wrong] * 3, 0.8)) == []
    assert confidence_floors([wrong] * 3, 1).usual == 1


def test_withheld_answers_that_were_right_bring_the_floor_down():
    bad = traffic(50, 3, 0)
    floors = [
        confidence_floors(bad + later, 0.98).by_intent.get("one", 0)
        for later in ([], traffic(300, 0, 1, "withheld"), traffic(950, -3, 1, "withheld"))
    ]
    assert floors[0] > floors[1] > floors[2] == 0
