import pytest

from tests.support.tasks import SHOP, Planning


@pytest.fixture
def planning(model_server, skill_folder):
    return Planning(model_server, skill_folder(SHOP))


@pytest.fixture
def make_shop(make_chat, model_server, planning):
    roles = {"planner_model": "planner", "executor_model": "executor", "reflector_model": "reflector"}
    usual = {"skills": planning.folder, "builtin_skills": "none", "encoder": None, **roles}
    return lambda **settings: make_chat(model_server=model_server, **usual, **settings)


@pytest.fixture
async def shop(make_shop):
    return await make_shop()
