from unittest.mock import Mock

import numpy as np
import pytest

from robot_eval.core.settings import Settings
from robot_eval.engines.content_cache import ContentCache
from robot_eval.engines.embedder import EMBEDDER_GRAPH, Embedder
from robot_eval.engines.store import Store
from robot_eval.knowledge import html


@pytest.fixture(scope="module")
def model():
    return Store().model(Settings().embedder, EMBEDDER_GRAPH)


def watched_embedder(model, store):
    embedder = Embedder(str(model), store, threads=1)
    embedder.embed = Mock(wraps=embedder.embed)
    return embedder


def test_content_is_converted_once_whatever_its_name(read, monkeypatch):
    convert = Mock(wraps=html.html_as_markdown)
    monkeypatch.setattr(html, "html_as_markdown", convert)
    assert read("a.html", "<p>Old.") == read("copy.htm", "<p>Old.") == "Old."
    assert convert.call_count == 1
    assert read("a.html", "<p>Edited.") == "Edited."


def test_only_new_texts_are_embedded(model, store):
    first, second = watched_embedder(model, store), watched_embedder(model, store)
    first.embed_cached(["Brakes", "Lidar"])
    vectors = second.embed_cached(["Lidar", "Battery", "Brakes"])
    second.embed.assert_called_once_with(["Battery"])
    assert np.array_equal(vectors, first.embed(["Lidar", "Battery", "Brakes"]))


def test_embeddings_follow_the_models_content_not_its_place(model, store, tmp_path):
    watched_embedder(model, store).embed_cached(["Brakes"])
    for name in ("config.json", "onnx"):
        (tmp_path / name).symlink_to(model / name)
    for change, calls in ((b"", 0), (b"\n", 1)):
        (tmp_path / "tokenizer.json").write_bytes((model / "tokenizer.json").read_bytes() + change)
        other = watched_embedder(tmp_path, store)
        other.embed_cached(["Brakes"])
        assert other.embed.call_count == calls


@pytest.mark.parametrize("kept", [0, -1])
def test_a_damaged_entry_is_made_again(kept, tmp_path):
    cache = ContentCache(tmp_path)
    cache.put("abcd", b"value")
    [entry] = tmp_path.glob("*/*")
    entry.write_bytes(entry.read_bytes()[:kept])
    assert cache.get_or_make("abcd", lambda: b"again") == cache.get("abcd") == b"again"


def test_a_cache_that_cannot_be_written_stops_nothing(tmp_path):
    (tmp_path / "file").touch()
    assert ContentCache(tmp_path / "file").get_or_make("abcd", lambda: b"value") == b"value"
