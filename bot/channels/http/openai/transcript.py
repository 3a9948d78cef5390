"""A client's messages as the bot's history."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from agent.tools.observation import cut
from bot.channels.http.openai.schemas import ChatMessage
from bot.errors import Invalid
from bot.turns.brief import EXCHANGES, LONGEST_PAST_TEXT
from bot.turns.yes_no import verdict
from languages import BASE, enabled
from memory.history import Exchange

# Open WebUI asks the chat's own model for titles, tags and follow-up questions, with the talk pasted in.
_CHORE = re.compile(r"(### Task:.*?)(<chat_history>.*)", re.DOTALL)


def asking(reply: str, approval: str, language: str) -> str:
    """The approval's key goes out with its request, and so comes back with the answer."""
    how = _how_to_answer()
    return f"{reply}\n\n{how.get(language, how[BASE])} (#{approval})"


def _how_to_answer() -> dict[str, str]:
    return {code: text for code, pack in enabled().items() if (text := pack.rules.get("how_to_answer"))}


def squeezed(text: str) -> str:
    """Clients trim texts, and change their line ends."""
    return " ".join(text.split())


@dataclass(frozen=True, slots=True)
class Pair:
    text: str
    reply: str  # Empty if none came, as after an error.
    approval: str | None = None  # The key of the one that the reply asks for.

    @classmethod
    def of(cls, text: str, content: str) -> Self:
        content = content.strip()
        how = "|".join(map(re.escape, _how_to_answer().values()))
        footer = re.search(rf"(?:{how}) \(#([0-9a-f]{{1,64}})\)\Z", content)
        return cls(text, content[: footer.start()].rstrip(), footer[1]) if footer else cls(text, content)

    def shows(self, reply: str) -> bool:
        """A stream may have sent other text before the reply."""
        return squeezed(self.reply).endswith(squeezed(reply))


@dataclass(frozen=True, slots=True)
class Transcript:
    instructions: str
    pairs: list[Pair]
    text: str  # The message to answer.
    pasted: str = ""  # The chat that a client's own request, as for a title, is about.

    @classmethod
    def of(cls, messages: Sequence[ChatMessage]) -> Self:
        instructions = [message.text for message in messages if message.role in ("system", "developer")]
        talk = [message for message in messages if message.role not in ("system", "developer")]
        if not talk or talk[-1].role != "user":
            raise Invalid("messages: the last one must be the user's")
        if any(part.type != "text" for part in talk[-1].content):
            raise Invalid("messages: only text is understood here, not images, sound or files")
        # A message that got no reply is history, and no part of the one after it.
        pairs: list[Pair] = []
        for message in talk[:-1]:
            if message.role == "user":
                pairs.append(Pair(message.text, ""))
            elif message.role == "assistant" and message.text.strip():
                pairs.append(Pair.of(pairs.pop().text if pairs and not pairs[-1].reply else "", message.text))
        chore = None if pairs else _CHORE.fullmatch(talk[-1].text)
        return cls("\n\n".join(instructions).strip(), pairs, *(chore.groups() if chore else [talk[-1].text]))

    def history(self, speaker: str, stored: Sequence[Exchange]) -> list[Exchange]:
        """A reply keeps its stored record. Any other could have come from a page, so it is untrusted."""
        exchanges = [_exchange(pair, speaker, stored) for pair in self._settled()[-EXCHANGES:]]
        if self.instructions:
            given = Exchange(turn="", at=0, speaker=speaker, text=self.instructions, reply="Understood.")
            exchanges.insert(0, given)
        return [
            one.model_copy(
                update={"text": cut(one.text, LONGEST_PAST_TEXT), "reply": cut(one.reply, LONGEST_PAST_TEXT)}
            )
            for one in exchanges
        ]

    def _settled(self) -> list[Pair]:
        """As in the bot's own history: /new ends it, and a request for approval gives way to its outcome."""
        pairs: list[Pair] = []
        for pair in self.pairs:
            if pair.text.lower().split()[:1] == ["/new"]:
                pairs = []
            elif pairs and pairs[-1].approval and verdict(pair.text) is not None:
                pairs[-1] = Pair(pairs[-1].text, pair.reply, pair.approval)
            else:
                pairs.append(pair)
        return pairs


def _exchange(pair: Pair, speaker: str, stored: Sequence[Exchange]) -> Exchange:
    if not pair.reply:
        return Exchange(turn="", at=0, speaker=speaker, text=pair.text, reply="[No reply.]")
    ours = (one for one in reversed(stored) if squeezed(one.text) == squeezed(pair.text))
    unknown = Exchange(turn="", at=0, speaker=speaker, text=pair.text, reply=pair.reply, untrusted=True)
    return next((one for one in ours if pair.shows(f"{one.reply} {one.citation}")), unknown)
