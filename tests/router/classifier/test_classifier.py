import numpy as np
import pytest

from router.classifier import Classifier
from router.classifier.words import word_vectors

VECTORS = np.eye(6, dtype=np.float32)
LABELS = ["加", "加", "no", "no"]
TEXTS = ["add milk", "加牛奶", "remove milk", "drop 2 eggs \ud83d"]


def fit():
    return Classifier.fit(VECTORS[:4], LABELS, VECTORS[4:], texts=TEXTS)


def test_one_sentence_scores_as_it_does_in_the_fit():
    ridge, texts = fit().ridge, ["add 3 eggs", "加", "milk milk", ""]
    vectors = ((VECTORS[:4] + VECTORS[2:]) / 2**0.5).astype(np.float32)
    one_by_one = np.vstack([ridge.score(vector, text) for vector, text in zip(vectors, texts, strict=True)])
    assert one_by_one == pytest.approx(ridge.scores(vectors, word_vectors(texts)), abs=1e-5)


def test_words_decide_where_vectors_cannot():
    between = (VECTORS[0] + VECTORS[2]) / 2**0.5
    guesses = [fit().guess(between, text) for text in ("ADD tea", "加茶", "removes tea")]
    assert [guess.label for guess in guesses] == ["加", "加", "no"]


@pytest.mark.parametrize(
    ("vectors", "labels", "background", "complaint"),
    [
        (VECTORS[:0], [], VECTORS, "at least one example"),
        (VECTORS, LABELS, VECTORS, "6 example vectors have 4 labels"),
        (VECTORS[:4] * np.nan, LABELS, VECTORS, "finite"),
        (VECTORS[:4], LABELS, np.eye(3), "different encoders"),
    ],
)
def test_bad_arguments_are_named(vectors, labels, background, complaint):
    with pytest.raises(ValueError, match=complaint):
        Classifier.fit(vectors, labels, background)
