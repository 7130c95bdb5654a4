"""A running batch, which jobs join and leave one at a time."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from robot_eval.core.settings import EngineSettings
from robot_eval.engines.interface import Generation, Job
from robot_eval.engines.onnx.decoder import Decoder
from robot_eval.engines.sampling import Logits, next_token

# Bounds the activations' memory, and how long an interrupt waits.
_PREFILL_TOKENS = 256
_KEPT_PREFIXES = 4
# Up to four tokens cost little more than one, since reading the weights takes most of the time.
_GUESSED_TOKENS = 3


@dataclass
class _Stream:
    index: int
    job: Job
    generated: list[int] = field(default_factory=list)
    first_token_at: float = 0.0

    @property
    def cached(self) -> int:
        """The newest token has not been through the model yet."""
        return len(self.job.prompt) + len(self.generated) - 1

    @property
    def finished(self) -> bool:
        return self.job.finish(self.generated) is not None

    def choose(self, logits: Logits) -> int:
        self.generated.append(next_token(logits, self.job, len(self.generated)))
        self.first_token_at = self.first_token_at or time.perf_counter()
        return self.generated[-1]


class Batch:
    """Stream n lives in row n of the cache."""

    def __init__(self, decoder: Decoder, settings: EngineSettings) -> None:
        self._decoder = decoder
        self._settings = settings
        self._streams: list[_Stream] = []

    def __len__(self) -> int:
        return len(self._streams)

    def admit(self, index: int, job: Job) -> None:
        row = len(self._streams)
        shared = job.shared if self._settings.reuse_prefixes else 0
        if shared:
            self._recall(row, job.prompt[:shared])
        stream = _Stream(index, job)
        stream.choose(self._prefill(row, job.prompt, shared))
        self._streams.append(stream)

    def advance(self) -> None:
        """Gives every stream at least one more token."""
        if len(self._streams) == 1:
            self._advance_alone(self._streams[0])
        elif self._streams:
            cached = [stream.cached for stream in self._streams]
            logits = self._decoder.step(cached, [stream.generated[-1] for stream in self._streams])
            for stream, row in zip(self._streams, logits, strict=True):
                stream.choose(row)

    def take_finished(self) -> Iterator[tuple[int, Generation]]:
        for row, stream in reversed(list(enumerate(self._streams))):
            if finish := stream.job.finish(stream.generated):
                now = time.perf_counter()
                last = self._streams.pop()
                if last is not stream:
                    # The rows in use stay together, so that no step computes an idle one.
                    cache = self._decoder.cache
                    cache.restore(row, cache.snapshot(len(self._streams), last.cached))
                    self._streams[row] = last
                yield (
                    stream.index,
                    Generation(tuple(stream.generated), finish, stream.first_token_at, now),
                )

    def _advance_alone(self, stream: _Stream) -> None:
        """Checks a guess at the next tokens in the same pass. The output stays what it would be."""
        room = stream.job.max_tokens - len(stream.generated) - 1
        limit = min(room, _GUESSED_TOKENS) if self._settings.look_ahead else 0
        guess = guess_continuation([*stream.job.prompt, *stream.generated], limit)
        tokens = [stream.generated[-1], *guess]
        logits = self._decoder.extend(0, stream.cached, tokens, scored=len(tokens))
        for row, guessed in zip(logits, [*guess, None], strict=True):
            if stream.choose(row) != guessed or stream.finished:
                break

    def _prefill(self, row: int, tokens: Sequence[int], cached: int) -> Logits:
        for start in range(cached, len(tokens), _PREFILL_TOKENS):
            logits = self._decoder.extend(row, start, tokens[start : start + _PREFILL_TOKENS])
        return logits[0]  # type: ignore[no-any-return]

    def _recall(self, row: int, prefix: tuple[int, ...]) -> None:
        prefixes, cache = self._decoder.prefixes, self._decoder.cache
        if prefix in prefixes:
            cache.restore(row, prefixes[prefix])
            return
        self._prefill(row, prefix, 0)
        if len(prefixes) == _KEPT_PREFIXES:
            del prefixes[next(iter(prefixes))]
        prefixes[prefix] = cache.snapshot(row, len(prefix))


def guess_continuation(tokens: list[int], limit: int) -> list[int]:
    """What followed the latest earlier use of the last tokens: replies copy from their prompts."""
    for size in (3, 2, 1) if limit else ():
        ending = tokens[-size:]
        for start in range(len(tokens) - size - 1, -1, -1):
            if tokens[start] == ending[0] and tokens[start : start + size] == ending:
                # One matching token is weak evidence, and a wrong guess is not quite free.
                return tokens[start + size :][: limit if size > 1 else 1]
    return []
