"""A Bot API server on loopback that keeps Telegram's rules, in threads of its own.

ann = bot_api.person(101, "Ann")
assert "4" in (await ann.ask("2+2"))["text"]
"""

import email
import json
import threading
import time
import urllib.request
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

import pytest

from tests.support.bot_api_methods import BOT, Methods, Room
from tests.support.bot_api_people import Seat, buttons
from tests.support.bot_api_rules import Refused, covered, flooded

__all__ = ["BOT", "TOKEN", "BotApi", "buttons", "covered", "form"]

TOKEN = f"{BOT['id']}:made-up-token-for-tests"
_STRINGS = {"text", "secret_token", "file_id", "callback_query_id"}  # Even when they look like numbers.


@dataclass
class Call:
    method: str
    params: dict
    at: float
    status: int | None = None  # None until it is answered.


@dataclass
class Fault:
    method: str
    status: int | None
    description: str
    chat: int | None
    times: int
    retry_after: int | None
    hold: threading.Event | None


class BotApi(Methods):
    def __init__(self):
        super().__init__()
        self.calls = []
        self.posted = []  # (update id, status) of each try at the webhook.
        self.stubs = {}  # By method: a status and a body, as from a server that does not have it.
        self._faults = []
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.api = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.environment = {"TELEGRAM_BOT_TOKEN": TOKEN, "OFFHAND_TELEGRAM_API_URL": self.url}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        threading.Thread(target=self._post_updates, daemon=True).start()
        return self

    def __exit__(self, *_):
        with self.changed:
            self.closing = True
            self.changed.notify_all()
        self._server.shutdown()
        self._server.server_close()

    def person(self, id, name="Ann", language="en"):
        """Someone in their private chat with the bot."""
        room = self.rooms.setdefault(id, Room({"id": id, "type": "private", "first_name": name}))
        return Seat(self, {"id": id, "is_bot": False, "first_name": name, "language_code": language}, room)

    def group(self, id, forum=False):
        chat = {"id": id, "type": "supergroup" if id < -(10**12) else "group", "title": "Family"}
        return self.rooms.setdefault(id, Room(chat | ({"is_forum": True} if forum else {})))

    def migrate(self, seat, id, announce=True):
        """Turns the seat's group into a supergroup, and gives that."""
        old, new = seat.room, self.group(id)
        old.moved_to = id
        if announce:
            seat.say(migrate_to_chat_id=id)
            seat.inside(new).say(migrate_from_chat_id=old.chat["id"])
        return new

    def repeat(self, update):
        with self.changed:
            self.pending.append(update)
            self.changed.notify_all()

    def fail(self, method, status=None, description="", *, chat=None, times=1, retry_after=None, hold=None):
        """Spoil the next calls of a method, or of "file" for downloads.

        502 is a proxy's page. `retry_after` gives 429, and bars the chat for that long. `hold` is an event
        that the call waits for. With none of these the call takes effect and its answer is lost.
        """
        self._faults.append(Fault(method, status, description, chat, times, retry_after, hold))

    def mend(self):
        self._faults.clear()

    def called(self, method, status=200):
        return [call for call in self.calls if (call.method, call.status) == (method, status)]

    @property
    def refused(self):
        return [(call.method, call.status) for call in self.calls if call.status not in (200, None)]

    def answer(self, path, params):
        """A status and a body, or None to cut the line."""
        download = path.startswith("/file/")
        token, _, method = path.removeprefix("/file").removeprefix("/bot").partition("/")
        self.calls.append(call := Call("file" if download else method, params, time.monotonic()))
        if stub := self.stubs.get(method):
            call.status = stub[0]
            return stub
        fault = self._fault_for(call)
        while fault and fault.hold and not (fault.hold.wait(0.02) or self.closing):
            pass
        try:
            with self.changed:
                if token != TOKEN:
                    raise Refused(401, "Unauthorized")
                self._spoil(call, fault)
                body = self._download(method) if download else self._run(method, params)
            call.status = 200
        except Refused as refusal:
            call.status, body = refusal.status, json.dumps(refusal.body).encode()
        if fault and not (fault.status or fault.retry_after or fault.hold):
            return None
        return call.status, b"<html>Bad Gateway for %s</html>" % path.encode() if call.status == 502 else body

    def _run(self, method, params):
        if not (method in vars(Methods) and method.lower() != method):
            raise Refused(404, "Not Found")
        return json.dumps({"ok": True, "result": getattr(self, method)(params)}).encode()

    def _download(self, path):
        if (data := self.files.get(path.removeprefix("files/"))) is None:
            raise Refused(404, "Not Found")
        return data

    def _fault_for(self, call):
        with self.changed:
            for fault in self._faults:
                if (
                    fault.times
                    and fault.method == call.method
                    and fault.chat in (None, call.params.get("chat_id"))
                ):
                    fault.times -= 1
                    return fault
        return None

    def _spoil(self, call, fault):
        if fault and fault.retry_after:
            self.floods.banned_until[call.params.get("chat_id")] = time.monotonic() + fault.retry_after
            raise flooded(fault.retry_after)
        if fault and fault.status:
            raise Refused(fault.status, fault.description or "Internal Server Error")

    def _post_updates(self):
        """An update is posted again until it gets a 2xx."""
        opener, pause = urllib.request.build_opener(urllib.request.ProxyHandler({})), 0
        while True:
            with self.changed:
                self.changed.wait_for(lambda: self.closing or (self.webhook and self.pending))
                if self.closing:
                    return
                hook, update = self.webhook, self.pending[0]
            headers = {"Content-Type": "application/json"}
            if "secret_token" in hook:
                headers["X-Telegram-Bot-Api-Secret-Token"] = hook["secret_token"]
            request = urllib.request.Request(hook["url"], json.dumps(update).encode(), headers)
            try:
                with opener.open(request, timeout=60) as response:
                    status, pause = response.status, 0
                with self.changed, suppress(ValueError):
                    self.pending.remove(update)
            except OSError as error:
                time.sleep(pause)
                status, pause = getattr(error, "code", None), min(2 * pause + 0.05, 1)
            self.posted.append((update["update_id"], status))


