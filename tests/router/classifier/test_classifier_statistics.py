"""The promises about precision, on seeded clusters, where any amount of fresh traffic can be drawn."""

import numpy as np
import pytest

from router.classifier import Classifier, ridge

WIDTH = 48
NOTHING = np.zeros((0, WIDTH), np.float32)


class World:
    def __init__(self, intents=20, noise=1.4):
        self.random = np.random.default_rng(7)
        self.centres = self.random.normal(size=(intents, WIDTH))
        self.noise = noise

    def examples(self, each):
        intents = np.repeat(np.arange(len(self.centres)), each)
        vectors = self.centres[intents] + self.noise * self.random.normal(size=(len(intents), WIDTH))
        return unit(vectors), [f"intent {i}" for i in intents]

    def strays(self, count):
        return unit(self.random.normal(size=(count, WIDTH)))

    def traffic(self, classifier):
        """Confidence and rightness of 4,000 requests and 1,000 strays."""
        self.random = np.random.default_rng(8)
        vectors, labels = self.examples(4000 // len(self.centres))
        guesses = [*map(classifier.guess, np.vstack([vectors, self.strays(1000)]))]
        right = [guess.label == label for guess, label in zip(guesses, labels + [None] * 1000, strict=True)]
        return np.array([guess.confidence for guess in guesses]), np.array(right)

    def measure(self, classifier, precision):
        confidences, right = self.traffic(classifier)
        answered = right[confidences >= classifier.threshold(precision)]
        return answered.mean(), answered.sum() / 4000


def unit(vectors):
    return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float32)


@pytest.fixture(scope="module")
def fitted():
    world = World()
    return Classifier.fit(*world.examples(25), world.strays(150))


@pytest.mark.parametrize(("asked", "least_coverage"), [(0.9, 0.7), (0.95, 0.6), (0.99, 0.25)])
def test_the_threshold_keeps_the_precision(fitted, asked, least_coverage):
    precision, coverage = World().measure(fitted, asked)
    assert fitted.warning is None
    assert 1 - precision <= 1.5 * (1 - asked)
    assert coverage >= least_coverage


def test_confidence_is_a_probability(fitted):
    world = World()
    confidences, right = world.traffic(fitted)
    bins = (confidences * 10).astype(int)
    assert np.abs(np.bincount(bins, confidences - right)).sum() / len(right) < 0.06


def test_more_precision_never_lowers_the_threshold(fitted):
    thresholds = [fitted.threshold(precision) for precision in (0.1, 0.5, 0.9, 0.99, 0.9999, 1)]
    assert thresholds == sorted(thresholds)
    assert thresholds[-1] > 1


def test_labels_that_mean_nothing_get_no_answers():
    world = World()
    vectors, labels = world.examples(15)
    classifier = Classifier.fit(vectors, list(world.random.permutation(labels)), world.strays(50))
    assert classifier.threshold(0.95) > 1


def test_one_confident_mistake_does_not_silence_a_small_bot():
    world = World(intents=10, noise=0.8)
    vectors, labels = world.examples(15)
    labels[0] = labels[-1]
    classifier = Classifier.fit(vectors, labels, world.strays(50))
    precision, coverage = world.measure(classifier, 0.99)
    assert classifier.warning is None
    assert classifier.threshold(0.99) <= 0.99
    assert precision >= 0.99
    assert coverage > 0.5


def test_few_examples_without_a_mistake_do_not_license_doubtful_answers():
    world = World(intents=10, noise=0.5)
    classifier = Classifier.fit(*world.examples(20), world.strays(50))
    assert classifier.warning is None
    assert 0.98 <= classifier.threshold(0.99) < 0.99


def test_near_duplicates_do_not_flatter_the_threshold():
    world = World()
    vectors, labels = world.examples(10)
    copies = unit(np.tile(vectors, (4, 1)) + 0.01 * world.random.normal(size=(4 * len(vectors), WIDTH)))
    precision, _ = world.measure(Classifier.fit(copies, labels * 4, world.strays(150)), 0.95)
    assert precision >= 0.935


def test_uneven_intents_keep_the_precision():
    world = World()
    classifier = Classifier.fit(*world.examples([2, 5, 20, 100] * 5), world.strays(150))
    assert world.measure(classifier, 0.95)[0] >= 0.925


def test_without_background_it_is_cautious():
    classifier = Classifier.fit(*World().examples(10), NOTHING)
    assert "background" in classifier.warning
    assert classifier.threshold(0.95) >= 0.95


@pytest.mark.parametrize("landmarks", [ridge.MOST_EXACT, 500])
def test_learning_with_some_wrong_labels_raises_coverage(monkeypatch, landmarks):
    monkeypatch.setattr(ridge, "MOST_EXACT", landmarks)
    monkeypatch.setattr(ridge, "LANDMARKS", landmarks)
    monkeypatch.setattr(ridge, "DRAFT_ROWS", landmarks // 2)
    world = World(noise=1.7)
    trusted, background = world.examples(8), world.strays(100)
    vectors, labels = world.examples(40)
    labels[::20] = labels[::-20]
    _, before = world.measure(Classifier.fit(*trusted, background), 0.95)
    precision, after = world.measure(Classifier.fit(*trusted, background, (vectors, labels)), 0.95)
    assert precision >= 0.935
    assert after >= before + 0.1


def test_few_shipped_examples_are_nothing_to_warn_the_operator_of():
    world = World()
    assert Classifier.fit(*world.examples(10), world.strays(50), shipped=["intent 0"]).warning is None


def test_learned_examples_never_calibrate():
    world = World()
    assert Classifier.fit(*world.examples(2), world.strays(50), world.examples(20)).warning
