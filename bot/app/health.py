"""Liveness and readiness."""

from fastapi import APIRouter, HTTPException

from bot.app.assistant import Assistant
from bot.channels.rest import Problem
from memory.store import StoreError


def routes(assistant: Assistant) -> APIRouter:
    router = APIRouter(tags=["health"])

    @router.get("/healthz")
    async def alive() -> dict[str, str]:
        return {"status": "ok"}

    @router.get(
        "/readyz", responses={503: {"model": Problem, "description": "Not ready, for the cause given."}}
    )
    async def ready() -> dict[str, str]:
        """Ready while the store takes writes. The other fields say what this process runs on."""
        host = assistant.host
        try:
            await host.store.ping()
        except StoreError as error:
            raise HTTPException(503, f"The store is not available: {error}") from None
        encoder = host.memory.embedder.encoder
        return {
            "status": "ready",
            "encoder": encoder.backend if encoder else "none",
            "router": "fitted" if assistant.fitting.done() else "fitting",
            "model": "set" if host.settings.model else "none",
        }

    return router
