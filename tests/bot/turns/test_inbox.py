import pytest

from bot.turns.inbox import Inbox
from bot.turns.record import Incoming
from memory.origin import Origin


def message():
    return Incoming(origin=Origin(scope="test:ann", chat="c", channel="test", speaker="ann"), text="hi")


def syncs_of(store):
    """For each transaction from now on, whether SQLite synced it."""
    synced, db = [], store._writer._db
    level = [{1: "NORMAL", 2: "FULL"}[db.execute("PRAGMA synchronous").fetchone()[0]]]

    def trace(sql):
        if sql.startswith("PRAGMA synchronous"):
            level[0] = sql.split()[-1]
        elif sql == "COMMIT":
            synced.append(level[0] == "FULL")

    db.set_trace_callback(trace)
    return synced


@pytest.mark.parametrize(("seconds", "syncs"), [(0, [True]), (0.05, [False, True])])
async def test_a_message_is_on_disk_before_it_is_acknowledged_as_pending(store, seconds, syncs):
    synced = syncs_of(store)
    turn = await Inbox(store, 0).ask(message(), seconds)
    assert turn.status == "pending" and synced == syncs


async def test_a_submitted_message_is_on_disk(store):
    synced = syncs_of(store)
    await Inbox(store, 0).submit(message())
    assert synced == [True]
