import asyncio
import base64
import os
import shutil
import subprocess

import pytest

from tests.support.bot_api_scripts import FORWARDED, transcribing
from tests.support.chat import until
from tests.support.documents import pdf
from tests.support.model_server import fail, say


@pytest.fixture
def listener():
    with transcribing() as server:
        yield server


@pytest.fixture
def noting(model):
    model.respond(lambda body: body["model"] == "main" and say("Noted."))
    return lambda: [body["messages"][-1]["content"] for body in model.asked() if body["model"] == "main"]


async def test_a_split_paste_is_one_turn(bot, noting, ann):
    parts = ["alpha " * 680 + "end1", "beta " * 800 + "end2", "What is all this?"]
    for part in parts:
        ann.say(part)
        await asyncio.sleep(0.1)
    ann.say("2+2")
    await ann.hear("4")
    [asked] = noting()
    assert "\n".join(parts) in asked
    for _ in range(9):
        ann.say("x" * 4096)
    await ann.hear("too long")
    assert len(ann.seen) == 3


async def test_an_album_goes_to_the_vision_model_as_one_turn(make_bot, bot_api, model, noting, ann):
    bot = await make_bot(vision_model="eyes", user_daily_tokens=50_000)
    model.script(say("Two cats. A sign says: flip a coin.").using(100, 10), fail(400, "no images here"))

    def photo(data):
        return [bot_api.file(data * side, width=side, height=side) for side in (90, 1280, 2560)]

    ann.say(photo=photo(b"a"), media_group_id="1", caption="Which is older?")
    ann.say(photo=photo(b"b"), media_group_id="1")
    await ann.hear("Noted.")
    question, *pictures = model.asked()[0]["messages"][0]["content"]
    assert (model.asked()[0]["model"], "Which is older?" in question["text"]) == ("eyes", True)
    urls = [f"data:image/jpeg;base64,{base64.b64encode(data * 1280).decode()}" for data in (b"a", b"b")]
    assert [one["image_url"]["url"] for one in pictures] == urls
    [asked] = noting()
    assert "Two cats." in asked
    assert "Which is older?" in asked

    await ann.ask(photo=photo(b"c"), words="OFFHAND_VISION_MODEL")
    model.script(say("A dog.").using(60_000, 10))
    await ann.ask(photo=photo(b"d"))
    await bot.settle(ann)
    await ann.ask(photo=photo(b"e"), words="can't look at pictures until")
    today = (await bot.admin.get("/admin/api/overview")).json()["spend"][-1]
    assert today["purposes"]["pictures"]["tokens"] == 60_120


async def test_anything_else_gets_a_clear_reply(bot, bot_api, model, ann):
    large = bot_api.file(bytes(20 * 2**20 + 1), file_name="big.pdf")
    for fields, words in (
        ({"dice": {"emoji": "🎲", "value": 3}}, "can't read that"),
        ({"video": bot_api.file(b"v", width=1, height=1, duration=1), "caption": "2+2"}, "can't read that"),
        (
            {"document": bot_api.file(b"PK\x03\x04", file_name="a.docx")},
            "cannot be read as an office document",
        ),
        ({"document": large}, "up to 20 MB"),
        ({"document": large | {"file_size": None}}, "up to 20 MB"),
        ({"voice": bot_api.file(b"v", duration=1)}, "OFFHAND_TRANSCRIPTION_MODEL"),
    ):
        assert words in (await ann.ask(**fields))["text"]
    assert model.requests == []


async def test_stop_ends_the_reading_of_a_document(bot, bot_api, ann):
    ann.say(document=bot_api.file(pdf(*[") Tj (".join("a" * 30_000)] * 900), file_name="dense.pdf"))
    await until(lambda: bot_api.called("file"))
    assert (await ann.ask("/stop"))["text"] == "Stopped."
    await ann.ask("what is 6 * 7", "42")
    assert (await bot.admin.get("/admin/api/documents", params={"scope": "telegram:101"})).json()[
        "items"
    ] == []


async def test_a_spoken_timer_needs_no_chat_model(make_bot, bot_api, listener, ann):
    await make_bot(model=None, OPENAI_API_KEY="main-key", **listener.settings)

    def voice(words, seconds=2):
        return {"voice": bot_api.file(words.encode(), duration=seconds)}

    await ann.ask(**voice(" Set a timer for 5 minutes."), words="5 minutes")
    assert listener.asked == [("/v1/audio/transcriptions", "ears", "voice.ogg", "Bearer none")]
    await ann.ask(**voice("Set a timer for 7 minutes."), **FORWARDED, words="No language model")
    await ann.ask(**voice(" "), words="no words")
    await ann.ask(**voice("damaged"), words="could not transcribe")
    await ann.ask(**voice("long", 601), words="too long")

    listener.free.clear()
    ann.say(**voice("Set a timer for 9 minutes."))
    await until(lambda: len(listener.asked) == 5)
    ann.say("/stop")
    await until(lambda: not bot_api.pending)
    listener.free.set()
    await ann.hear("Stopped.")
    assert (await ann.ask("/reminders"))["text"].count("#") == 1


@pytest.mark.skipif(not os.environ.get("OFFHAND_TEST_WHISPER"), reason="set OFFHAND_TEST_WHISPER to a model")
async def test_a_real_recording_sets_a_timer(make_server, bot_api, ann, tmp_path):
    import av

    assert shutil.which("espeak-ng"), "install espeak-ng"
    speaking = [
        "espeak-ng",
        "-v",
        "en-us",
        "-s",
        "140",
        "-w",
        tmp_path / "said.wav",
        "Set a timer for five seconds.",
    ]
    subprocess.run(speaking, check=True)
    with av.open(tmp_path / "said.wav") as source, av.open(tmp_path / "said.ogg", "w") as note:
        stream = note.add_stream("libopus", 48_000, layout="mono")  # As Telegram's apps record.
        for frame in (*source.decode(audio=0), None):
            note.mux(stream.encode(frame))
    from huggingface_hub import snapshot_download

    folder = snapshot_download(
        os.environ["OFFHAND_TEST_WHISPER"], allow_patterns=["*.json", "*.txt", "*.safetensors"]
    )
    await make_server(bot_api=bot_api, allowed_users=101, whisper_model=folder, builtin_skills="reminder")
    ann.say(voice=bot_api.file((tmp_path / "said.ogg").read_bytes(), duration=3, mime_type="audio/ogg"))
    await until(lambda: ann.seen, 240)
    assert "Timer set for" in (await ann.hear())["text"]
    await ann.hear("Time's up")
