import pytest

from memory.entries.uses import Use
from memory.service import Memory
from tests.support.memory import ANN, BOB, admin_client, keep, recalled


@pytest.fixture
def memory(store, embedder):
    return Memory(store, embedder)


@pytest.fixture
async def admin(memory):
    async with admin_client(memory) as client:
        yield client


def item(text, **more):
    return {"scope": ANN.scope, "kind": "note", "text": text} | more


async def found(admin, **params):
    return [one["text"] for one in (await admin.get("/reflections", params=params)).json()["items"]]


async def test_items_come_back_in_order_and_page_without_gaps(any_store, embedder):
    items = [item(f"note {number}", scope=f"api:{number % 2}") for number in range(7)]
    async with admin_client(Memory(any_store, embedder)) as admin:
        stored = (await admin.post("/reflections", json={"items": items})).json()["items"]
        assert [(one["text"], one["status"]) for one in stored] == [(one["text"], "active") for one in items]
        for params, expected in (({}, stored), ({"scope": "api:0"}, stored[::2])):
            seen, cursor = [], ""
            while cursor is not None:
                page = (
                    await admin.get("/reflections", params=params | {"limit": 2, "cursor": cursor})
                ).json()
                seen, cursor = seen + page["items"], page["next_cursor"]
            assert seen == expected[::-1]


async def test_filters(admin, memory):
    await admin.post("/reflections", json={"items": [item("Old Tea", created_at="2020-05-01T10:00:00")]})
    await keep(memory, "likes tea")
    await keep(memory, "ask first", kind="lesson", status="pending", scope=BOB.scope)
    assert await found(admin, kind="fact,lesson", reviewed=False) == ["ask first", "likes tea"]
    assert await found(admin, status="pending") == ["ask first"]
    assert await found(admin, q="TEA", since="2021-01-01") == ["likes tea"]
    assert await found(admin, scope=ANN.scope, reviewed=True) == ["Old Tea"]


async def test_recall_ranks_before_the_floor(admin, memory):
    await keep(memory, "The user is vegetarian.", "The user drives a van.")
    params = {"scope": ANN.scope, "q": "suggest a dinner", "k": 5}
    first, second = (await admin.get("/recall", params=params)).json()["items"]
    assert (first["text"], first["relevant"], second["relevant"]) == ("The user is vegetarian.", True, False)
    assert first["score"] > second["score"]
    assert (await admin.get("/recall", params=params | {"scope": BOB.scope})).json() == {"items": []}


async def test_edit_reject_approve_and_delete(admin, memory):
    [entry] = await keep(memory, "The user drives a van.")
    await memory.store.commit(
        ANN.scope, [Use(turn="t1", scope=ANN.scope, at=1.7e9, outcome="good").put(entry.key)]
    )
    url, edit = f"/reflections/{entry.id}", "The user is vegetarian."
    for patch, hits in (
        ({"text": edit}, [edit]),
        ({"status": "rejected"}, []),
        ({"status": "active"}, [edit]),
    ):
        assert (await admin.patch(url, json=patch)).json()["reviewed"] is True
        assert await recalled(memory, "suggest a dinner") == hits
    detail = (await admin.get(url)).json()
    assert [change["action"] for change in detail["history"]] == ["edited", "rejected", "approved"]
    assert (detail["history"][0]["text"], detail["uses"][0]["outcome"]) == (entry.text, "good")
    assert [(await admin.delete(url)).status_code for _ in range(2)] == [200, 404]
    assert await recalled(memory, "suggest a dinner") == []


async def test_promoting_in_bulk_shares_the_general_wording_once(admin, memory):
    [lesson] = await keep(
        memory, "Ann's order ids have a #", kind="lesson", general="Strip # from order ids", speaker="ann"
    )
    [episode] = await keep(memory, "User: hi", kind="episode")
    for _ in range(2):
        body = {"ids": [lesson.id, episode.id, "missing"], "action": "promote"}
        done = (await admin.post("/reflections/bulk", json=body)).json()
    assert [(one["scope"], one["status"], one["speaker"]) for one in done["items"]] == [
        ("global", "active", "")
    ]
    assert done["failed"].keys() == {episode.id, "missing"}
    assert await found(admin, scope="global") == ["Strip # from order ids"]


@pytest.mark.parametrize(
    ("method", "url", "body", "cause"),
    [
        ("GET", "/reflections?kind=rumour", None, "rumour"),
        ("GET", "/reflections?since=soon", None, "since"),
        ("GET", "/reflections?cursor=x", None, "cursor"),
        ("GET", "/reflections?scope=ann", None, "not a scope"),
        ("GET", "/recall?scope=api:ann&q=x&k=0", None, "k: "),
        ("GET", "/recall?scope=system&q=x", None, "not a scope"),
        ("POST", "/reflections", {"items": [item("fine"), item(" ")]}, "1 to 8000"),
        ("POST", "/reflections", {"items": [item("x", created_at="0001-01-01T00:00:00+09:00")]}, "year"),
        ("PATCH", "/reflections/x", {}, "give text"),
        ("PATCH", "/reflections/x", {"state": "active"}, "state"),
        ("PATCH", "/reflections/x", {"status": "active"}, "no entry"),
        ("DELETE", "/scopes/system", None, "not a scope"),
    ],
)
async def test_bad_input_names_its_cause_and_stores_nothing(admin, method, url, body, cause):
    answer = await admin.request(method, url, json=body)
    assert answer.is_client_error
    assert cause in answer.text
    assert await found(admin) == []
