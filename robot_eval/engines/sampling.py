"""Choosing the next token, the same way in every engine."""

import numpy as np
from numpy.typing import NDArray

from robot_eval.engines.interface import Job

Logits = NDArray[np.float32]


def next_token(logits: Logits, job: Job, position: int) -> int:
    """Samples by the Gumbel-max trick.

    The noise depends only on the job's seed and the position, so a draw comes out the same alone,
    in any batch, and with tokens looked ahead.
    """
    if job.temperature == 0:
        return int(logits.argmax())
    noise = np.random.default_rng([job.seed, position]).gumbel(size=logits.shape)
    return int((logits / job.temperature + noise).argmax())
