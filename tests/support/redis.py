"""Real redis-server processes on loopback. Each test process starts its own, so xdist is safe."""

import asyncio
import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager, suppress

import pytest


def free_ports(count):
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [held.getsockname()[1] for held in sockets]


def wait_until(condition, what, timeout=30):
    deadline = time.monotonic() + timeout
    while not condition():
        if time.monotonic() > deadline:
            pytest.fail(f"Timed out waiting for {what}")
        time.sleep(0.02)


class RedisServer:
    """Keeps its port and folder across `kill` and `start`."""

    def __init__(self, folder, *options, cluster=False):
        import redis
        from redis.backoff import NoBackoff
        from redis.retry import Retry

        if not shutil.which("redis-server"):
            if os.environ.get("OFFHAND_TEST_REQUIRE_REDIS") == "1":
                pytest.fail("redis-server is not installed, and OFFHAND_TEST_REQUIRE_REDIS=1")
            pytest.skip("redis-server is not installed")
        self.folder = folder
        self.port, self.bus_port = free_ports(2)
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.Redis(host="127.0.0.1", port=self.port, retry=Retry(NoBackoff(), 0))
        self.options = ["--appendonly", "yes", "--appendfsync", "always", "--save", "", *options]
        if cluster:
            self.options += ["--cluster-enabled", "yes", "--cluster-port", str(self.bus_port)]
            self.options += ["--cluster-announce-ip", "127.0.0.1"]

    def start(self):
        self.folder.mkdir(exist_ok=True)
        place = ["--bind", "127.0.0.1", "--port", str(self.port), "--dir", str(self.folder)]
        self.process = subprocess.Popen(["redis-server", *place, "--logfile", "log", *self.options])
        wait_until(self._answers, "redis-server to start")

    def _answers(self):
        import redis

        assert self.process.poll() is None, f"redis-server stopped: see {self.folder / 'log'}"
        try:
            return self.client.ping()
        except redis.AuthenticationError:
            return True
        except redis.ConnectionError:
            return False

    def kill(self):
        self.client.close()
        self.process.kill()
        self.process.wait()

    def cluster_is_up(self):
        return self.client.cluster("INFO")["cluster_state"] == "ok"


@contextmanager
def running_redis(folder, *options, cluster=False):
    server = RedisServer(folder, *options, cluster=cluster)
    try:
        server.start()
        yield server
    finally:
        server.kill()


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    with running_redis(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="session")
def cluster_server(tmp_path_factory):
    with running_redis(tmp_path_factory.mktemp("cluster"), cluster=True) as server:
        server.client.execute_command("CLUSTER ADDSLOTSRANGE", 0, 16383)
        wait_until(server.cluster_is_up, "the cluster to form")
        yield server


@pytest.fixture
def redis_url(redis_server):
    redis_server.client.flushall()
    return redis_server.url


@pytest.fixture
def cluster_url(cluster_server):
    cluster_server.client.flushall()
    return cluster_server.url


class LossyProxy:
    """Stands before a loopback server. It can let a request through and cut the line before its reply."""

    def __init__(self, port):
        self.target = port
        self.lost = 0
        self._marker = None
        self._writers = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        self.url = f"redis://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._writers:
            writer.close()

    def lose_reply_with(self, marker):
        """Lose the next reply that holds these bytes."""
        self._marker = marker

    async def _serve(self, client_reader, client_writer):
        server_reader, server_writer = await asyncio.open_connection("127.0.0.1", self.target)
        self._writers |= {client_writer, server_writer}
        await asyncio.gather(
            self._pipe(client_reader, server_writer, replies=False),
            self._pipe(server_reader, client_writer, replies=True),
        )

    async def _pipe(self, reader, writer, replies):
        with closing(writer), suppress(ConnectionError):
            while data := await reader.read(65536):
                if replies and self._marker and self._marker in data:
                    self._marker = None
                    self.lost += 1
                    return
                writer.write(data)
