"""The client for OpenAI-compatible servers. It hides the differences between them from its callers."""

from agent.model.completion import Completion, Message, OnText, ToolCall
from agent.model.config import Caps, ModelConfig, Role, ToolProtocol
from agent.model.errors import CapReached, MalformedOutput, ModelError
from agent.model.ledger import WHOLE_BOT
from agent.model.models import Models
from agent.model.structured import Proposal

__all__ = [
    "WHOLE_BOT",
    "CapReached",
    "Caps",
    "Completion",
    "MalformedOutput",
    "Message",
    "ModelConfig",
    "ModelError",
    "Models",
    "OnText",
    "Proposal",
    "Role",
    "ToolCall",
    "ToolProtocol",
]
