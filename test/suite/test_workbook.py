from datetime import date, time
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from robot_eval.core.errors import InputError
from robot_eval.suite.loading import read_suite
from robot_eval.suite.tables import workbook

HEADER = ["Question", "Expected"]


def book(**sheets):
    made = Workbook()
    made.remove(made.active)
    for name, rows in sheets.items():
        sheet = made.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return made


@pytest.fixture
def read(tmp_path):
    def read(made, old=b"", new=b""):
        """`old` and `new` edit the XML, to give what other programs than openpyxl write."""
        made.save(tmp_path / "made.xlsx")
        path = tmp_path / "suite.xlsx"
        with ZipFile(tmp_path / "made.xlsx") as plain, ZipFile(path, "w", ZIP_DEFLATED) as edited:
            parts = {name: plain.read(name) for name in plain.namelist()}
            assert any(old in part for part in parts.values())
            for name, part in parts.items():
                edited.writestr(name, part.replace(old, new))
        return read_suite(str(path))

    return read


def keyword_book(value, number_format="General"):
    made = book(Lift=[HEADER, ["Why?", value]])
    made["Lift"]["B2"].number_format = number_format
    return made


def test_a_sheet_gives_the_same_items_as_yaml(read, load):
    rows = [
        ["Lift questions"],
        [],
        [None, "ID", "Question", "Expected", "Unanswerable", "Reviewed"],
        [None, 7, " Où\xa0est-il ?_x000D_\nDis-le. ", "a | b\nc", False, date(2025, 1, 2)],
        [],
        [None, 8, "Who?", None, True, "=TODAY()"],
    ]
    assert read(book(Lift=rows)).items == load(
        '- {id: 7, question: "Où est-il ?\\nDis-le.", expected: [[a, b], c]}\n'
        "- {id: 8, question: Who?, unanswerable: true}"
    )


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (1.5, "0.00", "1.50"),
        (1.25, "0.0", "1.3"),
        (1.5, "0.##", "1.5"),
        (0.1 + 0.2, "General", "0.3"),
        (0.00001, "General", "0.00001"),
        (-20, "General", "-20"),
        (0, "General", "0"),
        (7, "000", "007"),
        (0.8, "0%", "80%"),
        (1500, "#,##0.00_);[Red](#,##0.00)", "1,500.00"),
        (-5, "0;[Red]-0", "-5"),
        (1.5, '0.0\\ "m/s"', "1.5 m/s"),
        (12, "0.00\\ [$€-407]", "12.00 €"),
        (True, "General", "true"),
    ],
)
def test_a_number_is_the_keyword_that_its_cell_shows(read, value, number_format, shown):
    assert read(keyword_book(value, number_format)).items[0].expected == ((shown,),)


@pytest.mark.parametrize(
    ("value", "number_format", "cause"),
    [
        (date(2025, 1, 2), "d-mmm", "date or time. Format it as Text"),
        (time(18, 1), "h:mm", "date or time"),
        (100000, "0.00E+00", "hides what was typed"),
        (0.5, "# ?/?", "hides what was typed"),
        (1234567890123456789, "0", "only 15 digits"),
        ("#N/A", "General", "shows the error #N/A"),
        ("=1+1", "General", "no saved result"),
    ],
)
def test_a_cell_that_lost_its_text_is_refused(read, value, number_format, cause):
    with pytest.raises(InputError, match=f"sheet 'Lift', row 2: expected: .*{cause}"):
        read(keyword_book(value, number_format))


@pytest.mark.parametrize(
    ("saved", "expected"),
    [(b"><f>A1</f><v>2</v>", (("2",),)), (b' t="str"><f>A1</f><v></v>', ())],
)
def test_a_formula_gives_its_saved_result(read, saved, expected):
    assert read(keyword_book(99), b' t="n"><v>99</v>', saved).items[0].expected == expected


def test_a_wrongly_stated_range_loses_no_row(read):
    assert read(keyword_book("a"), b'ref="A1:B2"', b'ref="A1"').items[0].expected == (("a",),)


def test_a_merged_cell_counts_for_each_of_its_rows(read):
    made = book(Lift=[["question", "category"], ["A?", "lift"], ["B?"], ["C?"]])
    made["Lift"].merge_cells("B2:B3")
    assert [item.category for item in read(made).items] == ["lift", "lift", "general"]


def test_every_visible_sheet_with_a_header_is_read(read):
    sheets = {name: [HEADER, [f"{name}?"]] for name in ("Lift", "Old", "#Draft", "Drive")}
    made = book(About=[["Questions"], ["Ask Ana"]], **sheets)
    made["Old"].sheet_state = "hidden"
    suite = read(made)
    assert [item.question for item in suite.items] == ["Lift?", "Drive?"]
    assert suite.passed_over == ["sheet 'About'", "sheet 'Old'", "sheet '#Draft'"]


def test_a_sheet_that_explains_the_columns_is_not_taken_for_items(read):
    legend = [["Column", "Meaning"], ["question", "What to ask"], ["expected", "Keywords"]]
    with pytest.raises(InputError, match="sheet 'Help', row 3: the question is a column's name"):
        read(book(Lift=[HEADER, ["Why?"]], Help=legend))


def test_a_damaged_sheet_is_refused(read):
    with pytest.raises(InputError, match="not a readable workbook"):
        read(keyword_book("a"), b"</sheetData>", b"")


def test_a_workbook_that_unpacks_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(workbook, "MAX_FILE_BYTES", 100_000)
    with pytest.raises(InputError, match="unpacks to more than the limit"):
        read(keyword_book("a"), b"</sheetData>", b" " * 100_000 + b"</sheetData>")


def test_a_sheet_past_the_limit_of_rows_is_refused(read):
    rows = b"<row><c><v>1</v></c></row>" * 101_000
    with pytest.raises(InputError, match="sheet 'Lift' has more than the limit of 100,000 rows"):
        read(keyword_book("a"), b"</sheetData>", rows + b"</sheetData>")
