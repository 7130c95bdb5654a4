import pytest

from robot_eval.core.settings import Settings
from robot_eval.core.sources import Document, Source
from robot_eval.engines.embedder import Embedder
from robot_eval.engines.store import Store
from robot_eval.knowledge.library import collect
from robot_eval.knowledge.retrieval import Retriever
from robot_eval.knowledge.segment import MAX_PASSAGE_CHARS, by_section


def cut_into_passages(text):
    return by_section(Document(source="", text=text))


def load_passages(sources):
    library = collect(sources, Store())
    return library.sections(library.shared)


@pytest.fixture(scope="module")
def embedder():
    return Embedder(Settings().embedder, Store())


@pytest.fixture(scope="module")
def manuals(embedder):
    return Retriever(load_passages(Settings().documents), embedder)


def test_a_section_is_a_passage_under_its_headings():
    text = "Intro.\n# Drive\n## Speed\nFast.\n\n```\n# no heading\n```\n\nBrakes\n---\n- One\n- Two"
    assert [str(passage) for passage in cut_into_passages(text)] == [
        "Intro.",
        "Drive: Speed: Fast.\n```\n# no heading\n```",
        "Drive: Brakes: - One\n- Two",
    ]


def test_a_long_section_is_cut_and_loses_no_word():
    words = [f"word{number}" for number in range(1000)]
    passages = list(cut_into_passages(" ".join(words)))
    assert max(len(passage.text) for passage in passages) <= MAX_PASSAGE_CHARS
    assert " ".join(passage.text for passage in passages).split() == words


def test_an_error_code_is_found_by_its_letters(manuals):
    assert "GUARDIAN_WATCHDOG_EXPIRED" in manuals.search("GUARDIAN_WATCHDOG_EXPIRED", 1)[0].text


def test_a_paraphrase_is_found_by_its_meaning(embedder):
    text = (
        "# A\nThe tyres are black.\n# B\nPacks take an hour to recharge.\n# C\nDoors shut at ten."
    )
    retriever = Retriever(list(cut_into_passages(text)), embedder)
    assert retriever.search("battery refill duration", 1)[0].title == "B"


def test_queries_and_collections_without_words_are_searched_all_the_same(manuals, embedder):
    assert len(manuals.search("is it?", 3)) == len(manuals.search("zzxqy", 3)) == 3
    assert Retriever([], embedder).search("anything", 3) == []
    wordless = list(cut_into_passages("it is"))
    assert Retriever(wordless, embedder).search("anything", 3) == wordless


def test_no_break_spaces_are_spaces(tmp_path):
    (tmp_path / "pasted.md").write_text("#\xa0Limits\n1.5\xa0m/s", encoding="utf-8")
    assert [str(passage) for passage in load_passages([Source(path=tmp_path)])] == [
        "Limits: 1.5 m/s"
    ]
