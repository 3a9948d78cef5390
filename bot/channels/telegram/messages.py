"""What a message that is meant for the bot becomes: a command, an answer to a request, or a turn."""

from dataclasses import dataclass

from aiogram.types import Message, User

from bot.channels.commands import COMMANDS, Commands
from bot.channels.edits import edited_turn, redo
from bot.channels.interaction import Declined, Interaction
from bot.channels.receiver import Receiver
from bot.channels.telegram.access import TelegramAccess
from bot.channels.telegram.content import Content, has_files
from bot.channels.telegram.parsing import (
    command_of,
    is_addressed,
    is_foreign,
    place_of,
    replied,
    without_mention,
    words_of,
)
from bot.channels.telegram.preview import Previews
from bot.channels.telegram.sender import Sender
from bot.channels.telegram.sent import find_sent, last_shown
from bot.channels.time_zones import take_location
from bot.errors import NotFound
from bot.turns.handoff.desk import Desk
from bot.turns.host import Host
from bot.turns.record import latest_turns
from bot.turns.vault import REFERENCE
from bot.turns.yes_no import verdict
from memory.outgoing import Outgoing

EDIT_NOTICE_GAP = 600
_ABOUT_AN_ANSWER = ("why", "undo")


@dataclass(frozen=True, slots=True)
class Messages:
    """Checks who wrote a message and reads its content, then hands it to the `Receiver`."""

    host: Host
    access: TelegramAccess
    receiver: Receiver
    commands: Commands
    content: Content
    previews: Previews
    sender: Sender

    async def handle(self, interaction: Interaction, parts: list[Message], me: User) -> None:
        """`parts` are one message, or several that belong together."""
        first, store, origin = parts[0], self.host.store, interaction.origin
        name, argument = command_of(first, me) or ("", "")
        if name == "start" and argument and not origin.group:
            await self.access.redeem(argument, origin.speaker, origin.speaker_name)
        if not await self._let_in(interaction, first):
            return
        if name == "calendar" and REFERENCE.search(argument):  # The chat itself still shows the secret.
            await self.sender.delete(place_of(first), first.message_id)
        other = replied(first)
        sent = await find_sent(store, origin.scope, other.chat.id, other.message_id) if other else None
        if name in COMMANDS:
            await self.commands.run(interaction, name, argument)
        elif name in _ABOUT_AN_ANSWER and sent and sent.turn:
            await self.receiver.submit_unless_stopped(interaction, f"/{name} {sent.turn}")
        elif name and len(parts) == 1 and not other:
            await self.receiver.submit_unless_stopped(interaction, f"/{name} {argument}".strip())
        elif (pin := first.location) and not (first.venue or is_foreign(first)):
            await take_location(self.host, self.receiver, interaction, pin.latitude, pin.longitude)
        elif interaction.operator and sent and not sent.turn and "handoff" in sent.data:
            await self._answer_handoff(interaction, parts, sent)
        elif not await self._answers_approval(interaction, first, me, sent):
            await self._submit(interaction, parts, me)

    async def handle_edit(self, interaction: Interaction, message: Message, me: User, update: int) -> None:
        if not await self.access.welcomes(interaction.origin):
            return
        turn = await edited_turn(self.host.store, interaction)
        text = without_mention(words_of(message, me), me)
        # Telegram also reports changes that are not to the words.
        if not (text and (turn or is_addressed(message, me))) or (turn and turn.message.text == text):
            return
        redone = turn and message.text and await redo(self.receiver, interaction, turn, text, update)
        if not redone and await interaction.seldom(f"edit/{message.message_id}", EDIT_NOTICE_GAP):
            interaction.say("edited")

    async def _submit(self, interaction: Interaction, parts: list[Message], me: User) -> None:
        reading = self.content.read(interaction, parts, me)
        if any(one and has_files(one) for one in (*parts, replied(parts[0]))):
            async with self.previews.typing(place_of(parts[0])):
                found = await self.receiver.stoppable(interaction, reading)
        else:
            found = await reading
        if found:
            await self.receiver.submit_unless_stopped(interaction, *found)

    async def _let_in(self, interaction: Interaction, message: Message) -> bool:
        user = None if message.sender_chat else message.from_user
        if await self.access.welcomes(interaction.origin):
            return True
        if user and await self.access.adopt_group(message.chat.id, user.id):
            return True
        username = f" @{user.username}" if user and user.username else ""
        await self.access.turn_away(interaction, interaction.origin.speaker_name + username)
        return False

    async def _answers_approval(
        self, interaction: Interaction, message: Message, me: User, replied_to: Outgoing | None
    ) -> bool:
        """A plain yes or no is as good as a tap, where it cannot mean anything else."""
        store, origin = self.host.store, interaction.origin
        text = without_mention(words_of(message, me), me)
        if is_foreign(message) or not message.text or verdict(text) is None:
            return False
        if other := replied(message):
            number, sent = other.message_id, replied_to
        else:  # Then it must be about the last thing that this person asked for.
            number, sent = await last_shown(store, origin, message.chat.id, message.message_id)
            turns = await latest_turns(store, origin)
            sent = sent if sent and turns and turns[0].key == sent.turn else None
        if sent is None or sent.approval is None:
            return False
        await self.receiver.submit(interaction, text, shown=sent.approval)
        await self.sender.remove_buttons(place_of(message), number)
        return True

    async def _answer_handoff(self, interaction: Interaction, parts: list[Message], alert: Outgoing) -> None:
        if not all(part.text for part in parts):
            raise Declined("handoff_needs_text")
        try:
            # An operator who sends a calendar's address means the user to read it.
            text = await self.host.vault.opened(
                self.host.store, interaction.origin.scope, "\n".join(map(words_of, parts))
            )
            await Desk(self.host).write(alert.data["handoff"], text, interaction.origin, interaction.id)
            if not alert.data.get("live"):  # In a running talk, a receipt for each line would be noise.
                interaction.say("handoff_sent")
        except NotFound:
            interaction.say("handoff_closed")
