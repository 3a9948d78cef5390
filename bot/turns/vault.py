"""Takes calendars' passwords and addresses out of a message before anything stores it."""

import asyncio
import base64
import hashlib
import logging
import re
from functools import cache
from pathlib import Path
from secrets import token_hex
from typing import TYPE_CHECKING

from agent.tools.secrets import SECRETS
from bot.config.secrets import kept_secret
from bot.config.settings import Settings
from memory.store import Put, Store

if TYPE_CHECKING:
    from cryptography.fernet import Fernet

log = logging.getLogger(__name__)

REFERENCE = re.compile(r"sealed-[0-9a-f]{12}")
UNCLAIMED_SECONDS = 86_400
# A misspelt command holds the same password. Within a sentence, it counts only before an address.
_COMMAND = re.compile(
    r"(?P<lead>\A\s*(?:@\w+[\s,:]+)?|(?<=\s)(?=/\w+(?:@\w+)?\s+(?:\w+\s+)?\w+://))"
    r"/(?:[ck]alend\w*|caldav)(?P<bot>@\w+)?\s+(?P<verb>(?:add|remove|use)\s+)?(?P<rest>\S.*)",
    re.IGNORECASE | re.DOTALL,
)
_HARMLESS = re.compile(rf"[^\W\d]{{0,12}}|#?\d{{1,2}}|{REFERENCE.pattern}")
_ADDRESS = re.compile(r"(?:webcals?|https?)://[!#-;=?-~]+", re.IGNORECASE)
_FEED = re.compile(r"^webcal|\.ics\b|^\w+://[^/:]*:[^/]*@", re.IGNORECASE)  # The last has a password in it.


def withheld(text: str, feeds: bool = True) -> tuple[str, dict[str, str]]:
    """The text with a reference in place of each secret, and the secrets by their references."""
    secrets: dict[str, str] = {}

    def reference(secret: str) -> str:
        secrets[name := f"sealed-{token_hex(6)}"] = secret
        return name

    def address(found: re.Match[str]) -> str:
        bare = found[0].rstrip(".,;:!?)'")
        return reference(bare) + found[0][len(bare) :] if _FEED.search(bare) else found[0]

    if (found := _COMMAND.search(text)) and not _HARMLESS.fullmatch(rest := found["rest"].strip()):
        command = f"/calendar{found['bot'] or ''} {(found['verb'] or 'add').strip()} {reference(rest)}"
        text = text[: found.end("lead")] + command
    return _ADDRESS.sub(address, text) if feeds else text, secrets


class Vault:
    """Encrypts with a key that is not in the store, so that no export or backup gives a secret away."""

    def __init__(self, settings: Settings, feeds: bool) -> None:
        self._key = settings.secret_key, settings.data_dir
        self.feeds = feeds  # Whether a calendar's address counts as a secret outside the command too.

    async def records(self, secrets: dict[str, str]) -> list[Put]:
        records = []
        for reference, secret in secrets.items():
            token = await asyncio.to_thread(self._encrypt, secret)
            records.append(Put(SECRETS, reference, {"encrypted": token}, ttl=UNCLAIMED_SECONDS))
        return records

    async def decrypt(self, token: str) -> str | None:
        return await asyncio.to_thread(self._decrypt, token)

    async def opened(self, store: Store, scope: str, text: str) -> str:
        """A message of this scope's as it was written."""
        for reference in set(REFERENCE.findall(text)):
            record = await store.get(scope, SECRETS, reference)
            if secret := record and await self.decrypt(record.value["encrypted"]):
                text = text.replace(reference, secret)
        return text

    def _encrypt(self, secret: str) -> str:
        return _cipher(*self._key).encrypt(secret.encode(errors="replace")).decode()

    def _decrypt(self, token: str) -> str | None:
        from cryptography.fernet import InvalidToken

        try:
            return _cipher(*self._key).decrypt(token).decode()
        except InvalidToken:
            log.warning("A user's secret was stored under another OFFHAND_SECRET_KEY, and cannot be read.")
            return None


@cache
def _cipher(key: str | None, data_dir: Path) -> "Fernet":
    from cryptography.fernet import Fernet

    key = key or kept_secret(data_dir, "secret_key")
    return Fernet(base64.urlsafe_b64encode(hashlib.sha256(key.encode()).digest()))
