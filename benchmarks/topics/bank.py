"""A bot that knows 20 of BANKING77's intents and has no model, in this process."""

import csv
import random
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path
from types import SimpleNamespace

import httpx2

from bot.app.assistant import open_assistant
from bot.app.http import create_app
from bot.app.http_auth import Tokens
from bot.config.settings import load_settings
from bot.skills.catalog import Catalog
from bot.testing.sandbox import Sandbox
from bot.turns.record import Incoming

KNOWN = 20
TOKEN = "only-for-this-benchmark"


def rows(path):
    with path.open(newline="", encoding="utf-8") as file:
        return [(row["text"], row["intent"].strip("?")) for row in csv.DictReader(file)]


@asynccontextmanager
async def bank(folder, encoder, seed=0, **settings):
    train = rows(folder / "train_10.csv")
    known = set(random.Random(seed).sample(sorted({intent for _, intent in train}), KNOWN))
    with tempfile.TemporaryDirectory() as data:
        with (table := Path(data, "intents.csv")).open("w", newline="", encoding="utf-8") as file:
            examples = [(text, intent, intent) for text, intent in train if intent in known]
            csv.writer(file).writerows([("text", "intent", "reply"), *examples])
        usual = {"data_dir": data, "skills": table, "builtin_skills": "none", "languages": "en"}
        settings = usual | {"spot_check_share": 0} | {name: one for name, one in settings.items() if one}
        settings = load_settings({f"OFFHAND_{name.upper()}": str(one) for name, one in settings.items()})
        async with open_assistant(settings, Catalog(settings), encoder) as assistant:
            await assistant.fitting
            channel = Sandbox(assistant.host.memory, assistant.inbox, assistant.approvals)
            admin = httpx2.AsyncClient(
                transport=httpx2.ASGITransport(create_app(assistant, Tokens(TOKEN[::-1], TOKEN))),
                base_url="http://offhand.test/admin/api",
                headers={"Authorization": f"Bearer {TOKEN}"},
            )

            def say(text, user):
                return channel.send(Incoming(origin=channel.origin(str(user)), text=text))

            async with assistant.working([channel], grace=0), admin:
                yield SimpleNamespace(assistant=assistant, admin=admin, say=say, known=known)
