"""Text that a reader would not take as true reaches no passage."""

import pytest

from robot_eval.core.sources import Source
from robot_eval.knowledge import formats
from robot_eval.knowledge.ingest import ingest

EITHER_FORMAT = pytest.mark.parametrize("name", ["a.md", "a.html"])


@EITHER_FORMAT
@pytest.mark.parametrize(
    ("sheet", "old"),
    [
        ("", "<!-- 90 kg -->"),
        ("", "<!-- <del>80</del> 90 `kg -->"),
        ("", "<del>90 kg</del>"),
        ("", "<S>90 <b>kg</b></S>"),
        ("", "<strike>90 kg</strike>"),
        ("", '<span style="TEXT-DECORATION: red line-through"><span>90</span> kg</span>'),
        ("", "<span style='text-decoration-line:line-through'>90 kg</span>"),
        ("", "<span hidden>90 kg</span>"),
        ("", '<span id="old" style="color: red; display : none !important">90 kg</span>'),
        ("", '<span style="visibility:hidden">90 kg</span>'),
        ("", '<span style="font-size:0px">90 kg</span>'),
        ("", '<span style="opacity:0.0">90 kg</span>'),
        ("", "<template>90 kg</template>"),
        ("a::before, .c1 {text-decoration: line-through}", '<span class="c0 c1">90 kg</span>'),
        (".old {display: none} span {display: inline}", '<span class="old">90 kg</span>'),
        ("@media screen { #old {display: none} }", '<span id="old">90 kg</span>'),
    ],
)
def test_comments_and_struck_out_or_hidden_elements_are_left_out(name, sheet, old, read):
    text = f"<style>{sheet}</style>\n\nThe payload is {old} 40 kg."
    assert read(name, text) == "The payload is 40 kg."


@EITHER_FORMAT
@pytest.mark.parametrize(
    "page",
    [
        '<div role="tabpanel" hidden>40 kg</div>',
        '<div hidden="until-found">40 kg</div>',
        '<button aria-controls="more">More</button><div id="more" hidden>40 kg</div>',
        """<a onclick="show('more')">More</a><div id="more" style="display:none">40 kg</div>""",
        '<div style="font-size:0"><span style="font-size:9px">40 kg</span></div>',
        '<div style="opacity:0.5; font-size:0.8em">40 kg</div>',
        '<style>@media print {.a {display:none}}</style><div class="a">40 kg</div>',
        '<style>@media (max-width:9px) {.a {display:none}}</style><div class="a">40 kg</div>',
        '<style>.a.b {display:block} .a {display:none}</style><div class="a b">40 kg</div>',
        "<style>p {display:none} div:hover p {display:block}</style><div><p>40 kg</p></div>",
        "<style>body {visibility:hidden} ]{{</style><body>40 kg</body>",
    ],
)
def test_what_a_reader_can_see_or_open_is_kept(name, page, read):
    assert "40 kg" in read(name, page)


@pytest.mark.parametrize(
    "old",
    [
        "~~90 kg~~",
        "~~90\n`kg`~~",
        "{/* 90 kg */}",
        "{# 90 kg #}",
        "{% comment %}90 kg{% endcomment %}",
        "{::comment}90 kg{:/comment}",
        "{>>90 kg<<}",
        "{--90 kg--}",
        "<!-- 90 kg\n\n# Old\n\n80 kg -->",
    ],
)
def test_markdowns_own_comments_and_strikes_are_left_out(old, read):
    assert read("a.md", f"The payload is {old} 40 kg.") == "The payload is 40 kg."


@pytest.mark.parametrize(
    ("written", "seen"),
    [
        ("A\n<!--\n```\n\n90 kg\n-->\nB ~~C~~", "A\nB"),
        ("A\n\n<!-- 90 kg\n\nB", "A"),
        ("[//]: # (90\nkg)\n[comment]: <> (80 (old) kg)\nA", "A"),
        ("- A\n- ~~90 kg~~\n- B", "- A\n- B"),
        ("| A | B |\n<!-- | 9 | 0 | -->\n| ~~90~~ | 40 |", "| A | B |\n| | 40 |"),
        ("<div hidden>\n\n<div>90</div>\n\n80 kg\n\n</div>\nA", "A"),
        ("!!! note\n\n    Lifts ~~90~~ 40 kg.", "Note\n\nLifts 40 kg."),
        ("Lifts {~~90~>40~~} kg.", "Lifts 40 kg."),
    ],
)
def test_a_cut_leaves_the_markdown_around_it_whole(written, seen, read):
    assert read("a.md", written) == seen


@pytest.mark.parametrize(
    "text",
    [
        "```\n<!-- speed -->\n<s>1</s>\n{{ topic }}\n```",
        "- Launch:\n\n  ```\n  <!-- speed -->\n  ```",
        "Write `<!-- a -->` or `~~a~~` or `{% if a %}`.",
        "From ~5 m to ~6 m, or ~~7 m to ~~8 m.\n\nThen~~ stop ^~~~~.",
        "Give --timeout <s> and <Robot name>, if a <b and c> d. An arrow <!-- points left.",
        "Edit __init__.py, *.log and logs/*/a_b_c for 2*3*4 robots at /robots/{id}/state.",
        "[E42]: timeout\n\nRead m[0][1] in C++, if a == b or a==c. Set {mode=fast}.",
        "import the map from a stick, and export it.",
        "| Pin | Use |\n| --- | --- |\n| 1 | a \\| b | spare |",
    ],
)
def test_code_and_what_only_resembles_markup_are_kept(text, read):
    assert read("a.md", text) == text


@EITHER_FORMAT
@pytest.mark.parametrize(
    ("written", "seen"),
    [
        ("10<sup>3</sup> hours", "10^3 hours"),
        ("10<sup>\u20133</sup> m", "10^\u20133 m"),
        ("2<sup>n</sup> steps", "2^n steps"),
        ('10<span style="vertical-align: super">3</span> hours', "10^3 hours"),
        ("It lifts 40.<sup>2</sup>", "It lifts 40.^2"),
        ("101<sub>2</sub>", "101_2"),
    ],
)
def test_a_raised_or_lowered_digit_never_joins_its_number(name, written, seen, read):
    assert read(name, written) == seen


def test_a_struck_out_cell_keeps_the_next_under_its_head(read):
    row = '<tr><td style="text-decoration:line-through">90<td hidden>7<td>40'
    text = read("a.html", f"<table><tr><th>Old<th>New{row}</table>")
    assert text.splitlines()[-1] == "|  | 40 |"


def test_inline_text_and_chunks_are_read_as_files_are(store):
    text = "Lifts ~~90~~ 40 kg."
    given = [Source(text=text), Source(chunks=(text, "<!-- 80 kg -->"))]
    inline, cut = ingest(given, store)
    assert (inline.text, *cut.chunks) == ("Lifts 40 kg.",) * 2


def test_an_earlier_conversion_is_not_served_from_the_cache(read, monkeypatch):
    page = "<del>90</del> 40"
    with monkeypatch.context() as earlier:
        earlier.setattr(formats, "CONVERSION_VERSION", 2)
        earlier.setattr("robot_eval.knowledge.html.html_as_markdown", lambda *_: "90 40")
        assert read("a.html", page) == "90 40"
    assert read("b.html", page) == "40"
