"""How much visitors may do. Identities are free, so they are counted by address and in all."""

import ipaddress
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.requests import Request

from bot.channels.interaction import Declined
from bot.channels.web.settings import WebSettings
from memory.ids import key_path
from memory.origin import VISITOR, Origin
from memory.store import Store

MINUTE, HOUR, DAY = 60, 3_600, 86_400
VISITOR_TEXT = 4_000
# A browser opens six connections to a server, and needs some of them to send.
USER_STREAMS, ADDRESS_STREAMS, VISITOR_STREAMS, STREAMS = 4, 20, 500, 2_000


def address_of(request: Request) -> str:
    """Uvicorn has already believed a trusted proxy. One subscriber holds a whole /64 of IPv6."""
    try:
        address = ipaddress.ip_address(request.client.host if request.client else "")
    except ValueError:
        return ""
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


class Limits:
    """The counts are shared by all processes. Open streams are this process's own."""

    def __init__(self, store: Store, settings: WebSettings) -> None:
        self._store = store
        self._streams: Counter[str] = Counter()
        daily = (DAY, settings.web_chat_address_messages, settings.web_chat_daily_messages)
        # Seconds, the most from one address, and the most in all.
        self._rates = {
            "identity": [(HOUR, 20, 2_000)],
            "message": [(MINUTE, 30, 600), daily],
            "request": [(MINUTE, 600, 0)],
        }

    async def count(self, what: str, address: str) -> None:
        """The address goes first, so that one which is refused uses up nothing of the others'."""
        rates = self._rates[what]
        own = [(key_path("web", what, str(seconds), address), seconds, most) for seconds, most, _ in rates]
        shared = [(key_path("web", what, str(seconds)), seconds, most) for seconds, _, most in rates if most]
        for name, seconds, most in (*own, *shared):
            uses, left = await self._store.count(name, seconds)
            if uses > most:
                raise Declined("too_many" if left <= MINUTE else "limit_reached", seconds=round(left) + 1)

    @contextmanager
    def stream(self, origin: Origin, address: str) -> Iterator[bool]:
        """Whether one more may stay open. A page that gets none asks every few seconds instead."""
        shares = {origin.scope: USER_STREAMS, "all": STREAMS}
        if VISITOR in origin.roles:
            shares |= {f"from {address}": ADDRESS_STREAMS, "visitors": VISITOR_STREAMS}
        free = all(self._streams[name] < most for name, most in shares.items())
        taken = Counter(shares.keys() if free else ())
        self._streams.update(taken)
        try:
            yield free
        finally:
            self._streams -= taken
