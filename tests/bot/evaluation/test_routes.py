import json

import pytest

ROWS = [
    ("what is 2 + 2", "calc.evaluate"),
    ("what is 1,5 * 2", "calc"),
    ("十二乘以七", "Calc"),
    ("derive the quadratic formula for me", "calc.evaluate"),
    ("what is 6 * 7", ""),
    ("who wrote Emma", "agent"),
]


@pytest.mark.parametrize(
    ("separator", "encoding", "top"),
    [
        (",", "utf-8", ""),
        (";", "utf-8-sig", "Our routes;\r\n;\r\n"),
        ("\t", "utf-16", ""),
        (";", "cp936", "sep=;\r\n"),
    ],
)
def test_a_spreadsheet_gives_precision_coverage_and_confusions(offhand, tmp_path, separator, encoding, top):
    lines = [f"Intent{separator} Text ", *(f'{label}{separator}"{text}"' for text, label in ROWS), separator]
    lines += [f"agent{separator}请写一首关于大海的诗，不要太长。"]
    (tmp_path / "routes.csv").write_bytes((top + "\r\n".join(lines)).encode(encoding))
    result = offhand("eval", "routes.csv", "--json", builtin_skills="calc")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["columns"]["router"]) == (
        1,
        {"messages": 7, "precision": 0.75, "coverage": 0.75},
    )
    assert [finding.split(", such")[0].strip() for finding in report["findings"]] == [
        "1 × agent went to calc.evaluate",
        "1 × calc.evaluate went to agent",
    ]
    assert offhand("eval", "routes.csv", "--threshold", "0.7", builtin_skills="calc").exit_code == 0


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("2+2,calc\n", "needs a header row"),
        ("text,intent\n2+2,calk\n", "routes.csv:2: there is no intent calk; did you mean 'calc'?"),
        ("text,intent\n2+2,calc\nwell, 3+3,calc\n", "routes.csv: line 3 has more cells"),
        ("text,intent\n", "no rows"),
    ],
)
def test_a_mistake_names_its_line(offhand, tmp_path, table, message):
    (tmp_path / "routes.csv").write_text(table)
    result = offhand("eval", "routes.csv", builtin_skills="calc")
    assert (result.exit_code, message in result.stderr) == (2, True)