def form(headers, body):
    """A request's fields. An uploaded file is its name and its bytes."""
    if headers.get_content_type() == "application/json":
        return json.loads(body)
    files = {}
    if headers.get_content_type() == "multipart/form-data":
        whole = email.message_from_bytes(f"Content-Type: {headers['Content-Type']}\r\n\r\n".encode() + body)
        parts = {part.get_param("name", header="content-disposition"): part for part in whole.get_payload()}
        files = {
            n: (p.get_filename(), p.get_payload(decode=True)) for n, p in parts.items() if p.get_filename()
        }
        fields = [(n, p.get_payload(decode=True).decode()) for n, p in parts.items() if n not in files]
    else:
        fields = parse_qsl(body.decode())
    return files | {name: text if name in _STRINGS else _value(text) for name, text in fields}


def _value(text):
    try:
        return json.loads(text)
    except ValueError:
        return text


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_POST(self):
        params = form(self.headers, self._body())
        if (answer := self.server.api.answer(self.path, params)) is None:
            self.close_connection = True
            return
        self.send_response(answer[0])
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(answer[1])))
        self.end_headers()
        self.wfile.write(answer[1])

    do_GET = do_POST

    def _body(self):
        if self.headers.get("Transfer-Encoding") != "chunked":
            return self.rfile.read(int(self.headers.get("Content-Length", 0)))
        body = b""
        while size := int(self.rfile.readline(), 16):
            body += self.rfile.read(size + 2)[:-2]
        self.rfile.readline()
        return body

    def log_message(self, *_):
        pass


@pytest.fixture
def bot_api():
    with BotApi() as api:
        yield api
