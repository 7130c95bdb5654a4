from pathlib import Path

import pytest
from pydantic import ValidationError

from robot_eval.core.sources import Document, Source, anchored_sources


@pytest.mark.parametrize(
    ("entry", "kind"),
    [
        ("http://127.0.0.1/manual?page=2", "url"),
        ("http://127.0.0.1/Drive manual.pdf", "url"),
        ("manuals", "path"),
        ("Drive manual.pdf", "path"),
        ("./Drive manuals", "path"),
        ("Drive manuals/", "path"),
        ("Folder that exists", "path"),
        ("~nobody-of-this-name", "path"),
        ("The top speed is 1.5 m/s.", "text"),
        ("Speeds\nSee drive.md", "text"),
        ("最高速度是每秒一米。", "text"),
        ("A long text " * 100, "text"),
    ],
)
def test_a_bare_string_is_told_by_its_look(entry, kind, tmp_path):
    (tmp_path / "Folder that exists").mkdir()
    assert [list(source) for source in anchored_sources(entry, tmp_path)] == [[kind]]


def test_paths_start_at_the_folder_or_at_home(tmp_path):
    sources = anchored_sources(["a.md", {"path": "b.md"}, "~/c.md"], tmp_path)
    expected = [tmp_path / "a.md", tmp_path / "b.md", Path.home() / "c.md"]
    assert [Path(source["path"]) for source in sources] == expected


@pytest.mark.parametrize("fields", [{}, {"path": "a.md", "text": "Words."}])
def test_a_source_has_one_origin(fields):
    with pytest.raises(ValidationError, match="exactly one"):
        Source(**fields)


def test_an_id_follows_the_content():
    ids = [Document(source="a.md", text=text).id for text in ("One.", "One.", "Two.")]
    assert ids[0] == ids[1] != ids[2]
