import json
from pathlib import Path

import pytest

from offhand import Router
from offhand._files import files_in, read_files
from tests.support.model_server import say

RASA = Path(__file__).with_name("rasa")
ROWS = [
    ("ma carte a été envoyée, mais je ne l’ai pas reçue", "card"),
    ("my card is late", "Card"),
    ("when do you open", "hours"),
]


def intents_in(path):
    files = read_files(files_in(path) if path.is_dir() else [path]).values()
    return {intent.name: intent for file in files for intent in file.intents}


def test_rasas_entities_become_slots_and_the_rest_is_named(caplog):
    intents = intents_in(RASA)
    assert list(intents) == ["book_flight", "balance", "track_order", "faq/hours"]
    assert intents["faq/hours"].reply == "Nine to six."
    types = {slot.name: slot.type for intent in intents.values() for slot in intent.slots.values()}
    assert types == {"city_from": "choice", "city_to": "choice", "account": "text", "order_id": "regex"}
    assert [message.removeprefix(f"{RASA}/") for message in caplog.messages] == [
        "more.yml:11: a response that belongs to no retrieval intent is not used",
        "more.yml:13: 'rules' is not used",
        "nlu.yml:4: 'metadata' is not used (2 places)",
        "nlu.yml:11: an example that has one entity twice is left out, as a slot holds one value",
        "nlu.yml:11: the groups of entities are not used (2 places)",
        "nlu.yml:17: a line that does not begin with '- ' is left out",
        "nlu.yml:23: of several entities on the same words, only the first is used",
        "nlu.yml:36: the synonym large is not used, as no slot has that value",
        "nlu.yml:42: the regex greeting is not used, as no example marks a greeting",
    ]


def test_rasas_synonyms_lookups_and_regexes_serve_new_sentences(few_examples):
    router = Router.load(RASA, precision=0.6)
    expected = {
        "book a flight from Cape Town to nyc": (
            "book_flight",
            {"city_from": "Cape Town", "city_to": "New York"},
        ),
        "book a flight from Narnia to Rome": (None, {}),
        "how much is on my visa": ("balance", {"account": "credit"}),
        "what is the balance of my checking account": ("balance", {"account": "checking"}),
        "where is order QX-5555": ("track_order", {"order_id": "QX-5555"}),
        "order me a pizza": (None, {}),
    }
    assert {text: ((made := router.decide(text)).intent, made.slots) for text in expected} == expected


@pytest.mark.parametrize(
    ("top", "row", "encoding"),
    [
        ("text,intent\n", '"{}",{}\n', "utf-8"),
        ("Export;\r\n;\r\nLabel;Message\r\n", "{1};{0}\r\n", "cp1252"),
        ("text\tcategory\n", "{}\t{}\n", "utf-16"),
        ("sep=;\nid;text;intent\n", "1;{};{}\n;;\n", "utf-8-sig"),
    ],
)
def test_a_table_is_read_however_it_was_saved(tmp_path, top, row, encoding):
    (tmp_path / "a.csv").write_bytes((top + "".join(row.format(*pair) for pair in ROWS)).encode(encoding))
    assert {name: one.examples for name, one in intents_in(tmp_path / "a.csv").items()} == {
        "card": (ROWS[0][0], ROWS[1][0]),
        "hours": (ROWS[2][0],),
    }


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "phrase,class\nhi,greet\n", "a.csv: it needs a header row"),
        ("a.csv", "text,intent\n", "no rows"),
        ("a.csv", "text,intent\nhi,greet\nwell, hi,greet\n", "line 3 has more cells"),
        ("a.csv", 'text,intent\n"hi,greet\n', "never closed"),
        (
            "nlu.yml",
            "nlu:\n- intent: a\n  examples: |\n    - hi\n    - [x]{entity: y}\n",
            "nlu.yml:5: .* valid",
        ),
        ("nlu.yml", "nlu:\n- hello\n", "nlu.yml:2: an item of 'nlu' must be"),
        ("nlu.yml", "stories: []\n", "holds no intents"),
        ("a.yaml", "intents: [{name: a, patterns: ['x {c:shop.colour}']}]", "only a skill has the type"),
    ],
)
def test_a_mistake_is_named(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(ValueError, match=message):
        Router.load(tmp_path / name, encoder=None)


def test_the_command_reads_a_table_with_no_header(offhand, tmp_path, few_examples):
    (tmp_path / "a.csv").write_text("hi there,greet\nhello,greet\npay [Ann](who),pay\n,pay\nsing,\n")
    result = offhand("route", "pay Ann", "--json", "--intents", "a.csv")
    assert json.loads(result.stdout)["slots"] == {"who": "Ann"}
    assert "a.csv:4: a row with no text is left out" in result.stderr
    assert "a.csv:5: a row with no intent counts as background" in result.stderr


async def test_an_intent_with_no_reply_goes_to_the_agent(make_chat, model_server, skill_folder, caplog):
    folder = skill_folder(en="replies: {card: It takes a week.}")
    (folder / "desk.csv").write_text(
        "text,intent,reply\nwhere is my card,card,Soon.\nwhen do you open,hours,At nine.\n"
        "i am cross,complain,\n"
    )
    (folder / "routes.csv").write_text("text,intent\nwhere is my cat,card\n")
    (folder / "prices.csv").write_text("item,price\ntea,2\n")
    chat = await make_chat(skills=folder, builtin_skills="none", encoder=None, model_server=model_server)
    assert "These intents have neither a reply nor a tool, so the agent answers them: complain" in caplog.text
    assert "prices.csv is left out" in caplog.text
    model_server.script(say("Sorry."), say("No idea."))
    turns = [
        await chat.say(text)
        for text in ("where is my card", "when do you open", "i am cross", "where is my cat")
    ]
    assert [(turn.path, turn.reply) for turn in turns] == [
        ("pattern", "It takes a week."),
        ("pattern", "At nine."),
        ("agent", "Sorry."),
        ("agent", "No idea."),
    ]


async def test_an_imported_intent_keeps_its_slots_when_it_is_given_a_reply(make_chat):
    chat = await make_chat(skills=RASA, builtin_skills="none", encoder=None)
    entry = (await chat.admin.get("/admin/api/intents/balance")).json() | {"reply": "{{ account }}: 0"}
    assert (await chat.admin.put("/admin/api/intents/balance", json=entry)).is_success
    assert (await chat.say("show the balance on my plastic")).reply == "credit: 0"
    assert (await chat.say("when are you open")).reply == "Nine to six."
