import pytest

from tests.bot.channels.test_contract import INTENTS, SKILL


@pytest.fixture
def make_shop(make_chat, model_server, skill_folder):
    usual = {"skills": skill_folder(SKILL, en=INTENTS), "builtin_skills": "list,clock", "encoder": None}
    return lambda **settings: make_chat(**{"model_server": model_server} | usual | settings)
