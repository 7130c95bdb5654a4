"""Files, folders, URLs and inline text, read into documents."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from robot_eval.core.errors import InputError
from robot_eval.core.sources import Document, Source
from robot_eval.engines.store import Store
from robot_eval.knowledge.folders import documents_in, warn_passed_over
from robot_eval.knowledge.formats import read_as_markdown, read_markdown
from robot_eval.knowledge.limits import (
    MAX_CHARACTERS,
    MAX_DOCUMENTS,
    MAX_LINES,
    MAX_PASSAGES,
    refuse_past,
)
from robot_eval.knowledge.web import fetch_as_markdown, public_url


def ingest(sources: Sequence[Source], store: Store, *, refresh: bool = True) -> list[Document]:
    """The documents in the order given, each once.

    A process asks for each URL once. Without `refresh` it asks only if the store has no copy,
    which lets every node of a run read the same text.
    """
    documents: dict[str, Document] = {}
    characters = 0
    for source in sources:
        for document in _documents(source, store.root, refresh):
            if document.id not in documents:
                lines = document.text.count("\n") + 1
                refuse_past(MAX_LINES, lines, document.source, "lines", "Split it.")
                documents[document.id] = document
                characters += len(document.text) + sum(map(len, document.chunks))
                where = f"With {document.source}, the set of documents"
                refuse_past(MAX_CHARACTERS, characters, where, "characters")
                refuse_past(MAX_DOCUMENTS, len(documents), where, "documents")
    return list(documents.values())


def _documents(source: Source, cache: Path, refresh: bool) -> Iterator[Document]:
    title = source.title or ""
    if source.path is not None:
        yield from _from_path(source.path, title, cache)
    elif source.url is not None:
        yield _from_url(source.url, title, cache, refresh)
    elif source.chunks is not None:
        name = title or "inline chunks"
        refuse_past(MAX_PASSAGES, len(source.chunks), f"The document '{name}'", "chunks")
        read = (read_markdown(chunk, f"A chunk of '{name}'") for chunk in source.chunks)
        if not (chunks := tuple(filter(None, read))):
            raise InputError(f"The document '{name}' holds no text. Fill it in, or remove it.")
        yield Document(source=name, title=title, chunks=chunks)
    else:
        name = title or "inline text"
        if not (text := read_markdown(source.text or "", f"The document '{name}'")):
            raise InputError(f"The document '{name}' holds no text. Fill it in, or remove it.")
        yield Document(source=name, title=title, text=text)


def _from_path(path: Path, title: str, cache: Path) -> Iterator[Document]:
    has_text, blank = False, []
    try:
        folder, files = (path, documents_in(path)) if path.is_dir() else (path.parent, [path])
        for file in files:
            status = file.stat()
            version = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
            document = _from_file(file, folder, title, cache, version)
            if document.text:
                has_text = True
                yield document
            else:
                blank.append(file)
    except OSError as error:
        where = error.filename or path
        raise InputError(f"Cannot read {where}: {error.strerror}. Check the path.") from error
    if not has_text:
        raise InputError(f"{path} holds no text. Check the path.")
    if blank:
        warn_passed_over(blank, "There is no text to read.")


# Items often share a file. They then share its document too, and its memory.
@lru_cache(maxsize=MAX_DOCUMENTS)
def _from_file(file: Path, folder: Path, title: str, cache: Path, _version: object) -> Document:
    # A name from an old archive may not be UTF-8, and JSON could not carry it.
    name = file.relative_to(folder).as_posix().encode(errors="replace").decode()
    return Document(source=name, title=title, text=read_as_markdown(file, cache))


@lru_cache(maxsize=MAX_DOCUMENTS)
def _from_url(url: str, title: str, cache: Path, refresh: bool) -> Document:
    text = fetch_as_markdown(url, cache, refresh=refresh)
    return Document(source=public_url(url), title=title, text=text)
