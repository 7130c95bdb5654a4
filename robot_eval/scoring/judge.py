"""The judge: one entailment model, tuned to read a reply against a question and its evidence."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import onnxruntime

from robot_eval.core.answers import NOT_IN_DOCUMENT
from robot_eval.core.arm_settings import Device, EngineSettings
from robot_eval.engines.cross_encoder import CrossEncoder, export_encoder
from robot_eval.engines.selection import has_cuda_device
from robot_eval.engines.sessions import CUDA_PROVIDER
from robot_eval.engines.store import Store
from robot_eval.scoring.pairs import kind_pair, reference_pair, support_pair
from robot_eval.text.tokens import keys

BASE_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
ADAPTER = Path(__file__).with_name("judge.safetensors")


class ReplyKind(NamedTuple):
    """The probabilities of what a reply does."""

    addresses: float
    off_the_point: float
    declines: float


class Support(NamedTuple):
    """The probabilities of how a claim stands to its evidence."""

    follows: float
    silent: float
    contradicted: float


class Judge:
    def __init__(self, store: Store, settings: EngineSettings) -> None:
        export = export_judge(store, settings)
        model = CrossEncoder(export, device=_device(settings), threads=settings.threads)
        # Arms and draws often say the same thing.
        self._read = lru_cache(maxsize=4096)(model.probabilities)

    def kind(self, question: str, reply: str) -> ReplyKind:
        if reply.strip(" .") == NOT_IN_DOCUMENT:
            return ReplyKind(0.0, 0.0, 1.0)
        return ReplyKind(*self._read(*kind_pair(question, reply)))

    def gives(self, question: str, reply: str, references: Sequence[str]) -> float:
        """The probability that the reply commits to one of the references."""
        chance = self._read(*reference_pair(question, reply, references))[0]
        if chance >= 0.5 or len(references) == 1:
            return chance
        # The model can take unlike alternatives for parts of one answer, so one is tried alone.
        said = keys(reply)
        present = [one for one in references if keys(one) and keys(one) <= said]
        return self.gives(question, reply, [max(present, key=len)]) if present else chance

    def support(self, question: str, claim: str, evidence: str, *, among: int = 1) -> Support:
        return Support(*self._read(*support_pair(question, claim, evidence, among=among)))


def export_judge(store: Store, settings: EngineSettings) -> Path:
    return export_encoder(BASE_MODEL, ADAPTER, _device(settings), store)


def _device(settings: EngineSettings) -> Device:
    """The GPU where ONNX Runtime can use one, unless the settings keep the run off it.

    Its memory grows with the square of a text's length, so a cap is left to the arms.
    """
    if settings.gpu_memory_mb:
        return "cpu"
    has_provider = CUDA_PROVIDER in onnxruntime.get_available_providers()
    return "cuda" if settings.device != "cpu" and has_provider and has_cuda_device() else "cpu"
