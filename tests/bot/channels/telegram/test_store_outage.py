from memory import queue
from memory.outgoing import DELIVER
from memory.store import Unavailable


async def test_a_reply_that_was_sent_is_not_sent_again_when_the_store_fails(bot, ann, monkeypatch):
    monkeypatch.setattr(queue, "OUTAGE_PAUSE", 0.01)
    commit, failures = bot.store.commit, [Unavailable("down")] * 2

    async def failing(scope, operations, **options):
        if failures and (job := options.get("job")) and job.kind == DELIVER:
            raise failures.pop()
        return await commit(scope, operations, **options)

    monkeypatch.setattr(bot.store, "commit", failing)
    await ann.ask("what is 6 * 7")
    await bot.settle(ann)
    assert (len(ann.seen), failures) == (1, [])
