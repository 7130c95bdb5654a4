"""Examples packed into rows that hold their shared prompt opening only once.

A short order is mostly system prompt. Each example attends to the opening and to itself alone, at
the positions that it has when served, so the loss is that of separate examples at a fraction of
the work.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import torch

# Attention's cost grows with the square of this.
_ROW_TOKENS = 560


@dataclass(frozen=True)
class Example:
    opening: tuple[int, ...]
    prompt: tuple[int, ...]
    reply: tuple[int, ...]

    def __len__(self) -> int:
        return len(self.prompt) + len(self.reply)


Row = list[Example]


def pack(examples: Sequence[Example], rng: random.Random) -> list[Row]:
    rows: list[Row] = []
    filling: dict[tuple[int, ...], Row] = {}
    for example in rng.sample(examples, len(examples)):
        row = filling.get(example.opening)
        # A long opening must not take up most of every row.
        room = max(_ROW_TOKENS, 4 * len(example.opening))
        if row is None or row_tokens(row) + len(example) > room:
            row = filling[example.opening] = []
            rows.append(row)
        row.append(example)
    rng.shuffle(rows)
    return rows


def row_tokens(row: Row) -> int:
    return len(row[0].opening) + sum(map(len, row))


def reply_tokens(rows: Sequence[Row]) -> int:
    return sum(len(example.reply) for row in rows for example in row)


def reply_loss(model: torch.nn.Module, row: Row) -> torch.Tensor:
    """The cross-entropy, summed over the replies' tokens and no others."""
    tokens = list(row[0].opening)
    positions = list(range(len(tokens)))
    owners = [0] * len(tokens)
    predictors: list[int] = []
    for owner, example in enumerate(row, start=1):
        last_of_prompt = len(tokens) + len(example.prompt) - 1
        predictors += range(last_of_prompt, last_of_prompt + len(example.reply))
        tokens += example.prompt + example.reply
        positions += range(len(example.opening), len(example.opening) + len(example))
        owners += [owner] * len(example)

    def tensor(values: Sequence[int]) -> torch.Tensor:
        return torch.tensor(values, device=model.device)

    owner_of = tensor(owners)
    visible = ((owner_of[:, None] == owner_of) | (owner_of == 0)).tril()
    mask = torch.where(visible, 0.0, torch.finfo(model.dtype).min).to(model.dtype)
    logits = model(
        input_ids=tensor(tokens)[None],
        position_ids=tensor(positions)[None],
        attention_mask=mask[None, None],
        logits_to_keep=tensor(predictors),
        use_cache=False,
    ).logits[0]
    replies = tensor([token for example in row for token in example.reply])
    return torch.nn.functional.cross_entropy(logits.float(), replies, reduction="sum")
