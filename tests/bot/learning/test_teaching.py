import asyncio
import json
import logging

import pytest
import yaml

from bot.config.settings import load_settings
from bot.learning import updater, versions
from bot.learning.entry_checks import NOBODY
from bot.skills.catalog import Catalog
from bot.skills.entries import as_entry, read_entry
from bot.skills.taught import shown
from memory.origin import SYSTEM
from router.situation import ANY_TIME
from tests.support.chat import Chat, environment_of, until
from tests.support.memory import exported

HOURS = {"patterns": ["opening hours"], "examples": ["when are you open"], "reply": "From 9 to 6."}
ORDER = {
    "slots": {"order_id": {"type": "number", "integer": True, "ask": "Which order?"}},
    "examples": ["has order [1042](order_id) shipped", "what happened to my order"],
    "reply": "Order {{ order_id }} is on its way.",
}
SHOP = """
    from offhand import Context, Skill

    skill = Skill("shop")

    @skill.tool(risk="read")
    async def stock(ctx: Context, thing: str) -> str:
        \"""How many are in stock.\"""
        return f"3 {thing}"
"""
FILE = """
intents:
  - {name: shop.hours, examples: [when are you open, when do you close], reply: Nine to six.}
  - {name: shop.stock, patterns: ["stock of {thing}"]}
replies: {shop.stock: "We have {{ result }}."}
"""
RASA = """
nlu:
  - intent: faq/size
    examples: |
      - a [huge]{"entity": "size", "value": "large"} one
      - make it [small](size)
  - lookup: size
    examples: |
      - small
      - large
"""
CASES = """
cases:
  - name: hours
    turns: [{say: opening hours, route: pattern}]
"""


@pytest.fixture
def make_bot(make_chat, monkeypatch):
    monkeypatch.setattr(updater, "POLL_SECONDS", 0.05)

    async def make(**settings):
        return await make_chat(**{"encoder": None, "builtin_skills": "none"} | settings)

    return make


async def call(chat, method, path, body=None, status=200, **headers):
    response = await chat.admin.request(method, f"/admin/api{path}", json=body, headers=headers)
    assert response.status_code == status, response.text
    return response.json()


async def put(chat, name, entry, status=200, **headers):
    return await call(chat, "PUT", f"/intents/{name}", entry, status, **headers)


async def answer(chat, text, **who):
    turn = await chat.say(text, **who)
    return turn.reply if turn.direct else None


async def soon(chat, text, reply):
    """By the process's own polling: the admin API would bring it up to date by itself."""

    async def served():
        routing, catalog = chat.assistant.routing, chat.assistant.host.catalog
        found = routing.router.decide(text, None, ANY_TIME)
        return (found.intent and catalog.replies.render(found.intent, NOBODY, {})) == reply

    await until(served)


@pytest.mark.parametrize("backend_url", ["sqlite", "redis"], indirect=True)
async def test_two_processes_share_edits_deletions_and_rollbacks(make_bot, tmp_path, backend_url):
    one, other = [await make_bot(data_dir=tmp_path / "shared", redis_url=backend_url) for _ in range(2)]
    first = await put(one, "hours.ask", HOURS)
    assert (first["version"], first["source"]) == (1, "taught")
    await soon(other, "Opening hours?", "From 9 to 6.")
    assert await call(other, "GET", "/intents/hours.ask") == {"name": "hours.ask", **HOURS}
    assert (await put(other, "hours.ask", first))["version"] == 1  # The same again is no change.

    await put(other, "hours.ask", HOURS | {"reply": "From 8."}, **{"If-Match": first["etag"]})
    await put(one, "hours.ask", HOURS | {"reply": "Never."}, 412, **{"If-Match": first["etag"]})
    await put(one, "hours.ask", HOURS, 412, **{"If-None-Match": "*"})
    await call(one, "DELETE", "/intents/hours.ask", status=412, **{"If-Match": first["etag"]})
    assert await answer(one, "when are you open") == "From 8."

    await asyncio.gather(
        put(one, "order/status", ORDER),
        put(other, "thanks", {"patterns": ["much obliged"], "reply": "Gladly."}),
        *(
            chat.assistant.learner.teaching.change(
                "hours.ask", lambda old, text=text: old | {"examples": [*old["examples"], text]}
            )
            for chat, text in ((one, "are you open on sunday"), (other, "is the shop unlocked"))
        ),
    )
    await one.restart()
    listed = await call(one, "GET", "/intents")
    own = {item["name"]: item for item in listed["items"] if item["source"] == "taught"}
    assert (listed["version"], len(own), len(own["hours.ask"]["examples"])) == (6, 3, 3)
    assert own["order/status"]["slots"] == ORDER["slots"]
    assert await answer(one, "what happened to my order") == "Which order?"
    assert await answer(one, "77") == "Order 77 is on its way."

    await call(one, "DELETE", "/intents/hours.ask")
    await soon(other, "opening hours", None)
    for method in ("GET", "DELETE"):
        await call(other, method, "/intents/hours.ask", status=404)
    await call(other, "POST", "/router/versions/1/rollback")
    await soon(one, "opening hours", "From 9 to 6.")
    assert await answer(one, "much obliged") is None
    history = (await call(one, "GET", "/router/versions"))["items"]
    assert [(v["cause"], v["intent"], v["taught"]) for v in history[:2]] == [
        ("rollback", None, 1),
        ("deletion", "hours.ask", 2),
    ]


