import csv
import io

import pytest

from memory.service import Memory
from tests.support.memory import ANN, BOB, admin_client, held, keep, recalled, texts

FAQ = "question,answer\nWhen do you open?,At nine.\nDo you ship abroad?,Only to Canada.\n"


@pytest.fixture
def memory(store, embedder):
    return Memory(store, embedder)


@pytest.fixture
async def admin(memory):
    async with admin_client(memory) as client:
        yield client


def upload(admin, content, name="faq.csv"):
    return admin.post("/documents", files={"file": (name, content.encode())})


async def test_exports_keep_text_as_text(admin, memory):
    said = ['=HYPERLINK("x")', "-2+3", "007", "1/2", '2\nlines, "quoted" 茶']
    await keep(memory, *said)
    table = (await admin.get("/reflections/export?format=csv")).content.decode("utf-8-sig")
    guarded = ["'" + text for text in reversed(said[:-1])]
    assert [row["text"] for row in csv.DictReader(io.StringIO(table))] == [said[-1], *guarded]
    assert [one["text"] for one in (await admin.get("/reflections/export")).json()["items"]] == said[::-1]
    assert (await admin.get("/reflections/export?kind=lesson")).json() == {"items": []}


async def test_an_answer_from_a_document_names_its_source(admin, memory):
    assert (await upload(admin, FAQ)).json()["notes"] == 2
    query = "what are your opening hours"
    hit = (await memory.recall(BOB, query, await memory.embedder.embed(query)))[0]
    assert hit.line().endswith("note from faq.csv, line 2] When do you open? At nine.")
    assert hit.entry.untrusted


async def test_a_new_import_replaces_the_old_and_keeps_verdicts(admin, memory):
    await upload(admin, FAQ)
    await admin.patch(
        f"/reflections/{(await held(memory, scope='global'))[1].id}", json={"status": "rejected"}
    )
    assert (await upload(admin, FAQ.replace("nine", "ten"))).json()["replaced"] is True
    refused = await upload(admin, 'question,answer\nWhy?,"oops')
    assert (refused.status_code, "faq.csv" in refused.text) == (422, True)
    assert await texts(memory, scope="global") == ["When do you open?\nAt ten."]
    assert [one["name"] for one in (await admin.get("/documents")).json()["items"]] == ["faq.csv"]
    assert [(await admin.delete("/documents/faq.csv")).status_code for _ in range(2)] == [200, 404]
    assert await held(memory, scope="global") == []


async def test_an_upload_names_its_encoding_and_takes_another(admin, memory):
    assert (await upload(admin, FAQ, "utf-8.csv")).json()["encoding"] is None
    file = {"file": ("staff.csv", "姓名,电话\n张三,123".encode("gbk"))}
    assert (await admin.post("/documents", files=file)).json()["encoding"] == "gb18030"
    assert "姓名: 张三\n电话: 123" in await texts(memory, scope="global")
    assert (await admin.post("/documents", files=file, data={"encoding": "gbk"})).json()["encoding"] == "gbk"
    refused = await admin.post("/documents", files=file, data={"encoding": "klingon"})
    assert (refused.status_code, "no encoding 'klingon'" in refused.text) == (422, True)


async def test_a_scope_is_exported_and_erased(admin, memory):
    await keep(memory, "likes tea")
    assert await recalled(memory, "tea") == ["likes tea"]
    assert "likes tea" in (await admin.get(f"/scopes/{ANN.scope}")).text
    await admin.delete(f"/scopes/{ANN.scope}")
    assert await recalled(memory, "tea") == []
