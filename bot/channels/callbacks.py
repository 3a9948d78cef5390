"""Events posted to the operator's URL, signed by the Standard Webhooks convention."""

import base64
import hmac
import json
import logging
import time
from datetime import UTC, datetime

import httpx2

from memory.ids import new_key
from memory.queue import Later
from memory.store import Document, Enqueue, Job

log = logging.getLogger(__name__)

CALLBACK = "callback"
TIMEOUT = 15
PATIENCE = 86_400  # Seconds of retries before the job is parked.
LONGEST_PAUSE = 600


class CallbackFailed(Exception):
    pass


def callback_job(lane: str, kind: str, data: Document) -> Enqueue:
    event = {"type": kind, "timestamp": datetime.now(UTC).isoformat(timespec="seconds"), "data": data}
    return Enqueue(
        CALLBACK, f"{CALLBACK}:{lane}", {"id": f"msg_{new_key()}", "at": time.time(), "event": event}
    )


def signing_key(secret: str) -> bytes:
    """Raises ValueError unless the secret is base64, as the convention's libraries expect."""
    packed = secret.removeprefix("whsec_").rstrip("=")
    return base64.b64decode(packed + "=" * (-len(packed) % 4), validate=True)


class Callbacks:
    """Signs and posts each event, and retries while the receiver is down."""

    def __init__(self, url: str, secret: str) -> None:
        self._url = url
        self._key = signing_key(secret)
        self._client = httpx2.AsyncClient(timeout=TIMEOUT)

    async def send(self, job: Job) -> None:
        identifier, now = job.payload["id"], int(time.time())
        body = json.dumps(job.payload["event"]).encode()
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
        except httpx2.HTTPError as error:
            cause = type(error).__name__  # Its text may hold the URL, and a secret in it.
        age = time.time() - job.payload["at"]
        if age > PATIENCE:
            raise CallbackFailed(f"OFFHAND_CALLBACK_URL has failed for a day: {cause}")
        log.warning("OFFHAND_CALLBACK_URL failed (%s); it will be tried again", cause)
        raise Later(min(max(age, 1), LONGEST_PAUSE))

    async def close(self) -> None:
        await self._client.aclose()
