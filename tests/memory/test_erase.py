from memory import usage
from memory.erase import erasure, export_scope
from memory.store import Add, Put


async def test_all_of_one_scope_is_exported_and_erased_but_todays_counts(any_store):
    store, today = any_store, usage.count("ann", usage.Tally(output_tokens=7))
    for scope in ("api:ann", "api:ann2"):
        records = [Put("history", "main/1", {"text": "hi"}), Put("skill:list", "milk", {"value": 1}, b"\0")]
        await store.commit(scope, [*records, today, Add(usage.USAGE, "ann/2020-01-01", {"messages": 3})])
    before = (await export_scope(store, "api:ann"))["collections"]
    assert (before["history"], before["skill:list"]) == ({"main/1": {"text": "hi"}}, {"milk": {"value": 1}})
    await store.commit("api:ann", await erasure(store, "api:ann"))
    assert (await export_scope(store, "api:ann"))["collections"] == {
        "usage": {today.key: {"output_tokens": 7}}
    }
    assert (await export_scope(store, "api:ann2"))["collections"] == before


async def test_what_a_job_writes_just_before_the_erasure_lands_goes_too(any_store):
    await any_store.commit("api:bob", [Put("old", "k", {})])
    await any_store.commit("api:ann", [Put("old", "k", {}), Put("kept", "k", {})])
    operations = await erasure(any_store, "api:ann", keep=("kept",))
    await any_store.commit("api:ann", [Put("new", "k", {})])
    await any_store.commit("api:ann", [*operations, Put("later", "k", {})])
    assert sorted(await any_store.collections("api:ann")) == ["kept", "later"]
    assert (await any_store.revision("api:ann", "new")).deleted
    assert await any_store.collections("api:bob") == ["old"]
