import pytest

from agent.model import Caps, ModelConfig, Models
from agent.reflector import Reflector
from memory.service import Memory
from tests.support.memory import Mind


@pytest.fixture
async def make_mind(store, embedder, model_server):
    opened = []

    def make(quiet=0, review_all=False, caps=None, store=store, embedder=embedder):
        opened.append(Models(ModelConfig(model="test", base_url=model_server.url), store, caps or Caps()))
        memory = Memory(store, embedder, review_all)
        return Mind(memory, Reflector(store, memory, opened[-1], quiet), model_server)

    yield make
    for models in opened:
        await models.close()


@pytest.fixture
def mind(make_mind):
    return make_mind()
