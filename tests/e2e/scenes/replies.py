"""Streaming, formatting, flood limits and /stop."""

import threading

from tests.support.bot_api import covered
from tests.support.bot_api_scripts import in_steps
from tests.support.chat import until
from tests.support.model_server import call, say

MARKDOWN = """Use **bold**, `parse_mode`, List<int> and 2*3*4.

| Port | Tide |
|---|---|
| Hull | 6.1 m |

```python
print("<b>")
```"""


async def typing_then_the_tool_then_drafts_then_one_answer(stage):
    ann, first, rest = stage.person(), threading.Event(), threading.Event()
    stage.cue(
        "keeper", call("desk_look_up", shelf="k").held(first), in_steps("He was **old**", rest, " indeed.")
    )
    ann.say("Tell me about the lighthouse keeper")
    await until(lambda: "typing" in ann.room.actions)
    first.set()
    await until(lambda: ann.room.drafts and ann.room.drafts[-1]["text"] == "⚙️ desk look up…")
    stage.find("k")
    await until(lambda: ann.room.drafts[-1]["text"] == "He was old")
    assert ann.seen == []
    rest.set()
    answer = await ann.hear()
    assert (answer["text"], covered(answer, answer["entities"][0])) == ("He was old indeed.", "old")
    assert len({draft["draft_id"] for draft in ann.room.drafts}) == 1


async def a_group_sees_one_message_grow_through_a_429(stage):
    ann, gate = await stage.group(stage.person()), threading.Event()
    stage.cue("sheep", in_steps("One", gate, " two."))
    ann.say("@offhand_test_bot count the sheep aloud for us")
    await until(lambda: ann.texts == ["One …"])
    stage.telegram.fail("editMessageText", chat=ann.room.chat["id"], retry_after=1)
    gate.set()
    await until(lambda: ann.texts == ["One two."])


async def a_models_markdown_shows_and_a_users_text_is_left_alone(stage):
    ann = stage.person()
    stage.cue("cheat sheet", say(MARKDOWN))
    answer = await ann.ask("Write me a cheat sheet")
    assert answer["text"].startswith("Use bold, parse_mode, List<int> and 2*3*4.")
    assert [(entity["type"], covered(answer, entity)) for entity in answer["entities"]] == [
        ("bold", "bold"),
        ("code", "parse_mode"),
        ("pre", "Port | Tide\n-----+------\nHull | 6.1 m"),
        ("pre", 'print("<b>")'),
    ]
    assert "entities" not in await ann.ask("add <b>*jam*</b> to my shopping list", "<b>*jam*</b>")


async def a_long_reply_is_split_and_paced(stage):
    ann, paragraphs = stage.person(), [letter * 3_000 for letter in "abcdefg"]
    stage.cue("alphabet", in_steps("\n\n".join(paragraphs)))
    await ann.ask("Write out the alphabet at length", "ggg")
    assert ann.texts == paragraphs


async def refused_formatting_goes_plain(stage):
    ann = stage.person()
    stage.telegram.fail("sendMessage", 400, "Bad Request: can't parse entities", chat=ann.id)
    stage.cue("brochure", say("See **this** [page](https://a.example/x)."))
    answer = await ann.ask("Where is the brochure?")
    assert (answer["text"], "entities" in answer) == ("See this page (https://a.example/x).", False)


async def a_slow_a_barred_and_a_blocked_chat_hold_up_no_other(stage):
    api, (slow, barred, blocked) = stage.telegram, (people := [stage.person() for _ in range(3)])
    api.fail("sendMessage", chat=slow.id, hold=(hold := threading.Event()))
    api.fail("sendMessage", chat=barred.id, retry_after=600)
    blocked.block_bot()
    for person in people:
        person.say("1+1")

    def sends(person):
        return [
            one.status
            for one in api.calls
            if (one.method, one.params.get("chat_id")) == ("sendMessage", person.id)
        ]

    await until(lambda: all(map(sends, people)))
    await stage.person().ask("2+2", "4")
    hold.set()
    await slow.hear("2")
    assert (sends(barred), sends(blocked)) == ([429], [403])


async def stop_overtakes_the_queue_and_spares_what_follows(stage):
    ann = stage.person()
    stage.cue("odyssey", in_steps("Once", threading.Event()))
    ann.say("Retell the odyssey")
    await until(lambda: ann.room.drafts)
    for text in ("add milk to my shopping list", "/stop", "show my shopping list"):
        ann.say(text)
    await ann.hear("empty")
    assert ann.texts[:-1] == ["Stopped.", "Stopped."]


async def a_task_keeps_one_line_of_progress_and_leaves_the_chat_free(stage):
    ann = stage.person()
    steps = [
        {"id": "a", "tool": "desk_look_up", "args": {"shelf": "a"}, "expect": "found"},
        {"id": "b", "tool": "desk_look_up", "args": {"shelf": "b"}, "expect": "found", "after": ["a"]},
    ]
    stage.cue("both shelves", say({"steps": steps}), say({"reply": "Both were found.", "score": 9}))
    progress = await ann.ask("/plan search both shelves", "⏳ Plan")
    await ann.ask("2+2", "4")
    stage.find("a")
    await until(lambda: "Step 1 of 2" in ann.room.messages[progress["message_id"]]["text"])
    stage.find("b")
    await until(lambda: ann.texts[1:] == ["Both were found."])
