"""A pytest plugin: an HTTP and SOCKS5 proxy on loopback, which reaches only the tests' own servers."""

import select
import socket
import socketserver
import threading
from contextlib import suppress
from urllib.parse import urlsplit

import pytest


class Proxy(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, *urls):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"127.0.0.1:{self.server_address[1]}"
        self.ports = {urlsplit(url).port for url in urls}
        self.reached = set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(socketserver.BaseRequestHandler):
    def handle(self):
        client = self.request
        first = client.recv(65536)
        if first.startswith(b"\x05"):
            client.sendall(b"\x05\x00")
            port, first, reply = int.from_bytes(client.recv(512)[-2:]), b"", b"\x05\x00\x00\x01" + bytes(6)
        else:
            port, reply = urlsplit(first.split()[1]).port, b""
        if port not in self.server.ports:
            return
        self.server.reached.add(port)
        with socket.create_connection(("127.0.0.1", port)) as server, suppress(OSError):
            client.sendall(reply)
            data, source = first, client
            while True:
                if source is client:  # A request through an HTTP proxy names its server before the path.
                    server.sendall(data.replace(b" http://127.0.0.1:%d/" % port, b" /", 1))
                else:
                    client.sendall(data)
                source = select.select([client, server], [], [])[0][0]
                if not (data := source.recv(65536)):
                    return


@pytest.fixture
def proxy(bot_api, model_server, monkeypatch):
    for name in ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"):
        for spelt in (name, name.lower()):
            monkeypatch.setenv(spelt, "")  # So that what a command sets is undone too.
            monkeypatch.delenv(spelt)
    with Proxy(bot_api.url, model_server.url) as proxy:
        yield proxy
