"""A running batch, which jobs join and leave one at a time."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from robot_eval.core.arm_settings import EngineSettings
from robot_eval.engines.interface import Generation, Job, Logits
from robot_eval.engines.onnx.decoder import Decoder
from robot_eval.engines.onnx.export import DECODED_TOKENS
from robot_eval.engines.sampling import Reply

# Bounds the activations' memory, and how long an interrupt waits.
_PREFILL_TOKENS = 256
# A single token is summed in another order, so how a prompt is cut would change its reply.
_SHORTEST_PART = 2


class Batch:
    """Reply n lives in row n of the cache."""

    def __init__(self, decoder: Decoder, settings: EngineSettings) -> None:
        self._decoder = decoder
        self._settings = settings
        self._rows: list[tuple[int, Reply]] = []

    def __len__(self) -> int:
        return len(self._rows)

    def admit(self, index: int, job: Job) -> None:
        row, reply = len(self._rows), Reply(job)
        if not reply.generation:
            shared = min(job.shared, len(job.prompt) - _SHORTEST_PART)
            if shared < _SHORTEST_PART or not self._settings.reuse_prefixes:
                shared = 0
            if shared:
                self._recall(row, job.prompt[:shared])
            reply.choose(self._prefill(row, job.prompt, shared))
        self._rows.append((index, reply))

    def advance(self) -> None:
        """Gives every reply at least one more token."""
        replies = [reply for _, reply in self._rows]
        if len(replies) == 1:
            self._advance_alone(replies[0])
            return
        newest = [reply.tokens[-1:] for reply in replies]
        logits = self._decoder.decode([_cached(reply) for reply in replies], newest)[:, 0]
        for reply, row in zip(replies, logits, strict=True):
            reply.choose(row)

    def take_finished(self) -> Iterator[tuple[int, Generation]]:
        cache = self._decoder.cache
        for row, (index, reply) in reversed(list(enumerate(self._rows))):
            if reply.generation:
                last = self._rows.pop()
                if row < len(self._rows):
                    # The rows in use stay together, so that no step computes an idle one.
                    cache.restore(row, cache.snapshot(len(self._rows), _cached(last[1])))
                    self._rows[row] = last
                yield index, reply.generation

    def _advance_alone(self, reply: Reply) -> None:
        """Takes forced and guessed tokens in the same pass. The output stays what it would be."""
        ahead = []
        if self._settings.look_ahead:
            room = min(DECODED_TOKENS, reply.job.max_tokens - len(reply.tokens)) - 1
            ahead = reply.forced()
            ahead += guess_continuation([*reply.job.prompt, *reply.tokens, *ahead], room)
            del ahead[room:]
        [logits] = self._decoder.decode([_cached(reply)], [[reply.tokens[-1], *ahead]])
        for row, expected in zip(logits, [*ahead, None], strict=True):
            if reply.choose(row) != expected or reply.generation:
                break

    def _prefill(self, row: int, tokens: Sequence[int], cached: int) -> Logits:
        parts = math.ceil((len(tokens) - cached) / _PREFILL_TOKENS)
        for part in np.array_split(tokens[cached:], parts):
            logits = self._decoder.prefill(row, cached, part.tolist())
            cached += len(part)
        return logits

    def _recall(self, row: int, prefix: tuple[int, ...]) -> None:
        prefixes, cache = self._decoder.prefixes, self._decoder.cache
        if prefix in prefixes:
            cache.restore(row, prefixes[prefix])
            return
        self._prefill(row, prefix, 0)
        while prefixes and sum(map(len, [*prefixes, prefix])) > self._settings.context_tokens:
            del prefixes[next(iter(prefixes))]
        prefixes[prefix] = cache.snapshot(row, len(prefix))


def _cached(reply: Reply) -> int:
    """The newest token has not been through the model yet."""
    return len(reply.job.prompt) + len(reply.tokens) - 1


def guess_continuation(tokens: list[int], limit: int) -> list[int]:
    """What followed the latest earlier use of the last tokens: replies copy from their prompts."""
    for size in (3, 2, 1):
        ending = tokens[-size:]
        for start in range(len(tokens) - size - 1, -1, -1):
            if tokens[start] == ending[0] and tokens[start : start + size] == ending:
                # One matching token is weak evidence, and a wrong guess is not quite free.
                return tokens[start + size :][: limit if size > 1 else 1]
    return []
