"""Text in, decision out. The encoder is passed in, and only `folder` writes files."""

from router.decision import Decision, Question
from router.intents.model import Intent, IntentFile, IntentsError, Slot
from router.intents.reader import parse_intents
from router.router import Router
from router.situation import Request, Situation
from router.text.message import Message

__all__ = [
    "Decision",
    "Intent",
    "IntentFile",
    "IntentsError",
    "Message",
    "Question",
    "Request",
    "Router",
    "Situation",
    "Slot",
    "parse_intents",
]
