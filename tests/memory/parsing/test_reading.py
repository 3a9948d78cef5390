import pytest

from memory.parsing.passage import LONGEST, Unreadable
from memory.parsing.reader import read
from tests.support.documents import pdf

FAQ = 'Question,Answer\nWhen do you open?,"At nine, daily."\nIs there a café?,"Yes; it’s ""upstairs""."\n'
ANSWERS = ["When do you open?\nAt nine, daily.", 'Is there a café?\nYes; it’s "upstairs".']


def texts(name, content):
    data = content if isinstance(content, bytes) else content.encode()
    return [passage.text for passage in read(name, data).passages]


@pytest.mark.parametrize(
    "content",
    [
        *(
            FAQ.encode(encoding)
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac_roman")
        ),
        FAQ.replace("\n", "\r\n"),
        FAQ.replace("\n", "\r"),
        FAQ.replace("nine", "\x1b[1mni\0ne\x1b[0m"),
        FAQ.replace('?,"', '?;"').replace("n,A", "n;A"),
        "sep=\t\n" + FAQ.replace('?,"', '?\t"').replace("n,A", "n\tA"),
        "Our FAQ, 2026\n,\n" + FAQ + ",\n\n",
        FAQ.partition("\n")[2],
    ],
)
def test_an_faq_reads_the_same_however_it_was_saved(content):
    assert texts("FAQ.CSV", content) == ANSWERS


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("姓名,电话\n张三,123", "gbk"),
        ("otevřeno", "cp1250"),
        ("4 m³", "cp1252"),
        ("退货需要在七天内申请。", "gbk"),
        ("我們的營業時間是早上九點到下午六點，週日休息。", "big5"),
        ("返品は七日以内にお申し込みください。送料は無料です。", "cp932"),
        ("Возврат товара возможен в течение семи дней.", "cp1251"),
        ("Größe und Maße: 5 € – schön.", "cp1252"),
        ("Zwrot towaru jest możliwy w ciągu siedmiu dni.", "cp1250"),
    ],
)
def test_older_encodings(text, encoding):
    (passage,), _, named = read("a.txt", text.encode(encoding))
    assert passage.text == text == text.encode(encoding).decode(named)


@pytest.mark.parametrize("text", ["Nine to six", "BMW drivers get a café au lait", "\ufeffÉté"])
def test_utf_8_is_read_as_such_and_not_named(text):
    assert read("a.txt", text.encode()) == ([(text.lstrip("\ufeff"), None)], [], None)


def test_a_given_encoding_overrides_the_guess():
    assert read("a.txt", "Price £5".encode("cp1252"), "cp1252") == ([("Price £5", None)], [], "cp1252")
    for encoding, cause in [("ascii", "line 2 is not ascii"), ("zlib", "no encoding"), ("x", "no encoding")]:
        with pytest.raises(Unreadable, match=cause):
            read("a.txt", b"Price\n\xa35", encoding)


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "table",
    [
        "Product;Size;Price\nTea;large;2.50\nCake;;3\n",
        "Product;Price\nTea;2.50\nCake;3\n",
        "Name;Role;Shift\nAnn;chef;early\nBob;waiter;late\n",
        "Product;2025;2026\nTea;2.50;2.70\n",
    ],
)
@pytest.mark.parametrize(
    "titles",
    [
        "Price list;March 2026;\n",
        "Exported:;2026-03-01\n",
        "Price list, March 2026\n",
        "Corner Shop\n;;\nReport;Prices\nPrinted;1.3.26\n\n",
    ],
)
def test_titles_above_a_table_are_left_out(titles, table, separator):
    clean = texts("a.csv", table)
    assert clean[0].startswith(table.partition(";")[0] + ": ")
    assert texts("a.csv", (titles + table).replace(";", separator)) == clean


def test_a_row_wider_than_any_spreadsheet_is_refused():
    with pytest.raises(Unreadable, match="line 3 has more than 16,384 cells"):
        texts("a.csv", "a,b\n1,2\n" + "x," * 20_000)


@pytest.mark.parametrize(
    ("table", "first"),
    [
        (",Mon,Tue\nAnn,early,late\nBob,late,early", "Ann\nMon: early\nTue: late"),
        ("Name,Role,\nAnn,chef,new\nBob,waiter,\nCy,cook,", "Name: Ann\nRole: chef\nnew"),
        ("Item,Price\nTea,free\nCake,3\nPie,4", "Item: Tea\nPrice: free"),
        (",Price\nTea,2\nCake,3\nPie,4", "Tea\nPrice: 2"),
        ("Item,Price 2026\nDelivery,free\nTea,2\nPie,4", "Item: Delivery\nPrice 2026: free"),
        ("Room,3.5.26,4.5.26\nHall,Shut,Shut\nA,1,2\nB,3,4", "Room: Hall\n3.5.26: Shut\n4.5.26: Shut"),
        ("Name,2026-03-01\nAnn,present\nBob,absent", "Name: Ann\n2026-03-01: present"),
        ("Tea\nCake, lemon\nPie\nBun", "Tea"),
        ("Tea\nPie\nCake, lemon", "Tea"),
        ("Tea,\n" * 6 + "Cake,lemon\nPie,apple", "Tea"),
        ("Name:,Ann\nPhone:,123", "Name:\nAnn"),
    ],
)
def test_a_header_or_a_first_row_is_not_taken_for_a_title(table, first):
    assert texts("a.csv", table)[0] == first


