"""The page, the widget's script and their words. They hold nobody's data, so they need no token."""

from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, JSONResponse

from bot.channels.interaction import channel_text
from bot.channels.web.access import WEB, WebAccess
from bot.channels.web.settings import WebSettings
from bot.errors import NotFound
from bot.skills.sources import read_file
from bot.turns.host import Host
from languages import BASE, enabled

HERE = Path(__file__).parent
PRIVATE = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_SHARED = [HERE.parents[1] / "admin" / "pages" / "static" / name for name in ("dom.js", "icon.svg")]
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
# The admin pages have the same origin, so this page is held to as strict a policy.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; frame-ancestors "
)


def language_of(request: Request) -> str:
    """Browsers list their languages in the order of preference."""
    tags = request.headers.get("accept-language", "").lower().split(",")
    codes = (tag.partition(";")[0].partition("-")[0].strip() for tag in tags)
    return next((code for code in codes if code in enabled()), BASE)


def routes(host: Host, access: WebAccess, settings: WebSettings) -> APIRouter:
    router = APIRouter(prefix="/chat", include_in_schema=False)
    files = {path.name: path for path in (*(HERE / "static").iterdir(), *_SHARED) if path.suffix in _TYPES}
    keys = [key for key in read_file(HERE / "texts" / "en.yaml").replies if key.startswith("page.")]
    policy = _POLICY + (" ".join(settings.sites) or "'none'")

    @router.get("")
    @router.get("/")
    async def page() -> FileResponse:
        headers = PRIVATE | {"Content-Security-Policy": policy, "Referrer-Policy": "same-origin"}
        return FileResponse(HERE / "static" / "index.html", headers=headers, media_type="text/html")

    @router.get("/static/{name}")
    async def static(name: str) -> FileResponse:
        if name not in files:
            raise NotFound("There is no such file.")
        return FileResponse(files[name], headers=PRIVATE, media_type=_TYPES[files[name].suffix])

    @router.get("/embed.js")
    async def widget() -> FileResponse:
        response = await static("embed.js")
        response.headers["Cache-Control"] = "max-age=600"  # Every page of a site loads it.
        return response

    @router.get("/setup")
    async def setup(request: Request) -> Response:
        """The widget reads this from its site, so it appears only on those that are listed."""
        language, origin = language_of(request), request.headers.get("origin", "")
        nobody = access.origin(WEB, "")
        words = {key.removeprefix("page."): channel_text(host, nobody, language, key) for key in keys}
        cors = {"Access-Control-Allow-Origin": origin} if origin in settings.sites else {}
        content = {"mode": settings.web_chat, "language": language, "words": words}
        return JSONResponse(content, headers=PRIVATE | cors)

    return router
