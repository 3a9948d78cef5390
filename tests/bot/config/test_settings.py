import codecs
import os
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.app.settings import SECTIONS, check_channel_settings
from bot.config.environment import SetupError, read_environment
from bot.config.secrets import kept_secret
from bot.config.settings import load_settings
from bot.skills.catalog import Catalog
from tests.support.chat import environment_of
from tests.support.model_server import say

ENCODINGS = {
    "plain": lambda text: text.encode(),
    "bom-crlf": lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
}
saved = pytest.mark.parametrize("save", ENCODINGS.values(), ids=ENCODINGS)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("OFFHAND_PORT", "eighty"),
        ("OFFHAND_PORT", "70000"),
        ("OFFHAND_RATE_LIMIT", "-5"),
        ("OFFHAND_PRECISION", "99%"),
        ("OFFHAND_MAX_SECONDS", "NaN"),
        ("OFFHAND_ALLOWED_USERS", "12,@sam"),
        ("OFFHAND_TIMEZONE", "Berlin time"),
        ("OFFHAND_REDIS_URL", "localhost:6379"),
        ("OFFHAND_CALLBACK_SECRET", "hunter2"),
        ("OFFHAND_API_KEY", "two words"),
        ("OFFHAND_ROLES", "{staff: sam}"),
        ("OFFHAND_LOG_LEVEL", "loud"),
        ("OPENAI_BASE_URL", "http://[oops"),
        ("TELEGRAM_BOT_TOKEN", "sekrit"),
        ("OFFHAND_CURRENCY_URL", "rates dot example"),
        ("OFFHAND_BUILTIN_SKILLS", "calc,wether"),
        ("OFFHAND_SKILLS", "no/such/folder"),
    ],
)
def test_a_wrong_setting_is_one_line_that_names_it(name, value):
    with pytest.raises(SetupError) as caught:
        Catalog(settings := load_settings({"OFFHAND_BUILTIN_SKILLS": "currency", name: value}))
        check_channel_settings(settings)
    message = str(caught.value)
    assert message.startswith(f"{name}: ") and "\n" not in message
    assert value not in message or name == "OFFHAND_SKILLS"


def test_settings_that_disagree_are_named():
    with pytest.raises(SetupError, match=r"^OPENAI_API_KEY: must be set"):
        load_settings(environment_of(model="main"))
    with pytest.raises(SetupError, match=r"^OFFHAND_ADMIN_TOKEN: must differ"):
        load_settings(environment_of(api_key="same", admin_token="same"))


def test_a_wrong_setting_stops_the_command(tmp_path, web_apis):
    (tmp_path / ".env").write_text("OFFHAND_PORT=eighty\n")
    command = [sys.executable, "-c", "from bot.cli.main import main; main()", "serve"]
    environment = os.environ | environment_of(data_dir=tmp_path)
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 2
    assert done.stderr.startswith("offhand: OFFHAND_PORT: ") and done.stderr.count("\n") == 1


def test_a_misspelt_setting_is_pointed_out(caplog):
    others = {
        "OPENAI_ORG_ID": "x",
        "OPENAI_API_TYPE": "x",
        "OFFHAND_WEATHER_URL": "x",
        "PORT": "1",
        "OFFHAND_": "1",
    }
    environment = environment_of(builtin_skills="currency", modle="main", curency_url="x") | others
    Catalog(load_settings(environment)).warn_of_misspelt(environment, SECTIONS)
    assert caplog.messages == [
        "OFFHAND_CURENCY_URL is not a setting; did you mean OFFHAND_CURRENCY_URL?",
        "OFFHAND_MODLE is not a setting; did you mean OFFHAND_MODEL?",
    ]


@saved
def test_dotenv_reads_as_people_save_it(tmp_path, monkeypatch, save):
    monkeypatch.setattr(os, "environ", {"OFFHAND_HOST": "::1"})
    text = """OFFHAND_PORT = 8123  # not the usual one

        export OFFHAND_API_KEY='a$b#${c}'
        offhand_allowed_users="1, 2,"
        OFFHAND_MODEL= # none yet
        OFFHAND_HOST=0.0.0.0
        OFFHAND_PERSONA="C:\\new\\Zoë.txt\""""
    (path := tmp_path / ".env").write_bytes(save(text))
    settings = load_settings(read_environment(path))
    assert (settings.port, settings.api_key, settings.allowed_users) == (8123, "a$b#${c}", (1, 2))
    assert (settings.model, settings.host, str(settings.persona)) == (None, "::1", "C:\\new\\Zoë.txt")


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("$HOME/bot", "/home/ann/bot"),
        ('"${HOME}/bot"', "/home/ann/bot"),
        ("${EARLIER}", "one"),
        ("${UNSET:-two}", "two"),
        ("${UNSET}", None),
        ("'$HOME'", "$HOME"),
        ("pa$word$", "pa$word$"),
    ],
)
def test_dotenv_expands_variables(tmp_path, monkeypatch, written, read):
    monkeypatch.setattr(os, "environ", {"HOME": "/home/ann"})
    (path := tmp_path / ".env").write_text(f"EARLIER=one\nVALUE={written}\n")
    assert read_environment(path).get("VALUE") == read


def test_a_cluster_may_be_named_by_several_nodes():
    url = "redis://ann:a,b@one:6379,two:6380/0"
    assert load_settings({"OFFHAND_REDIS_URL": url}).redis_url == url


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"OFFHAND_PORT: 8123", "not NAME=value"),
        (b"OFFHAND_PORT", "not NAME=value"),
        (b'OFFHAND_MODEL="main', "not NAME=value"),
        ("OFFHAND_MODEL=“main”".encode(), "curly quotes"),
        (b"OFFHAND_MODEL=main\0", "NUL"),
    ],
)
def test_a_mistake_in_dotenv_names_its_line(tmp_path, line, cause):
    (path := tmp_path / ".env").write_bytes(b"A=1\n\n" + line + b"\nB=2\n")
    with pytest.raises(SetupError, match=rf"\.env:3: .*{cause}"):
        read_environment(path)


@saved
async def test_the_persona_reaches_the_model_as_written(make_chat, model_server, tmp_path, save):
    persona = "You are Zoë.\nNever say {{ 1 + 1 }} or <b>."
    (path := tmp_path / "persona.txt").write_bytes(save(persona + "\n"))
    chat = await make_chat(model_server=model_server, persona=path, builtin_skills="none", encoder=None)
    model_server.script(say("Zoë."))
    await chat.say("who are you?")
    assert persona in model_server.requests[0]["messages"][0]["content"]


async def test_a_missing_persona_stops_the_start(make_chat, tmp_path):
    with pytest.raises(SetupError, match=r"^OFFHAND_PERSONA: .*gone\.txt: No such file"):
        await make_chat(persona=tmp_path / "gone.txt", builtin_skills="none", encoder=None)


def test_a_made_secret_is_one_private_and_never_logged(tmp_path, caplog):
    caplog.set_level("INFO")
    with ThreadPoolExecutor(8) as pool:
        (secret,) = set(pool.map(lambda _: kept_secret(tmp_path / "data", "api_key"), range(8)))
    (path,) = (tmp_path / "data").iterdir()
    assert len(secret) >= 32 and stat.S_IMODE(path.stat().st_mode) == 0o600
    assert str(path) in caplog.text and secret not in caplog.text
    path.write_text("\n")
    with pytest.raises(SetupError, match="is empty"):
        kept_secret(tmp_path / "data", "api_key")
