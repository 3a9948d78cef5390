"""Offhand as a contender: the classifier alone, or the whole router."""

from collections.abc import Callable
from datetime import UTC, datetime

from benchmarks.routing.child import decide_all, serve, timed
from router import Decision, Intent, Router, Situation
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
    fitted, fit_seconds = timed(router.fit, encode)
    router.load(fitted)
    decisions, seconds = decide_all(lambda text: _decide(router, text, encode), job["queries"])
    # Asked for next to no precision, it answers all that its guards let through, which gives the curve.
    eager = Router(intents, job["background"], 1e-6)
    eager.load(fitted)
    guesses = [_decide(eager, text, encode) for text in job["queries"]]
    return {
        "guesses": [(guess.intent, guess.confidence) for guess in guesses],
        "answers": [decision.intent for decision in decisions],
        "fit_seconds": fit_seconds,
        "decision_seconds": seconds,
    }


def _decide(router: Router, text: str, encode: Callable) -> Decision:
    message = router.read(text, SITUATION)
    return router.match(message, SITUATION) or router.classify(message, encode([message.core])[0], SITUATION)


if __name__ == "__main__":
    serve(lambda job, encode: (whole_router if job["whole"] else classifier_alone)(job, encode))
