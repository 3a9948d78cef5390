"""`offhand route`."""

import json
import sys
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo, available_timezones

from bot.config.environment import SetupError
from bot.config.settings import Settings, zone_name
from bot.console import local_zone, piped_lines, printable
from bot.evaluation.routing import fitted_routing
from bot.turns.faq.claims import ENTRY, OFFERED
from router import Decision, Situation


@dataclass(frozen=True, slots=True)
class Options:
    as_json: bool
    intents: Path | None
    precision: float | None
    now: str | None
    tz: str | None


async def explain(settings: Settings, text: str | None, options: Options) -> None:
    zone = _zone(options.tz or settings.timezone or local_zone() or "UTC")
    now = _moment(options.now, zone) if options.now else None
    if now and not options.tz:
        zone = _zone_showing(now, zone)
    precision = settings.precision if options.precision is None else options.precision
    if not 0 < precision <= 1:
        raise SetupError("--precision: must be above 0 and at most 1, such as 0.99")
    as_json = options.as_json or (text is None and not sys.stdin.isatty())
    async with fitted_routing(settings, options.intents, precision) as fitted:
        for line in piped_lines() if text is None else [text.encode(errors="replace").decode()]:
            situation = Situation(now or datetime.now(UTC), zone)
            decision = await fitted.decide(line, situation)
            shown = json.dumps(decision.to_json(), ensure_ascii=False) if as_json else _in_words(decision)
            sys.stdout.buffer.write(shown.translate(_BREAKS).encode() + b"\n")
            sys.stdout.buffer.flush()


# Some readers split lines at these too.
_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def _in_words(decision: Decision) -> str:
    if decision.intent is None:
        lines = [OFFERED if decision.reason == OFFERED else f"goes to the agent: {decision.reason}"]
        lines += (
            [f"nearest intent: {decision.best}, confidence {decision.confidence:.3f}"]
            if decision.best
            else []
        )
        lines += [f"nearest question: {decision.slots['question']}"] if ENTRY in decision.slots else []
    else:
        lines = [f"{decision.intent}, by {decision.stage}, confidence {decision.confidence:.3f}"]
        lines += [
            f"{name} = {json.dumps(value, ensure_ascii=False)}" for name, value in decision.slots.items()
        ]
        lines += (
            [f"asks for {decision.question.slot}: {decision.question.prompt}"] if decision.question else []
        )
    return printable("\n  ".join([decision.text, *lines]))


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(zone_name(name))
    except ValueError as error:
        raise SetupError(f"--tz: {error}") from None


def _moment(text: str, zone: ZoneInfo) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise SetupError("--now: must be an ISO time, such as 2026-03-10T09:00:00+01:00") from None
    if not 1900 <= moment.year <= 9000:
        raise SetupError("--now: must lie between the years 1900 and 9000")
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)


def _zone_showing(now: datetime, usual: ZoneInfo) -> ZoneInfo:
    """With no --tz, an offset in --now says where the user is."""
    offset = now.utcoffset()
    if offset is None or offset == now.astimezone(usual).utcoffset():
        return usual
    hours, rest = divmod(offset.total_seconds(), 3_600)
    if not rest and -12 <= hours <= 14:
        return ZoneInfo(f"Etc/GMT{-int(hours):+d}")
    for zone in map(ZoneInfo, sorted(available_timezones())):
        if now.astimezone(zone).utcoffset() == offset:
            return zone
    raise SetupError("--now: no time zone has that offset")
