"""Precision and coverage of an FAQ with one question for each answer.

    python -m benchmarks.faq BANKING77_FOLDER CLINC150_FOLDER [--fit]

`--fit` rewrites the shipped calibration from the validation data. Without it, the held-out data are measured.
"""

import csv
import random
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from benchmarks.routing import clinc
from bot.turns.faq.claims import is_likely, is_sure
from bot.turns.faq.confidence import CALIBRATION, Calibration, features, shipped_calibration
from bot.turns.faq.index import MOST_CHOICES, FaqIndex, Nearest
from memory.encoder import DEFAULT_MODEL, load_encoder
from memory.faq import FaqEntry
from router.text.message import read

DRAWS, ENTRIES, SAMPLE = 10, 30, 1_500
LACKING = 0.2  # The share of the traffic that the FAQ has no answer to.
LONGEST_QUESTION = 12  # In words. A complaint of three sentences is no FAQ's question.
OTHER_LANGUAGES = ("de", "es", "fr", "ru", "zh")
OTHERS = "Model-written, other languages"
PRECISIONS = (0.5, 0.8, 0.9, 0.95, 0.97, 0.98, 0.99, 0.995)

encoder = load_encoder(DEFAULT_MODEL) or sys.exit("The benchmark needs the encoder.")


class Trial(NamedTuple):
    nearest: Nearest | None
    wanted: str | None  # The right answer. None if the FAQ lacks it.
    weight: float

    @property
    def right(self) -> bool:
        return self.nearest is not None and self.nearest.entries[0].answer == self.wanted


@cache
def embedded(text: str):
    return (message := read(text)), encoder.encoding(message.core).vector


def trials(faq: dict[str, str], messages: list[tuple[str, str | None]]) -> Iterator[Trial]:
    """`faq` has a question by each label. Word-for-word messages are left out, since they always succeed."""
    index = FaqIndex([FaqEntry(id=label, question=text, answer=label) for label, text in faq.items()])
    index.set_vectors({message.core: vector for message, vector in map(embedded, faq.values())})
    messages = [(text, label) for text, label in messages if not index.exact(embedded(text)[0])]
    known = sum(label in faq for _, label in messages)
    weight = LACKING / (1 - LACKING) * known / (len(messages) - known)
    for text, label in messages:
        yield Trial(index.nearest(*embedded(text)), *((label, 1.0) if label in faq else (None, weight)))


def written(name: str, english: bool) -> Iterator[Trial]:
    """Each draw leaves out a fifth of the questions, whose paraphrases then arrive as near misses."""
    draw = random.Random(0)
    for block in Path(__file__).with_name(name).read_text("utf-8").split("\n# ")[1:]:
        if (block.partition("\n")[0] in OTHER_LANGUAGES) == english:
            continue
        ways = {line.split(" | ")[0]: line.split(" | ") for line in block.strip().split("\n")[1:]}
        for _ in range(DRAWS * 2):
            kept = draw.sample(list(ways), round(len(ways) * (1 - LACKING)))
            yield from trials({one: one for one in kept}, [(text, one) for one in ways for text in ways[one]])


def public(train: list, messages: list) -> Iterator[Trial]:
    draw, questions = random.Random(0), {}
    for text, label in train:
        if len(text.split()) <= LONGEST_QUESTION:
            questions.setdefault(label, []).append(text)
    messages = draw.sample(messages, SAMPLE)
    for _ in range(DRAWS):
        labels = draw.sample(sorted(questions), ENTRIES)
        yield from trials({label: draw.choice(questions[label]) for label in labels}, messages)


def data(banking: Path, clinc_folder: Path, fit: bool) -> dict[str, list[Trial]]:
    def rows(name: str) -> list:
        return list(csv.reader((banking / name).read_text("utf-8").splitlines(keepends=True)))[1:]

    full, own = clinc.load(clinc_folder), "tuning.txt" if fit else "held_out.txt"
    return {
        "Model-written, English": list(written(own, english=True)),
        OTHERS: list(written(own, english=False)),
        "CLINC150": list(public(full["train"], clinc.queries(full, "val" if fit else "test"))),
        "BANKING77": list(public(rows("train_10.csv"), rows("valid.csv" if fit else "test.csv"))),
    }


def fitted(sets: dict[str, list[Trial]]) -> Calibration:
    """Each set weighs the same. A threshold is the lowest at which they together reach the precision."""
    pooled = [
        (features(one.nearest.cosine, one.nearest.margin), one.right, one.weight / total, name == OTHERS)
        for name, found in sets.items()
        for total in [sum(one.weight for one in found)]
        for one in found
        if one.nearest and not one.nearest.doubtful
    ]
    rows, right, weights, others = map(np.array, zip(*pooled, strict=True))
    model = LogisticRegression(C=100).fit(rows, right, weights / weights.mean())
    confidence = model.predict_proba(rows)[:, 1]

    def thresholds(among: np.ndarray) -> dict[float, float]:
        order = np.flatnonzero(among)[np.argsort(-confidence[among])]
        reached = np.cumsum((weights * right)[order]) / np.cumsum(weights[order])
        return {one: round(confidence[order][reached >= one].min(initial=1), 4) for one in PRECISIONS} | {
            1: 1
        }

    return Calibration(
        encoder=encoder.name,
        bias=round(model.intercept_[0], 4),
        weights=model.coef_[0].round(4).tolist(),
        thresholds=thresholds(~others),
        other_thresholds=thresholds(others),
    )


def report(sets: dict[str, list[Trial]], calibration: Calibration) -> None:
    print("| Data | Set precision | Precision | Coverage | Offered a choice | It held the answer |")
    for name, found in sets.items():
        for precision in (0.99, 0.95):
            near = [one for one in found if one.nearest]
            sure = [one for one in near if is_sure(one.nearest, calibration, precision)]
            offered = [
                one for one in near if len(one.nearest.entries) > 1 and is_likely(one.nearest, calibration)
            ]
            held = [
                one for one in offered if one.wanted in [e.answer for e in one.nearest.entries[:MOST_CHOICES]]
            ]
            right, answerable = [one for one in sure if one.right], [one for one in found if one.wanted]
            pairs = ((right, sure), (right, answerable), (offered, found), (held, offered))
            shares = (
                sum(one.weight for one in part) / sum(one.weight for one in whole) for part, whole in pairs
            )
            print(f"| {name} | {precision:.0%} |", " | ".join(f"{share:.1%}" for share in shares), "|")


if __name__ == "__main__":
    fit = "--fit" in sys.argv
    sets = data(Path(sys.argv[1]), Path(sys.argv[2]), fit)
    if fit:
        CALIBRATION.write_text(fitted(sets).model_dump_json(indent=2) + "\n")
    report(sets, shipped_calibration())
