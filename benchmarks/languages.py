"""How many of Home Assistant's test sentences the built-in skills serve with no model.

    python -m benchmarks.languages FOLDER [--no-encoder]

FOLDER holds `<language>/<intent>/*.yaml`, from `tests/` of github.com/OHF-Voice/intents (CC BY 4.0).
"""

import argparse
from collections import Counter, defaultdict
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml

from benchmarks.builtin_skills import SITUATION, builtin_router, default_encoder
from router import Decision, Router
from router.cache import fit_cached

# The tool that serves each of their intents, and what its call must hold.
CALLS: dict[str, tuple[str, dict[str, str]]] = {
    "HassStartTimer": ("reminder.set", {"kind": "timer"}),
    "HassCancelTimer": ("reminder.cancel", {"kind": "timer"}),
    "HassTimerStatus": ("reminder.list", {"kind": "timer"}),
    "HassGetCurrentTime": ("clock.time", {}),
    "HassGetCurrentDate": ("clock.time", {}),
    "HassGetWeather": ("weather.forecast", {}),
    "HassShoppingListAddItem": ("list.add", {}),
    "HassShoppingListCompleteItem": ("list.remove", {}),
}
SECONDS = {"hours": 3600, "minutes": 60, "seconds": 1}
OUTCOMES = ("served", "wrong", "asked", "left")


def outcome(router: Router, decision: Decision, language: str, intent: str, slots: dict[str, Any]) -> str:
    if decision.intent is None:
        return "left"
    entry, (tool, fixed) = router.profiles[decision.intent].entry(language), CALLS[intent]
    call = {**entry.arguments, **decision.slots}
    if entry.tool != tool or any(call.get(name, value) != value for name, value in fixed.items()):
        return "wrong"
    if decision.question:
        return "asked"
    length = sum(size * (slots.get(unit) or slots.get(f"start_{unit}", 0)) for unit, size in SECONDS.items())
    read = call.get("length", 0)
    if intent == "HassStartTimer":
        read = (datetime.fromisoformat(call["when"]) - SITUATION.now).total_seconds()
    items = str(call.get("items", "")).casefold()
    right = read == length and slots.get("item", "").casefold() in items and decision.language == language
    return "served" if right else "wrong"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--no-encoder", action="store_true", help="go by patterns alone")
    options = parser.parse_args()
    router, encoder = builtin_router(), None if options.no_encoder else default_encoder()
    if encoder:
        fit_cached(router, encoder)
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for path in (path for path in sorted(options.folder.glob("*/*/*.yaml")) if path.parent.name in CALLS):
        language, intent = path.parts[-3:-1]
        for test in yaml.safe_load(path.read_bytes())["tests"]:
            for text in test["sentences"]:
                decision = router.decide(text, encoder, SITUATION)
                found = outcome(router, decision, language, intent, test.get("slots") or {})
                counts[language, intent][found] += 1
                counts[language, "all"][found] += 1
    print(f"| Language | Intent | Sentences | {' | '.join(map(str.capitalize, OUTCOMES))} |\n{'|---' * 7}|")
    for (language, intent), count in sorted(counts.items()):
        shares = " | ".join(f"{count[name] / count.total():.1%}" for name in OUTCOMES)
        print(f"| {language} | {intent} | {count.total()} | {shares} |")


if __name__ == "__main__":
    main()
