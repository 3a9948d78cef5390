"""Messages by HTTP and Telegram while processes are killed, Redis restarts, and the model and Telegram fail.

It exits with 1 if a message is lost or out of order, or an effect is repeated. All of it runs on loopback.

    python -m benchmarks.faults [--store redis|sqlite|cluster] [--seed N] [--keep FOLDER]
"""

import argparse
import asyncio
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.faults.plan import Plan
from benchmarks.faults.run import run


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--store", choices=("redis", "sqlite", "cluster"), help="Default: the first two.")
    parser.add_argument("--keep", type=Path, help="A new folder in which the logs and the data stay.")
    for name in ("seed", "messages", "chats", "kills", "rate"):
        parser.add_argument(f"--{name}", type=int, default=getattr(Plan, name))
    options = parser.parse_args()
    plan = Plan(options.messages, options.chats, options.kills, rate=options.rate, seed=options.seed)
    with tempfile.TemporaryDirectory() as scratch:
        stores = [options.store] if options.store else ["redis", "sqlite"]
        passed = [report(plan, store, (options.keep or Path(scratch)).resolve() / store) for store in stores]
    sys.exit(not all(passed))


def report(plan, store, folder):
    folder.mkdir(parents=True)
    began = time.monotonic()
    findings, faults = asyncio.run(run(plan, folder, store, lambda line: print(line, file=sys.stderr)))
    seconds = time.monotonic() - began
    print(f"\n{store}: {plan.messages} messages, {plan.chats} chats, seed {plan.seed}, {seconds:.0f} s")
    for name, count in sorted(faults.items()):
        print(f"  {name:28}{count:6}")
    for name, found in vars(findings).items():
        count, some = (
            (found, "") if isinstance(found, int) else (len(found), sorted(map(str, found))[:5] or "")
        )
        print(f"  {name.replace('_', ' '):28}{count:6}  {some}")
    print("  passed" if findings.passed else "  FAILED", flush=True)
    return findings.passed


if __name__ == "__main__":
    main()
