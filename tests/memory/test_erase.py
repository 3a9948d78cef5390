from memory import usage
from memory.erase import erasure
from memory.store import Add, Put
from memory.store.base import PAGE
from tests.support.memory import exported


async def test_all_of_one_scope_is_exported_and_erased_but_todays_counts(any_store):
    store, today = any_store, usage.count("ann", usage.Tally(output_tokens=7))
    for scope in ("api:ann", "api:ann2"):
        records = [Put("history", "main/1", {"text": "hi"}), Put("skill:list", "milk", {"value": 1}, b"\0")]
        await store.commit(scope, [*records, today, Add(usage.USAGE, "ann/2020-01-01", {"messages": 3})])
    before = await exported(store, "api:ann")
    assert (before["history"], before["skill:list"]) == ({"main/1": {"text": "hi"}}, {"milk": {"value": 1}})
    await store.commit("api:ann", await erasure(store, "api:ann"))
    assert (await exported(store, "api:ann")) == {"usage": {today.key: {"output_tokens": 7}}}
    assert (await exported(store, "api:ann2")) == before


async def test_what_a_job_writes_just_before_the_erasure_lands_goes_too(any_store):
    await any_store.commit("api:bob", [Put("old", "k", {})])
    await any_store.commit("api:ann", [Put("old", "k", {}), Put("kept", "k", {})])
    operations = await erasure(any_store, "api:ann", keep=("kept",))
    await any_store.commit("api:ann", [Put("new", "k", {})])
    await any_store.commit("api:ann", [*operations, Put("later", "k", {})])
    assert sorted(await any_store.collections("api:ann")) == ["kept", "later"]
    assert (await any_store.revision("api:ann", "new")).deleted
    assert await any_store.collections("api:bob") == ["old"]


async def test_a_large_scope_is_exported_whole_and_erased_in_small_commits(any_store):
    held = {f'{n:04} "茶"': {"text": f"{n}\n\ud83d"} for n in range(2 * PAGE + 1)}
    await any_store.commit("api:ann", [Put("history", key, value) for key, value in held.items()])
    assert await exported(any_store, "api:ann") == {"history": held}
    before = await any_store.revision("api:ann", "history")
    await erasure(any_store, "api:ann")
    assert (await any_store.revision("api:ann", "history")).deleted == before.changed + 3
    assert await exported(any_store, "api:ann") == {}
