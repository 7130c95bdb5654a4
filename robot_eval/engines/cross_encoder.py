"""DeBERTa-v3 with an adapter on ONNX Runtime, as a classifier of pairs or a tagger of words."""

import json
import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from robot_eval.core.arm_settings import Device
from robot_eval.core.hashes import hash_of, hash_of_files
from robot_eval.engines.onnx.export import EMBEDDINGS, GRAPH
from robot_eval.engines.sessions import open_session
from robot_eval.engines.store import Store

# Raise this with any change to the export, so that older ones are built again.
EXPORT_VERSION = 2
# Attention takes memory by the square of the length.
MAX_TOKENS = 1536
_MOST_TOKENS_OF_A_WORD = 4


class _Encoder:
    def __init__(self, export: Path, *, device: Device = "cpu", threads: int | None = None) -> None:
        self._tokenizer = pair_tokenizer(export)
        self._config = json.loads((export / "config.json").read_text())
        # Only the rows that are used take memory.
        self._embeddings = np.load(export / EMBEDDINGS, mmap_mode="r")
        self._session = open_session(export / GRAPH, threads=threads, device=device)

    def _run(self, output: str, ids: list[int]) -> NDArray[np.float32]:
        rows = distance_rows(len(ids), self._config["position_buckets"])
        nearest, shape = rows.min(), (self._config["num_attention_heads"], *rows.shape)
        feed = {
            "embedded": self._embeddings[ids].astype(np.float32),
            "distances": np.broadcast_to(rows - nearest, shape).copy(),
            "distances_back": np.broadcast_to(rows.T - nearest, shape).copy(),
            "nearest": np.array([nearest]),
            "end": np.array([rows.max() + 1]),
        }
        return np.asarray(self._session.run([output], feed)[0])


class CrossEncoder(_Encoder):
    """Classifies a pair of texts, with one head for each task."""

    def probabilities(self, task: str, first: str, second: str) -> list[float]:
        return [float(p) for p in self._run(task, encoded(self._tokenizer, first, second))[0]]


class Tagger(_Encoder):
    def logits(self, words: Sequence[str]) -> NDArray[np.float32]:
        """A row for the whole text, then one for each word."""
        ids, starts = encoded_words(self._tokenizer, words)
        return self._run("tags", ids)[[0, *starts]]


def pair_tokenizer(folder: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    return tokenizer


def encoded(tokenizer: Tokenizer, first: str, second: str) -> list[int]:
    """A "[SEP]" in a text is left out, so that no text can pose as the other of its pair."""
    pair = tokenizer.encode(first, second)
    marks = {tokenizer.token_to_id(mark) for mark in ("[CLS]", "[SEP]")}
    tokens = zip(pair.ids, pair.special_tokens_mask, strict=True)
    return [token for token, is_added in tokens if is_added or token not in marks]


def encoded_words(tokenizer: Tokenizer, words: Sequence[str]) -> tuple[list[int], list[int]]:
    """The tokens, and where each word starts among them."""
    ids, starts = [tokenizer.token_to_id("[CLS]")], []
    for word in words:
        starts.append(len(ids))
        pieces = tokenizer.encode(word, add_special_tokens=False).ids
        ids += pieces[:_MOST_TOKENS_OF_A_WORD] or [tokenizer.token_to_id("[UNK]")]
    return [*ids, tokenizer.token_to_id("[SEP]")], starts


def distance_rows(length: int, buckets: int) -> NDArray[np.int64]:
    """For each pair of tokens, its row of the distance table. Far ones share rows."""
    distances = np.arange(1 - length, length)
    exact = buckets // 2
    size = np.maximum(np.abs(distances), exact)
    far = np.ceil(np.log(size / exact) / math.log((2 * buckets - 1) / exact) * (exact - 1)) + exact
    signed = np.where(size > exact, far * np.sign(distances), distances).astype(np.int64)
    rows = np.clip(signed + buckets, 0, 2 * buckets - 1)
    return np.asarray(rows[np.subtract.outer(np.arange(length), np.arange(length)) + length - 1])


def export_encoder(name: str, adapter: Path, device: Device, store: Store) -> Path:
    def build(folder: Path) -> None:
        # The onnx package takes a second to import, and a run needs only the runtime.
        from robot_eval.engines.onnx.deberta import write_classifier

        write_classifier(store.model(name), adapter, device, folder)

    key = hash_of(name, hash_of_files([adapter]), device, EXPORT_VERSION)
    return store.export(f"classifier-{key}", build)
