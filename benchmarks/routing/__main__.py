"""Routing on CLINC150, beside semantic-router: python -m benchmarks.routing FOLDER"""

import argparse
from pathlib import Path

from benchmarks.routing import clinc, contenders
from benchmarks.routing.measures import HEADER, table_row
from benchmarks.routing.plot import plot


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.routing", description=__doc__)
    parser.add_argument("folder", type=Path, help="holds data_full.json from github.com/clinc/oos-eval")
    parser.add_argument("--split", choices=["test", "val"], default="test", help="tune on val only")
    parser.add_argument("--precision", type=float, default=0.98)
    parser.add_argument("--no-peer", action="store_true", help="leave out semantic-router")
    parser.add_argument("--plot", type=Path, default=Path("routing.png"), help="where to write the plot")
    options = parser.parse_args()
    if not (options.folder / "data_full.json").is_file():
        parser.error(f"{options.folder} has no data_full.json")

    data = clinc.load(options.folder)
    queries, tuning = clinc.queries(data, options.split), clinc.queries(data, "val")
    truths = [label for _, label in queries]
    vectors = clinc.embed(contenders.sentences(data))
    panels = {}
    for examples in (10, 100):
        job = {
            "examples": data["train"][:: 100 // examples],
            "background": [text for text, _ in data["oos_train"]],
            "queries": [text for text, _ in queries],
            "precision": options.precision,
        }
        print(f"\n{examples} examples an intent, {options.split}, at {options.precision:.1%}\n\n{HEADER}")
        results = panels[f"{examples} examples an intent"] = {}
        for name, result in contenders.run_all(job, vectors, tuning, peer=not options.no_peer):
            results[name] = result
            print(table_row(name, result, truths, options.precision), flush=True)
    plot(panels, truths, options.precision, options.plot)
    print(f"\nWrote {options.plot}")


main()
