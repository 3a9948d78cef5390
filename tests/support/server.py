"""A pytest plugin: the real `offhand serve` process, which knows of no server but the tests' own."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx2
import pytest

from tests.support.chat import TOKENS, environment_of

START_SECONDS = 240  # A first start fits the router, perhaps on a busy machine.
# Enough to find the user's cache of models, and no key, proxy or setting of the developer's.
_INHERITED = ("PATH", "HOME", "LANG", "TMPDIR", "XDG_CACHE_HOME", "HF_HOME", "OFFHAND_LANGUAGES")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    def __init__(self, folder, environment, command="serve"):
        folder.mkdir(parents=True, exist_ok=True)
        inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        own = environment_of(port=free_port(), api_key=TOKENS.api, admin_token=TOKENS.admin, HF_HUB_OFFLINE=1)
        self.environment = inherited | own | environment
        self.url = f"http://127.0.0.1:{self.environment['OFFHAND_PORT']}"
        self.process = None
        self._folder, self._command = folder, command
        self.api, self.admin = (
            httpx2.AsyncClient(
                base_url=self.url, headers={"Authorization": f"Bearer {token}"}, timeout=60, trust_env=False
            )
            for token in (TOKENS.api, TOKENS.admin)
        )

    @property
    def log(self):
        """All that its processes have printed."""
        return (self._folder / "log").read_text()

    def launch(self):
        command = [Path(sys.executable).with_name("offhand"), self._command]
        with (self._folder / "log").open("a") as log:
            self._logged = len(self.log)
            self.process = subprocess.Popen(
                command,
                cwd=self._folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def start(self):
        """Returns once it is ready and its router is fitted."""
        self.launch()
        deadline = time.monotonic() + START_SECONDS
        while True:
            assert self.process.poll() is None, self.log
            assert time.monotonic() < deadline, self.log
            with suppress(httpx2.TransportError):
                if (await self.api.get("/readyz")).json().get("router") == "fitted" and self._joined():
                    return self
            await asyncio.sleep(0.1)

    def _joined(self):
        """Telegram joins after HTTP serves."""
        said = ("Serving Telegram as", "Telegram: ")
        has_bot = "TELEGRAM_BOT_TOKEN" in self.environment
        return not has_bot or any(words in self.log[self._logged :] for words in said)

    def kill(self):
        """kill -9."""
        self.process.kill()
        self.process.wait()

    async def stop(self):
        """SIGTERM. Gives the exit status."""
        self.process.send_signal(signal.SIGTERM)
        return await asyncio.to_thread(self.process.wait, 60)

    async def restart(self):
        """kill -9, and a new start on the same port and data."""
        self.kill()
        await self.start()

    async def close(self):
        if self.process:
            self.kill()
        await self.api.aclose()
        await self.admin.aclose()


@pytest.fixture
async def make_server(tmp_path, encoder, web_apis):
    """`await make_server(model_server=, bot_api=, redis_url=, ...)`, with settings as for `make_chat`.

    A test's servers share one data folder, unless `data_dir` says otherwise. The `encoder` fixture sees
    to it that the model is in the cache.
    """
    servers = []

    async def make(*, model_server=None, bot_api=None, start=True, command="serve", **settings):
        usual = {"data_dir": tmp_path / "data", "rate_limit": 0} | (bot_api.environment if bot_api else {})
        if model_server:
            usual |= {"OPENAI_BASE_URL": model_server.url, "model": "main"}
        environment = web_apis.environment | environment_of(**usual | settings)
        servers.append(server := Server(tmp_path / f"server{len(servers)}", environment, command))
        return await server.start() if start else server

    yield make
    for server in servers:
        await server.close()
