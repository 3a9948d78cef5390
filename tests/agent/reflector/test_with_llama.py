"""A small real model writes poor reflections. Whatever it writes, nothing unfounded may be kept."""

from contextlib import AsyncExitStack, suppress

from agent.model import Caps, MalformedOutput, ModelConfig, Models
from agent.reflector import Reflector, reflector
from memory.service import Memory
from memory.usage import used
from tests.support.memory import ANN, Mind, held


async def test_a_real_llama_server_leaves_only_quoted_facts(llama_url, store, embedder, monkeypatch):
    monkeypatch.setattr(reflector, "LONGEST_ANSWER", 200)  # Such a model may repeat itself up to the limit.
    said, memory = "I'm vegetarian and I live in Oslo", Memory(store, embedder)
    models = Models(ModelConfig(model="any", base_url=llama_url, timeout=300), store, Caps())
    async with AsyncExitStack() as stack:
        stack.push_async_callback(models.close)
        mind = Mind(memory, Reflector(store, memory, models), None)
        await mind.said(said)
        await mind.work(["absorb"])
        for _ in range(2):  # After a malformed answer the server is held to the schema.
            for job in await store.claim(["reflect"], (), limit=1, lease=600):
                with suppress(MalformedOutput):
                    await mind.reflector.handlers["reflect"](job)
                if not store.ended(job):
                    await store.release(job, error="malformed")
    assert (await used(store, ANN.scope, ANN.speaker)).output_tokens > 0
    assert all(entry.source.quote.lower() in said.lower() for entry in await held(memory, "fact"))
    assert await held(memory, "lesson", "active") == []
