"""Starting the contenders, each with a clean environment."""

import asyncio
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import aiohttp
from platformdirs import user_cache_path

from tests.support.server import free_port

NANOBOT = "nanobot-ai[api]==0.3.5"
NANOBOT_HOME = user_cache_path("offhand") / "benchmarks" / "nanobot"
KEY = "benchmark-key-of-some-length"
_INHERITED = ("PATH", "HOME", "XDG_CACHE_HOME", "OFFHAND_LANGUAGES")


@dataclass(frozen=True)
class Running:
    url: str
    pid: int
    start_seconds: float

    def megabytes(self) -> float:
        return int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{self.pid}/status").read_text())[0]) / 1024


def cpu_seconds(pid: int | str) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def install_nanobot() -> None:
    if not (NANOBOT_HOME / "bin" / "nanobot").exists():
        subprocess.run([sys.executable, "-m", "venv", NANOBOT_HOME], check=True)
        subprocess.run([NANOBOT_HOME / "bin" / "pip", "install", "--quiet", NANOBOT], check=True)


@asynccontextmanager
async def started(
    command: list, port: int, ready: str, folder: Path, environment: dict
) -> AsyncIterator[Running]:
    inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    url, began, log = f"http://127.0.0.1:{port}", time.perf_counter(), folder / f"{port}.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            command, cwd=folder, env=inherited | environment, stdout=output, stderr=output
        )
    try:
        # A first start fits the router.
        async with aiohttp.ClientSession() as session, asyncio.timeout(900):
            while not await _answers(session, url + ready):
                if process.poll() is not None:
                    raise SystemExit(log.read_text())
                await asyncio.sleep(0.05)
        yield Running(url, process.pid, time.perf_counter() - began)
    finally:
        process.kill()
        process.wait()


async def _answers(session: aiohttp.ClientSession, url: str) -> bool:
    with suppress(aiohttp.ClientError):
        async with session.get(url) as response:
            return response.ok and "fitting" not in await response.text()
    return False


def stand_ins(folder: Path) -> AbstractAsyncContextManager[Running]:
    port = free_port()
    return started(
        [sys.executable, Path(__file__).with_name("stand_ins.py"), str(port)], port, "/docs", folder, {}
    )


def nanobot(folder: Path, model_url: str) -> AbstractAsyncContextManager[Running]:
    port, config = free_port(), folder / "nanobot.json"
    agent = {"provider": "custom", "model": "main", "workspace": str(folder / "workspace")}
    provider = {"apiKey": "none", "apiBase": f"{model_url}/v1"}
    config.write_text(json.dumps({"agents": {"defaults": agent}, "providers": {"custom": provider}}))
    command = [
        NANOBOT_HOME / "bin" / "nanobot",
        "serve",
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "--config",
        config,
    ]
    return started(command, port, "/health", folder, {"HOME": str(folder / "home")})


def offhand(folder: Path, model_url: str, more: dict[str, str]) -> AbstractAsyncContextManager[Running]:
    """The shipped settings, but for a rate limit and caps that are counted and never reached."""
    port = free_port()
    settings = {
        "PORT": port,
        "DATA_DIR": folder / "data",
        "API_KEY": KEY,
        "MODEL": "main",
        "REFLECTOR_MODEL": "reflector",
        "RATE_LIMIT": 1_000_000,
        "DAILY_TOKENS": 10**12,
        **dict.fromkeys(("WEATHER_URL", "WEATHER_GEOCODING_URL", "CURRENCY_URL"), model_url),
    }
    environment = {f"OFFHAND_{name}": str(value) for name, value in settings.items()}
    environment |= {"OPENAI_BASE_URL": f"{model_url}/v1", **more}
    return started([Path(sys.executable).with_name("offhand"), "serve"], port, "/readyz", folder, environment)
