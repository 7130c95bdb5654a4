"""The fixed conversations on which engines are checked and weights are calibrated."""

from pathlib import Path
from typing import Literal

import numpy as np
import yaml

from robot_eval.core.answers import Message
from robot_eval.core.hashes import hash_of, hash_of_files
from robot_eval.engines.chat import ChatFormat
from robot_eval.engines.chat_files import hash_of_chat, with_own_chat
from robot_eval.engines.shape import model_config, vocabulary_size

_SAMPLES = Path(__file__).with_name("samples.yaml")


def sample_texts(
    purpose: Literal["check", "calibration"], model: Path, adapter: Path | None
) -> list[list[int]]:
    """In the model's tokens. Weights that have no tokenizer get random ones, one for each word."""
    conversations = yaml.safe_load(_SAMPLES.read_text())[purpose]
    if not _has_tokenizer(model):
        random, vocabulary = np.random.default_rng(0), vocabulary_size(model_config(model))
        lengths = (len(" ".join(turns).split()) for turns in conversations)
        return [random.integers(vocabulary, size=length).tolist() for length in lengths]
    chat, texts = ChatFormat(model, with_own_chat(adapter)), []
    for system, user, reply in conversations:
        prompt = [Message(role="system", content=system), Message(role="user", content=user)]
        texts.append(chat.encode(prompt) + chat.encode_reply(prompt, reply))
    return texts


def hash_of_samples(model: Path, adapter: Path | None) -> str:
    return hash_of(
        hash_of_files([_SAMPLES]), _has_tokenizer(model) and hash_of_chat(model, adapter)
    )


def _has_tokenizer(model: Path) -> bool:
    return any(model.glob("tokenizer*"))
