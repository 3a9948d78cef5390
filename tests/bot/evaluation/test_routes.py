import json

import pytest

from bot.evaluation.report import percent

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


def test_each_intent_gets_figures_and_each_confusion_advice(offhand, tmp_path, few_examples):
    (tmp_path / "train.csv").write_text("text,intent\nopening hours,hours\nwhere is my card,card\n")
    rows = ["opening hours,hours"] * 98 + ["opening hours,card", "who wrote Emma,card"]
    (tmp_path / "test.csv").write_text("\n".join(["text,intent", *rows]))
    result = offhand("eval", "test.csv", "--intents", "train.csv")
    lines = [" ".join(line.split()) for line in result.stdout.splitlines() if line]
    assert (result.exit_code, lines) == (
        1,
        [
            "1 × card went to hours, such as 'opening hours'",
            "A pattern or an exact example of hours matches. Narrow it, or mend the label.",
            "1 × card went to agent, such as 'who wrote Emma'",
            "Add examples: card has 1, and needs 10 or more.",
            "intent examples messages answered wrong precision coverage",
            "hours 1 98 99 1 98.99% 100.0%",
            "card 1 2 0 0 - 0.0%",
            "router",
            "messages 100",
            "precision 98.99%",
            "coverage 98.0%",
            "Messages that are also examples, which flatters the figures: 99",
            "The precision of 98.99% is under the threshold of 99%.",
            "Failed.",
        ],
    )


@pytest.mark.parametrize(
    ("value", "threshold", "shown"),
    [(0.99, 0.99, "99.0%"), (0.99996, 0.9, "99.996%"), (0.98524, 0.9852, "98.52%"), (1e-4, 1, "0.01%")],
)
def test_rounding_never_crosses_the_threshold(value, threshold, shown):
    assert percent(value, threshold) == shown
