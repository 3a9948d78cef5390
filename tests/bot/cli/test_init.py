import signal
import stat

import pytest
import typer

from bot.cli.init import PRESETS
from bot.config.environment import read_environment
from tests.support.bot_api import TOKEN
from tests.support.model_server import call, fail

LOOKED_UP = call("look_up", word="w1")


def written(tmp_path):
    names = ("OPENAI_BASE_URL", "OFFHAND_MODEL", "OPENAI_API_KEY", "TELEGRAM_BOT_TOKEN", "OFFHAND_PORT")
    return [read_environment(tmp_path / ".env").get(name) for name in names]


def test_it_asks_tries_each_answer_and_writes_a_private_file(offhand, model_server, bot_api, tmp_path):
    model_server.script(fail(401, "bad key"), LOOKED_UP)
    model = ["other", model_server.url, "small"]
    typed = ["claude", *model, "wrong", "y", *model, "it's#right$", "not a token", TOKEN]
    result = offhand("init", typed="\n".join(typed) + "\n", telegram_api_url=bot_api.url)
    assert result.exit_code == 0
    for said in (
        "there is no provider claude",
        "Check OPENAI_API_KEY.",
        "it calls tools",
        "as BotFather gives it",
        "Telegram: @",
    ):
        assert said in result.output
    assert written(tmp_path) == [model_server.url, "small", "it's#right$", TOKEN, None]
    assert stat.S_IMODE((tmp_path / ".env").stat().st_mode) == 0o600


def test_flags_replace_only_their_own_lines_and_no_old_key_goes_to_a_new_server(
    offhand, model_server, tmp_path
):
    (tmp_path / ".env").write_bytes(b"\xef\xbb\xbf# mine\r\nexport OPENAI_API_KEY='old'\r\nOFFHAND_PORT=9000")
    model_server.script(LOOKED_UP)
    assert offhand("init", "--provider", "llama.cpp", "--base-url", model_server.url).exit_code == 0
    assert written(tmp_path) == [model_server.url, "local", None, None, "9000"]
    assert (tmp_path / ".env").read_text().startswith("# mine\n")
    assert "old" not in model_server.headers[0].get("authorization", "")


def test_nothing_is_written_when_a_flag_fails_its_trial(offhand, bot_api, tmp_path):
    result = offhand("init", "--telegram-token", "1:wrong", telegram_api_url=bot_api.url)
    assert (result.exit_code, "the token was refused" in result.output) == (2, True)
    assert not (tmp_path / ".env").exists()


@pytest.mark.parametrize("provider", sorted(PRESETS.keys() - {"other"}))
def test_a_preset_gives_its_address(offhand, tmp_path, provider):
    assert (
        offhand("init", "--provider", provider, "--model", "m", "--api-key", "k", "--no-check").exit_code == 0
    )
    assert written(tmp_path)[:3] == [PRESETS[provider].url, "m", "k"]


@pytest.mark.parametrize(
    ("provider", "flag"), [("openai", "--api-key"), ("ollama", "--model"), ("other", "--base-url")]
)
def test_a_missing_flag_is_named(offhand, provider, flag):
    result = offhand("init", "--provider", provider, "--no-check")
    assert (result.exit_code, flag in result.output) == (2, True)


def test_a_key_is_never_sent_to_a_guessed_server(offhand):
    result = offhand("init", "--api-key", "k", "--no-check")
    assert (result.exit_code, "--provider" in result.output) == (2, True)


def test_the_first_ctrl_c_at_a_prompt_ends_it(offhand, monkeypatch, tmp_path):
    def interrupted(*_, default, **__):
        signal.raise_signal(signal.SIGINT)
        return default

    monkeypatch.setattr(typer, "prompt", interrupted)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)  # A background run ignores it.
    try:
        result = offhand("init")
    finally:
        signal.signal(signal.SIGINT, usual)
    assert (result.exit_code, (tmp_path / ".env").exists()) == (130, False)
