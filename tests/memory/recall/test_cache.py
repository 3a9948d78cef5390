import asyncio
import time

from memory.encoder import Embedder
from memory.entries.entry import ENTRIES, EPISODE_RETENTION
from memory.entries.review import remove, review
from memory.recall.cache import PAGE, Cache
from memory.service import Memory
from tests.support.memory import ANN, held, keep, recalled

KEYWORDS_ONLY = Embedder(None)


class Mirrored:
    """A second vector space, made from the real encoder's."""

    name, backend = "mirrored", "onnx-int8"

    def __init__(self, encoder):
        self.dimension = encoder.dimension - 1
        self.encode = lambda texts: -encoder.encode(texts)[:, 1:]
        self.encoding = lambda text: encoder.encoding(text)._replace(vector=self.encode([text])[0])


async def test_another_process_sees_each_change_at_once(any_store, other_store):
    here, there = Memory(any_store, KEYWORDS_ONLY), Memory(other_store, KEYWORDS_ONLY)
    assert await recalled(there, "tea") == []
    green, black, mint = await keep(here, "green tea", "black tea", "mint tea")
    assert len(await recalled(there, "tea")) == 3
    await review(here, ANN.scope, green.key, status="rejected")
    await review(here, ANN.scope, black.key, "white tea")
    assert sorted(await recalled(there, "tea")) == ["mint tea", "white tea"]
    await remove(here, ANN.scope, mint.key)
    assert await recalled(there, "tea") == ["white tea"]


async def test_the_cache_keeps_to_its_budget(store):
    memory = Memory(store, KEYWORDS_ONLY)
    cache = Cache(store, KEYWORDS_ONLY, budget=20_000)
    sizes = []
    for number in range(12):
        await keep(memory, "green tea", "black tea", scope=f"api:{number}")
        sizes.append((await cache.index(f"api:{number}")).size)
    assert cache.size <= 20_000 < sum(sizes)
    assert len((await cache.index("api:0")).rows) == 2


async def test_a_large_scope_loads_in_pieces_and_then_only_what_changed(store):
    memory = Memory(store, KEYWORDS_ONLY)
    await keep(memory, *(f"note {number}" for number in range(5 * PAGE)))
    loading, turns = asyncio.create_task(memory.cache.index(ANN.scope)), 0
    while not loading.done():
        turns += 1
        await asyncio.sleep(0)
    assert turns >= 5
    await keep(memory, "one more")
    assert await memory.cache.index(ANN.scope) is loading.result()
    assert len(loading.result().keys) == 5 * PAGE + 1


async def test_episodes_expire_and_an_edit_does_not_prolong_them(store):
    memory = Memory(store, KEYWORDS_ONLY)
    [episode] = await keep(memory, "User: tides", kind="episode")
    await review(memory, ANN.scope, episode.key, "User: spring tides")
    assert abs((await store.get(ANN.scope, ENTRIES, episode.key)).expires - episode.expires) < 5
    index = await memory.cache.index(ANN.scope)
    assert index.select(["active"], ["episode"], time.time()).any()
    assert not index.select(["active"], ["episode"], time.time() + EPISODE_RETENTION + 10).any()


async def test_a_change_of_encoder_embeds_again_and_loses_nothing(any_store, embedder, encoder):
    plain = Memory(any_store, KEYWORDS_ONLY)
    await plain.start(print)
    await keep(plain, "The user is vegetarian.")
    for current in (embedder, Embedder(Mirrored(encoder))):
        memory, said = Memory(any_store, current), []
        await memory.start(said.append)
        await memory.start(said.append)
        assert said[1:] == ["Embedded 1 of 1 memories."]
        assert [entry.encoder for entry in await held(memory)] == [current.name]
        assert await recalled(memory, "suggest a dinner") == ["The user is vegetarian."]


async def test_a_vector_that_is_missing_is_filled_in_on_use(store, embedder):
    memory = Memory(store, embedder)
    await memory.start(print)
    await keep(Memory(store, KEYWORDS_ONLY), "The user is vegetarian.")
    assert await recalled(memory, "suggest a dinner") == ["The user is vegetarian."]
