"""A pytest plugin: the admin pages on loopback, in the system's Chromium."""

import asyncio
import os
import shutil
import socket
from contextlib import asynccontextmanager, nullcontext

import pytest
import uvicorn

from bot.app.http import create_app
from tests.support.chat import PATIENCE, TOKENS, until

# No name resolves, so nothing can leave this machine.
_OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
)


@asynccontextmanager
async def served(chat):
    with socket.socket(proto=socket.IPPROTO_TCP) as listener:
        listener.bind(("127.0.0.1", 0))
        app = create_app(chat.assistant, TOKENS)
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, lifespan="off", ws="none"))
        server.capture_signals = nullcontext
        serving = asyncio.create_task(server.serve([listener]))
        await until(lambda: server.started)
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = server.force_exit = True
            await serving


@pytest.fixture
async def browser():
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        required = os.environ.get("OFFHAND_TEST_REQUIRE_BROWSER") == "1"
        (pytest.fail if required else pytest.skip)("Chromium is not installed (apt-get install chromium)")
    from playwright.async_api import async_playwright, expect

    expect.set_options(timeout=PATIENCE * 1000)
    async with async_playwright() as playwright:
        yield (browser := await playwright.chromium.launch(executable_path=program, args=_OFFLINE))
        await browser.close()


@pytest.fixture
def visit(browser):
    """Opens a chat's pages. A script's error, a breach of the policy or an outside request fails the test."""

    @asynccontextmanager
    async def opened(chat, signed_in=True, **options):
        async with served(chat) as url, await browser.new_context(base_url=url, **options) as context:
            page, faults = await context.new_page(), []

            def logged(message):
                if message.type == "error" and "status of 4" not in message.text:
                    faults.append(message.text)

            page.on("console", logged)
            page.on("pageerror", faults.append)
            page.on("request", lambda request: url in request.url or faults.append(request.url))
            if signed_in:
                await context.request.post("/admin/session", data={"token": TOKENS.admin})
            await page.goto("/admin")
            try:
                yield page
            finally:
                assert not faults

    return opened
