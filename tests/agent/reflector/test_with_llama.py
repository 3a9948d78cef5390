"""A reflection through a real llama.cpp server, which is made to write true and unfounded claims."""

from contextlib import AsyncExitStack

from agent.model import Caps, ModelConfig, Models
from agent.reflector import Reflector
from memory.service import Memory
from memory.usage import used
from tests.support.llama import dictated
from tests.support.memory import ANN, Mind, lesson, texts

FACTS = [
    {"text": "The user lives in Oslo.", "quote": "I live in Oslo"},
    {"text": "The user has a dog.", "quote": "I have a dog"},
    {"text": "The user owns a red car.", "quote": "I'm vegetarian"},
]


async def test_only_the_fact_that_the_user_gave_is_kept(llama_url, store, embedder):
    memory, options = Memory(store, embedder), dictated({"facts": FACTS} | lesson())
    models = Models(ModelConfig(model="any", base_url=llama_url, timeout=300, options=options), store, Caps())
    async with AsyncExitStack() as stack:
        stack.push_async_callback(models.close)
        mind = Mind(memory, Reflector(store, memory, models), None)
        await mind.said("I'm vegetarian and I live in Oslo")
        await mind.work()
    assert (await used(store, ANN.scope, ANN.speaker)).output_tokens > 0
    assert await texts(memory, "fact", None) == ["The user lives in Oslo."]
    assert (await texts(memory, "lesson"), len(await texts(memory, "lesson", "pending"))) == ([], 1)
