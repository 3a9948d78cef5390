"""The commands, and their flags."""

import os
from pathlib import Path
from typing import Annotated

import typer

from bot.app.garbage_collector import collect_seldom
from bot.cli.ingest import ingest
from bot.cli.runner import run, run_unset

PIPE = Path("-")
INTENTS = "An intents file, a CSV of text,intent, Rasa's nlu.yml or a folder, in place of the bot's intents."

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"offhand {version('offhand')}")
        raise typer.Exit


@app.callback()
def offhand(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """A self-hosted assistant. Settings come from the environment or .env."""


@app.command()
def chat(
    name: Annotated[str | None, typer.Option(help="Whose memory to use. Default: your login.")] = None,
) -> None:
    """Chat in the terminal, or answer piped lines."""
    from bot.cli.chat import chat

    run(lambda settings: chat(settings, name))


@app.command()
def serve() -> None:
    """Serve HTTP and Telegram, and run the jobs."""
    from bot.app.server import serve

    run(serve, service=True)


@app.command()
def worker() -> None:
    """Run the jobs, Telegram's too, and serve no HTTP."""
    from bot.app.worker import work

    run(work, service=True)


@app.command()
def export(
    file: Annotated[Path, typer.Argument(help="Gzipped if it ends in .gz. Default: standard output.")] = PIPE,
) -> None:
    """Write out all that is stored, as a backup or for another back end. The bot may keep running."""
    from bot.cli.transfer import export

    run(lambda settings: export(settings, file))


@app.command("import")
def restore(file: Annotated[Path, typer.Argument(help="An export, or - for standard input.")]) -> None:
    """Fill an empty store from an export."""
    from bot.cli.transfer import restore

    run(lambda settings: restore(settings, file))


@app.command()
def route(
    text: Annotated[str | None, typer.Argument(help="With none, read one message a line.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a message.")] = False,
    intents: Annotated[Path | None, typer.Option(help=INTENTS)] = None,
    precision: Annotated[
        float | None, typer.Option(help="The share of direct answers that must be right.")
    ] = None,
    now: Annotated[str | None, typer.Option(help="The time to assume, in ISO form.")] = None,
    tz: Annotated[str | None, typer.Option(help="The time zone to assume, such as Europe/Berlin.")] = None,
) -> None:
    """Explain how a message would be routed. Nothing is run."""
    from bot.cli.route import Options, explain

    run(lambda settings: explain(settings, text, Options(as_json, intents, precision, now, tz)))


app.command()(ingest)


@app.command()
def init(
    provider: Annotated[
        str | None,
        typer.Option(help="openai, deepseek, openrouter, gemini, ollama, llama.cpp, other or none."),
    ] = None,
    base_url: Annotated[str | None, typer.Option(help="The server's address, if not the usual one.")] = None,
    model: Annotated[str | None, typer.Option(help="The model's name.")] = None,
    api_key: Annotated[str | None, typer.Option(help="The server's key.")] = None,
    telegram_token: Annotated[str | None, typer.Option(help="The bot's token from @BotFather.")] = None,
    check: Annotated[bool, typer.Option(help="Try each before writing it.")] = True,
) -> None:
    """Set up the model and Telegram in .env. With none of the answers as flags, it asks."""
    from bot.cli.init import Flags, init

    run_unset(lambda: init(Flags(provider, base_url, model, api_key, telegram_token, check)))


@app.command()
def doctor() -> None:
    """Try every part of the set-up, and say how to mend each fault."""
    from bot.cli.doctor import doctor

    run_unset(doctor)


@app.command("eval")
def evaluate(
    paths: Annotated[
        list[Path] | None, typer.Argument(help="YAML cases, or CSV routes. Default: the shipped cases.")
    ] = None,
    threshold: Annotated[
        float | None, typer.Option(help="The least completion (0.8), or precision (OFFHAND_PRECISION).")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    intents: Annotated[Path | None, typer.Option(help=INTENTS)] = None,
) -> None:
    """Measure your bot with your model. It exits with 1 under the threshold."""
    from bot.evaluation.command import evaluate

    run(lambda settings: evaluate(settings, paths or [], threshold, as_json, intents))


def main() -> None:
    # A turn's matrices are small. More threads only spin, which can cost as much as the rest of the turn.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    collect_seldom(starting=True)
    app()
