"""`offhand doctor`."""

from collections.abc import AsyncIterator, Collection, Mapping

from agent.mcp import ServerConfig, parse_servers
from agent.tools.tool import Tool
from bot.app.settings import SECTIONS, check_channel_settings
from bot.cli.probes import Finding, probe_mcp, probe_models, probe_store, probe_telegram
from bot.config.environment import SetupError, read_text, use_proxies
from bot.config.redaction import hide_keys
from bot.config.settings import Settings, load_settings
from bot.console import printable
from bot.skills.catalog import Catalog
from bot.testing.sandbox import open_sandbox
from memory.encoder import Encoder, load_encoder


async def doctor() -> None:
    healthy = True
    async for finding in _examine():
        print(printable(str(finding)), flush=True)
        healthy &= finding.level != "fault"
    if not healthy:
        raise SystemExit(1)


async def _examine() -> AsyncIterator[Finding]:
    try:
        settings = load_settings()
        use_proxies(settings.environment)
        hide_keys(settings, SECTIONS)
        check_channel_settings(settings)
    except SetupError as error:
        yield Finding(
            "settings", "fault", str(error), "Mend it in the environment or .env; the rest depends on it."
        )
        return
    yield Finding("settings", "ok", "they are valid")
    yield await probe_store(settings)
    encoder = load_encoder(settings.encoder)
    yield _encoder(settings, encoder)
    servers: list[ServerConfig] = []
    try:
        servers = parse_servers(read_text(settings.mcp), str(settings.mcp)) if settings.mcp else []
    except (SetupError, ValueError) as error:
        yield Finding("MCP", "fault", str(error), "Mend the file that OFFHAND_MCP names.")
    yield await _skills(settings, encoder, [server.name for server in servers])
    async for finding in probe_models(settings, trial=True):
        yield finding
    yield await probe_telegram(settings)
    async for finding in probe_mcp(servers):
        yield finding


def _encoder(settings: Settings, encoder: Encoder | None) -> Finding:
    if encoder is None:
        mend = "Check OFFHAND_ENCODER. A model's first use needs huggingface.co, unless it is a folder."
        return Finding("encoder", "fault", "it cannot be had, which leaves only patterns and keywords", mend)
    return Finding("encoder", "ok", f"{settings.encoder}, served by {encoder.backend}")


class _Unconnected(Catalog):
    """Checked against the MCP servers' names alone, since their own probe starts them."""

    def __init__(self, settings: Settings, servers: Collection[str]) -> None:
        super().__init__(settings)
        self._servers = servers

    def check(self, tools: Mapping[str, Tool], servers: Collection[str]) -> None:
        super().check(tools, self._servers)


async def _skills(settings: Settings, encoder: Encoder | None, servers: Collection[str]) -> Finding:
    """Starting a bot for real checks all that a start would, and leaves the router fitted."""
    try:
        catalog = _Unconnected(settings, servers)
        async with open_sandbox(settings.model_copy(update={"mcp": None}), catalog, encoder):
            intents = {intent.name for intent in catalog.intents}
    except SetupError as error:
        return Finding("skills", "fault", str(error), "Mend the file or setting that this names.")
    return Finding("skills", "ok", f"they load (tools: {len(catalog.tools)}, intents: {len(intents)})")