async def test_a_dropped_version_takes_only_its_own_entries(make_bot, monkeypatch):
    monkeypatch.setattr(versions, "KEPT_VERSIONS", 2)
    chat = await make_bot()
    await put(chat, "order", ORDER)
    for reply in ("One.", "Two.", "Three."):
        await put(chat, "hours", HOURS | {"reply": reply})
    kept = [record.value["entry"]["reply"] for record in await chat.store.scan(SYSTEM, versions.TAUGHT)]
    assert kept == [ORDER["reply"], "Two.", "Three."]


REFUSED = {
    "did you mean 'examples'": {"exmaples": ["hi"], "reply": "Hi."},
    "needs a reply or a tool": {"examples": ["hi"]},
    "no tool shop.stok; did you mean shop.stock": {"examples": ["hi"], "tool": "shop.stok"},
    "shop.stock needs thing": {"examples": ["hi"], "tool": "shop.stock"},
    "its address says bad": HOURS | {"name": "other"},
    "pattern '(a|b'": HOURS | {"patterns": ["(a|b"]},
    "slot 'n'": HOURS | {"slots": {"n": "nubmer"}},
    "has the slot type shop.code": HOURS | {"slots": {"n": "shop.code"}},
    "must be text": HOURS | {"examples": [{"text": "hi"}]},
    "control character": HOURS | {"examples": ["a\0b"]},
    "at most 500 characters": HOURS | {"examples": ["long " * 200]},
    "follows nothing": {"patterns": ["and then"], "follows": "nothing", "reply": "Hi."},
    "uses price, which is not one of its slots": HOURS | {"reply": "{{ price }}"},
    "not a valid template": HOURS | {"reply": "{{ oops"},
    "the reply fails: division by zero": HOURS | {"reply": "{{ 1 / 0 }}"},
    "private attribute": HOURS | {"reply": "{{ said.__class__ }}"},
    "a call": HOURS | {"reply": "{{ profile.model_dump() }}"},
    "'**'": HOURS | {"reply": "{{ 9 ** 9 ** 9 }}"},
    "at most 10,000 characters": HOURS | {"reply": "{{ 'a' * 999999999999 }}"},
    "a loop within": HOURS | {"reply": "{% for a in said %}{% for b in said %}.{% endfor %}{% endfor %}"},
    "'set'": HOURS | {"reply": "{% set a = said ~ said %}{{ a }}"},
    "'include'": HOURS | {"reply": "{% include 'other' %}"},
    "the filter 'center'": HOURS | {"reply": "{{ said | center(999999999) }}"},
    "argument of 'number'": HOURS | {"reply": "{{ 1 | number(999999999) }}"},
    "on the result of": HOURS | {"reply": "{{ said | listing | listing }}"},
    "offer that is taught here": HOURS | {"offer": "{{ range(9) }}"},
}


