"""How well the router learns slots from a few marked examples, on the Snips benchmark.

    python -m benchmarks.slots FOLDER [--split val]

FOLDER holds the `train_*.json` and `validate_*.json` of github.com/sonos/nlu-benchmark (Coucke et al. 2018,
CC0). The examples are drawn from the first, whose other sentences are the validation split.
"""

import argparse
import json
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean
from types import SimpleNamespace

from benchmarks.builtin_skills import default_encoder
from router import Router, Situation, parse_intents
from router.cache import lessons
from router.encoder import Encoder
from router.intents.marks import parse_marks

SIZES = (20, 70)
DRAWS = 3
TRIED = 100  # Sentences an intent.
PRECISION = 0.9
SITUATION = Situation(datetime.now(UTC))


def load(path: Path) -> list[str]:
    """The sentences, marked as an intents file takes them."""
    [rows] = json.loads(path.read_text("utf-8", "replace")).values()
    return [
        "".join(f"[{p['text']}]({p['entity']})" if "entity" in p else p["text"] for p in row["data"]).strip()
        for row in rows
    ]


def measure(examples: dict[str, list[str]], tried: dict[str, list[str]], encoder: Encoder) -> list[float]:
    """Slot F1 given the intent; then the precision and coverage of whole calls, with nothing given."""
    slots = {
        name: {mark.slot for text in texts for mark in parse_marks(text, ANY)[1]}
        for name, texts in examples.items()
    }
    intents = [
        {
            "name": name,
            "examples": texts,
            "slots": {slot: {"required": False} for slot in sorted(slots[name])},
        }
        for name, texts in examples.items()
    ]
    router = Router(parse_intents(json.dumps({"intents": intents}), "snips.json").intents, (), PRECISION)
    router.load(router.fit(encoder, cache=lessons()))
    hits = marks_given = marks_due = answered = whole = 0
    for name, marked in ((name, marked) for name, texts in tried.items() for marked in texts):
        text, marks = parse_marks(marked, ANY)
        message = router.read(text, SITUATION)
        due = {(slot, *message.words_within(start, end)) for slot, start, end in marks}
        given = set(router.marks(name, message, encoder.encoding(message.core), SITUATION))
        hits, marks_given, marks_due = hits + len(given & due), marks_given + len(given), marks_due + len(due)
        decision = router.decide(text, encoder, SITUATION)
        values = sorted((slot, router.read(text[start:end], SITUATION).keys) for slot, start, end in marks)
        read = sorted((slot, router.read(value, SITUATION).keys) for slot, value in decision.slots.items())
        answered += decision.intent is not None
        whole += decision.intent == name and read == values
    return [
        2 * hits / (marks_given + marks_due),
        whole / max(answered, 1),
        whole / sum(map(len, tried.values())),
    ]


class _Any:
    def __contains__(self, _: object) -> bool:
        return True


ANY = _Any()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--split", choices=("val", "test"), default="test", help="tune on val only")
    options, real = parser.parse_args(), default_encoder()
    encoder = SimpleNamespace(name=real.name, encoding=cache(real.encoding))
    train = {path.stem.partition("_")[2]: load(path) for path in sorted(options.folder.glob("train_*.json"))}
    if not train:
        parser.error(f"{options.folder} has no train_*.json")
    print(
        f"| Examples an intent | Slot F1 | Whole calls right, asked for {PRECISION:.0%} | Coverage |\n"
        + "|---" * 4
        + "|"
    )
    for size in SIZES:
        results = []
        for draw in range(DRAWS):
            mixed = {name: Random(draw).sample(texts, len(texts)) for name, texts in train.items()}
            tried = {
                name: texts[-TRIED:]
                if options.split == "val"
                else load(options.folder / f"validate_{name}.json")
                for name, texts in mixed.items()
            }
            results.append(measure({name: texts[:size] for name, texts in mixed.items()}, tried, encoder))
        print(
            f"| {size} | {' | '.join(f'{fmean(column):.1%}' for column in zip(*results, strict=True))} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
