"""A site's worked examples of orders, which a retrieval arm shows to the model."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import RootModel

from robot_eval.core.answers import Passage
from robot_eval.core.files import read_yaml
from robot_eval.core.validation import UserModel, validated
from robot_eval.engines.embedder import Embedder
from robot_eval.knowledge.retrieval import Retriever


class _Example(UserModel):
    say: str
    means: str


def load_phrasebook(path: Path | None) -> list[Passage]:
    """One passage per example: the utterance is its title, and the calls are its text."""
    if path is None:
        return []
    examples = validated(RootModel[list[_Example]], read_yaml(path) or [], str(path)).root
    return [Passage(source=path.name, title=entry.say, text=entry.means) for entry in examples]


def phrasebook_retriever(examples: Sequence[Passage], embedder: Embedder) -> Retriever:
    return Retriever(examples, embedder, keys=[example.title for example in examples])
