"""The other end of the HTTP API."""

import base64
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SECRET = "whsec_" + base64.b64encode(b"k" * 32).decode()


class Talk:
    """A chat client: it keeps the messages, and sends them all each time."""

    def __init__(self, client, messages=(), **options):
        self.client, self.messages, self.options = client, list(messages), options

    async def say(self, text):
        self.messages.append({"role": "user", "content": text})
        answer = await self.client.chat.completions.create(
            model="any", messages=self.messages, **self.options
        )
        if self.options.get("stream"):
            content = "".join([chunk.choices[0].delta.content or "" async for chunk in answer])
        else:
            content = answer.choices[0].message.content
        self.messages.append({"role": "assistant", "content": content})
        return content


async def read_events(response):
    event = {}
    async for line in response.aiter_lines():
        name, _, value = line.partition(": ")
        if name:
            event[name] = json.loads(value) if name == "data" else value
        elif event:  # A comment, which keeps the connection alive, makes no event.
            yield event
            event = {}


class _Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        self.server.got.append((body, dict(self.headers)))
        if status := self.server.status_for(body):  # 0 hangs up.
            self.send_response(status)
            self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def receiving_callbacks():
    """It answers with its `statuses` in turn, and then with 204."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Receiver) as server:
        server.got, server.statuses = [], []
        server.status_for = lambda body: server.statuses.pop(0) if server.statuses else 204
        server.url = f"http://127.0.0.1:{server.server_port}/hook?key=hush"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
