"""A model, a Telegram and a parcel service on loopback that fail by the seed, and count what they did."""

import random
import re
import threading
import time
from collections import Counter

from tests.support.bot_api import BotApi, Fault
from tests.support.model_server import ModelServer, call, fail, say
from tests.support.web_apis import WebApis


class Dice:
    def __init__(self, plan, kinds):
        self._plan, self._kinds = plan, kinds
        self._tries = Counter()
        self.thrown = Counter()

    def throw(self, about):
        """By what the call is about and its try, so that timing does not change who is struck."""
        self._tries[about] += 1
        chance = random.Random(f"{self._plan.seed} {about} {self._tries[about]}")
        for kind in chance.sample(self._kinds, len(self._kinds)):
            if chance.random() < self._plan.fault_share:
                self.thrown[kind] += 1
                return kind
        return None


class Model(ModelServer):
    def __init__(self, plan):
        super().__init__()
        self.dice, self._hang = Dice(plan, ("429", "500", "hang")), plan.model_timeout + 1
        self.respond(self._reply)

    def _reply(self, body):
        if body["model"] == "reflector":
            return say({"facts": [], "lessons": []})
        asked = max(n for n, message in enumerate(body["messages"]) if message["role"] == "user")
        found = re.findall(r"\d{5}", body["messages"][asked]["content"])
        if "Please look into case" not in body["messages"][asked]["content"].splitlines()[-1]:
            return say(f"I cannot tell what became of {found[-1]}.")
        number, begun = int(found[-1]), asked < len(body["messages"]) - 1
        reply = say(f"Entered {number}.") if begun else call("books_enter", number=number)
        spoilt = {"429": fail(429, retry_after=1), "500": fail(500), "hang": reply.after(self._hang)}
        return spoilt.get(self.dice.throw((number, begun)), reply.after(0.1))


class Telegram(BotApi):
    def __init__(self, plan):
        super().__init__()
        self.dice, self._hang = Dice(plan, ("429", "500", "hang", "lost answer")), plan.telegram_hang

    def _fault_for(self, call):
        if call.method not in ("sendMessage", "getUpdates"):
            return None
        polling = call.method == "getUpdates"
        with self.changed:
            kind = self.dice.throw((call.method, call.params.get("text")))
        if kind is None:
            return None
        hold = threading.Event() if kind == "hang" else None
        if hold:
            timer = threading.Timer(min(self._hang, 2) if polling else self._hang, hold.set)
            timer.daemon = True
            timer.start()
        return Fault(
            call.method, 500 if kind == "500" else None, "", None, 1, 2 if kind == "429" else None, hold
        )


class Parcels(WebApis):
    """It stands in for the weather and the currencies too, which no message asks for."""

    def _answer(self, path, query):
        answer = super()._answer(path, query)
        time.sleep(0.2)  # So that some kills fall between the effect and its record.
        return answer

    @property
    def shipped(self):
        return Counter(int(query["number"]) for path, query in self.requests if path == "/ship")