async def test_bad_entries_are_refused_with_the_cause_and_change_nothing(make_bot, skill_folder):
    chat = await make_bot(skills=skill_folder(SHOP, en=FILE))
    for cause, entry in REFUSED.items():
        assert cause in (await put(chat, "bad", entry, 422))["detail"]
    assert "use up to 100 letters" in (await put(chat, "two words", HOURS, 422))["detail"]
    assert "own texts" in (await put(chat, "tool.failed", HOURS, 422))["detail"]
    await put(chat, "bad", ["no", "object"], 422)
    endless = {
        "content": '{"reply": "Hi.", "arguments": {"n": 1e999}}',
        "headers": {"Content-Type": "application/json"},
    }
    assert "infinite" in (await chat.admin.put("/admin/api/intents/bad", **endless)).json()["detail"]
    await put(chat, "bad", HOURS | {"examples": [f"number {n}" for n in range(5_001)]}, 413)
    assert (await call(chat, "GET", "/intents"))["version"] == 0

    share = "{{ (100 / n) | number }}{% if n > 3 %} each{% endif %} {{ '*' * n }}"
    await put(chat, "share", {"patterns": ["share among {n:number}"], "reply": share})
    await put(chat, "echo", {"patterns": ["echo {words}"], "reply": "{{ words }}"})
    assert await answer(chat, "share among 4") == "25 each ****"
    assert "49" not in await answer(chat, "echo it {{ 7 * 7 }} ok")
    for text in ("share among 0", "share among 99999999999"):  # They are left to the agent.
        assert "each" not in (await chat.say(text)).reply
    await put(chat, "again", {"patterns": ["louder"], "follows": ["echo"], "reply": "!"})
    assert "again follows echo" in (await call(chat, "DELETE", "/intents/echo", status=422))["detail"]


async def test_files_reload_and_keep_the_edits_made_to_them(make_bot, skill_folder, caplog):
    folder = skill_folder(SHOP, en=FILE)
    chat, file = await make_bot(skills=folder), folder / "en.yaml"
    skill = chat.assistant.host.catalog.skills["shop"]
    entry = await call(chat, "GET", "/intents/shop.hours")
    edited = await put(
        chat, "shop.hours", entry | {"examples": ["when are you open", "is the door unlocked"]}
    )
    assert (edited["source"], edited["edited"], edited["files"]) == ("file", True, [str(file)])
    assert await answer(chat, "when do you close") is None
    stock = await call(chat, "GET", "/intents/shop.stock")
    await put(chat, "shop.stock", stock | {"reply": stock["reply"].replace("We have", "There are")})
    assert await answer(chat, "stock of mugs") == "There are 3 mugs."

    file.write_text(FILE.replace("Nine to six.", "Ten to four.").replace("close]", "close, open on sunday]"))
    await soon(chat, "open on sunday", "Ten to four.")
    assert [await answer(chat, text) for text in ("is the door unlocked", "when do you close")] == [
        "Ten to four.",
        None,
    ]

    for broken, cause in (
        ("intents: [{name: a", "not valid YAML"),
        ("intents: [{name: a}]", "needs a reply"),
    ):
        file.write_text(broken)
        error = (await call(chat, "GET", "/intents"))["error"]
        assert error.startswith(f"{file}:1: ")
        assert cause in error
        assert any(error in one.message and one.levelno == logging.ERROR for one in caplog.records)
        assert await answer(chat, "open on sunday") == "Ten to four."
    await put(chat, "mugs", {"patterns": ["any mugs"], "tool": "shop.stock", "arguments": {"thing": "mugs"}})
    assert await answer(chat, "any mugs") == "There are 3 mugs."
    assert "last good intents" in (await call(chat, "GET", "/router"))["warnings"][0]

    file.write_text(FILE)
    (folder / "more.yaml").write_text("intents: [{name: bye, patterns: [see you], reply: Bye.}]")
    await soon(chat, "see you", "Bye.")
    assert chat.assistant.host.catalog.skills["shop"] is skill
    await call(chat, "DELETE", "/intents/shop.hours")
    listed = await call(chat, "GET", "/intents")
    assert (listed["error"], listed["off"]) == (None, ["shop.hours"])
    assert await answer(chat, "when are you open") is None
    assert (await call(chat, "POST", "/intents/shop.hours/reset"))["edited"] is False
    assert await answer(chat, "when do you close") == "Nine to six."
    await call(chat, "POST", "/intents/mugs/reset", status=404)

    del chat.environment["OFFHAND_SKILLS"]  # The tool goes, which must not stop the start.
    await chat.restart()
    problems = {item["name"]: item["problem"] for item in (await call(chat, "GET", "/intents"))["items"]}
    assert problems["mugs"].startswith("there is no tool shop.stock")
    await call(chat, "DELETE", "/intents/mugs")


async def test_built_in_intents_are_added_to_reworded_and_turned_off(make_bot):
    chat = await make_bot(builtin_skills="clock")
    shipped = await call(chat, "GET", "/intents/clock.date")
    assert (await put(chat, "clock.date", shipped))["version"] == 0
    added = await put(chat, "clock.date", {"examples": ["sundial reading"], "reply": "A {{ weekday }}."})
    assert added["examples"] == [*shipped["examples"], "sundial reading"]
    assert (await answer(chat, "sundial reading")).startswith("A ")
    assert (await answer(chat, "what is the date")).startswith("A ")
    assert not (await answer(chat, "今天几号")).startswith("A ")
    assert "built in" in (await put(chat, "clock.date", {"tool": "other"}, 422))["detail"]
    await call(chat, "DELETE", "/intents/clock.date")
    assert await answer(chat, "what is the date", user="bob") is None
    assert await answer(chat, "what time is it", user="bob")


