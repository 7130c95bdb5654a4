"""The texts that the judge reads for each of its tasks, in training as in scoring."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from robot_eval.core.answers import NOT_IN_DOCUMENT
from robot_eval.text.sentences import sentences
from robot_eval.text.tokens import in_terms_of

TASKS = ("kind", "reference", "support")
# In a longer reply, a claim may be one step or an aside, and need not answer the question alone.
SHORT_REPLY_CLAIMS = 3

_CITATION = re.compile(r" ?\[\^?\d{1,3}\^?\]")
# "Yes." means little without the sentence that follows it.
_MIN_CLAIM_WORDS = 3
# A question ends with what it asks, and a long one starts with background.
_MAX_QUESTION_CHARS = 600


class Pair(NamedTuple):
    task: str
    first: str
    second: str


def kind_pair(question: str, reply: str) -> Pair:
    """Its classes: the reply addresses the question, is off the point, or declines."""
    return Pair("kind", _asked(question), uncited(reply))


def reference_pair(question: str, reply: str, references: Sequence[str]) -> Pair:
    """Its first class: the reply gives one of the references."""
    wanted = " or ".join(references)
    said = f"Question: {_asked(question)} Answer: {in_terms_of(uncited(reply), wanted)}"
    return Pair("reference", said, f"The answer is: {wanted}")


def support_pair(question: str, claim: str, evidence: str, *, among: int = 1) -> Pair:
    """Its classes: the claim follows, the evidence is silent, or the evidence says otherwise.

    `among` is the number of the reply's claims.
    """
    said = f"In part: {claim}" if among > SHORT_REPLY_CLAIMS else claim
    return Pair("support", f"{evidence} Question: {_asked(question)}", said)


def claims(reply: str) -> list[str]:
    """The reply's sentences, each once."""
    return list(dict.fromkeys(_joined(sentences(uncited(reply).replace(NOT_IN_DOCUMENT, "")))))


def uncited(reply: str) -> str:
    return _CITATION.sub("", reply).strip()


def _joined(parts: Sequence[str]) -> Iterator[str]:
    pending = ""
    for part in parts:
        pending = f"{pending} {part}".strip()
        if len(pending.split()) >= _MIN_CLAIM_WORDS:
            yield pending
            pending = ""
    if pending:
        yield pending


def _asked(question: str) -> str:
    end = question[-_MAX_QUESTION_CHARS:].strip()
    return f"{end}?" if end[-1:].isalnum() else end
