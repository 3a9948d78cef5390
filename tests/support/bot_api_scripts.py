"""What the Telegram tests need beside the Bot API."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.bot_api import form
from tests.support.model_server import delta, events

FORWARDED = {"forward_origin": {"type": "hidden_user", "date": 1, "sender_user_name": "Mallory"}}


def in_steps(*pieces):
    """A model's text that streams, and waits at each event among it."""
    return events(*(delta(content=one) if isinstance(one, str) else one for one in pieces), delta("stop"))


class _Transcribing(BaseHTTPRequestHandler):
    def do_POST(self):
        fields = form(self.headers, self.rfile.read(int(self.headers["Content-Length"])))
        name, data = fields["file"]
        self.server.asked.append((self.path, fields["model"], name, self.headers["Authorization"]))
        self.server.free.wait(30)
        self.send_response(400 if data == b"damaged" else 200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"text": data.decode()}).encode())


@contextmanager
def transcribing():
    """A transcription server that hears a recording's bytes as its words."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Transcribing) as server:
        server.asked, server.free = [], threading.Event()
        server.free.set()
        url = f"http://127.0.0.1:{server.server_port}/v1"
        server.settings = {"transcription_model": "ears", "transcription_base_url": url}
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