@pytest.mark.parametrize(
    ("second", "first"),
    [
        (",$,m3", "Item: Sand\nPrice ($): 2.50\nLoad (m3): 4"),
        ("Grit,free,n/a", "Item: Grit\nPrice: free\nLoad: n/a"),
        (",2026,7 t", "Price: 2026\nLoad: 7 t"),
        ("Loose,,", "Item: Loose"),
    ],
)
def test_a_row_of_units_joins_the_header_and_no_other_row_does(second, first):
    assert texts("a.csv", f"Item,Price,Load\n{second}\nSand,2.50,4\nClay,3,5\n")[0] == first


def test_a_table_is_refused_at_the_limit_without_reading_on():
    with pytest.raises(Unreadable, match="more than 20,000 notes"):
        read("a.csv", b"1\n" * 20_001 + b'"never closed')


def test_any_table_keeps_its_column_names():
    assert texts("a.csv", "Item;Price\nTea;2,50\nCake;3,10\n") == [
        "Item: Tea\nPrice: 2,50",
        "Item: Cake\nPrice: 3,10",
    ]


@pytest.mark.parametrize("name", ["No.", "How many did you buy?"])
def test_a_column_may_be_named_like_a_sentence(name):
    assert texts("a.csv", f"{name},Item\n1,Tea\n") == [f"{name}: 1\nItem: Tea"]


def test_each_part_of_a_long_markdown_table_has_its_head():
    head, rows = ["Prices", "| Part | Price |", "|---|--:|"], [f"| Bolt {n} | {n} |" for n in range(100)]
    parts = [text.split("\n") for text in texts("a.md", "# " + "\n".join(head + rows))]
    assert len(parts) > 1 and all(part[:3] == head for part in parts)
    assert [row for part in parts for row in part[3:]] == rows


def test_a_comment_is_left_out_unless_it_is_code():
    assert texts("a.md", "Open daily.<!-- was:\nSundays only --> Use `<!-- x -->`.") == [
        "Open daily. Use `<!-- x -->`."
    ]


def test_markdown_is_cut_at_headings_but_not_in_code():
    text = "---\ntitle: x\n---\nShop\n====\n## Returns\nWithin 7 days.\n\n## Set-up\n"
    text += "```\n# run\nmake\n```\n## Closed on Sundays"
    assert texts("a.md", text) == [
        "Shop > Returns\nWithin 7 days.",
        "Shop > Set-up\n```\n# run\nmake\n```",
        "Closed on Sundays",
    ]


def test_a_plain_faq_keeps_each_answer_with_its_question():
    text = "Q: Do you ship abroad?\nA: Yes.\n\nCan I pay cash?\n\nNo.\n问：可以退货吗？\n答：可以。"
    assert texts("a.txt", text) == [
        "Q: Do you ship abroad?\nA: Yes.",
        "Can I pay cash?\nNo.",
        "问：可以退货吗？\n答：可以。",
    ]


@pytest.mark.parametrize("body", ["One more sentence. " * 200, "没有标点" * 500])
def test_long_text_is_cut_and_none_of_it_is_lost(body):
    parts = [text.removeprefix("Title\n") for text in texts("a.md", f"# Title\n{body}")]
    assert max(len(part.encode()) for part in parts) <= LONGEST
    assert "".join(parts).replace(" ", "") == body.replace(" ", "")


def test_a_pdf_of_too_many_pages_is_refused():
    with pytest.raises(Unreadable, match="2,001 pages, and the limit is 2,000"):
        read("a.pdf", pdf(*["Hello"] * 2_001))


def test_a_pdf_gives_its_pages():
    found = read("a.pdf", pdf("We open at nine.", "Returns take a week.")).passages
    assert [(one.place, one.text) for one in found] == [
        ("page 1", "We open at nine."),
        ("page 2", "Returns take a week."),
    ]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b" \n", "no text"),
        ("a.csv", b"", "no text"),
        ("a.csv", b"question,answer\n", "no text"),
        ("a.csv", b"PK\x03\x04...", "office document"),
        ("a.txt", bytes(range(128)), "not a text file"),
        ("a.txt", bytes(range(256)), "line 2 is not utf-8 text"),
        ("a.txt", "你好，世界，欢迎\n".encode() + b"\xe4\xb8", "line 2 is not utf-8"),
        ("a.json", b"{}", "not supported"),
        ("a.csv", b'question,answer\nWhy?,"Because\nWho?,Me\n', "line 2 is never closed"),
        ("a.csv", b"question,answer\nWhen?,Nine, daily\n", "line 2 has more cells"),
        ("a.csv", b"Item,Price\nTea,2,50\nCake,3,10\n", "line 2 has more cells"),
        ("a.pdf", pdf("Hello")[:200], "cannot be read as a PDF"),
        ("a.pdf", pdf(""), "OCR"),
        ("a.pdf", pdf("Hello", password="x"), "password"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_names_its_cause(name, content, cause):
    with pytest.raises(Unreadable, match=cause):
        read(name, content)
