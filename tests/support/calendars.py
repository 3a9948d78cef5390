"""A pytest plugin: a real Radicale on loopback, which also serves a test's feeds and redirects."""

import threading
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer

import httpx2
import pytest

PASSWORD = "c0rrect hörse-9"


class CalendarServer(ThreadingMixIn, WSGIServer):
    daemon_threads = True

    def __init__(self, folder):
        import radicale.config

        super().__init__(("127.0.0.1", 0), _Quiet)
        folder.mkdir()
        (folder / "users").write_text(f"ann:{PASSWORD}\n", "utf-8")
        auth = {
            "type": "htpasswd",
            "htpasswd_filename": str(folder / "users"),
            "htpasswd_encryption": "plain",
        }
        storage = {"filesystem_folder": str(folder / "collections")}
        config = radicale.config.load()
        config.update({"auth": auth | {"delay": "0"}, "storage": storage}, "test")
        self._radicale = radicale.Application(config)
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.host}"
        self.pages = {}  # A path's status, headers and body, which take Radicale's place.
        self.requests = []
        self.set_app(self._answer)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def _answer(self, environ, respond):
        self.requests.append(environ)
        if environ["PATH_INFO"] not in self.pages:
            return self._radicale(environ, respond)
        status, headers, body = self.pages[environ["PATH_INFO"]]
        respond(f"{status} Set", list(headers.items()))
        return [body.encode() if isinstance(body, str) else body]

    def send(self, method, path, text=None):
        """As Ann's phone would."""
        answer = httpx2.request(
            method, self.url + path, content=text, auth=("ann", PASSWORD), trust_env=False
        )
        return answer.raise_for_status().text

    def make_calendar(self, name):
        prop = f'<set xmlns="DAV:"><prop><displayname>{name}</displayname></prop></set>'
        body = f'<mkcalendar xmlns="urn:ietf:params:xml:ns:caldav">{prop}</mkcalendar>'
        self.send("MKCALENDAR", f"/ann/{name.lower()}/", body)


class _Quiet(WSGIRequestHandler):
    def log_message(self, *_):
        pass


def ics(*events, head=""):
    """Each event is its lines, divided by " | "."""
    blocks = [f"BEGIN:VEVENT | {event} | END:VEVENT" for event in events]
    text = " | ".join(filter(None, ["BEGIN:VCALENDAR | VERSION:2.0 | PRODID:test", head, *blocks]))
    return text.replace(" | ", "\r\n") + "\r\nEND:VCALENDAR\r\n"


@pytest.fixture
def make_calendar_server(tmp_path):
    servers = []
    yield lambda: servers.append(CalendarServer(tmp_path / f"radicale{len(servers)}")) or servers[-1]
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def radicale(make_calendar_server):
    return make_calendar_server()
