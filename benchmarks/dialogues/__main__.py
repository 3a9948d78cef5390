"""How much of a household's dialogues the built-in skills hold with no model.

    python -m benchmarks.dialogues [--split tuning]

It is `offhand eval` with no model, and with loopback stand-ins for the weather and currency services.
"""

import argparse
import asyncio
from contextlib import closing
from pathlib import Path

from bot.config.settings import load_settings
from bot.evaluation.conversations import evaluate_cases
from tests.support.web_apis import PLACES, WebApis


class Everywhere(WebApis):
    """Has one place's weather for any."""

    def _answer(self, path: str, query: dict[str, str]) -> object:
        spot = dict(zip(("latitude", "longitude"), PLACES[0][3:5], strict=True))
        return super()._answer(path, query | spot if path == "/v1/forecast" else query)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--split", choices=("tuning", "held_out"), default="held_out")
    cases = Path(__file__).parent / f"{parser.parse_args().split}.yaml"
    with closing(Everywhere()) as services:
        print(asyncio.run(evaluate_cases(load_settings(services.environment), [cases], threshold=0)))