def test_every_built_in_intent_reads_back_from_its_entry():
    catalog = Catalog(load_settings({}))
    for name in {intent.name for intent in catalog.intents}:
        entry = as_entry(entries := shown(catalog, name))
        again = read_entry(entry, entries[0].language)
        assert as_entry([again]) == entry
        assert (again.tool, again.arguments) == (entries[0].tool, entries[0].arguments)
        assert all(again.slots[key] == slot for key, slot in entries[0].slots.items() if not slot.implied)


async def test_turns_are_labelled_and_their_words_go_with_their_user(make_bot):
    chat = await make_bot()
    await put(chat, "hours", HOURS)
    await put(chat, "order", ORDER)
    await put(
        chat, "greet", {"examples": ["say hi to [Bo](who)"], "slots": {"who": "name"}, "reply": "{{ who }}!"}
    )

    async def label(text, intent, status=200, user="ann", **more):
        turn = await chat.say(text, user=user)
        return await call(chat, "POST", f"/turns/{turn.id}/label", {"intent": intent, **more}, status)

    assert (await label("is the shop unlocked", "hours"))["decision"]["intent"] == "hours"
    await label("where's parcel 55 got to", "order")
    assert await answer(chat, "where's parcel 55 got to", user="bob") == "Order 55 is on its way."
    assert (await label("wave at Maria", "greet", user="cy"))["decision"]["intent"] is None
    await label("wave at Maria", "greet", marked="wave at [Maria](who)")
    assert await answer(chat, "wave at Maria", user="bob") == "Maria!"
    await label("opening hours", "background")
    await label("when are you open", None, user="bob")
    assert await answer(chat, "opening hours") is await answer(chat, "when are you open") is None

    assert "did you mean hours" in (await label("hm", "huors", 422))["detail"]
    await label("wave at Li", "greet", 422, marked="wave at [Tom](who)")
    await label("/help", "hours", 422)
    await call(chat, "POST", "/turns/nonsense/label", {"intent": None}, 404)

    await put(chat, "late", {"examples": ["Opening hours!", "wave at Maria"], "reply": "Late."})
    assert await answer(chat, "wave at Maria") == "Late."  # The later word counts.
    await chat.admin.delete("/admin/api/scopes/test:ann")
    await soon(chat, "is the shop unlocked", None)
    assert "unlocked" not in str(await exported(chat.store, SYSTEM))


async def test_a_trial_shows_the_reply_and_what_moves_and_stores_nothing(make_bot, skill_folder):
    chat = await make_bot(skills=skill_folder(SHOP, en=FILE))
    await chat.say("stock of hope")
    await chat.say("can I return this")
    entry = {
        "slots": {"n": {"type": "number", "required": False}},
        "examples": ["when do you close", "can I return this", "stock of hope", "return [some](n) things"],
        "reply": "Within {{ n or 30 }} days.",
    }
    tried = await call(chat, "POST", "/intents/returns/try", {"entry": entry, "text": "Can I return this?"})
    assert (tried["intent"], tried["reply"]) == ("returns", "Within 30 days.")
    effects = await call(chat, "POST", "/intents/returns/try", {"entry": entry})
    assert {tuple(one.values()) for one in effects["moved"]} == {
        ("when do you close", "example", "shop.hours", None),
        ("stock of hope", "message", "shop.stock", "returns"),
        ("can I return this", "message", None, "returns"),
    }
    assert "return [some](n) things' cannot be read" in effects["warnings"][0]
    await call(chat, "POST", "/intents/returns/try", {"entry": {"examples": ["hi"]}}, 422)
    assert await answer(chat, "can I return this") is None


