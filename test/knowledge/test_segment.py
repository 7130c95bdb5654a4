from functools import partial
from itertools import pairwise

import pytest

from robot_eval.core.errors import InputError
from robot_eval.core.sources import Document
from robot_eval.knowledge.segment import MAX_PASSAGE_CHARS, by_paragraph, by_section, by_window

WORDS = [f"word{number}" for number in range(1000)]


def count(text):
    return len(text.split())


def document(text, title=""):
    return Document(source="a.md", title=title, text=text)


EACH_WAY = pytest.mark.parametrize(
    "cut",
    [
        by_section,
        partial(by_paragraph, tokens=50, count=count),
        partial(by_window, tokens=50, overlap=0, count=count),
    ],
    ids=["section", "paragraph", "window"],
)


def test_a_section_is_a_passage_under_its_headings():
    text = "Intro.\n# Drive\n## Speed\nFast.\n\n```\n# no heading\n```\n\nBrakes\n---\n- One\n- Two"
    assert [str(passage) for passage in by_section(document(text, title="Manual"))] == [
        "Manual: Intro.",
        "Manual: Drive: Speed: Fast.\n```\n# no heading\n```",
        "Manual: Drive: Brakes: - One\n- Two",
    ]


def test_a_log_over_a_line_of_dashes_is_no_title():
    passages = by_section(document("\n".join(WORDS) + "\n---\nEnd."))
    assert {passage.title for passage in passages} == {""}


def test_each_piece_of_a_long_table_has_its_head():
    head, rows = "| Code | Fix |\n| --- | --- |\n", [f"| {word} | Reset |" for word in WORDS]
    texts = [passage.text for passage in by_section(document(head + "\n".join(rows)))]
    assert all(text.startswith(head) and len(text) <= MAX_PASSAGE_CHARS for text in texts)
    assert [row for text in texts for row in text.splitlines()[2:]] == rows


@EACH_WAY
@pytest.mark.parametrize("between", [" ", ". ", "\n", "\n\n", "\n- "])
def test_no_word_is_lost_cut_or_repeated(cut, between):
    text = between.join(WORDS)
    passages = cut(document(text))
    assert len(passages) > 1
    assert " ".join(passage.text for passage in passages).split() == text.split()


@EACH_WAY
def test_chunks_that_are_already_cut_stay_as_they_are(cut):
    chunks = ("# Short ", " ".join(WORDS))
    assert tuple(passage.text for passage in cut(Document(source="a", chunks=chunks))) == chunks


@EACH_WAY
def test_too_many_chunks_are_refused(cut, monkeypatch):
    monkeypatch.setattr("robot_eval.knowledge.segment.MAX_PASSAGES", 3)
    with pytest.raises(InputError, match=r"a\.md is past the limit of 3 chunks"):
        cut(document(" ".join(WORDS)))


def test_paragraphs_stay_whole_and_with_their_heading():
    text = "One two three.\n\nFour five.\n\n# Next\n\nSix seven eight."
    passages = by_paragraph(document(text), tokens=7, count=count)
    assert [passage.text for passage in passages] == [
        "One two three.\n\nFour five.",
        "# Next\n\nSix seven eight.",
    ]


def test_windows_overlap_as_asked():
    passages = by_window(document(" ".join(WORDS)), tokens=40, overlap=4, count=count)
    windows = [passage.text.split() for passage in passages]
    assert all(len(one) == 40 and one[-4:] == other[:4] for one, other in pairwise(windows))
    assert windows[-1][-1] == WORDS[-1]


@pytest.mark.parametrize("cut", [by_paragraph, partial(by_window, overlap=8)])
@pytest.mark.parametrize("text", [" ".join(WORDS), "机器人" * 500], ids=["words", "no spaces"])
def test_a_chunk_fits_with_its_title(cut, text):
    passages = cut(document(f"# Drive\n\n{text}"), tokens=64, count=len)
    assert passages[-1].title == "Drive"
    assert max(len(str(passage)) for passage in passages) <= 64


def test_an_overlap_as_long_as_the_window_is_refused():
    with pytest.raises(InputError, match="Overlap less"):
        by_window(document("Words."), tokens=10, overlap=10, count=count)
