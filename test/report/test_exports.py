import csv

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from robot_eval.analysis.summarising import summarise
from robot_eval.report.markdown import escaped
from robot_eval.report.spreadsheet import write_csv
from robot_eval.report.text import visible


def read(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def rendered(folder):
    html = MarkdownIt().enable(["table", "strikethrough"]).render(folder.markdown.read_text())
    return BeautifulSoup(html, "lxml")


def test_the_csv_has_a_row_per_draw_and_leaves_absent_scores_blank(ladder):
    assert ladder.csv.read_bytes().startswith(b"\xef\xbb\xbfitem,arm,draw,")
    first, *others = read(ladder.csv)
    assert len(others) == 179
    assert (first["question"], first["response"]) == ("What is code 0?", "It is blue.")
    assert (float(first["correct"]), first["diagnosis"]) == (1, "")


def test_the_csv_keeps_text_in_its_cell(hostile):
    expected = [visible(text).replace("=1+1", "'=1+1") for text in hostile.texts]
    for column in ("item", "cluster", "category", "difficulty", "tags", "question"):
        assert [row[column] for row in read(hostile.folder.csv)] == 2 * expected


@pytest.mark.parametrize(
    ("reply", "cell"),
    [
        *(
            (text, f"'{text}")
            for text in ("=A1", "+1", "-1", "@SUM(A1)", " =A1", "\t+A1", "\uff1dA1")
        ),
        ("so;=A1", "so;'=A1"),
        ("1 + 1 = 2\n- so", "1 + 1 = 2\n- so"),
        pytest.param("x" * 40_000, "x" * 16_000 + "…", id="long"),
    ],
)
def test_no_cell_is_a_formula_or_too_long(ladder, tmp_path, reply, cell):
    row = next(ladder.rows()).model_copy(update={"response": reply})
    write_csv(tmp_path / "rows.csv", [row], ladder.items(), [])
    assert read(tmp_path / "rows.csv")[0]["response"] == cell


def test_markdown_has_the_verdict_and_the_tables(ladder):
    page = rendered(ladder)
    assert page.strong.text == summarise(ladder).verdict.opening
    assert [cell.text for cell in page.table.select("th")] == ["", "base", "lora", "lora_rag"]
    assert page.table.select("td")[1].text.endswith("; 60 items)")


def test_markdown_keeps_text_as_text(hostile):
    page = rendered(hostile.folder)
    assert not page.select("script, img, a, em, i, code, h1")
    labels = {row.td.text.replace("\u2060", "") for row in page.select("tbody tr")}
    assert {" ".join(f"{visible(text)}: correct".split()) for text in hostile.texts} <= labels


def test_markdown_mentions_and_links_nobody():
    written = escaped("@team #12 http://localhost www.example.test pass@3 lora_rag")
    assert not any(part in written for part in ("@team", "#12", "://", "www."))
    assert written.endswith("pass@3 lora_rag")
