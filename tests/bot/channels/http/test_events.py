from tests.bot.channels.http.clients import read_events
from tests.support.model_server import say


async def test_a_finished_message_gives_its_result_and_a_bad_cursor_is_refused(shop, model_server):
    model_server.script(say("Lima."))
    result = (await shop.post("capital of Peru?")).json()
    url = f"/v1/messages/{result['id']}/events"
    assert [event async for event in read_events(await shop.api.get(url))] == [
        {"event": "result", "data": result}
    ]
    refused = await shop.api.get(url, headers={"Last-Event-ID": "yesterday"})
    assert refused.status_code == 422 and "Last-Event-ID" in refused.json()["detail"]
