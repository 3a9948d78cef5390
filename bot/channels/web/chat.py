"""What a user does in the chat. A page repeats a request whose answer it missed, so each counts once."""

from contextlib import suppress
from dataclasses import dataclass

from bot.channels.actions import Actions
from bot.channels.interaction import Declined, Interaction
from bot.channels.receiver import Receiver
from bot.channels.ticks import Ticks
from bot.channels.web.access import Holder
from bot.channels.web.limits import VISITOR_TEXT
from bot.channels.web.transcript import MESSAGES, Message, Said
from bot.config.settings import zone_name
from bot.turns.host import Host
from memory.ids import new_key
from memory.origin import VISITOR, Origin
from memory.outgoing import Outgoing
from memory.profile import load_profile
from memory.store import Conflict, Expect


@dataclass(frozen=True, slots=True)
class Chat:
    """Each method raises `Declined` with the text that the user is shown."""

    host: Host
    receiver: Receiver
    actions: Actions

    async def send(self, holder: Holder, language: str, said: Said, timezone: str | None) -> None:
        origin, key = holder.origin, new_key()
        if VISITOR in origin.roles and len(said.text) > VISITOR_TEXT:
            raise Declined("too_long", limit=VISITOR_TEXT)
        interaction = Interaction(self.host, origin, language, (said.id,), 0, context=holder.context)
        zone = await self._zone(origin, timezone)
        turn = await self.receiver.submit(interaction, said.text, None, timezone=zone)
        if turn.message.message_id == interaction.id:  # A yes or no has no turn of its own.
            # The turn's key keeps a retried message above its reply, and its text holds no password.
            key, said = turn.key, Said(text=turn.message.text, id=said.id)
        await self.host.store.commit(origin.scope, Message(said=said).save(key), key=f"web-said:{said.id}")

    async def tap(self, holder: Holder, language: str, key: str, action: str) -> str:
        """Gives the words that confirm it."""
        store, origin = self.host.store, holder.origin
        interaction = Interaction(self.host, origin, language, (key,), 0, context=holder.context)
        message, version = await self._load(origin, key)
        if message.outgoing is None:
            raise Declined("stale")
        if action in message.tapped:
            return ""
        if message.spent(action):
            raise Declined("settled")
        chosen_at, confirmation = new_key(), await self._perform(interaction, message.outgoing, action)
        if action in message.outgoing.named_choices:
            interaction.writes += Message(said=Said(text=confirmation, id=key)).save(chosen_at)
        while not message.spent(action):
            message.tapped.append(action)
            with suppress(Conflict):  # Another tab tapped too.
                writes = [Expect(MESSAGES, key, version), *message.save(key), *interaction.writes]
                await store.commit(origin.scope, writes)
                break
            message, version = await self._load(origin, key)
        return confirmation

    async def _perform(self, interaction: Interaction, outgoing: Outgoing, action: str) -> str:
        if (ticks := Ticks.of(outgoing)) and action in ticks.items:
            await ticks.tick(self.receiver, interaction, action)
            return ""
        return await self.actions.perform(interaction, outgoing, action)

    async def _load(self, origin: Origin, key: str) -> tuple[Message, int]:
        if (record := await self.host.store.get(origin.scope, MESSAGES, key)) is None:
            raise Declined("stale")
        return Message.model_validate(record.value), record.version

    async def _zone(self, origin: Origin, timezone: str | None) -> str | None:
        """A zone that the user named beats the browser's, and one that is unknown here costs no message."""
        if timezone and (await load_profile(self.host.store, origin)).timezone is None:
            with suppress(ValueError):
                return zone_name(timezone)
        return None
