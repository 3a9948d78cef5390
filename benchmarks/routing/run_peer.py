"""semantic-router as a contender, with its local index and the stored vectors."""

from collections.abc import Callable

from semantic_router import IndexedRouter, Route
from semantic_router.encoders import DenseEncoder

from benchmarks.routing.child import decide_all, serve, timed


def peer(job: dict, encode: Callable) -> dict:
    class Stored(DenseEncoder):
        def __call__(self, docs: list[str]) -> list[list[float]]:
            return encode(docs).tolist()

    examples: dict[str, list[str]] = {}
    for text, label in job["examples"]:
        examples.setdefault(label, []).append(text)
    routes = [Route(name=label, utterances=texts) for label, texts in examples.items()]
    if job["background_route"]:
        routes.append(Route(name="background", utterances=job["background"]))
    router, fit_seconds = timed(IndexedRouter, Stored(name="stored"), routes, **job["settings"])
    choices, seconds = decide_all(router, job["queries"])
    return {
        "guesses": [
            (choice.name if choice.name in examples else None, choice.confidence) for choice in choices
        ],
        "answers": None,  # it cannot be asked for a precision
        "fit_seconds": fit_seconds,
        "decision_seconds": seconds,
    }


if __name__ == "__main__":
    serve(peer)
