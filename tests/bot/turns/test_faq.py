from bot.evaluation.routes import evaluate_routes
from memory.origin import VISITOR
from memory.store import Put
from offhand.testing import Bot
from tests.support.documents import workbook
from tests.support.model_server import call, say

HOURS = "Nine to six, {{ 7 * 7 }} *days* a {% year."
FAQ = f"""question,answer,topic
What are your opening hours?,"{HOURS}",
How do I cancel my order?,Under Orders.,
How do I cancel my subscription?,Under Plans.,
How do I enable notifications?,Tick the box.,
Do you accept credit cards?,Visa only.,
Can I move money from my wallet to my card?,Yes.,
How do I turn on the lights?,Press twice.,
Are you open on Saturday?,Until noon.,
How much does it cost?,Five euros.,Basic
How much does it cost?,Nine euros.,Pro
What can you do?,We mend bicycles.,
如何重置密码？,点“忘记密码”。,
"""


async def upload(chat, content, name="faq.csv", scope="global"):
    response = await chat.admin.post(f"/admin/api/documents?scope={scope}", files={"file": (name, content)})
    assert response.status_code == 200, response.text
    return response.json()


async def ask(chat, text, user="ann"):
    return (await chat.api.post("/v1/messages", json={"user_id": user, "text": text})).json()


async def test_a_document_serves_word_for_word_in_every_process_until_it_is_replaced(make_chat, tmp_path):
    chat, other = [await make_chat(encoder=None, data_dir=tmp_path / "shared") for _ in range(2)]
    assert (await ask(chat, "what can you do"))["intent"].startswith("help.")
    for text in ("help", "/help"):  # A site's visitor is told only of what they may use.
        reply = (await chat.say(text, user="guest", roles=(VISITOR,))).reply
        assert "sums" in reply and not any(
            word in reply for word in ("agenda", "schedule", "/routines", "/house")
        )
    assert (await upload(other, FAQ))["questions"] == 12

    result = await ask(chat, "Hi, what are your OPENING hours please")
    assert (result["reply"], result["path"], result["intent"]) == (HOURS, "pattern", "faq")
    assert result["sources"] == [{"name": "faq.csv", "place": "line 2"}]
    assert (await chat.admin.get(f"/admin/api/turns/{result['id']}")).json()["sources"] == result["sources"]
    assert (await ask(chat, "what can you do"))["reply"] == "We mend bicycles."
    assert (await ask(chat, "what is 6 * 7"))["sources"] == []
    completion = {"model": "offhand", "messages": [{"role": "user", "content": "如何重置密码"}]}
    choice = (await chat.api.post("/v1/chat/completions", json=completion)).json()["choices"][0]
    assert choice["message"]["content"] == "点“忘记密码”。\n\n来源：faq.csv, line 13"

    # One question with two answers. "No" is not the second of them.
    for answer, reply in (("2", "Nine euros."), ("basic", "Five euros."), ("no", "No language model")):
        offered = await ask(chat, "how much does it cost")
        labels = ["Basic: How much does it cost?", "Pro: How much does it cost?", "Something else"]
        assert (offered["choices"], offered["sources"]) == (labels, [])
        assert (await ask(chat, "yes"))["choices"] == labels
        assert reply in (await ask(chat, answer))["reply"]

    # A document from before there were FAQs is told apart from one with no questions.
    older = (await chat.store.get("global", "documents", "faq.csv")).value | {"name": "old.csv", "keys": {}}
    del older["questions"], older["faq"]
    await chat.store.commit("global", [Put("documents", "old.csv", older)])
    listed = (await chat.admin.get("/admin/api/documents")).json()["items"]
    assert [one["questions"] for one in listed] == [12, None]

    # A user's own document answers nobody directly, and others never see it.
    assert (await upload(chat, "Q,A\nWhat is the door code?,4711", scope="api:bob"))["questions"] == 0
    assert "4711" not in (await ask(chat, "What is the door code?"))["reply"]

    (entry,) = (await chat.admin.get("/admin/api/faq?q=opening")).json()["items"]
    await chat.admin.post(f"/admin/api/faq/{entry['id']}/phrasings", json={"phrasings": ["you there today?"]})
    await upload(other, "question,answer\nWhat are your opening hours?,Ten to four.")
    assert (await ask(chat, "You there today"))["reply"] == "Ten to four."
    assert (await ask(chat, "How do I cancel my order?"))["path"] == "agent"
    await other.admin.delete("/admin/api/documents/faq.csv")
    assert "Ten to four" not in (await ask(chat, "What are your opening hours?"))["reply"]


