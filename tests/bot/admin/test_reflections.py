import pytest

from memory.entries.uses import Use
from memory.service import Memory
from tests.support.memory import ANN, BOB, admin_client, held, keep, recalled, texts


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


async def test_a_second_promotion_never_publishes_the_personal_wording(admin, memory):
    [entry] = await keep(memory, "Ann Lee works nights.", status="pending")
    url, cleaned = f"/reflections/{entry.id}", "Some customers work nights."
    await admin.patch(url, json={"scope": "global", "text": cleaned})
    assert await texts(memory) == [entry.text]  # No longer pending.
    for again in ({"text": entry.text}, {}):
        assert (await admin.patch(url, json={"scope": "global"} | again)).json()["text"] == cleaned
    assert (await admin.get(url)).json()["global_copy"]["text"] == cleaned
    assert await texts(memory, scope="global") == [cleaned]


@pytest.mark.parametrize("status", ["rejected", "superseded", "retired"])
async def test_what_is_out_of_recall_is_not_promoted(admin, memory, status):
    [entry] = await keep(memory, "The user owes money.", status=status)
    done = (await admin.post("/reflections/bulk", json={"ids": [entry.id], "action": "promote"})).json()
    assert status in done["failed"][entry.id]
    assert await held(memory, scope="global") == []


@pytest.mark.parametrize("status", ["rejected", "retired"])
async def test_a_copy_is_withdrawn_with_its_original_and_stays_so(admin, memory, status):
    [entry] = await keep(memory, "The shop opens at nine.")
    url = f"/reflections/{entry.id}"
    await admin.patch(url, json={"scope": "global"})
    assert (await admin.patch(url, json={"status": status})).json()["global_copy"]["status"] == status
    assert await recalled(memory, "when does the shop open") == []
    await admin.patch(url, json={"status": "active"})
    assert (await admin.patch(url, json={"scope": "global"})).status_code == 409
    assert await recalled(memory, "when does the shop open", BOB) == []


@pytest.mark.parametrize("promoted", [False, True])
@pytest.mark.parametrize(
    "patch", [{"status": "active"}, {"status": "rejected"}, {"text": "Lives in Pisa"}, {"scope": "global"}]
)
async def test_undo_puts_everything_back(admin, memory, patch, promoted):
    [old] = await keep(memory, "The user lives in Oslo.")
    await keep(memory, "User: I live in Oslo", "User: I live in Rome", kind="episode")
    [entry] = await keep(memory, "The user lives in Rome.", status="pending", supersedes=[old.key])
    url = f"/reflections/{entry.id}"
    if promoted:
        await admin.patch(url, json={"scope": "global"})
    before = await held(memory, scope=None)
    await admin.patch(url, json=patch)
    assert [(await admin.post(f"{url}/undo")).status_code for _ in range(2)] == [200, 409]
    assert await held(memory, scope=None) == before


async def test_an_entry_that_has_changed_since_it_was_listed_is_not_approved(admin, memory):
    [old] = await keep(memory, "The user lives in Oslo.")
    [new] = await keep(memory, "The user lives in Rome.", status="pending", supersedes=[old.key])
    seen = (await admin.get(f"/reflections/{old.id}")).json()["version"]
    done = (await admin.post("/reflections/bulk", json={"ids": [new.id, old.id], "action": "approve"})).json()
    assert "now superseded" in done["failed"][old.id]
    stale = await admin.patch(f"/reflections/{old.id}", json={"status": "active", "version": seen})
    assert (stale.status_code, await texts(memory)) == (409, [new.text])


async def test_undo_leaves_alone_what_has_changed_since(admin, memory):
    [old] = await keep(memory, "The user lives in Oslo.")
    await admin.patch(f"/reflections/{old.id}", json={"status": "active"})
    await keep(memory, "The user lives in Rome.", supersedes=[old.key])
    done = (await admin.post("/reflections/bulk", json={"ids": [old.id], "action": "undo"})).json()
    assert "changed again" in done["failed"][old.id]
    assert await texts(memory) == ["The user lives in Rome."]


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
