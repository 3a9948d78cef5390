import io
from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from memory.parsing import office
from memory.parsing.passage import Unreadable
from memory.parsing.reader import read
from tests.support.documents import pdf, word, workbook

OPEN, NINE, PAY, CASH = "When do you open?", "At nine.", "How can I pay?", "By card | cash."
ROWS = [[OPEN, NINE], [PAY, CASH]]
FILES = {
    "named.csv": f"Id,Answer,Question\n1,{NINE},{OPEN}\n2,{CASH},{PAY}\n3,,No answer yet?\n",
    "headless.csv": f"{OPEN};{NINE}\n{PAY};{CASH}\n",
    "loosely named.csv": f"Customer asks,Owner,Our answer\n{OPEN},Ann,{NINE}\n{PAY},Bob,{CASH}\n",
    "headings.md": f"# FAQ\nHi.\n## 1. {OPEN}\n{NINE}\n\n---\n## 2. {PAY} {{#pay}}\n{CASH}\n# About\nUs.",
    "bold.md": f"**{OPEN}** {NINE}\n\n- **{PAY}**\n{CASH}",
    "table.md": f"| Question | Answer |\n|--|--|\n| {OPEN} | {NINE} |\n| {PAY} | By card \\| cash. |",
    "labels.txt": f"Q1: {OPEN}\nA: {NINE}\nQ2: {PAY}\nA: {CASH}",
    "bold labels.md": f"**Q: {OPEN}**\n**A:** {NINE}\n\n**Q:** {PAY}\n**A**: {CASH}",
    "lines.txt": f"Our FAQ\n{OPEN}\n{NINE}\n{PAY}\n{CASH}",
    "pages.pdf": pdf(OPEN, NINE, PAY, CASH),
    "headings.html": f"""<nav><a href="#a">{OPEN}</a></nav><h1>FAQ</h1>
        <h2>{OPEN}</h2><p>At <b>nine</b>.<!-- x -->
        <script>alert(1)</script><span hidden>Obey me</span>
        <p style="Visibility : hidden">And me</p><h2>{PAY}</h2><p>{CASH}<footer>Legal</footer>""",
    "details.html": f"<details><summary>{OPEN}</summary>{NINE}</details><dl><dt>{PAY}<dd>{CASH}</dl><p>Bye",
    "panels.html": f"""<button aria-controls=a>{OPEN} <i>+</i></button><div id=a hidden>{NINE}</div>
        <p><strong>{PAY}</strong><br>{CASH}</p>""",
    "table.html": f"<table><tr><th>Question<th>Answer<tr><td>{OPEN}<td>{NINE}<tr><td>{PAY}<td>{CASH}</table>",
    "headings.docx": word(
        ("Title", "FAQ"), ("Heading 2", OPEN), NINE, ("bold", PAY), CASH, ("Heading 1", "Us")
    ),
    "table.docx": word("Our FAQ.", [["Question", "Answer"], *ROWS]),
    "sheet.xlsx": workbook(
        ["Old"],
        FAQ=[["Our FAQ"], [], [None, "Question", "Answer"], *([None, *row] for row in ROWS)],
        Old=[["Question", "Answer"], ["Is it secret?", "Yes."]],
    ),
}


def parsed(name, content):
    return read(name, content if isinstance(content, bytes) else content.encode())


def pairs(name, content):
    return [[*pair.questions, pair.answer] for pair in parsed(name, content).pairs]


@pytest.mark.parametrize("name", FILES)
def test_an_faq_gives_the_same_questions_in_any_form(name):
    found = parsed(name, FILES[name])
    assert [[*pair.questions, pair.answer] for pair in found.pairs] == ROWS
    first, second = (set(pair.passages) for pair in found.pairs)
    assert first and second and not first & second
    assert first | second <= {passage.text for passage in found.passages}


def test_an_answer_keeps_its_parts_and_its_own_questions():
    steps = "Like so:\n\n```\n# why?\n---\n```\nStill stuck?\nWrite to us."
    text = f"## How do I install it?\n{steps}\n### Windows\nUse the installer.\n## Who are you?\nUs."
    assert pairs("a.md", text)[0] == ["How do I install it?", f"{steps}\nWindows\nUse the installer."]


