import pytest

from robot_eval.core.sources import Source
from robot_eval.engines.store import Store
from robot_eval.knowledge.ingest import ingest


@pytest.fixture
def store(tmp_path_factory):
    return Store(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def read(tmp_path, store):
    """Saves a file, and gives the text that is read from it."""

    def saved_and_read(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        [document] = ingest([Source(path=path)], store)
        return document.text

    return saved_and_read
