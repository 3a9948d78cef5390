"""`offhand init`: ask, try, and write `.env`."""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from io import StringIO
from pathlib import Path

import typer
from dotenv.parser import parse_stream

from bot.channels.telegram.settings import telegram_settings
from bot.cli.probes import CONTEXT, Finding, probe_models, probe_telegram
from bot.config.environment import SetupError, read_environment, read_text, use_proxies
from bot.config.settings import Settings, load_settings
from bot.console import printable

DOTENV = Path(".env")
NONE, OTHER = "none", "other"

Values = dict[str, str]


@dataclass(frozen=True, slots=True)
class Preset:
    url: str
    model: str = ""
    needs_key: bool = True


PRESETS = {
    "openai": Preset("https://api.openai.com/v1", "gpt-5.4-mini"),
    "deepseek": Preset("https://api.deepseek.com", "deepseek-flash"),
    "openrouter": Preset("https://openrouter.ai/api/v1", "openai/gpt-5.4-mini"),
    "gemini": Preset("https://generativelanguage.googleapis.com/v1beta/openai", "gemini-3.8-flash"),
    "ollama": Preset("http://127.0.0.1:11434/v1", needs_key=False),
    "llama.cpp": Preset("http://127.0.0.1:8080/v1", "local", needs_key=False),
    OTHER: Preset("", needs_key=False),
}


@dataclass(frozen=True, slots=True)
class Flags:
    provider: str | None = None
    base_url: str | None = None
    model: str | None = None
    api_key: str | None = None
    telegram_token: str | None = None
    check: bool = True


async def init(flags: Flags) -> None:
    """With any of the answers as a flag it asks nothing."""
    use_proxies(read_environment())  # No answer could mend a fault in these, so it is reported first.
    if replace(flags, check=True) == Flags():
        values = await _asked(_ask_model, _model_findings, flags.check)
        values |= await _asked(_ask_telegram, _telegram_findings, flags.check)
    else:
        model, telegram = _model_values(flags), _telegram_values(flags.telegram_token)
        results = [
            await _works(model, _model_findings, flags.check),
            await _works(telegram, _telegram_findings, flags.check),
        ]
        if not all(results):
            raise SetupError("nothing was written; mend that, or add --no-check to write it untried")
        values = model | telegram
    write_dotenv(DOTENV, values)
    command = "offhand" if shutil.which("offhand") else sys.argv[0]
    print(f"Wrote {DOTENV.resolve()}, readable by you alone. Next: `{command} chat`, or `{command} serve`.")
    if masked := [
        name for name, value in values.items() if os.environ.get(name, "").strip() not in ("", value)
    ]:
        print(f"The environment wins over that file, so unset {', '.join(masked)}.", file=sys.stderr)


async def _asked(
    ask: Callable[[], Values], probe: Callable[[Settings], Awaitable[list[Finding]]], check: bool
) -> Values:
    while True:
        try:
            values = ask()
            if await _works(values, probe, check) or not typer.confirm("Enter it again?", default=True):
                return values
        except SetupError as error:
            print(error)


async def _works(values: Values, probe: Callable[[Settings], Awaitable[list[Finding]]], check: bool) -> bool:
    """Only the new values are tried, so that `init` can mend a file whose other lines are wrong."""
    server = {name: value for name, value in read_environment().items() if name == "OFFHAND_TELEGRAM_API_URL"}
    settings = load_settings(server | {name: value for name, value in values.items() if value})
    telegram_settings(settings)  # A malformed token is refused even with --no-check.
    findings = await probe(settings) if check and values else []
    for finding in findings:
        print(printable(str(finding)))
    return all(finding.level != "fault" for finding in findings)


async def _model_findings(settings: Settings) -> list[Finding]:
    """A small context is mended on the server, so it is no reason to refuse the answers."""
    return [
        replace(finding, level="note") if finding.part.startswith(CONTEXT) else finding
        async for finding in probe_models(settings)
    ]


async def _telegram_findings(settings: Settings) -> list[Finding]:
    return [await probe_telegram(settings)]


def _ask_model() -> Values:
    provider = typer.prompt(f"Model server ({', '.join([*PRESETS, NONE])})", default=NONE).strip().lower()
    if provider == NONE:
        return {}
    preset = _preset(provider)
    url = preset.url if preset.needs_key else typer.prompt("Its address", default=preset.url or None)
    model = typer.prompt("Model", default=preset.model or None)
    key = _secret("API key") if preset.needs_key or provider == OTHER else ""
    return _model_values(Flags(provider, url.strip(), model.strip(), key))


def _ask_telegram() -> Values:
    return _telegram_values(_secret("Telegram bot token from @BotFather (Enter to skip)"))


def _secret(question: str) -> str:
    return str(typer.prompt(question, default="", show_default=False, hide_input=sys.stdin.isatty())).strip()


def _preset(name: str) -> Preset:
    if preset := PRESETS.get(name.lower().replace("llamacpp", "llama.cpp")):
        return preset
    raise SetupError(f"there is no provider {name}; choose from {', '.join([*PRESETS, NONE])}")


def _model_values(flags: Flags) -> Values:
    if flags.provider == NONE or not (flags.provider or flags.base_url or flags.model or flags.api_key):
        return {}
    if not (flags.provider or flags.base_url):  # A guess could send the key to the wrong company.
        raise SetupError("name the server, with --provider or --base-url")
    preset = _preset(flags.provider or OTHER)
    url, model = flags.base_url or preset.url, flags.model or preset.model
    needed = {"its address (--base-url)": url, "a model's name (--model)": model}
    needed["a key (--api-key)"] = flags.api_key or ("" if preset.needs_key else "none")
    if lacking := [what for what, value in needed.items() if not value]:
        raise SetupError(f"this server needs {lacking[0]}")
    # The key is written even when empty, or an earlier provider's would be sent to this one.
    return {"OPENAI_BASE_URL": url, "OFFHAND_MODEL": model, "OPENAI_API_KEY": flags.api_key or ""}


def _telegram_values(token: str | None) -> Values:
    return {"TELEGRAM_BOT_TOKEN": token} if token else {}


def write_dotenv(path: Path, values: Values) -> None:
    """The file's other lines and comments stay."""
    bindings = parse_stream(StringIO(read_text(path) if path.exists() else ""))
    kept = "".join(
        binding.original.string for binding in bindings if (binding.key or "").upper() not in values
    )
    lines = [
        *filter(None, [kept.rstrip("\n")]),
        *(f"{name}={_quoted(value)}" for name, value in values.items()),
    ]
    try:
        with tempfile.NamedTemporaryFile(
            "w", encoding="utf-8", dir=path.resolve().parent, delete=False
        ) as draft:
            draft.write("".join(f"{line}\n" for line in lines))
        Path(draft.name).replace(path.resolve())
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}") from None


def _quoted(value: str) -> str:
    if re.fullmatch(r"[\w@%+=:,./-]*", value):
        return value
    return "'" + value.replace("\\", "\\\\").replace("'", "\\'") + "'"
