import asyncio

from memory.encoder import Embedder, embedder


async def test_background_work_waits_only_in_a_rush_and_not_for_ever(encoder, monkeypatch):
    monkeypatch.setattr(embedder, "RUSH_SECONDS", 600)
    monkeypatch.setattr(embedder, "LONGEST_GIVING_WAY", 0.05)
    served, waited = Embedder(encoder), []
    for number in range(embedder.RUSH_MESSAGES):
        await served.embed(f"message {number}")
        giving_way = asyncio.create_task(served.give_way())
        await asyncio.sleep(0)
        waited.append(not giving_way.done())
        await asyncio.wait_for(giving_way, 30)
    served.close()
    assert waited == [False] * (embedder.RUSH_MESSAGES - 1) + [True]
