import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class Site(ThreadingHTTPServer):
    """Pages on loopback. A body may be an iterable of pieces, which is sent as it comes."""

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.host}"
        self.pages = {}
        self.requests = []
        self.connections = 0
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def serve(self, body=b"", *, path="/", status=200, kind="text/html", **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        self.pages[path] = (status, {"Content-Type": kind, **headers}, body)

    def verify_request(self, *_):
        self.connections += 1
        return True


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        status, headers, body = self.server.pages.get(self.path.partition("?")[0], (404, {}, b""))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(OSError):
            for piece in [body] if isinstance(body, bytes | str) else body:
                self.wfile.write(piece.encode() if isinstance(piece, str) else piece)

    def log_message(self, *_):
        pass


@pytest.fixture
def make_site():
    sites = []
    yield lambda **more: sites.append(Site(**more)) or sites[-1]
    for site in sites:
        site.shutdown()
        site.server_close()


@pytest.fixture
def site(make_site):
    return make_site()


@pytest.fixture(autouse=True)
def lookups(monkeypatch):
    """Stands in for DNS, so that no test asks the network: names under .test are this machine."""
    asked = []

    def getaddrinfo(host, port, *_, **__):
        asked.append(host)
        if not str(host).endswith(".test"):
            raise socket.gaierror(socket.EAI_NONAME, "unknown")
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", ("127.0.0.1", port))]

    monkeypatch.setattr(socket, "getaddrinfo", getaddrinfo)
    return asked
