import csv
import json
from decimal import Decimal

import pytest
import yaml
from seeded import damaged, recased, seeds, some, soup, unless_refused

from robot_eval.core.errors import InputError
from robot_eval.suite.formats import read_entries
from robot_eval.suite.tables.cells import cell_value
from robot_eval.suite.tables.delimited import read_delimited
from robot_eval.suite.tables.headers import fields_by_position, is_header
from robot_eval.suite.tables.numbers import shown_number
from robot_eval.suite.tables.table import Unreadable

COLUMNS = ["id", "question", "expected", "answers", "root_cause", "tags", "documents", "parse"]
KEYWORDS = ["IMU", "wheel slip", "1,500 kg", "1.50", "no", "18:1", "Größe", "it's", "\U0001f916"]
MARKUP = [*KEYWORDS, "[", "]", '["', '"]', "{a: ", "|", ";", "a.md, ", "~nobody_", "../", "!!int "]


@seeds(200)
def test_keywords_come_back_from_a_cell(rng, tmp_path):
    keywords = [some(rng, KEYWORDS, 3) for _ in range(rng.randint(1, 4))]
    typed = rng.choice([", ", ";", " ; ", "\n"]).join(
        rng.choice(["|", " | "]).join(keyword) for keyword in keywords
    )
    assert cell_value("expected", typed, tmp_path, "here") == keywords
    assert cell_value("expected", json.dumps(keywords), tmp_path, "here") == keywords


@seeds(600)
def test_any_cell_is_read_or_refused_and_a_question_stays_as_it_is(rng, tmp_path):
    text = soup(rng, MARKUP, 6).strip() or "x"
    values = {name: unless_refused(cell_value, name, text, tmp_path, "here") for name in COLUMNS}
    assert values["question"] == text


@seeds(150)
def test_a_table_comes_back_with_any_separator_quoting_and_line_end(rng, tmp_path):
    parts = [*KEYWORDS, *',;|\t"\n ']
    header = rng.sample(["question", "id", "tags"], 3)
    rows = [["".join(some(rng, parts, 5, 0)).strip() for _ in header] for _ in range(4)]
    table = [*[["Our suite"]] * rng.randint(0, 2), header, *rows]
    path = tmp_path / "items.csv"
    with path.open("w", encoding=rng.choice(["utf-8", "utf-8-sig"]), newline="") as file:
        csv.writer(
            file,
            delimiter=rng.choice(",;\t|"),
            quoting=rng.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
            lineterminator=rng.choice(["\n", "\r\n"]),
        ).writerows(table)
    assert [cells for _, cells in read_delimited(path, COLUMNS).rows] == table


@seeds(200)
def test_a_damaged_file_of_any_format_is_refused_or_gives_placed_entries(rng, tmp_path):
    items = [{"question": "Why?", "expected": some(rng, KEYWORDS, 2)}] * 2
    suffix, text = rng.choice(
        [
            ("csv", 'question,expected\n"Why, then?",[IMU]\nHow?,a|b\n'),
            ("json", json.dumps(items)),
            ("jsonl", "\n".join(map(json.dumps, items))),
            ("yaml", yaml.safe_dump(items, default_flow_style=rng.choice([None, False])).strip()),
        ]
    )
    path = tmp_path / f"items.{suffix}"
    path.write_text(damaged(rng, text), encoding="utf-8")
    if entries := unless_refused(read_entries, path, COLUMNS):
        assert all(where.startswith(f"{path}, ") for where, _ in entries.rows)


@seeds(150)
def test_headings_are_known_in_any_order_case_and_spelling(rng):
    names = rng.sample(COLUMNS, len(COLUMNS))
    headings = [recased(rng, name.replace("_", rng.choice("_ -"))) for name in names]
    assert is_header(headings, COLUMNS)
    assert fields_by_position([*headings, "# tags"], COLUMNS, "here") == dict(enumerate(names))


@seeds(100)
def test_a_heading_with_a_letter_missing_is_never_passed_over(rng):
    name = rng.choice(COLUMNS[1:]).replace("_", "")
    at = rng.randrange(len(name))
    with pytest.raises(InputError, match="Did you mean"):
        fields_by_position(["id", name[:at] + name[at + 1 :]], COLUMNS, "here")


@seeds(300)
def test_a_number_shows_as_it_was_typed(rng):
    places, comma, percent = rng.randint(0, 4), rng.choice(["", ","]), rng.choice(["", "%"])
    number = Decimal(rng.randint(-(10**8), 10**8) // 10 ** rng.randint(0, 8)).scaleb(-places)
    style = f"{'#,##0' if comma else '0'}.{'0' * places}".rstrip(".") + percent
    stored = float(number / 100 if percent else number)
    assert shown_number(stored, style) == f"{number:{comma}f}{percent}", style
    assert Decimal(shown_number(float(number), "General")) == number


@seeds(500)
def test_any_number_format_shows_a_digit_or_is_unreadable(rng):
    parts = ["0", "#", ",", ".", "00", ";", "%", '"kg"', "[Red]", "[$€-407]", "General", "_)", "\\"]
    style = soup(rng, parts, 5)
    value = rng.choice([0, -1.5, 1e-300, 1e14, 1e300, float("nan"), rng.uniform(-99, 99)])
    shown = shown_number(value, style)
    assert isinstance(shown, Unreadable) or any(map(str.isdigit, shown)), (value, style)
