import asyncio
import socket
from contextlib import nullcontext

import httpx2
import uvicorn

from bot.app.http import create_app
from tests.support.chat import TOKENS, until


async def test_an_upload_that_outlasts_the_drain_is_told_why(make_shop):
    shop = await make_shop()
    app = create_app(shop.assistant, TOKENS)
    config = uvicorn.Config(app, log_config=None, lifespan="off", ws="none", timeout_graceful_shutdown=0)
    server = uvicorn.Server(config)
    server.capture_signals = nullcontext
    shop.assistant.host.memory.parsers = asyncio.Semaphore(0)  # The upload waits for ever.
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/admin/api/documents"
        serving = asyncio.create_task(server.serve([listener]))
        async with httpx2.AsyncClient(headers={"Authorization": f"Bearer {TOKENS.admin}"}) as client:
            upload = asyncio.create_task(client.post(url, files={"file": ("a.txt", b"Hello")}))
            await until(lambda: server.server_state.tasks)
            server.should_exit = True
            answer = await upload
        await serving
    assert answer.status_code == 503 and "shutting down" in answer.json()["detail"]
