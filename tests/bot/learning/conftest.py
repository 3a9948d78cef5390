from functools import cache

import pytest

from bot.learning import learner, updater
from bot.learning.candidates import COLLECT
from tests.support.chat import until
from tests.support.model_replies import call, say


class School:
    """A chat whose model does as it is told, and the operator's view of it."""

    def __init__(self, chat, model_server):
        self.chat, self._model = chat, model_server

    @property
    def updater(self):
        return self.chat.assistant.learner.updater

    async def agent_answers(self, text, *replies, ending="Here you are.", **who):
        self._model.script(*(replies or [call("clock_time")]), say(ending))
        turn = await self.chat.say(text, **who)
        assert (turn.path, turn.reply) == ("agent", ending)
        await self.collected(turn)
        return turn

    async def corrects(self, text, **who):
        assert (await self.chat.say(text, **who)).direct
        self._model.script(say("Sorry."))
        await self.collected(await self.chat.say("not what I meant", **who))

    async def collected(self, turn):
        async def idle():
            return not await self.chat.store.lane_depth(turn.origin.scope, COLLECT)

        await until(idle)

    async def request(self, method, path, status=200, **options):
        response = await self.chat.admin.request(method, f"/admin/api/router{path}", **options)
        assert response.status_code == status, response.text
        return response.json()

    async def candidates(self, **filters):
        return (await self.request("GET", "/candidates", params=filters))["items"]

    async def review(self, verb, items=None, **body):
        ids = [item["id"] for item in items or await self.candidates()]
        return await self.request("POST", f"/candidates/{verb}", json={"ids": ids, **body})

    async def checks(self, **filters):
        return (await self.request("GET", "/checks", params=filters))["items"]

    async def judge(self, status, *turns):
        return await self.request(
            "POST", "/checks/judge", json={"ids": [t.id for t in turns], "status": status}
        )

    async def intent_of(self, text):
        return (await self.request("POST", "/try", json={"text": text}))["intent"]

    async def routes(self, text, intent):
        async def done():
            return await self.intent_of(text) == intent

        await until(done)

    async def refitted(self):
        await until(lambda: not self.updater.refitting)


@pytest.fixture(scope="session")
def remembered_encoding(encoder):
    """Each refit encodes much the same sentences."""
    return cache(encoder.encoding)


@pytest.fixture
def make_school(make_chat, model_server, monkeypatch, encoder, remembered_encoding, few_examples):
    monkeypatch.setattr(encoder, "encoding", remembered_encoding)
    monkeypatch.setattr(updater, "POLL_SECONDS", 0.05)
    monkeypatch.setattr(learner, "ROUND_SECONDS", 10**6)

    @model_server.respond
    def reflect_on_nothing(body):
        return None if body.get("tools") or "A router read" in str(body["messages"]) else say({})

    async def make(**settings):
        usual = {"builtin_skills": "clock,chance,list", "precision": 0.95}
        return School(await make_chat(model_server=model_server, **usual | settings), model_server)

    return make


@pytest.fixture
async def school(make_school):
    return await make_school()
