import pytest

from robot_eval.core.errors import InputError

PICTURE = "q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q "
# No password opens this: its check values are arbitrary.
LOCK = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'1' * 64}> /U <{'2' * 64}> >>"
# In Courier at 10 points.
LETTER = 6


def pdf(*pages, trailer="", annotations=""):
    font = "<< /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Courier >> >> >>"
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<< /Type /Catalog /Pages 2 0 R >>"]
    objects.append(f"<< /Type /Pages /Count {len(pages)} /Kids [{kids}] /MediaBox [0 0 600 800] >>")
    for page in pages:
        contents = f"/Contents {len(objects) + 2} 0 R /Annots [{annotations}]"
        objects.append(f"<< /Type /Page /Parent 2 0 R /Resources {font} {contents} >>")
        objects.append(f"<< /Length {len(page)} >>\nstream\n{page}\nendstream")
    body, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, start=1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    end = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R {trailer} >>\nstartxref\n{len(body)}"
    return f"{body}{table}{end}\n%%EOF\n"


def lines(*texts, x=50, y=700, size=10):
    return "".join(
        f"BT /F {size} Tf {x} {y - 1.2 * size * number} Td ({text}) Tj ET "
        for number, text in enumerate(texts)
        if text
    )


def table(*rows, width):
    return "".join(
        lines(cell, x=50 + width * column, y=700 - 20 * number)
        for number, row in enumerate(rows)
        for column, cell in enumerate(row)
    )


def test_larger_type_makes_headings_and_wrapped_lines_a_paragraph(read):
    page = lines("Drive", y=760, size=20) + lines("Speed", y=730, size=14)
    page += lines("The robot drives at most at", "walking pace near people.", "", "Mind the gap.")
    assert read("a.pdf", pdf(page)) == (
        "# Drive\n\n## Speed\n\nThe robot drives at most at walking pace near people.\n\n"
        "Mind the gap."
    )


def test_broken_words_are_joined_and_compounds_keep_their_hyphen(read):
    page = lines("A safety-rated unit recali-", "brates each other safety-", "rated unit.")
    assert read("a.pdf", pdf(page)) == (
        "A safety-rated unit recalibrates each other safety-rated unit."
    )


def test_running_lines_do_not_interrupt_a_sentence(read):
    texts = [
        ("The robot stops as soon as", "the scanner at its front is"),
        ("blocked, and it drives on", "when the way is clear."),
    ]
    pages = [
        lines("ACME manual", y=770) + lines(*text) + lines(f"Page {number} of 2", y=30)
        for number, text in enumerate(texts, start=1)
    ]
    assert read("a.pdf", pdf(*pages)) == " ".join(texts[0] + texts[1])


def test_a_browsers_header_and_footer_are_left_out_of_a_single_page(read):
    header = lines("12/26/26, 7:48 AM", y=770) + lines("Manual", x=300, y=770)
    footer = lines("https://wiki.example/manual", y=30) + lines("1/1", x=550, y=30)
    text = ("The robot stops as soon as", "the scanner is blocked.")
    assert read("a.pdf", pdf(header + lines(*text) + footer)) == " ".join(text)


def test_two_columns_are_read_one_after_the_other(read):
    left = ["the left column goes on and on"] * 20
    right = ["the right column follows after"] * 20
    assert read("a.pdf", pdf(lines(*left) + lines(*right, x=320))) == " ".join(left + right)


def test_an_empty_cell_moves_no_value_under_another_head(read):
    rows = [("Part", "Min", "Max"), ("Motor", "", "3000"), ("Lidar", "0.1", "")]
    assert read("a.pdf", pdf(table(*rows, width=100))).splitlines() == [
        "| Part | Min | Max |",
        "| --- | --- | --- |",
        "| Motor |  | 3000 |",
        "| Lidar | 0.1 |  |",
    ]


def test_a_rule_parts_cells_that_are_one_space_apart(read):
    rule = 50 + 4.5 * LETTER
    page = table(("Zone", "Load"), ("Dock", "2000"), width=5 * LETTER)
    page += f"{rule} 670 m {rule} 715 l S"
    assert read("a.pdf", pdf(page)) == "| Zone | Load |\n| --- | --- |\n| Dock | 2000 |"


def test_an_exponent_does_not_join_its_number(read):
    page = "BT /F 10 Tf 50 700 Td (Lasts 10) Tj 3 Ts /F 7 Tf (6) Tj 0 Ts /F 10 Tf ( cycles.) Tj ET"
    assert read("a.pdf", pdf(page)) == "Lasts 10^6 cycles."


def test_a_diagonal_watermark_is_left_out(read):
    watermark = "BT /F 60 Tf .7 .7 -.7 .7 200 300 Tm (DRAFT) Tj ET "
    assert read("a.pdf", pdf(watermark + lines("Mind the gap."))) == "Mind the gap."


def test_a_scanned_page_among_others_is_named(read, caplog):
    assert read("a.pdf", pdf(lines("One."), PICTURE, lines("Three."))) == "One.\n\nThree."
    assert "a.pdf has no text on page 2" in caplog.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (pdf(PICTURE), "scanned"),
        (pdf(PICTURE + lines("Scanned by ACME")), "scanned"),
        (pdf(lines("Secret."), trailer=LOCK), "encrypted"),
        (pdf(lines("Cut short."))[:150], "damaged"),
        ("", "damaged"),
        ("<html>Sign in</html>", "no PDF"),
    ],
    ids=["scan", "stamped scan", "encrypted", "cut short", "empty", "web page"],
)
def test_a_pdf_that_cannot_be_read_is_named_with_the_cause(content, cause, read):
    with pytest.raises(InputError, match=rf"a\.pdf.*{cause}"):
        read("a.pdf", content)


def test_too_many_pages_are_refused(read, monkeypatch):
    monkeypatch.setattr("robot_eval.knowledge.pdf.lines.MAX_PDF_PAGES", 1)
    with pytest.raises(InputError, match="limit of 1 pages"):
        read("a.pdf", pdf(lines("One."), lines("Two.")))


@pytest.mark.parametrize(
    ("drawing", "annotations", "expected"),
    [
        ("116 703 m 146 703 l S", "", "40 kg"),
        ("116 702.5 30 0.6 re f", "", "40 kg"),
        (
            "",
            "<< /Subtype /StrikeOut /Rect [116 697 146 709] "
            "/QuadPoints [116 709 146 709 116 697 146 697] >>",
            "40 kg",
        ),
        ("", "<< /Subtype /Text /Rect [0 0 9 9] /Contents (Or 70 kg?) >>", "90 kg 40 kg"),
        ("116 698.5 m 146 698.5 l S", "", "90 kg 40 kg"),
        ("10 703 m 590 703 l S", "", "90 kg 40 kg"),
    ],
    ids=["line", "bar", "reviewer", "comment", "underline", "grid"],
)
def test_struck_out_words_and_comments_are_not_read(drawing, annotations, expected, read):
    page = lines("Payload is 90 kg 40 kg at most.") + drawing
    assert read("a.pdf", pdf(page, annotations=annotations)) == f"Payload is {expected} at most."
