"""Holding a reply to a grammar, with llguidance."""

from collections.abc import Collection

import numpy as np
from llguidance import LLMatcher, LLTokenizer
from numpy.typing import NDArray

from robot_eval.core.errors import InputError


class Vocabulary:
    """A tokenizer as grammars need it. It is slow to build, so they share one."""

    def __init__(self, tokenizer_json: str, stop_tokens: Collection[int]) -> None:
        try:
            self.tokenizer = LLTokenizer(tokenizer_json, eos_token=sorted(stop_tokens))
        except ValueError as error:
            raise InputError(
                f"No grammar fits this model's tokenizer ({error}). Set constrain_orders=false."
            ) from error


class Grammar:
    def __init__(self, lark: str, vocabulary: Vocabulary) -> None:
        grammar = LLMatcher.grammar_from_lark(lark)
        self._start = LLMatcher(vocabulary.tokenizer, grammar, log_level=0)

    def start(self) -> "Constraint":
        return Constraint(self._start.deep_copy())


class Constraint:
    """One reply's place in the grammar."""

    def __init__(self, matcher: LLMatcher) -> None:
        self._matcher = matcher

    def allowed(self, vocabulary: int) -> NDArray[np.bool_]:
        bits = np.frombuffer(self._matcher.compute_bitmask(), np.uint8)
        # A model may have more logits than its tokenizer has tokens. Those come out as False.
        return np.unpackbits(bits, count=vocabulary, bitorder="little").astype(bool)

    def accept(self, token: int) -> None:
        if not self._matcher.consume_token(token):
            raise RuntimeError(f"The grammar failed: {self._matcher.get_error()}")

    def forced(self) -> list[int]:
        """The tokens that must come next."""
        return self._matcher.compute_ff_tokens()
