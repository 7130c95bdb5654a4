"""The process that compares an engine's next-token distributions with the reference's."""

import sys
from collections.abc import Sequence
from pathlib import Path
from threading import Event

import numpy as np
from scipy.special import log_softmax

from robot_eval.core.errors import first_line
from robot_eval.core.plans import Agreement
from robot_eval.engines.check import ComparisonJob
from robot_eval.engines.interface import Engine, Job, Logits
from robot_eval.engines.llama import ForwardPass, why_unsupported
from robot_eval.engines.samples import sample_texts
from robot_eval.engines.selection import open_engine
from robot_eval.engines.shape import model_config
from robot_eval.engines.store import Store
from robot_eval.engines.weights import Weights

# Of each text, the last so many tokens are compared.
_COMPARED_TOKENS = 24


def compare(
    engine: Engine,
    adapter: Path | None,
    texts: Sequence[Sequence[int]],
    reference: Sequence[Logits],
) -> Agreement:
    """All the texts run as a batch, and then the first alone, as an operator's would."""
    batched, [alone] = _followed(engine, adapter, texts), _followed(engine, adapter, texts[:1])
    wanted = [logits[-len(ours) - 1 : -1] for logits, ours in zip(reference, batched, strict=True)]
    found, expected = (
        log_softmax(np.concatenate(parts), axis=1)
        for parts in ([*batched, alone], [*wanted, wanted[0]])
    )
    return Agreement(
        divergence=max(0.0, float((np.exp(expected) * (expected - found)).sum(axis=1).mean())),
        same_token=float(np.mean(found.argmax(axis=1) == expected.argmax(axis=1))),
        tokens=len(found),
    )


def _followed(engine: Engine, adapter: Path | None, texts: Sequence[Sequence[int]]) -> list[Logits]:
    """The logits that the engine gives while it is made to write the end of each text."""

    def job(text: Sequence[int], seen: list[Logits]) -> Job:
        start = max(len(text) - _COMPARED_TOKENS, len(text) // 2)

        def follow(logits: Logits) -> int:
            seen.append(logits.copy())
            return text[start + len(seen) - 1]

        prompt = tuple(text[:start])
        return Job(prompt, len(text) - start, frozenset(), shared=start // 2, choose=follow)

    logits: list[list[Logits]] = [[] for _ in texts]
    list(engine.generate(adapter, list(map(job, texts, logits)), Event()))
    return list(map(np.stack, logits))


def reference_of(model: Path, adapter: Path | None, texts: Sequence[Sequence[int]]) -> list[Logits]:
    """On the CPU, in fp32."""
    if why_unsupported(model, [adapter], max(map(len, texts))):
        from robot_eval.engines.torch_reference import reference_logits

        return reference_logits(model, adapter, texts)
    logits = ForwardPass(Weights(model, adapter), model_config(model), texts).logits()
    return np.split(logits, np.cumsum([len(text) for text in texts])[:-1])


def main() -> None:
    given = ComparisonJob.model_validate_json(sys.stdin.read())
    try:
        # The references come first, so that they never need memory beside the engine.
        cases = []
        for adapter in given.adapters:
            whole = sample_texts("check", given.model, adapter)
            texts = [text[: given.choice.context_tokens] for text in whole]
            cases.append((adapter, texts, reference_of(given.model, adapter, texts)))
        engine = open_engine(given.choice, given.settings, given.model, Store(given.cache))
        for adapter in given.adapters:
            engine.load(adapter)
        agreements = [compare(engine, *case) for case in cases]
    except Exception as error:  # Whatever an engine raises, it has failed.
        sys.exit(first_line(error))
    print(*(agreement.model_dump_json() for agreement in agreements), sep="\n")


if __name__ == "__main__":
    main()
