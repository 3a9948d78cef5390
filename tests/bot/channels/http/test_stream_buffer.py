from hypothesis import given, settings
from hypothesis import strategies as st

from bot.channels.http.openai.stream_buffer import BREAK, StreamBuffer

PARTS = [
    "The tide comes in twice a day. " * 4,
    "潮水每天涨两次。",
    "\n",
    " ",
    "3.5",
    '"',
    "I have set your reminder. ",
]
drafts = st.lists(st.sampled_from(PARTS), max_size=12).map("".join)


def streamed(release, text, size):
    return "".join(release.add(text[start : start + size]) for start in range(0, len(text), size))


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(drafts, drafts, st.integers(3, 60))
def test_the_client_ends_with_the_reply_and_gets_no_claim_before_it(withdrawn, draft, size):
    release, reply = StreamBuffer(), draft.strip()
    early = streamed(release, withdrawn, size)
    release.reset()
    provisional = streamed(release, draft, size)
    assert early + provisional + release.finish(reply) == (early + BREAK if early else "") + reply
    assert "set your reminder" not in early or '"' in early


def test_a_reply_other_than_the_draft_follows_it_whole():
    release = StreamBuffer()
    sent = release.add(PARTS[0] * 3)
    assert sent and release.finish("Stopped.") == BREAK + "Stopped."
