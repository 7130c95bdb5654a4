"""A reply in the making. Every engine chooses its tokens here, and so in the same way."""

import time

import numpy as np

from robot_eval.core.answers import Finish
from robot_eval.engines.interface import Generation, Job, Logits


class Reply:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.tokens: list[int] = []
        # Set by the token that ends the reply.
        self.generation: Generation | None = None
        self._constraint = job.grammar.start() if job.grammar else None
        self._confidence = 1.0
        self._first_token_at = 0.0
        seconds = job.begin()
        self._deadline = time.perf_counter() + seconds
        if seconds <= 0:
            self._end("timeout")

    def choose(self, logits: Logits) -> int:
        job = self.job
        # The largest of them is NaN if any is.
        if not np.isfinite(logits.max()):
            raise OverflowError(
                "The model's activations overflowed. Set engine.precision to bf16 or fp32."
            )
        if self._constraint:
            logits = np.where(self._constraint.allowed(len(logits)), logits, -np.inf)
        token = (job.choose or self._sample)(logits)
        if self._constraint:
            self._constraint.accept(token)
        if job.weighs_confidence:
            odds = np.exp(logits - logits.max())
            self._confidence = min(self._confidence, float(odds[token] / odds.sum()))
        self.tokens.append(token)
        now = time.perf_counter()
        self._first_token_at = self._first_token_at or now
        if now > self._deadline:
            self._end("timeout")
        elif token in job.stop_tokens:
            self._end("stop")
        elif len(self.tokens) == job.max_tokens:
            self._end("length")
        elif job.on_token:
            job.on_token(self.tokens)
        return token

    def forced(self) -> list[int]:
        """The tokens that the grammar leaves no choice about."""
        return self._constraint.forced() if self._constraint else []

    def _end(self, finish: Finish) -> None:
        now = time.perf_counter()
        self.generation = Generation(
            tokens=tuple(self.tokens),
            finish=finish,
            first_token_at=self._first_token_at or now,
            finished_at=now,
            confidence=self._confidence if self.job.weighs_confidence else None,
        )

    def _sample(self, logits: Logits) -> int:
        """The Gumbel-max trick.

        The noise depends only on the seed and the position, so a draw comes out the same alone,
        in any batch, and with tokens looked ahead.
        """
        if self.job.temperature == 0:
            return int(logits.argmax())
        noise = np.random.default_rng([self.job.seed, len(self.tokens)]).gumbel(size=logits.shape)
        return int((logits / self.job.temperature + noise).argmax())
