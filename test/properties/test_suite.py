import csv
import json
from decimal import Decimal

import pytest
import yaml
from hypothesis import assume, given
from hypothesis import strategies as st
from strategies import any_of, damaged, joined, many, recased, some, soup, unless_refused

from robot_eval.core.errors import InputError
from robot_eval.suite.formats import read_entries
from robot_eval.suite.names import KNOWN_KEYS
from robot_eval.suite.tables.cells import cell_value
from robot_eval.suite.tables.delimited import read_delimited
from robot_eval.suite.tables.headers import fields_by_position, is_header
from robot_eval.suite.tables.numbers import shown_number
from robot_eval.suite.tables.table import Unreadable

COLUMNS = ("id", "question", "expected", "answers", "root_cause", "tags", "documents", "parse")
KEYWORDS = ["IMU", "wheel slip", "1,500 kg", "1.50", "no", "18:1", "Größe", "it's", "\U0001f916"]
MARKUP = [*KEYWORDS, "[", "]", '["', '"]', "{a: ", "|", ";", "a.md, ", "~nobody_", "../", "!!int "]


@given(
    keywords=st.lists(some(KEYWORDS, 3), min_size=1, max_size=4),
    separator=any_of(", ", ";", " ; ", "\n"),
    bar=any_of("|", " | "),
)
def test_keywords_come_back_from_a_cell(tmp_path, keywords, separator, bar):
    typed = separator.join(map(bar.join, keywords))
    assert cell_value("expected", typed, tmp_path, "here") == keywords
    assert cell_value("expected", json.dumps(keywords), tmp_path, "here") == keywords


@many
@given(text=soup(MARKUP, 6).map(lambda text: text.strip() or "x"))
def test_any_cell_is_read_or_refused_and_a_question_stays_as_it_is(tmp_path, text):
    values = {name: unless_refused(cell_value, name, text, tmp_path, "here") for name in COLUMNS}
    assert values["question"] == text


CELLS = joined([*KEYWORDS, *',;|\t"\n '], 5, 0).map(str.strip)
DIALECTS = {
    "delimiter": any_of(*",;\t|"),
    "quoting": any_of(csv.QUOTE_ALL, csv.QUOTE_MINIMAL),
    "lineterminator": any_of("\n", "\r\n"),
}


@given(
    titles=st.integers(0, 2),
    header=st.permutations(["question", "id", "tags"]),
    rows=st.lists(st.lists(CELLS, min_size=3, max_size=3), min_size=4, max_size=4),
    dialect=st.fixed_dictionaries(DIALECTS),
    encoding=any_of("utf-8", "utf-8-sig"),
)
def test_a_table_comes_back_with_any_separator_quoting_and_line_end(
    tmp_path, titles, header, rows, dialect, encoding
):
    table, path = [*[["Our suite"]] * titles, header, *rows], tmp_path / "items.csv"
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows(table)
    assert [cells for _, cells in read_delimited(path, COLUMNS).rows] == table


@given(keywords=some(KEYWORDS, 2), data=st.data())
def test_a_damaged_file_of_any_format_is_refused_or_gives_placed_entries(tmp_path, keywords, data):
    items = [{"question": "Why?", "expected": keywords}] * 2
    suffix, text = data.draw(
        any_of(
            ("csv", 'question,expected\n"Why, then?",[IMU]\nHow?,a|b\n'),
            ("json", json.dumps(items)),
            ("jsonl", "\n".join(map(json.dumps, items))),
            ("yaml", yaml.safe_dump(items).strip()),
            ("yaml", yaml.safe_dump(items, default_flow_style=None).strip()),
        )
    )
    path = tmp_path / f"items.{suffix}"
    path.write_text(data.draw(damaged(text)), encoding="utf-8")
    if entries := unless_refused(read_entries, path, COLUMNS):
        assert all(where.startswith(f"{path}, ") for where, _ in entries.rows)


@given(names=st.permutations(COLUMNS), gap=any_of(*"_ -"), data=st.data())
def test_headings_are_known_in_any_order_case_and_spelling(names, gap, data):
    headings = [data.draw(recased(name.replace("_", gap))) for name in names]
    assert is_header(headings, COLUMNS)
    assert fields_by_position([*headings, "# tags"], COLUMNS, "here") == dict(enumerate(names))


@given(name=any_of(*(name.replace("_", "") for name in COLUMNS[1:])), data=st.data())
def test_a_heading_with_a_letter_missing_is_never_passed_over(name, data):
    at = data.draw(st.integers(0, len(name) - 1))
    heading = name[:at] + name[at + 1 :]
    # "answer" is another name for its column.
    assume(heading not in KNOWN_KEYS)
    with pytest.raises(InputError, match="Did you mean"):
        fields_by_position(["id", heading], COLUMNS, "here")


@given(
    digits=st.integers(-(10**8), 10**8),
    places=st.integers(0, 4),
    comma=any_of("", ","),
    percent=any_of("", "%"),
)
def test_a_number_shows_as_it_was_typed(digits, places, comma, percent):
    number = Decimal(digits).scaleb(-places)
    style = f"{'#,##0' if comma else '0'}.{'0' * places}".rstrip(".") + percent
    stored = float(number / 100 if percent else number)
    assert shown_number(stored, style) == f"{number:{comma}f}{percent}", style
    assert Decimal(shown_number(float(number), "General")) == number


FORMAT = ["0", "#", ",", ".", "00", ";", "%", '"kg"', "[Red]", "[$€-407]", "General", "_)", "\\"]


@many
@given(
    style=soup(FORMAT, 5),
    value=any_of(0, -1.5, 1e-300, 1e14, 1e300, float("nan")) | st.floats(-99, 99),
)
def test_any_number_format_shows_a_digit_or_is_unreadable(style, value):
    shown = shown_number(value, style)
    assert isinstance(shown, Unreadable) or any(map(str.isdigit, shown)), (value, style)
