"""Recall@10 on LoCoMo, through the admin API, beside cosine alone and BM25 alone.

    python benchmarks/recall_locomo.py FOLDER

FOLDER holds one JSON file a conversation, from github.com/snap-research/locomo (Maharana et al. 2024,
CC BY-NC 4.0). The ranking's weights were tuned on conversations 26 and 30 only.
"""

import argparse
import asyncio
import json
import tempfile
from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path
from statistics import mean

import httpx2
import numpy as np
from fastapi import FastAPI

from bot.admin.reflections import routes
from memory.encoder import DEFAULT_MODEL, Embedder, load_encoder
from memory.recall.ranking import Ranking
from memory.service import Memory
from memory.store import open_store

TUNED_ON = {"26", "30"}
TOP = 10


def read(path):
    """The turns as (id, text, time), and the questions as (text, ids of the evidence)."""
    data = json.loads(path.read_text("utf-8"))
    turns, number = [], 1
    while session := data.get(f"session_{number}"):
        at = datetime.strptime(data[f"session_{number}_date_time"], "%I:%M %p on %d %B, %Y").replace(
            tzinfo=UTC
        )
        turns += [(turn["dia_id"], f"{turn['speaker']}: {turn['text']}", at.isoformat()) for turn in session]
        number += 1
    ids = {turn[0] for turn in turns}
    asked = [
        (one["question"], ids.intersection(one["evidence"])) for one in data["qa"] if one["category"] != 5
    ]
    return turns, [(question, evidence) for question, evidence in asked if evidence]


async def stored(client, scope, turns, dated):
    items = [
        {"scope": scope, "kind": "episode", "text": text} | ({"created_at": at} if dated else {})
        for _, text, at in turns
    ]
    answer = (await client.post("/reflections", json={"items": items})).raise_for_status().json()
    return {item["id"]: turn[0] for item, turn in zip(answer["items"], turns, strict=True)}


async def measure(memory, client, path):
    turns, questions = read(path)
    dated, undated = f"api:{path.stem}", f"api:{path.stem}-undated"
    names = await stored(client, dated, turns, True) | await stored(client, undated, turns, False)
    index = await memory.cache.index(dated)
    shares = defaultdict(list)
    for question, evidence in questions:
        ranking = Ranking([index], question, await memory.embedder.embed(question))
        found = {
            name: [index.entry(row).id for row in np.argsort(-scores)[:TOP]]
            for name, scores in (("Cosine alone", ranking.cosine), ("BM25 alone", ranking.bm25))
        }
        for name, scope in (("Offhand, no dates", undated), ("Offhand", dated)):
            answer = await client.get("/recall", params={"scope": scope, "q": question, "k": TOP})
            found[name] = [item["id"] for item in answer.raise_for_status().json()["items"]]
        for name, ids in found.items():
            shares[name].append(len(evidence & {names[one] for one in ids}) / len(evidence))
    return shares


def report(results):
    methods = list(next(iter(results.values())))
    print(f"| Conversations | Questions | {' | '.join(methods)} |\n{'|---' * (len(methods) + 2)}|")
    groups = {
        "Tuned on": results.keys() & TUNED_ON,
        "Held out": results.keys() - TUNED_ON,
        "All": results,
    }
    for title, members in groups.items():
        if members:
            columns = [[share for name in members for share in results[name][method]] for method in methods]
            cells = " | ".join(f"{mean(column):.1%}" for column in columns)
            print(f"| {title} ({len(members)}) | {len(columns[0])} | {cells} |")


async def main(folder):
    with tempfile.TemporaryDirectory() as data:
        store = await open_store(Path(data), None)
        memory = Memory(store, Embedder(load_encoder(DEFAULT_MODEL)))
        app = FastAPI()
        app.include_router(routes(memory))
        async with httpx2.AsyncClient(transport=httpx2.ASGITransport(app), base_url="http://bot") as client:
            report({path.stem: await measure(memory, client, path) for path in sorted(folder.glob("*.json"))})
        await store.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    if not any(folder.glob("*.json")):
        parser.error(f"{folder} holds no .json file")
    asyncio.run(main(folder))
