import csv
import io

import pytest

from robot_eval.core.errors import InputError
from robot_eval.suite.loading import read_suite

CLEAN = """
- question: Wie schnell fährt er, "höchstens"?
  category: knowledge
  expected: [1.50, [m/s, metres per second]]
- question: "It drifts;\\nwhy?"
  root_cause: [wheel slip, slipping wheels]
  split: dev
- {question: Who built it?, unanswerable: true}
"""
HEADER = ["question", "category", "expected", "root_cause", "split", "unanswerable"]
ROWS = [
    [
        'Wie schnell fährt er, "höchstens"?',
        "knowledge",
        "1.50; m/s | metres per second",
        "",
        "",
        "",
    ],
    ["It drifts;\nwhy?", "", "", "wheel slip|slipping wheels", "dev", ""],
    ["Who built it?", "", "", "", "", "TRUE"],
]


def written(rows=(HEADER, *ROWS), **dialect):
    text = io.StringIO()
    csv.writer(text, **({"lineterminator": "\n"} | dialect)).writerows(rows)
    return text.getvalue()


SAVED = {
    "plain": written(),
    "semicolons": written(delimiter=";"),
    "tabs": written(delimiter="\t"),
    "bars": written(delimiter="|"),
    "all quoted": written(delimiter=";", quoting=csv.QUOTE_ALL),
    "windows": "\ufeff" + written().replace("\n", "\r\n"),
    "sep line": "sep=;\n" + written(delimiter=";"),
    "title": "Questions, by Ana\n\n" + written(delimiter=";"),
    "blank rows": written([[], HEADER, [""] * 6, *ROWS, [" "], []]),
    "headings": written(
        [[" Question:", "CATEGORY", "Expected ", "Root cause", "Split", "Unanswerable?"], *ROWS]
    ),
    "capitals": written().replace("knowledge", "Knowledge").replace("dev", "Dev"),
    "padded": written([[f" {cell} " for cell in row] for row in (HEADER, *ROWS)]),
    "short rows": written().replace(",,,\n", "\n"),
    "header again": written([HEADER, ROWS[0], HEADER, *ROWS[1:]]),
    "notes": written([["Notes", *HEADER], *(["a, b", *row] for row in ROWS), ["more to come"]]),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_table_gives_the_same_items_however_it_was_saved(load, how):
    assert load(SAVED[how], "suite.csv") == load(CLEAN)


@pytest.mark.parametrize(("name", "encoding"), [("suite.csv", "cp1252"), ("suite.txt", "utf-16")])
def test_excels_plain_csv_and_unicode_text_are_read(load, name, encoding):
    assert load(written(lineterminator="\r\n"), name, encoding) == load(CLEAN)


def test_a_lone_column_keeps_its_commas(load):
    items = load('Question\nWhy, and when?\n"Where; how?"\n', "suite.csv")
    assert [item.question for item in items] == ["Why, and when?", "Where; how?"]


@pytest.mark.parametrize(
    ("field", "cell", "meant"),
    [
        ("expected", "IMU, LiDAR,EKF", "[IMU, LiDAR, EKF]"),
        ("expected", "1,500 kg, no", "['1,500 kg', no]"),
        ("expected", "stop, then call\n007", "['stop, then call', 007]"),
        ("expected", "['a|b', [c, 1.50]]", "['a|b', [c, 1.50]]"),
        ("tags", "night; lift;", "[night, lift]"),
        ("tags", '["\\ud83e\\udd16"]', "[🤖]"),
        ("answers", "Stop; then call, twice | Halt", "['Stop; then call, twice', Halt]"),
        ("answers", "[E42] timeout [bus]", "['[E42] timeout [bus]']"),
        ("parse", "Clarify", "{status: clarify}"),
        ("parse", "{action: stop}", "{commands: [{action: stop}]}"),
        ("parse", '[{"action": "stop"}]', "{status: ok, commands: [{action: stop}]}"),
        ("documents", "lift 2.pdf; https://a.example/b", "[lift 2.pdf, 'https://a.example/b']"),
        ("documents", "lift 2.pdf, mast.md", "[lift 2.pdf, mast.md]"),
        ("documents", "See a.pdf, then stop.", "{text: 'See a.pdf, then stop.'}"),
        ("root_cause", "-", "null"),
        ("cluster", "N/A", "null"),
        ("answers", "[N/A]", "[N/A]"),
        ("documents", "It lifts 5 kg; no more.", "{text: It lifts 5 kg; no more.}"),
        ("documents", "[{chunks: [a, b]}]", "{chunks: [a, b]}"),
    ],
)
def test_a_cell_means_what_the_yaml_does(load, field, cell, meant):
    table = written([["question", field], ["Why?", cell]])
    assert load(table, "suite.csv") == load(f"- question: Why?\n  {field}: {meant}")


def test_a_cell_may_hold_a_long_document(load):
    text = "The lift raises 5 kg. " * 10_000 + "That is all."
    [item] = load(f"question,documents\nWhy?,{text}", "suite.csv")
    assert item.documents[0].text == text


def test_other_columns_are_passed_over_and_named(tmp_path):
    others = ["Comments", "Customer", "Suggestion", "Question no.", "Ticket ID", "#answer"]
    (tmp_path / "suite.csv").write_text(written([["question", *others, ""], ["Why?", *"abcdefg"]]))
    suite = read_suite(str(tmp_path / "suite.csv"))
    assert suite.passed_over == [*(f"column {name!r}" for name in others), "column 8"]
    assert suite.items[0].labels == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("question,expcted\na,b", "row 1: unknown column 'expcted'. Did you mean 'expected'"),
        ("question,Categories\na,b", "Did you mean 'category'"),
        ("question,Right answer\na,b", "Did you mean 'answers'"),
        ("question,answers,answer 2\na,b,c", "'answer 2'. Did you mean 'answers'"),
        ("Title\nQuestions;expected\na;b", "row 2: .* Did you mean 'question'"),
        ("question,tags,Tags\na,b,c", "row 1: two columns are named 'tags'"),
        ("task,expected\na,b", "no column named 'question'"),
        ("", "no column named 'question'"),
        ("question,expected\n", "holds no items"),
        ("question,expected\n\n,b", "row 3: question: this is required"),
        ("question,expected\nWhy, then?,b", "row 2: has more cells than the header"),
        ('question,expected\na,b\n"c,d\ne,f', "row 3: badly quoted"),
        ("question,parse\na,{action: stop", "row 2: parse, line"),
        ("question,expected\na,#NAME?", "row 2: expected: .* spreadsheet error #NAME"),
        ("question,unanswerable\na,maybe", "row 2: unanswerable: .* not 'maybe'"),
    ],
)
def test_a_fault_names_its_row(load, text, expected):
    with pytest.raises(InputError, match=f"suite.csv.*{expected}"):
        load(text, "suite.csv")
