"""A pytest plugin: the `offhand` command in this process, in an empty folder with a clean environment."""

import logging
import os

import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from tests.support.chat import environment_of


@pytest.fixture
def offhand(tmp_path, monkeypatch, web_apis):
    for name in [name for name in os.environ if name.startswith(("OFFHAND_", "OPENAI_", "TELEGRAM_"))]:
        if name not in web_apis.environment:
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    # The command sets up logging for the whole process.
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging.root, "level", logging.root.level)

    def run(*arguments, typed=None, **settings):
        environment = environment_of(**{"data_dir": tmp_path / "data"} | settings)
        return CliRunner().invoke(app, list(map(str, arguments)), typed, environment, catch_exceptions=False)

    return run
