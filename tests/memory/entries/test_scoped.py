import pytest

from memory.batch import Batch
from memory.entries import Source
from memory.service import Memory
from memory.store import Delete, Put
from tests.support.memory import ANN, BOB, as_tool, held, keep, member, recalled, texts


@pytest.fixture
def memory(store, embedder):
    return Memory(store, embedder)


async def test_a_note_is_kept_once_and_only_when_the_batch_commits(memory):
    await memory.scoped(Batch(memory.store, ANN.scope), ANN, "t").remember("never committed")
    for text in ("The spare key is in the shed", "the spare key is in the shed "):
        async with as_tool(memory) as scoped:
            await scoped.remember(text)
    assert [entry.text for entry in await scoped.search("where is the key")] == [
        "The spare key is in the shed"
    ]
    assert len(await scoped.recent()) == 1


async def test_a_note_keeps_a_wifi_password_but_no_card(memory):
    async with as_tool(memory) as scoped:
        note = await scoped.remember("wifi password is hunter2, card 4111111111111111 \ud83d")
        with pytest.raises(ValueError, match="1 to 8000"):
            await scoped.remember(" ")
    assert note.text == "wifi password is hunter2, card [secret removed] ?"


async def test_forgetting_is_undone_by_restoring_records(memory):
    source = Source(type="conversation", turn="t1")
    await keep(memory, "User: I'm vegetarian", kind="episode", source=source)
    [entry] = await keep(memory, "The user is vegetarian.", source=source)
    before, batch = await held(memory), Batch(memory.store, ANN.scope)
    scoped = memory.scoped(batch, ANN, "t2")
    assert await scoped.search("vegetarian") == [entry]
    await scoped.forget(entry.id)
    await memory.store.commit(ANN.scope, batch.operations())
    assert await held(memory) == []
    undo = [
        Put(old.collection, old.key, old.value, old.blob) if old else Delete(new.collection, new.key)
        for old, new in batch.changes()
    ]
    await memory.store.commit(ANN.scope, undo)
    assert await held(memory) == before
    assert entry.text in await recalled(memory, "suggest a dinner")


async def test_a_correction_supersedes_and_forgetting_takes_both(memory):
    [old] = await keep(memory, "The user lives in Oslo.")
    async with as_tool(memory) as scoped:
        new = await scoped.correct(old.id, "I live in Bergen")
    assert await texts(memory) == ["I live in Bergen"]
    async with as_tool(memory) as scoped:
        await scoped.forget(new.id)
    assert await held(memory) == []


async def test_nobody_changes_what_is_not_theirs(memory):
    [shared] = await keep(memory, "Open at nine", scope="global")
    [anns] = await keep(memory, "likes tea")
    async with as_tool(memory, member("Ann")) as scoped:
        in_group = await scoped.remember("my locker is 12")
    for origin in (BOB, member("Bob")):
        async with as_tool(memory, origin) as scoped:
            for entry_id in (shared.id, anns.id, in_group.id, "nonsense", "é.é"):
                assert await scoped.forget(entry_id) is None
                assert await scoped.correct(entry_id, "changed") is None
            assert await scoped.recent() == []
