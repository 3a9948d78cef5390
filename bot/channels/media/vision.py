"""Pictures as text, by a model that can see. The turn gets only the description."""

import base64
import logging
from dataclasses import replace

from agent.model import CapReached, ModelError, Models
from agent.prompts import prompt
from bot.channels.interaction import Declined
from bot.turns.host import Host
from memory.origin import Origin

log = logging.getLogger(__name__)


class Vision:
    def __init__(self, host: Host, model: str | None) -> None:
        config = host.settings.models
        if config and model:  # The main model's fallback and options need not suit this one.
            config = replace(config, model=model, fallback_model=None, fallback_base_url=None, options={})
        self._models = Models(config, host.store, host.settings.caps) if config else None

    @property
    def available(self) -> bool:
        return self._models is not None

    async def describe(self, origin: Origin, pictures: list[tuple[str, bytes]], question: str) -> str:
        """`pictures` are media types and their data."""
        assert self._models
        urls = (f"data:{kind};base64,{base64.b64encode(data).decode()}" for kind, data in pictures)
        content = [
            {"type": "text", "text": prompt("picture", question=question, count=len(pictures))},
            *({"type": "image_url", "image_url": {"url": url}} for url in urls),
        ]
        try:
            asked = [{"role": "user", "content": content}]
            seen = await self._models.complete("chat", asked, origin=origin, purpose="pictures")
        except CapReached:
            raise Declined("cap") from None
        except ModelError as error:
            log.error("The vision model failed: %s", error)
            raise Declined("no_vision" if error.kind == "rejected" else "vision_failed") from None
        if not seen.text.strip():
            raise Declined("vision_failed")
        return seen.text.strip()

    async def close(self) -> None:
        if self._models:
            await self._models.close()
