import pytest

from agent.model import Caps, ModelConfig, Models, endpoint
from memory.origin import Origin
from tests.support.rig import rig

__all__ = ["rig"]

ORIGIN = Origin(scope="api:ann", chat="c", channel="api", speaker="ann")
TIME_TOOL = {
    "type": "function",
    "function": {
        "name": "get_time",
        "description": "The time in a city.",
        "parameters": {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]},
    },
}


class Client:
    """Models, with the arguments that most tests do not care about."""

    def __init__(self, models):
        self.models = models
        self.deltas = []

    @property
    def shown(self):
        text = ""
        for delta in self.deltas:
            text = "" if delta is None else text + delta
        return text

    async def ask(self, *later, text="hello", role="chat", stream=True, tools=True, origin=ORIGIN, **more):
        async def on_text(delta):
            self.deltas.append(delta)

        self.deltas.clear()
        messages = [{"role": "user", "content": text}, *later]
        offered = [TIME_TOOL] if tools else []
        return await self.models.complete(
            role, messages, origin=origin, tools=offered, on_text=on_text if stream else None, **more
        )

    async def follow(self, completion, **more):
        results = [{"role": "tool", "tool_call_id": call.id, "content": "12:00"} for call in completion.calls]
        return await self.ask(completion.message(), *results, **more)

    async def structured(self, shape, text="hello", **more):
        messages = [{"role": "user", "content": text}]
        return await self.models.structured("planner", messages, shape, origin=ORIGIN, **more)


@pytest.fixture
async def make_client(model_server, store, monkeypatch):
    monkeypatch.setattr(endpoint, "FIRST_PAUSE", 0.001)
    made = []

    def make(caps=None, **settings):
        config = ModelConfig(**{"model": "main", "base_url": model_server.url, **settings})
        made.append(Models(config, store, caps or Caps()))
        return Client(made[-1])

    yield make
    for models in made:
        await models.close()


@pytest.fixture
def client(make_client):
    return make_client()
