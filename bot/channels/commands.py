"""The commands that a messenger answers itself. All others are turns: see `bot.turns.commands`."""

from dataclasses import dataclass

from bot.channels.access import Allowlist
from bot.channels.interaction import Declined, Interaction
from bot.channels.receiver import Receiver
from bot.channels.time_zones import ask_for_zone, zone_is_known
from bot.errors import Forbidden
from bot.turns.host import Host

COMMANDS = ("start", "stop", "users", "invite", "admit", "revoke")


@dataclass(frozen=True, slots=True)
class Commands:
    """Handles /start and /stop, and the operators' /users, /invite, /admit and /revoke."""

    host: Host
    access: Allowlist
    receiver: Receiver

    async def run(self, interaction: Interaction, name: str, argument: str) -> None:
        if name == "start":
            await self._start(interaction)
        elif name == "stop":
            await self.receiver.answer_stop(interaction)
        elif not interaction.operator or interaction.origin.group:
            raise Declined("operators_only")
        elif name == "users":
            interaction.say("users", people=await self.access.everyone())
        elif name == "invite":
            interaction.say("invitation", link=await self.access.invite())
        elif (user := self.access.user_id(argument)) is None:
            raise Declined("which_user")
        elif name == "admit":
            interaction.say("is_admitted", person=await self.access.admit(user))
        else:
            try:
                interaction.say("is_revoked", person=await self.access.revoke(user))
            except Forbidden:
                interaction.say("not_revocable", person=await self.access.find(user))

    async def _start(self, interaction: Interaction) -> None:
        host, origin = self.host, interaction.origin
        asking = not origin.group and not await zone_is_known(host.store, origin)
        if asking:
            await ask_for_zone(host.store, interaction)
        owner = origin.speaker == await self.access.owner() and not origin.group
        skills = [text for name, text in host.describe(interaction.language).items() if name != "help"]
        model = bool(host.settings.model)
        interaction.say_and_note("start", skills=skills, model=model, owner=owner, asking=asking)
