import unicodedata

import pytest

from robot_eval.core.errors import InputError
from robot_eval.core.sources import Source
from robot_eval.knowledge.folders import MAX_FOLDER_DEPTH
from robot_eval.knowledge.formats import BY_SUFFIX
from robot_eval.knowledge.ingest import ingest
from robot_eval.knowledge.limits import MAX_LINES, MAX_PASSAGES

CLEAN = "# Café\n\nThe first zone allows 1.5 m/s.\n\n- One\n- Two"


def fill(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f"About {name}.")


@pytest.mark.parametrize(
    "saved",
    [
        f"\ufeff{CLEAN}\n\n",
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "  \n"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("fi", "\ufb01").replace("allows", "al\xadlows"),
        CLEAN.replace("1.5", "\x1b[1;32m1.5\x1b[0m"),
        CLEAN.replace("# Café", "---\nlayout: page\ntitle: 'Café'\n---"),
        CLEAN.encode("cp1252"),
        CLEAN.encode("utf-16"),
        f"\ufeff{CLEAN}".encode("utf-16-be"),
        unicodedata.normalize("NFD", CLEAN),
    ],
)
def test_text_as_people_save_it_reads_as_the_clean_file(saved, read):
    assert read("Drive notes.MD", saved) == CLEAN


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", "\u6700\u9ad8\u901f\u5ea6\u3002".encode("shift_jis"), "Save it as UTF-8"),
        ("a.txt", "Top speed".encode("utf-16-le"), "Save it as UTF-8"),
        ("a.md", " \n", "holds no text"),
        ("a.docx", "PK", "not a readable Word document"),
        ("a.odt", "PK", "Markdown, reStructuredText, text, HTML, DOCX or PDF"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(name, content, cause, read):
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        read(name, content)


def test_a_missing_file_and_an_empty_folder_are_refused(tmp_path, store):
    with pytest.raises(InputError, match=r"absent\.pdf: No such file"):
        ingest([Source(path=tmp_path / "absent.pdf")], store)
    with pytest.raises(InputError, match="holds no Markdown"):
        ingest([Source(path=tmp_path)], store)


def test_a_folder_is_read_in_order_without_hidden_files_or_loops(tmp_path, store):
    fill(tmp_path, "b.txt", "a/z.md", "c.html", ".git/x.md", "._b.txt", "~$b.txt", "logo.png")
    (tmp_path / "a" / "up").symlink_to(tmp_path)
    documents = ingest([Source(path=tmp_path)], store)
    assert [document.source for document in documents] == ["a/z.md", "b.txt", "c.html"]


def test_documents_that_a_folder_passes_over_are_named(tmp_path, store, caplog):
    fill(tmp_path, "a.md", "manual.odt")
    (tmp_path / "app.html").write_text("<script>draw()</script>")
    assert len(ingest([Source(path=tmp_path)], store)) == 1
    assert "manual.odt" in caplog.text
    assert "app.html" in caplog.text


def test_sources_keep_their_order_and_count_once(tmp_path, store):
    fill(tmp_path, "a.md")
    text, chunks = Source(text="Words.\r\n", title="Note"), Source(chunks=("One", " ", "Two"))
    sources = [text, Source(path=tmp_path), chunks, Source(path=tmp_path / "a.md"), text]
    assert [(found.source, found.text, found.chunks) for found in ingest(sources, store)] == [
        ("Note", "Words.", ()),
        ("a.md", "About a.md.", ()),
        ("inline chunks", "", ("One", "Two")),
    ]


@pytest.mark.parametrize("source", [Source(text=" "), Source(chunks=()), Source(chunks=(" ",))])
def test_an_empty_inline_document_is_refused(source, store):
    with pytest.raises(InputError, match="holds no text"):
        ingest([source], store)


@pytest.mark.parametrize("name", ["a.md", "a.rst", "a.htm", "a.docx", "a.pdf"])
def test_a_file_past_the_limit_is_refused(name, tmp_path, store):
    max_mb = BY_SUFFIX[name[1:]].max_mb
    with (tmp_path / name).open("wb") as file:
        file.truncate(max_mb * 10**6 + 1)
    with pytest.raises(InputError, match=f"{name} is past the limit of {max_mb} MB"):
        ingest([Source(path=tmp_path)], store)


def test_too_many_lines_are_refused(read):
    with pytest.raises(InputError, match=r"a\.txt is past the limit of 500,000 lines"):
        read("a.txt", "Word\n" * (MAX_LINES + 1))


def test_too_many_chunks_are_refused(store):
    with pytest.raises(InputError, match="limit of 100,000 chunks"):
        ingest([Source(chunks=("Words.",) * (MAX_PASSAGES + 1))], store)


def test_folders_nested_too_deeply_are_refused(tmp_path, store):
    fill(tmp_path, "in/" * (MAX_FOLDER_DEPTH + 1) + "a.md")
    with pytest.raises(InputError, match="nested folders"):
        ingest([Source(path=tmp_path)], store)


@pytest.mark.parametrize(
    ("limit", "unit"),
    [
        ("folders.MAX_DOCUMENTS", "documents"),
        ("folders.MAX_FOLDER_ENTRIES", "files and folders"),
        ("ingest.MAX_DOCUMENTS", "documents"),
        ("ingest.MAX_CHARACTERS", "characters"),
    ],
)
def test_a_set_past_a_limit_is_refused(limit, unit, tmp_path, store, monkeypatch):
    monkeypatch.setattr(f"robot_eval.knowledge.{limit}", 2)
    fill(tmp_path, "a.md", "b.md", "c.md")
    with pytest.raises(InputError, match=f"limit of 2 {unit}"):
        ingest([Source(path=tmp_path)], store)