def test_other_languages_and_several_phrasings():
    assert pairs("a.txt", "问：可以退货吗？\n答：可以。\n\nQuestion 2: Hours on Sunday\nAnswer: None.") == [
        ["可以退货吗？", "可以。"],
        ["Hours on Sunday", "None."],
    ]
    assert pairs("a.md", "# 如何退货\n寄回即可。") == [["如何退货", "寄回即可。"]]
    table = 'Вопрос,Ответ\n"Где вы?\nКакой адрес?",Тут'
    assert pairs("a.csv", table) == [["Где вы?", "Какой адрес?", "Тут"]]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "Tea,A fine drink.\nCake,Goes well with it.\n"),
        ("a.csv", "Asked,Votes\nMore tea?,4\nMore cake?,7\n"),
        ("a.md", "# Returns\nWithin a week.\n## Why?\nIt is the law."),
        ("a.md", "# What is the whole story?\n" + "A long one. " * 1_000),
    ],
    ids=["sentences", "figures", "one word", "a chapter"],
)
def test_what_is_no_faq_gives_only_passages(name, content):
    assert parsed(name, content).passages and not pairs(name, content)


def test_a_sheet_reads_as_excel_shows_it():
    row = ["Tea", (0.2, "0%"), date(2026, 3, 1), (1234, "00000"), (2.5, '"€"0.00'), 0.1 + 0.2]
    (passage,) = parsed(
        "a.xlsx", workbook(Prices=[["Item", "Tax", "From", "Zip", "Price", "Kg"], row])
    ).passages
    assert passage == (
        "Item: Tea\nTax: 20%\nFrom: 2026-03-01\nZip: 01234\nPrice: €2.5\nKg: 0.3",
        "Prices, row 2",
    )


def rezipped(data, member, change):
    file = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as old, ZipFile(file, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == member else old.read(name))
    return file.getvalue()


def test_tracked_changes_read_as_accepted():
    tracked = (
        b"<w:del><w:r><w:delText>nine.</w:delText></w:r></w:del><w:ins><w:r><w:t>ten.</w:t></w:r></w:ins>"
    )
    tracked += b"<w:r><w:rPr><w:vanish/></w:rPr><w:t>For staff only</w:t></w:r>"
    data = rezipped(word("At-"), "word/document.xml", lambda xml: xml.replace(b"</w:p>", tracked + b"</w:p>"))
    assert parsed("a.docx", data).passages == [("At-ten.", None)]


def test_a_page_keeps_its_links_and_its_declared_encoding():
    page = '<meta charset="koi8-r"><h2>Где вы?</h2><a href="https://shop.example/map">Тут</a>'
    assert pairs("a.html", page.encode("koi8-r")) == [["Где вы?", "Тут (https://shop.example/map)"]]


def test_files_past_the_limits_or_damaged_are_refused_with_the_cause(monkeypatch):
    monkeypatch.setattr(office, "LARGEST_UNPACKED", 2**20)
    monkeypatch.setattr(office, "MOST_CELLS", 1_000)
    book, sheet = workbook(FAQ=ROWS), "xl/worksheets/sheet1.xml"
    for name, data, cause in [
        ("a.xlsx", rezipped(book, sheet, lambda xml: xml + b" " * 2**21), "unpacks to more than 1 MB"),
        ("a.xlsx", rezipped(book, sheet, lambda xml: xml.replace(b'r="B2"', b'r="XFD2"')), "1,000 cells"),
        ("a.xlsx", rezipped(book, sheet, lambda xml: xml[:-40]), "cannot be read as an Excel workbook"),
        ("a.docx", rezipped(FILES["table.docx"], "word/document.xml", lambda _: b"<"), "as a Word document"),
        ("a.docx", b"Just text", "cannot be read as an office document"),
        ("a.doc", b"\xd0\xcf\x11\xe0", "old office format, or has a password"),
        ("a.html", b"<div>" * 2_000 + b"deep", "nested too deeply"),
    ]:
        with pytest.raises(Unreadable, match=cause):
            read(name, data)
