import io
from zipfile import ZipFile

import pytest

from robot_eval.core.errors import InputError

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
STYLES = ("Title", "heading 2", "toc 1", "List Bullet")


def run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, style=None):
    # The ids differ with Word's language, and the names do not.
    named = f'<w:pPr><w:pStyle w:val="s{STYLES.index(style)}"/></w:pPr>' if style else ""
    return f"<w:p>{named}{''.join(runs)}</w:p>"


def cell(text, merge=""):
    return f"<w:tc><w:tcPr>{merge}</w:tcPr>{paragraph(run(text))}</w:tc>"


def docx(*blocks):
    styles = "".join(
        f'<w:style w:type="paragraph" w:styleId="s{n}"><w:name w:val="{name}"/></w:style>'
        for n, name in enumerate(STYLES)
    )
    packed = io.BytesIO()
    with ZipFile(packed, "w") as file:
        body = f"<w:body>{''.join(blocks)}</w:body>"
        file.writestr("word/document.xml", f"<w:document {W}>{body}</w:document>")
        file.writestr("word/styles.xml", f"<w:styles {W}>{styles}</w:styles>")
    return packed.getvalue()


def test_headings_and_lists_are_kept_and_the_table_of_contents_is_not(read):
    texts = ("Cart", "Load", "Load 3", "Lift it")
    content = docx(*(paragraph(run(t), style=s) for t, s in zip(texts, STYLES, strict=True)))
    assert read("a.docx", content) == "# Cart\n\n## Load\n\n- Lift it"


@pytest.mark.parametrize(
    "old",
    [
        run("90", "<w:strike/>"),
        run("90", "<w:dstrike/>"),
        run("90", '<w:strike w:val="0"/><w:vanish/>'),
        "<w:del><w:r><w:delText>90</w:delText></w:r></w:del>",
    ],
)
def test_deleted_struck_and_hidden_text_is_left_out(old, read):
    new = f"""<w:ins>{run("40", '<w:b/><w:vanish w:val="0"/>')}</w:ins>"""
    assert read("a.docx", docx(paragraph(run("Lifts "), old, new, run(" kg.")))) == "Lifts 40 kg."


def test_a_merged_cell_stands_in_each_of_its_rows(read):
    rows = [
        cell("Speed") + cell("Model"),
        cell("2 m/s", '<w:vMerge w:val="restart"/>') + cell("A1"),
        cell("", "<w:vMerge/>") + cell("A2"),
    ]
    table = f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in rows)}</w:tbl>"
    assert read("a.docx", docx(table)).endswith("| 2 m/s | A1 |\n| 2 m/s | A2 |")


def test_too_much_text_is_refused_before_it_is_unpacked(read, monkeypatch):
    monkeypatch.setattr("robot_eval.knowledge.docx.MAX_DOCX_TEXT_MB", 1)
    with pytest.raises(InputError, match="limit of 1 MB of unpacked text"):
        read("a.docx", docx(paragraph(run("a" * 10**6))))