def test_the_export_a_backup_and_the_commands_have_what_was_taught(offhand, tmp_path, web_apis):
    settings = {"builtin_skills": "clock", "encoder": "none"}
    awkward = {"examples": ["no", "12:30", "null", "- 几点: #开门"], "reply": "Yes: {{ 'a' }}\n  # b"}

    async def teach():
        environment = environment_of(data_dir=tmp_path / "data", **settings)
        await (chat := Chat(web_apis.environment | environment, None)).start()
        try:
            for name, entry in {"hours": HOURS, "order": ORDER, "odd": awkward}.items():
                await put(chat, name, entry)
            await put(chat, "clock.date", {"examples": ["sundial reading"]})
            for text, intent in {"where's parcel 55": "order", "what time is it": None}.items():
                await call(chat, "POST", f"/turns/{(await chat.say(text)).id}/label", {"intent": intent})
            return (await chat.admin.get("/admin/api/intents?format=yaml")).text
        finally:
            await chat.stop()

    (tmp_path / "export.yaml").write_text(text := asyncio.run(teach()))
    assert {"name": "odd", **awkward} in yaml.safe_load(text)["intents"]
    offhand("import", "-", typed=offhand("export").stdout_bytes, data_dir=tmp_path / "restored")
    wanted = {"opening hours": "hours", "where's parcel 55": "order", "sundial reading": "clock.date"}
    wanted |= {"what time is it": None}
    for place in (
        {"data_dir": tmp_path / "restored"},
        {"data_dir": tmp_path / "new", "skills": "export.yaml"},
    ):
        lines = [offhand("route", text, "--json", **settings | place).stdout for text in wanted]
        assert [json.loads(line)["intent"] for line in lines] == list(wanted.values())
    (tmp_path / "rows.csv").write_text("text,intent\nopening hours,hours\n")
    (tmp_path / "cases.yaml").write_text(CASES)
    for file in ("rows.csv", "cases.yaml"):
        result = offhand("eval", file, **settings)
        assert result.exit_code == 0, result.output
    assert (
        offhand("eval", "cases.yaml", data_dir=tmp_path / "new", skills="export.yaml", **settings).exit_code
        == 0
    )


async def test_paraphrases_follow_the_refit_and_an_old_fit_never_misreads(
    make_bot, encoder, few_examples, monkeypatch
):
    chat = await make_bot(encoder=encoder, precision=0.9)
    learning = chat.assistant.learner.updater
    hours = "when are you open|what are your opening hours|what time do you open|are you open on sunday|"
    hours += "when do you close|how late are you open|what time does the shop close|are you open today"
    parcels = [
        f"{start} order [{n}](id)" for n, start in enumerate(("track", "where is", "find", "locate"), 70)
    ]
    await put(chat, "order", {"slots": {"id": "number"}, "examples": parcels, "reply": "{{ id }}"})
    await until(lambda: not learning.refitting)
    assert await answer(chat, "what are the opening times") is None

    with monkeypatch.context() as patch:  # These refits never end, and a later edit must not wait for them.
        patch.setattr(chat.assistant.routing, "fit", lambda router: asyncio.Event().wait())
        assert (await put(chat, "hours", {"examples": hours.split("|"), "reply": "9 to 6."}))["refitting"]
        assert await answer(chat, "when do you close") == "9 to 6."
        slots = {
            "id": "number",
            "who": {"type": "name", "required": False},
            "day": {"type": "date", "required": False},
        }
        await put(chat, "order", {"slots": slots, "examples": parcels, "reply": "No. {{ id }}"})
        assert (await chat.say("where is order 9")).status == "done"
    await put(chat, "order", {"slots": slots, "examples": parcels[1:], "reply": "No. {{ id }}"})
    await until(lambda: not learning.refitting)
    assert await answer(chat, "what are the opening times") == "9 to 6."

    near = {"entry": {"examples": ["what are the opening times"], "reply": "Soon."}}
    assert (await call(chat, "POST", "/intents/times/try", near))["overlaps"][0]["intent"] == "hours"

    fitted = learning.fitted
    assert not (await put(chat, "hours", {"examples": hours.split("|"), "reply": "8 to 5."}))["refitting"]
    await chat.restart()
    assert await answer(chat, "what are the opening times") == "8 to 5."
    assert chat.assistant.learner.updater.fitted == fitted


async def test_imported_intents_get_their_replies_here(make_bot, tmp_path):
    (folder := tmp_path / "imported").mkdir()
    (folder / "rows.csv").write_text("text,intent\nmy card is lost,card_lost\nlost the card,card_lost\n")
    (folder / "nlu.yml").write_text(RASA)
    chat = await make_bot(skills=folder)
    for name, reply in {"card_lost": "Blocked.", "faq/size": "One {{ size }}."}.items():
        entry = await call(chat, "GET", f"/intents/{name}")
        assert (await put(chat, name, entry))["edited"] is False
        await put(chat, name, entry | {"reply": reply})
    assert await answer(chat, "a huge one") == "One large."
    with (folder / "rows.csv").open("a") as rows:
        rows.write("where did my card go,card_lost\n")
    await soon(chat, "where did my card go", "Blocked.")
