"""What a run sends, from its seed."""

import random
from dataclasses import dataclass

TEXTS = {"enter": "enter {}", "ship": "ship {}", "reason": "Please look into case {} and do what it needs."}
FIRST_CHAT = 1000
FIRST_NUMBER = 10_000


@dataclass(frozen=True)
class Plan:
    messages: int = 5_000
    chats: int = 200
    kills: int = 24
    household_every: int = 50  # Messages, beside one of which a household takes a step.
    commands: tuple[str, ...] = ("serve", "serve", "worker")
    rate: float = 30  # Messages a second. Half go by Telegram, which takes about 30 a second.
    lease: float = 10
    telegram_hang: float = 25  # Past the client's timeout, so that the send lands after its retry.
    model_timeout: float = 8
    fault_share: float = 0.01  # Of the calls, for each kind of fault.
    patience: float = 180  # Seconds for which a start, or the last answers, are waited for.
    seed: int = 1


@dataclass(frozen=True)
class Message:
    number: int  # Rises through the run.
    chat: int
    kind: str

    @property
    def text(self):
        return TEXTS[self.kind].format(self.number)

    @property
    def reply(self):
        return f"{'Shipped' if self.kind == 'ship' else 'Entered'} {self.number}."

    @property
    def by_telegram(self):
        return self.chat % 2 == 0

    @property
    def scope(self):
        return f"{'telegram' if self.by_telegram else 'api'}:{self.chat}"


def messages_of(plan):
    """A chat sends up to four in a row, so that its messages queue behind one another."""
    chance, chats = random.Random(plan.seed), []
    while len(chats) < plan.messages:
        for chat in chance.sample(range(FIRST_CHAT, FIRST_CHAT + plan.chats), plan.chats):
            chats += [chat] * chance.randint(1, 4)
    kinds = chance.choices(list(TEXTS), weights=(5, 2, 3), k=plan.messages)
    return [Message(FIRST_NUMBER + n, chats[n], kind) for n, kind in enumerate(kinds)]
