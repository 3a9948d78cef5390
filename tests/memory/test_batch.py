import pytest

from memory.batch import Batch
from memory.store import Conflict, Put
from tests.support.stores import opened


async def test_a_record_made_after_a_scan_missed_it_is_not_overwritten(tmp_path):
    async with opened(tmp_path, None) as store:
        batch = Batch(store, "home")
        assert await batch.scan("lists") == {}
        await store.commit("home", [Put("lists", "shopping", {"items": ["beans"]})])
        await batch.put("lists", "shopping", {"items": ["apples"]})
        with pytest.raises(Conflict):
            await store.commit("home", batch.operations())
