"""What a person can do with a message of the bot's: approve, undo, snooze, rate, or make a choice."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from agent.reflector import Reflector
from bot.channels.access import Access, Allowlist
from bot.channels.interaction import Declined, Interaction, declining
from bot.channels.receiver import Receiver
from bot.turns.approvals import Approvals
from bot.turns.handoff.desk import Desk
from bot.turns.record import Turn
from memory.outgoing import Action, Outgoing
from memory.store import Store

SNOOZE = "PT10M"


def actions_for(outgoing: Outgoing, turn: Turn | None, has_model: bool) -> list[Action]:
    """`turn` is the one that a reply answers."""
    if outgoing.approval:
        return ["approve", "deny"]
    if outgoing.kind == "knock":
        return ["admit", "refuse"]
    if outgoing.kind == "alert" and "handoff" in outgoing.data:
        return ["hand_back"] if outgoing.data.get("live") else ["take"]
    if outgoing.kind == "reminder":
        return _reminder_actions(outgoing.data)
    if turn is None or turn.scheduled or not turn.over:
        return []
    actions: list[Action] = ["undo"] if turn.undoable else []
    if turn.direct:
        routed = not (turn.command or turn.message.intent or (turn.intent or "").startswith("smalltalk."))
        # Not under "Stopped.", nor once the speaker has seen the call and said yes or no to it.
        doubtful = routed and turn.status == "done" and not turn.approval
        return [*actions, "wrong"] if doubtful and has_model else actions
    return [*actions, "good", "bad"] if turn.markdown else actions


def _reminder_actions(data: Mapping[str, Any]) -> list[Action]:
    """Another member's has a `ref`. It has no snooze, which would make their words the reader's own."""
    done: list[Action] = ["done"] if data.get("until_done") else []
    if "ref" in data:
        return [] if data["message"] else [*done, "decline"]
    return done or (["snooze", "done"] if "what" in data else [])


@dataclass(frozen=True, slots=True)
class Actions:
    """Carries out the action behind a button. Raises `Declined` if it is not this person's, or too late."""

    store: Store
    receiver: Receiver
    approvals: Approvals
    reflector: Reflector
    access: Access

    async def perform(self, interaction: Interaction, message: Outgoing, action: str) -> str:
        """`action` is one of the message's actions or choices. Gives the words that confirm it."""
        choice = message.named_choices.get(action)
        if choice is None and action not in message.actions:
            raise Declined("stale")
        # The inbox drops a repeated id, so a double tap counts once, and so does only one of the choices.
        once = f"{interaction.id}/{'choice' if choice else action}"
        if action in ("approve", "deny") and message.approval:
            with declining():
                turn = await self.approvals.answer(message.approval, action == "approve", interaction.origin)
            await self.receiver.show_progress(interaction, turn)
        elif action in ("admit", "refuse"):
            await self._answer_knock(interaction, str(message.data["user"]), action == "admit")
        elif action in ("take", "hand_back"):
            await _answer_handoff(interaction, str(message.data["handoff"]), action == "take")
        elif message.origin.speaker != interaction.origin.speaker:
            raise Declined("not_yours")
        elif choice:
            return (await self.receiver.submit(interaction, choice, message_id=once)).message.text
        elif action in ("undo", "wrong"):
            await self.receiver.submit(interaction, f"/{action} {message.turn}", message_id=once)
        elif action == "snooze":
            # The skill's own snooze means the last to fire, which need not be this one.
            what, text = message.data["what"], interaction.text("button.snooze")
            intent, slots = "reminder.set" if what else "reminder.timer", {"when": SNOOZE, "what": what}
            await self.receiver.submit(interaction, text, message_id=once, intent=intent, slots=slots)
        elif action == "decline" or (action == "done" and message.data.get("until_done")):
            slots = {"ref": message.data["ref"]} if "ref" in message.data else {"which": message.data["what"]}
            text, intent = interaction.text(f"button.{action}"), f"reminder.{action}"
            await self.receiver.submit(interaction, text, message_id=once, intent=intent, slots=slots)
        elif action in ("good", "bad"):
            await self.rate(message, action == "good")
        return interaction.text(f"tapped.{action}")

    async def rate(self, message: Outgoing, good: bool) -> None:
        if message.turn:
            feedback = self.reflector.feedback(message.origin, message.turn, good)
            await self.store.commit(message.origin.scope, feedback, key=f"feedback:{message.turn}:{good}")

    async def _answer_knock(self, interaction: Interaction, user: str, admit: bool) -> None:
        if not (interaction.operator and isinstance(self.access, Allowlist)):
            raise Declined("not_yours")
        # Each operator has these buttons, and another may have decided long ago.
        if (person := await self.access.find(user)) and person.status != "waiting":
            raise Declined("settled")
        await (self.access.admit(user) if admit else self.access.revoke(user))


async def _answer_handoff(interaction: Interaction, handoff: str, take: bool) -> None:
    if not interaction.operator:
        raise Declined("not_yours")
    desk = Desk(interaction.host)
    with declining():
        await (desk.take(handoff, interaction.origin) if take else desk.hand_back(handoff))
