"""The buttons under a list, one for each item, that tick it off."""

from typing import Self

from pydantic import BaseModel

from agent.journal import read_notes
from agent.run import CALLS
from agent.tools.observation import Call, cut
from bot.channels.interaction import Declined, Interaction
from bot.channels.receiver import Receiver
from bot.skills.builtin.list.sides import SIDE
from memory.household.roster import membership
from memory.outgoing import Outgoing
from memory.store import Document, Store

TICK = "tick:"
MOST_TICKS = 60  # Telegram takes 100 buttons.
_LONGEST_LABEL = 24
_IN_A_ROW = 2


class Ticks(BaseModel):
    """Stored with the message, since a button carries only its number."""

    name: str
    shared: bool
    items: dict[str, str]  # Those still open, by their buttons' names.

    @classmethod
    async def under(cls, store: Store, outgoing: Outgoing) -> Self | None:
        """For a reply whose last call showed one whole list."""
        if not (outgoing.turn and "•" in outgoing.text) or outgoing.markdown or outgoing.approval:
            return None
        notes = await read_notes(store, outgoing.origin.scope, outgoing.turn)
        calls = [Call.model_validate(note) for name, note in notes.items() if name.startswith(CALLS)]
        shown = calls[-1].seen.data if calls and calls[-1].tool == "list.show" else None
        if not isinstance(shown, dict) or len(shown["lists"]) != 1 or "shared" in shown or shown.get("found"):
            return None
        [(name, entries)] = shown["lists"].items()
        items = {f"{TICK}{number}": item for number, item in enumerate(entries[:MOST_TICKS])}
        return cls(name=name, shared=shown.get("side") == "shared", items=items) if items else None

    @classmethod
    def of(cls, outgoing: Outgoing) -> Self | None:
        ticks = outgoing.data.get("ticks") if outgoing.turn else None  # A skill's notice may hold any data.
        return cls.model_validate(ticks) if ticks else None

    def as_data(self) -> Document:
        return {"ticks": self.model_dump()}

    def rows(self) -> list[list[tuple[str, str]]]:
        """The buttons' names and labels."""
        buttons = [(name, f"☐ {cut(item, _LONGEST_LABEL)}") for name, item in self.items.items()]
        return [buttons[start : start + _IN_A_ROW] for start in range(0, len(buttons), _IN_A_ROW)]

    async def tick(self, receiver: Receiver, interaction: Interaction, button: str) -> None:
        """It is a turn of whoever tapped, so it has their rights and can be undone. A second tap is none."""
        if self.shared and await membership(receiver.store, interaction.origin) is None:
            raise Declined("not_yours")
        if (item := self.items.pop(button, None)) is not None:
            interaction.context[SIDE] = "shared" if self.shared else "own"
            await receiver.submit(
                interaction,
                f"☑ {item}",
                message_id=f"{interaction.id}/{button}",
                intent="list.remove",
                slots={"items": [item], "name": self.name},
            )