async def test_paraphrases_need_no_model_and_near_misses_get_no_answer(
    make_chat, model_server, tmp_path, encoder, monkeypatch
):
    chat = await make_chat(model_server=model_server, builtin_skills="none")
    await upload(chat, FAQ)
    for text, reply in {
        "how can I cancel my order": "Under Orders.",
        "i want to cancel my subscription": "Under Plans.",
        "do you take credit cards": "Visa only.",
        "怎么重置密码": "点“忘记密码”。",
    }.items():
        turn = await chat.say(text)
        assert (turn.reply, turn.path) == (reply, "embedding"), text
    assert (await chat.say("how can i cancel")).choices[-1] == "Something else"
    assert (await chat.say("the order")).reply == "Under Orders."
    assert model_server.requests == []

    # The Router page, `offhand route` and `offhand eval` see what a turn does.
    monkeypatch.setattr("bot.evaluation.routing.load_encoder", lambda _: encoder)  # Loaded once.
    tried = (await chat.admin.post("/admin/api/router/try", json={"text": "do you take credit cards"})).json()
    assert (tried["intent"], tried["slots"]["question"]) == ("faq", "Do you accept credit cards?")
    (table := tmp_path / "routes.csv").write_text(
        "text,intent\ndo you take credit cards,faq\nhow can I cancel my order,how do I cancel my order?\n"
        "i want to cancel my subscription,How do I cancel my order?\ndo you accept debit cards,faq\n"
    )
    report = await evaluate_routes(chat.assistant.host.settings, [table], 0.9)
    assert report.columns["router"] == {"messages": 4, "precision": 2 / 3, "coverage": 0.5}

    model_server.respond(lambda body: say("I would have to ask."))
    for number, text in enumerate(
        [
            "how do I not cancel my order",
            "how do I disable notifications",
            "do you accept debit cards",
            "how do I cancel my order after it has shipped",
            "can I move money from my card to my wallet",
            "how do I turn off the lights",
            "are you open on Sunday",
            "how do I change my order",
            "how do I cancel my order and what are your opening hours",
        ]
    ):
        turn = await chat.say(text, user=f"user{number}")
        assert turn.path == "agent" or turn.choices, text

    await chat.say("how can I cancel my order")
    assert (await chat.say("that's not what I meant")).path == "agent"
    forwarded = await chat.say("How do I cancel my order?", quoted="A forwarded message")
    assert forwarded.path == "agent"


async def test_a_pattern_that_names_its_skill_beats_a_paraphrase_and_a_wide_one_does_not(make_chat):
    chat = await make_chat()
    await upload(chat, FAQ + "Can I set a reminder for my payments?,Under Billing.,")
    assert (await chat.say("cancel my subscription")).reply == "Under Plans."
    assert (await chat.say("set a reminder for my payment")).intent == "reminder.set"


async def test_the_agent_s_reply_names_the_passage_that_it_used(make_chat, model_server):
    chat = await make_chat(model_server=model_server, encoder=None, builtin_skills="notes")
    rows = [["Part", "Warranty"], ["Frame", "a decade"], ["Saddle", "twelve months"]]
    await upload(chat, workbook(Parts=rows), name="*parts*.xlsx")
    model_server.script(say("It is covered for twelve months."))
    turn = await chat.say("tell me about the warranty of each part")
    assert [(one.name, one.place) for one in turn.sources] == [("*parts*.xlsx", "Parts, row 3")]
    assert turn.cited_reply == "It is covered for twelve months.\n\nSource: \\*parts\\*.xlsx, Parts, row 3"

    model_server.script(call("notes_search", query="frame warranty"), say("A decade."))
    assert [one.place for one in (await chat.say("look it up for bob", user="bob")).sources] == [
        "Parts, row 2"
    ]
    model_server.script(say("Paris."))
    assert (await chat.say("name the capital of France", user="cy")).sources == []
    model_server.script(say("I cannot tell."), say("Ask us."))
    unused = await chat.say("does a saddle warranty cover rust, theft or scratches", user="di")
    assert unused.sources == []
    assert (await chat.say("explain the saddle warranty", user="ed")).sources


async def test_an_operator_s_changes_reach_the_direct_answer_and_the_agent_alike(make_chat):
    chat = await make_chat(encoder=None, builtin_skills="none")
    admin, wording = chat.admin, {"question": "Do you deliver?", "answer": "On Mondays."}

    async def notes():
        return (await admin.get("/admin/api/reflections?kind=note")).json()["items"]

    entry = (await admin.post("/admin/api/faq", json=wording)).json()
    path = f"/admin/api/faq/{entry['id']}"
    assert (await ask(chat, "do you deliver"))["sources"] == [{"name": "FAQ", "place": None}]
    assert (await admin.post("/admin/api/faq", json=wording)).status_code == 409
    for bad in ({"question": " "}, {"answer": "x" * 8_001}, {"phrasings": [""]}, {"anwser": "x"}):
        assert (await admin.put(path, json=wording | bad)).status_code == 422
    change = wording | {"answer": "Daily.", "version": entry["version"]}
    assert [(await admin.put(path, json=change)).status_code for _ in range(2)] == [200, 409]
    assert (await ask(chat, "do you deliver"))["reply"] == "Daily."
    (note,) = await notes()
    assert note["text"] == "Do you deliver?\nDaily."

    await admin.patch(f"/admin/api/reflections/{note['id']}", json={"status": "rejected"})
    assert (await admin.get(path)).json()["paused"]
    assert "Daily" not in (await ask(chat, "do you deliver"))["reply"]
    assert not (await admin.put(path, json=wording)).json()["paused"]
    assert [(await admin.delete(path)).status_code for _ in range(2)] == [200, 404]

    # An edited entry of a document leaves nothing behind when the document goes.
    await upload(chat, "## Do you deliver?\nNever.", name="faq.md")
    (entry,) = (await admin.get("/admin/api/faq")).json()["items"]
    await admin.put(f"/admin/api/faq/{entry['id']}", json=wording)
    assert [note["text"] for note in await notes()] == ["Do you deliver?\nOn Mondays."]
    await admin.delete("/admin/api/documents/faq.md")
    assert await notes() == (await admin.get("/admin/api/faq")).json()["items"] == []


def test_the_testing_kit_takes_a_document_and_gives_sources(tmp_path, encoder, monkeypatch):
    monkeypatch.setattr("bot.testing.bot._encoder", lambda _: encoder)  # Loaded once for all tests.
    (path := tmp_path / "faq.csv").write_text(FAQ)
    with Bot() as bot:
        bot.ingest(path)
        reply = bot.send("how do I cancel my order")
    assert (reply.text, reply.sources) == ("Under Orders.", [{"name": "faq.csv", "place": "line 3"}])
