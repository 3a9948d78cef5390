"""The proxy variables, as `init` and `doctor` take them."""

from pathlib import Path

import pytest

from tests.support.model_server import call


@pytest.fixture
def init(offhand, bot_api, model_server):
    def run(dotenv):
        Path(".env").write_text(f"OFFHAND_TELEGRAM_API_URL={bot_api.url}\n{dotenv}\n")
        model_server.script(call("look_up", word="w1"))
        model = ("--provider", "other", "--base-url", model_server.url, "--model", "m")
        return offhand("init", *model, "--telegram-token", bot_api.environment["TELEGRAM_BOT_TOKEN"])

    return run


@pytest.mark.parametrize(
    ("line", "used"),
    [
        ("HTTP_PROXY=http://ann:secret@{}", True),
        ("http_proxy={}", True),
        ("ALL_PROXY=socks5://{}", True),
        ("ALL_PROXY=socks://{}/", True),
        ("ALL_PROXY=socks5h://{}\nNO_PROXY=localhost,127.0.0.1", False),
    ],
)
def test_the_model_and_telegram_are_tried_through_the_proxy(init, proxy, line, used):
    assert init(line.format(proxy.address)).exit_code == 0
    assert proxy.reached == (proxy.ports if used else set())


@pytest.mark.parametrize("scheme", ["http", "socks5"])
def test_a_proxy_that_hangs_up_is_a_fault_of_both(init, proxy, scheme):
    proxy.ports = set()
    result = init(f"ALL_PROXY={scheme}://{proxy.address}")
    assert (result.exit_code, result.stdout.count("FAULT"), result.stdout.count("_PROXY")) == (2, 2, 2)


@pytest.mark.parametrize("value", ["socks4://ann:secret@127.0.0.1:1", "http://127.0.0.1:secret"])
def test_a_proxy_that_cannot_be_used_is_named_without_its_password(init, proxy, value):
    result = init(f"HTTPS_PROXY={value}")
    assert (result.exit_code, "HTTPS_PROXY: must be like" in result.output) == (2, True)
    assert "secret" not in result.output
