"""Shorthands for tests of memory and of the reflector."""

import json
import time
from contextlib import asynccontextmanager

import httpx2
from fastapi import FastAPI

from bot.admin import scopes
from bot.admin.reflections import routes
from bot.app.http_errors import explain_errors
from memory import history
from memory.batch import Batch
from memory.entries import Entry, Source
from memory.entries.listing import Filter, listed
from memory.erase import export_scope
from memory.history import Action, Exchange
from memory.ids import new_key
from memory.origin import Origin
from tests.support.model_server import say


def user(name):
    return Origin(scope=f"api:{name}", chat="main", channel="api", speaker=name)


def member(name):
    return Origin(
        scope="telegram-group:1",
        chat="1",
        channel="telegram",
        speaker=name.lower(),
        speaker_name=name,
        group=True,
    )


ANN, BOB = user("ann"), user("bob")
WORKED = Action(tool="orders_status", arguments='{"id": "A7"}', ok=True)
REFUSED = Action(tool="orders_status", arguments='{"id": "#A7"}', ok=False, error="ids have no # sign")
TIMED_OUT = Action(tool="weather_now", arguments="{}", ok=False, error="timed out", retryable=True)


async def keep(memory, *texts, scope=ANN.scope, kind="fact", **fields):
    fields.setdefault("source", Source(type="operator"))
    entries = [Entry(scope=scope, kind=kind, text=text, **fields) for text in texts]
    await memory.edit(scope, "operator", lambda editor: editor.add(*entries))
    return entries


async def recalled(memory, query, origin=ANN):
    return [hit.entry.text for hit in await memory.recall(origin, query, await memory.embedder.embed(query))]


async def held(memory, kind=None, status=None, scope=ANN.scope):
    """Oldest first."""
    wanted = Filter(scope, [kind] if kind else (), [status] if status else ())
    return [entry async for entry in listed(memory.store, wanted)][::-1]


async def texts(memory, kind=None, status="active", scope=ANN.scope):
    return [entry.text for entry in await held(memory, kind, status, scope)]


async def exported(store, scope):
    """A scope's records by collection and key."""
    return json.loads(b"".join([piece async for piece in export_scope(store, scope)]))["collections"]


@asynccontextmanager
async def as_tool(memory, origin=ANN, turn="tool-turn"):
    batch = Batch(memory.store, origin.scope)
    yield memory.scoped(batch, origin, turn)
    await memory.store.commit(origin.scope, batch.operations())


def admin_client(memory):
    explain_errors(app := FastAPI())
    app.include_router(routes(memory), prefix="/admin/api")
    app.include_router(scopes.routes(memory.store), prefix="/admin/api")
    return httpx2.AsyncClient(transport=httpx2.ASGITransport(app), base_url="http://bot/admin/api")


def fact(text, quote, **more):
    return {"facts": [{"text": text, "quote": quote, **more}]}


def lesson(**more):
    parts = {
        "situation": "Looking up an order",
        "problem": "The id had a # sign",
        "advice": "Strip the # first",
    }
    return {"lessons": [{"turn": 1, **parts, **more}]}


class Mind:
    """A reflector whose jobs run when a test says so."""

    def __init__(self, memory, reflector, server):
        self.memory, self.store, self.reflector, self.server = memory, memory.store, reflector, server

    async def said(self, text, origin=ANN, **fields):
        """End a turn as the bot does."""
        speaker = {"speaker": origin.speaker, "speaker_name": origin.speaker_name}
        usual = {"turn": new_key(), "at": time.time(), "reply": "Noted.", "path": "agent"}
        exchange = Exchange(text=text, **speaker, **usual | fields)
        operations = [history.append(origin, exchange), *self.reflector.after_turn(origin, exchange)]
        await self.store.commit(origin.scope, operations)
        return exchange

    async def work(self, kinds=None):
        handlers = self.reflector.handlers
        while jobs := await self.store.claim(kinds or handlers, (), limit=1, lease=60):
            await handlers[jobs[0].kind](jobs[0])
            assert self.store.ended(jobs[0])

    async def turn(self, text, answer, origin=ANN, **fields):
        """A turn, and a reflection on it in which the model gives `answer`."""
        asked = len(self.server.requests)
        self.server.script(say(answer))
        exchange = await self.said(text, origin, **fields)
        await self.work()
        assert len(self.server.requests) == asked + 1
        return exchange

    async def feedback(self, turn, good, origin=ANN):
        await self.store.commit(origin.scope, self.reflector.feedback(origin, turn, good))
        await self.work()

    def shown(self):
        return json.loads(self.server.requests[-1]["messages"][-1]["content"])
