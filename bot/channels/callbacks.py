"""Events posted to the operator's URL, signed by the Standard Webhooks convention."""

import base64
import hmac
import json
import logging
import time
from datetime import UTC, datetime

import httpx2

from bot.turns.export import export_file
from memory.ids import new_key
from memory.outgoing import CALLBACK
from memory.queue import Later
from memory.store import Document, Enqueue, Job, Store

log = logging.getLogger(__name__)

TIMEOUT = 15
PATIENCE = 86_400  # Seconds of retries before the job is parked.
LONGEST_PAUSE = 600


class CallbackFailed(Exception):
    pass


def callback_job(lane: str, kind: str, data: Document, export: bool = False) -> Enqueue:
    """With `export`, the scope's export takes the place of the reply as the event is posted."""
    event = {"type": kind, "timestamp": datetime.now(UTC).isoformat(timespec="seconds"), "data": data}
    payload = {"id": f"msg_{new_key()}", "at": time.time(), "event": event, "export": export}
    return Enqueue(CALLBACK, f"{CALLBACK}:{lane}", payload)


def signing_key(secret: str) -> bytes:
    """Raises ValueError unless the secret is base64, as the convention's libraries expect."""
    packed = secret.removeprefix("whsec_").rstrip("=")
    return base64.b64decode(packed + "=" * (-len(packed) % 4), validate=True)


class Callbacks:
    """Signs and posts each event, and retries while the receiver is down."""

    def __init__(self, store: Store, url: str, secret: str) -> None:
        self._store = store
        self._url = url
        self._key = signing_key(secret)
        self._client = httpx2.AsyncClient(timeout=TIMEOUT)

    async def send(self, job: Job) -> None:
        identifier, now = job.payload["id"], int(time.time())
        event = job.payload["event"]
        if job.payload.get("export"):
            reply = (await export_file(self._store, job.scope)).decode()
            event = event | {"data": event["data"] | {"reply": reply}}
        body = json.dumps(event).encode()
        signature = hmac.digest(self._key, f"{identifier}.{now}.".encode() + body, "sha256")
        headers = {
            "content-type": "application/json",
            "webhook-id": identifier,
            "webhook-timestamp": str(now),
            "webhook-signature": "v1," + base64.b64encode(signature).decode(),
        }
        try:
            async with self._client.stream("POST", self._url, content=body, headers=headers) as response:
                if response.is_success:
                    return
            cause = f"HTTP {response.status_code}"
        except Exception as error:  # A SOCKS proxy's faults come as its own library's errors.
            cause = type(error).__name__  # Its text may hold the URL, and a secret in it.
        age = time.time() - job.payload["at"]
        if age > PATIENCE:
            raise CallbackFailed(f"OFFHAND_CALLBACK_URL has failed for a day: {cause}")
        log.warning("OFFHAND_CALLBACK_URL failed (%s); it will be tried again", cause)
        raise Later(min(max(age, 1), LONGEST_PAUSE))

    async def close(self) -> None:
        await self._client.aclose()
