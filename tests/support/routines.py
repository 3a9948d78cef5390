"""Making a routine due without waiting for it."""

from datetime import UTC, datetime, timedelta

from agent.tools.storage import wake_jobs
from bot.skills.builtin.routine.records import ROUTINES, Routine
from bot.turns.record import TURNS, Turn
from memory.store import Put
from tests.support.chat import until


async def routines_of(chat, scope="test:ann"):
    return [Routine.model_validate(one.value["value"]) for one in await chat.store.scan(scope, ROUTINES)]


async def make_due(store, number=1, scope="test:ann", ago=timedelta()):
    [record] = [one for one in await store.scan(scope, ROUTINES) if one.value["value"]["id"] == number]
    stored, due = record.value, datetime.now(UTC) - ago
    stored["wake_at"], stored["value"]["time"]["due"] = due.timestamp(), due.isoformat()
    await store.commit(scope, [Put(ROUTINES, record.key, stored), *wake_jobs(ROUTINES, record.key, stored)])


async def firings(chat, scope="test:ann"):
    turns = (Turn.model_validate(one.value) for one in await chat.store.scan(scope, TURNS))
    return [turn for turn in turns if turn.scheduled]


async def fire(chat, number=1, scope="test:ann", ago=timedelta()):
    """The firing's turn, once it has ended or waits."""
    before = len(await firings(chat, scope))
    await make_due(chat.store, number, scope, ago)

    async def new():
        return (await firings(chat, scope))[before:]

    return await chat.wait((await until(new))[0])
