"""Who spoke, and where."""

from pydantic import BaseModel, ConfigDict

GLOBAL = "global"  # Approved knowledge that every turn may read.
SYSTEM = "system"  # The bot's own records. No turn reads it as memory.
OPERATOR = "operator"  # The role of those who run the bot.
ANONYMOUS = "anonymous"  # The role of a speaker with no identity, of whom nothing is remembered.
VISITOR = "visitor"  # The role of a stranger who has a scope, but can get another at will.


class Origin(BaseModel):
    """Who sent a message, and in which chat. The channel sets it.

    Neither a model nor a tool's argument can change it.
    """

    model_config = ConfigDict(frozen=True)

    scope: str
    chat: str
    channel: str  # Only a process that serves this channel runs the chat's jobs.
    speaker: str
    speaker_name: str = ""
    roles: tuple[str, ...] = ()
    group: bool = False
    network: str = ""  # Shared by the visitors from one address, which it is too short to give away.

    @property
    def anonymous(self) -> bool:
        return ANONYMOUS in self.roles

    @property
    def described(self) -> str:
        """For an operator: "Ann (telegram:101)"."""
        return f"{self.speaker_name} ({self.scope})" if self.speaker_name else self.scope

    def lane(self, kind: str) -> str:
        return f"{kind}:{self.chat}"
