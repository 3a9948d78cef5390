"""The bare FastAPI route, and a model that answers at once (after 2 s if the message says "slowly")."""

import asyncio
import json
import sys

import uvicorn
from fastapi import FastAPI, Request, Response
from pydantic import BaseModel

SLOW_SECONDS = 2
app = FastAPI()


class Message(BaseModel):
    user_id: str
    text: str


@app.post("/bare")
async def bare(message: Message) -> dict[str, str]:
    return {"reply": message.text}


@app.post("/v1/chat/completions")
async def complete(request: Request) -> Response:
    body = json.loads(await request.body())
    if str(body["messages"][-1]["content"]).endswith("slowly"):
        await asyncio.sleep(SLOW_SECONDS)
    said = {"role": "assistant", "content": "{}" if body["model"] == "reflector" else "It is 391."}
    usage = {"prompt_tokens": 100, "completion_tokens": 5, "total_tokens": 105}
    streamed = bool(body.get("stream"))
    choice = {"index": 0, "delta" if streamed else "message": said, "finish_reason": "stop"}
    answer = json.dumps({"id": "1", "model": body["model"], "choices": [choice], "usage": usage})
    if streamed:
        return Response(f"data: {answer}\n\ndata: [DONE]\n\n", media_type="text/event-stream")
    return Response(answer, media_type="application/json")


if __name__ == "__main__":
    uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[1]), log_level="warning", backlog=4096)
