"""Sentence embeddings on ONNX Runtime."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from robot_eval.core.hashes import hash_of, hash_of_files
from robot_eval.engines.content_cache import ContentCache
from robot_eval.engines.sessions import open_session
from robot_eval.engines.store import Store

EMBEDDER_GRAPH = "onnx/model.onnx"
_MAX_TOKENS = 256


class Embedder:
    def __init__(self, name: str, store: Store, *, threads: int | None = None) -> None:
        folder = store.model(name, EMBEDDER_GRAPH)
        self._files = (folder / EMBEDDER_GRAPH, folder / "tokenizer.json")
        self._cache = ContentCache(store.root / "embeddings")
        self._session = open_session(folder / EMBEDDER_GRAPH, threads=threads)
        self._inputs = [given.name for given in self._session.get_inputs()]
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One unit vector per text."""
        # On a CPU, padding a batch costs more than batching saves.
        return np.array([self._embed(text) for text in texts], dtype=np.float32)

    def embed_cached(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """As `embed`, through the store. Not for queries, whose embedding is part of latency."""
        return np.array([self._embed_cached(text) for text in texts], dtype=np.float32)

    @cached_property
    def _fingerprint(self) -> str:
        return hash_of(hash_of_files(self._files), _MAX_TOKENS)

    def _embed_cached(self, text: str) -> NDArray[np.float32]:
        key = hash_of(self._fingerprint, text)
        vector = self._cache.get_or_make(key, lambda: self.embed([text]).tobytes())
        return np.frombuffer(vector, dtype=np.float32)

    def _embed(self, text: str) -> NDArray[np.float32]:
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        states = self._session.run(None, {name: feed[name] for name in self._inputs})[0]
        mean = states[0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean))
