"""A six-step task, planned against step-by-step ReAct and against ReAct with parallel calls.

Four independent look-ups, their sum, and a conversion of the sum. The model is scripted and answers after a
fixed delay, so this measures calls, bytes and waiting, and says nothing of a real model's judgement.

    python -m benchmarks.plans [--delay SECONDS] [--repeats N]
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from memory.encoder import DEFAULT_MODEL, load_encoder
from tests.support.chat import Chat, environment_of
from tests.support.model_server import ModelServer, Reply, call, calls, say
from tests.support.web_apis import WebApis

GOAL = "Add up what our Lisbon, Porto, Faro and Braga shops took yesterday, and give me the total in euros."
ANSWER = "The four shops took $5,000 yesterday, which is €4,000."
TAKINGS = {"Lisbon": 2000, "Porto": 1500, "Faro": 900, "Braga": 600}
LOOK_UP_SECONDS = 0.2
SKILL = f'''
import asyncio
from offhand import Context, Skill

skill = Skill("shops")

@skill.tool(risk="read")
async def takings(ctx: Context, city: str) -> int:
    """What one of our shops took yesterday, in US dollars."""
    await asyncio.sleep({LOOK_UP_SECONDS})
    return {TAKINGS}[city]
'''


def scripts() -> dict[str, tuple[str, list[Reply]]]:
    """Each way's message, and the model's answers."""
    look_ups = [call("shops_takings", city=city) for city in TAKINGS]
    rest = [
        call("calc_evaluate", expression=" + ".join(map(str, TAKINGS.values()))),
        call("currency_convert", amount=5000, source="USD", target="EUR"),
        say(ANSWER),
    ]
    steps = [
        {"id": city, "tool": "shops.takings", "args": {"city": city}, "expect": "an amount"}
        for city in TAKINGS
    ]
    addition = {"expression": " + ".join(f"{{{{{city}}}}}" for city in TAKINGS)}
    conversion = {"amount": "{{sum.value}}", "source": "USD", "target": "EUR"}
    steps += [
        {"id": "sum", "tool": "calc.evaluate", "args": addition, "expect": "the total in dollars"},
        {"id": "euros", "tool": "currency.convert", "args": conversion, "expect": "the total in euros"},
    ]
    planned = [say({"steps": steps}), say({"score": 10, "reply": ANSWER})]
    return {
        "ReAct, step by step": (GOAL, [*look_ups, *rest]),
        "ReAct, parallel calls": (GOAL, [calls(*look_ups), *rest]),
        "Planned, started by the model": (GOAL, [call("plan_start", goal=GOAL), *planned]),
        "Planned, started by `/plan`": (f"/plan {GOAL}", planned),
    }


async def measure(
    chat: Chat, server: ModelServer, user: str, text: str, replies: list[Reply]
) -> tuple[int, int, float]:
    first, began = len(server.sizes), time.perf_counter()
    server.script(*replies)
    turn = await chat.say(text, user=user)
    seconds = time.perf_counter() - began
    # The script answers whatever happens, so check that the tools really got there.
    last = str(server.requests[-1]["messages"])
    if turn.reply != ANSWER or server.refused or "4000" not in last.replace(",", ""):
        raise SystemExit(f"The task went wrong: {turn.reply} {server.refused} {last[-800:]}")
    return len(server.sizes) - first, sum(server.sizes[first:]), seconds


async def compare(delay: float, repeats: int, folder: Path, server: ModelServer, apis: WebApis) -> None:
    (folder / "shops").mkdir()
    (folder / "shops" / "skill.py").write_text(SKILL)
    settings = environment_of(
        data_dir=folder / "data",
        skills=folder / "shops",
        OPENAI_BASE_URL=server.url,
        model="scripted",
        quiet_seconds=3600,
    )
    chat = Chat(apis.environment | settings, load_encoder(DEFAULT_MODEL))
    await chat.start()
    try:
        rows = {}
        for way, (text, replies) in scripts().items():
            slow = [reply.after(delay) for reply in replies]
            runs = [await measure(chat, server, f"{way} {run}", text, slow) for run in range(repeats)]
            rows[way] = [statistics.median(column) for column in zip(*runs, strict=True)]
    finally:
        await chat.stop()
    _, most_bytes, most_seconds = rows["ReAct, step by step"]
    print("| Way | Model calls | Bytes sent | Fewer bytes | Seconds | Share of the time |")
    print("|---|---|---|---|---|---|")
    for way, (count, size, seconds) in rows.items():
        saved, share = 1 - size / most_bytes, seconds / most_seconds
        print(f"| {way} | {count:.0f} | {size:,.0f} | {saved:.0%} | {seconds:.2f} | {share:.0%} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--delay", type=float, default=1.0, help="seconds that each model call takes")
    parser.add_argument("--repeats", type=int, default=3)
    arguments, apis = parser.parse_args(), WebApis()
    with tempfile.TemporaryDirectory() as folder, ModelServer() as server:
        asyncio.run(compare(arguments.delay, arguments.repeats, Path(folder), server, apis))
    apis.close()


if __name__ == "__main__":
    main()
