from itertools import product

import numpy as np
import pytest

from router.tagger.crf import Chain, best_path, fit_crfs, hashed, probability


@pytest.mark.parametrize("length", [1, 2, 5])
def test_the_best_path_and_the_probabilities_agree_with_trying_every_path(length):
    chance = np.random.default_rng(length)
    scores, transitions = chance.normal(size=(length, 3)), chance.normal(size=(4, 3))
    paths = [list(path) for path in product(range(3), repeat=length)]
    odds = np.exp([scores[range(length), p].sum() + transitions[[3, *p[:-1]], p].sum() for p in paths])
    odds /= odds.sum()
    assert best_path(scores, transitions) == (paths[odds.argmax()], pytest.approx(odds.max()))
    assert [probability(scores, transitions, path) for path in paths] == pytest.approx(odds)


def chain(words):
    return Chain(np.zeros((len(words), 1), np.float32), hashed([[word] for word in words]))


def test_a_label_is_learned_from_the_one_before_and_only_from_the_subset():
    sentences, paths = ["ax", "bx", "axx", "bxx"], [[0, 0], [1, 1], [0, 0, 0], [1, 1, 1]]
    whole, half = fit_crfs([*map(chain, sentences)], paths, [range(4), [0, 2]], np.zeros((3, 2)), {})
    new = chain("bxxxx")
    assert best_path(whole.scores(new), whole.transitions)[0] == [1] * 5
    assert best_path(half.scores(new), half.transitions)[0] == [0] * 5
