"""The pages at /admin: static files that hold no data, and call the admin API."""

from pathlib import Path

from fastapi import APIRouter, HTTPException
from fastapi.responses import FileResponse

_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",  # The browser then refuses to parse any string as HTML.
)
HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
# Some systems' own tables call a module text/plain, which a browser will not run.
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def routes() -> APIRouter:
    router = APIRouter(prefix="/admin", include_in_schema=False)
    files = {
        path.name: path for path in Path(__file__).with_name("static").iterdir() if path.suffix in _TYPES
    }

    @router.get("/static/{name}")
    async def static(name: str) -> FileResponse:
        if name not in files:
            raise HTTPException(404, "There is no such file.")
        return FileResponse(files[name], media_type=_TYPES[files[name].suffix])

    @router.get("")
    @router.get("/")
    async def index() -> FileResponse:
        return await static("index.html")

    return router
