"""How much of CLINC150 the built-in skills answer with no model, and how much they wrongly take.

    python -m benchmarks.builtin_skills FOLDER [--split val] [--no-patterns] [--list]

FOLDER holds `data_full.json` of github.com/clinc/oos-eval (Larson et al. 2019, CC BY 3.0).
"""

import argparse
import json
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from bot.config.settings import load_settings
from bot.skills.catalog import Catalog
from memory.encoder import DEFAULT_MODEL, Encoder, load_encoder
from router import Decision, Router, Situation
from router.cache import fit_cached

SERVED = {
    "calc": "calculator",
    "chance": "flip_coin roll_dice",
    "clock": "time date",
    "currency": "exchange_rate",
    "help": "what_can_i_ask_you",
    "list": "todo_list todo_list_update shopping_list shopping_list_update",
    "profile": "user_name change_user_name",
    "reminder": "timer alarm reminder reminder_update",
    "smalltalk": "greeting goodbye thank_you",
    "units": "measurement_conversion",
    "weather": "weather",
}
SKILL_OF = {label: skill for skill, labels in SERVED.items() for label in labels.split()}
# A skill might fairly take these, or leave them.
UNSCORED = {
    *("timezone", "calendar", "calendar_update", "current_location"),
    *("cancel", "change_language", "what_is_your_name", "are_you_a_bot"),
}
OUTCOMES = ("answered", "asked", "wrong skill", "left")
ZONE = ZoneInfo("Europe/Berlin")
SITUATION = Situation(datetime(2026, 3, 10, 9, 5, tzinfo=ZONE), ZONE)


def builtin_router(patterns: bool = True) -> Router:
    catalog = Catalog(load_settings({}))
    intents = [intent if patterns else replace(intent, patterns=()) for intent in catalog.intents]
    return Router(intents, catalog.background)


def default_encoder() -> Encoder:
    if (encoder := load_encoder(DEFAULT_MODEL)) is None:
        raise SystemExit(f"The encoder {DEFAULT_MODEL} could not be loaded.")
    return encoder


def outcome(decision: Decision, skill: str | None) -> str:
    if decision.intent is None:
        return "left"
    if decision.intent.partition(".")[0] != skill:
        return "wrong skill"
    return "asked" if decision.question else "answered"


def report(counts: dict[str, Counter[str]]) -> None:
    others = counts.pop("others")
    print(f"| Skill | Sentences | {' | '.join(name.capitalize() for name in OUTCOMES)} |\n{'|---' * 6}|")
    for skill, count in (*sorted(counts.items()), ("All", sum(counts.values(), Counter[str]()))):
        shares = " | ".join(f"{count[name] / count.total():.1%}" for name in OUTCOMES)
        print(f"| {skill} | {count.total()} | {shares} |")
    taken = others["wrong skill"]
    print(f"\nTaken of the others: {taken} of {others.total()} ({taken / others.total():.2%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--split", choices=("train", "val", "test"), default="test")
    parser.add_argument("--list", action="store_true", help="print each decision, to check its slots")
    parser.add_argument("--no-patterns", action="store_true", help="go by the examples alone")
    options = parser.parse_args()
    data = json.loads((options.folder / "data_full.json").read_bytes())
    router, encoder = builtin_router(not options.no_patterns), default_encoder()
    fit_cached(router, encoder)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for text, label in data[options.split] + data[f"oos_{options.split}"]:
        if label not in UNSCORED:
            decision, skill = router.decide(text, encoder, SITUATION), SKILL_OF.get(label)
            counts[skill or "others"][outcome(decision, skill)] += 1
            if options.list and (skill or decision.intent):
                print(label, json.dumps(decision.to_json(), ensure_ascii=False))
    report(counts)


if __name__ == "__main__":
    main()
