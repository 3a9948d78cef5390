"""Offhand as a contender: the classifier alone, or the whole router."""

from collections.abc import Callable
from datetime import UTC, datetime

import numpy as np

from benchmarks.routing.child import decide_all, serve, timed
from memory.encoder.base import Encoding
from router import Intent, Router, Situation
from router.classifier import Classifier

SITUATION = Situation(datetime.now(UTC))


def classifier_alone(job: dict, encode: Callable) -> dict:
    texts, labels = zip(*job["examples"], strict=True)
    background = job["background"]
    classifier, fit_seconds = timed(
        Classifier.fit, encode(texts), labels, encode(background), texts=texts, background_texts=background
    )
    guesses, seconds = decide_all(lambda text: classifier.guess(encode([text])[0], text), job["queries"])
    threshold = classifier.threshold(job["precision"])
    return {
        "guesses": [(guess.label, guess.confidence) for guess in guesses],
        "answers": [guess.label if guess.confidence >= threshold else None for guess in guesses],
        "fit_seconds": fit_seconds,
        "decision_seconds": seconds,
    }


def whole_router(job: dict, encode: Callable) -> dict:
    examples: dict[str, list[str]] = {}
    for text, label in job["examples"]:
        examples.setdefault(label, []).append(text)
    intents = [Intent(label, examples=tuple(texts)) for label, texts in examples.items()]
    router = Router(intents, job["background"], job["precision"])
    fitted, fit_seconds = timed(router.fit, encoder := Stored(encode))
    router.load(fitted)
    decisions, seconds = decide_all(lambda text: router.decide(text, encoder, SITUATION), job["queries"])
    # Asked for next to no precision, it answers all that its guards let through, which gives the curve.
    eager = Router(intents, job["background"], 1e-6)
    eager.load(fitted)
    guesses = [eager.decide(text, encoder, SITUATION) for text in job["queries"]]
    return {
        "guesses": [(guess.intent, guess.confidence) for guess in guesses],
        "answers": [decision.intent for decision in decisions],
        "fit_seconds": fit_seconds,
        "decision_seconds": seconds,
    }


class Stored:
    """An encoder of stored sentence vectors, which are all that intents with no slots need."""

    name = "stored"

    def __init__(self, encode: Callable) -> None:
        self._encode = encode

    def encoding(self, text: str) -> Encoding:
        return Encoding(self._encode([text])[0], np.zeros((0, 0, 0), np.float32), ())


if __name__ == "__main__":
    serve(lambda job, encode: (whole_router if job["whole"] else classifier_alone)(job, encode))
