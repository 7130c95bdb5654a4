"""Trains the intent model's adapter: `python -m scripts.intent.train --out FILE`."""

import argparse
import random
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean

import torch
from torch import Tensor
from torch.nn import functional

from robot_eval.assistant.intent_model import BASE_MODEL
from robot_eval.commands.intent import ACTIONS, LINE_HEADS, POOLED_HEADS, TERM_HEADS
from robot_eval.engines.cross_encoder import encoded_words, pair_tokenizer
from robot_eval.engines.store import Store
from scripts.intent.examples import Example, Labels, examples
from scripts.judge.model import Tagger

RANK = 32
BATCH_TOKENS = 330
# A batch of short lines has more of them, and each must count as much as a long one.
USUAL_LINES = 28
WARM_UP_STEPS = 40
# Some labels are wrong, and a model that is never unsure could not be calibrated.
SMOOTHING = 0.01
POOLED_DECAY = 2e-4
HEADS = LINE_HEADS | TERM_HEADS
WEIGHTS = {"kind": 2.0, "role": 0.8, "refers": 0.6, "action": 0.4, "state": 2.0} | dict.fromkeys(
    ACTIONS, 0.7
)

# An example, its tokens, and the first token of each word.
Encoded = tuple[Example, list[int], list[int]]


def batched(encoded: list[Encoded], rng: random.Random) -> list[list[Encoded]]:
    """Lines of like length go together, so that little is padding."""
    batches: list[list[Encoded]] = [[]]
    for one in sorted(encoded, key=lambda one: len(one[1]) + 2 * rng.random()):
        if len(batches[-1]) * len(one[1]) >= BATCH_TOKENS:
            batches.append([])
        batches[-1].append(one)
    rng.shuffle(batches)
    return batches


def loss_of(tagger: Tagger, batch: Sequence[Encoded]) -> Tensor:
    logits = tagger.logits([ids for _, ids, _ in batch])
    labelled: list[tuple[int, int, Labels]] = []
    for row, (example, _, starts) in enumerate(batch):
        labelled.append((row, 0, example.line))
        labelled += [(row, *pair) for pair in zip(starts, example.by_word, strict=True)]
    # The mean of a line's words goes last, for the heads that are read from it.
    means = [row[[0, *starts]].mean(0) for row, (*_, starts) in zip(logits, batch, strict=True)]
    logits = torch.cat([logits, torch.stack(means)[:, None]], dim=1)
    by_head: Mapping[str, Tensor] = dict(
        zip(HEADS, logits.split(list(map(len, HEADS.values())), -1), strict=True)
    )
    total = logits.new_zeros(())
    for head, names in HEADS.items():
        if wanted := [(r, t, names.index(its[head])) for r, t, its in labelled if head in its]:
            rows, tokens, labels = torch.tensor(wanted).T
            found = by_head[head][rows, -1 if head in POOLED_HEADS else tokens]
            total += WEIGHTS.get(head, 1) * functional.cross_entropy(
                found, labels, reduction="sum", label_smoothing=SMOOTHING
            )
    return total / USUAL_LINES


def fit_pooled_heads(tagger: Tagger, encoded: list[Encoded], rng: random.Random) -> None:
    """Few lines have these labels, so each head gets a fit of its own on the finished encoder."""
    means, lines = [], []
    for batch in batched([one for one in encoded if one[0].line.keys() & POOLED_HEADS], rng):
        with torch.no_grad():
            states = tagger.states([ids for _, ids, _ in batch], first_only=False)
        means += [
            row[[0, *starts]].mean(0) for row, (*_, starts) in zip(states, batch, strict=True)
        ]
        lines += [example.line for example, *_ in batch]
    sizes = list(map(len, HEADS.values()))
    weights, biases = (tagger.adapter[f"tags.{x}"].data.split(sizes) for x in ("weight", "bias"))
    for head, weight, bias in zip(HEADS, weights, biases, strict=True):
        if head in POOLED_HEADS:
            rows = [at for at, line in enumerate(lines) if head in line]
            labels = torch.tensor([HEADS[head].index(lines[at][head]) for at in rows])
            fitted = _logistic(torch.stack(means)[rows], labels, len(bias))
            weight[:], bias[:] = fitted.weight.data, fitted.bias.data


def _logistic(inputs: Tensor, labels: Tensor, classes: int) -> torch.nn.Linear:
    layer = torch.nn.Linear(inputs.shape[1], classes)
    optimiser = torch.optim.LBFGS(layer.parameters(), max_iter=400, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        total = functional.cross_entropy(layer(inputs), labels)
        total += POOLED_DECAY * layer.weight.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    return layer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True, help="the adapter's file")
    parser.add_argument("--start", type=Path, help="an adapter to train further")
    parser.add_argument("--epochs", type=int, default=7)
    parser.add_argument("--learning-rate", type=float, default=1.2e-3)
    parser.add_argument(
        "--share", type=float, default=1, help="of the lines that select no robots, in each epoch"
    )
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    torch.manual_seed(args.seed)
    torch.set_num_threads(1)
    rng, model = random.Random(args.seed), Store().model(BASE_MODEL)
    tokenizer = pair_tokenizer(model)
    tagger = Tagger(model, sum(map(len, HEADS.values())), rank=RANK)
    if args.start:
        tagger.load(args.start)

    def epoch() -> list[Encoded]:
        kept = (one for one in examples(rng) if "state" in one.line or rng.random() < args.share)
        return [(one, *encoded_words(tokenizer, one.words)) for one in kept]

    batches = [batch for _ in range(args.epochs) for batch in batched(epoch(), rng)]
    tensors = list(tagger.adapter.values())
    optimiser = torch.optim.AdamW(tensors, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    losses = []
    for step, batch in enumerate(batches, start=1):
        loss = loss_of(tagger, batch)
        loss.backward()
        losses.append(loss.item())
        torch.nn.utils.clip_grad_norm_(tensors, 1.0)
        share = min(step / WARM_UP_STEPS, 1, 1.4 * (1 - (step - 1) / len(batches)))
        optimiser.param_groups[0]["lr"] = args.learning_rate * share
        optimiser.step()
        optimiser.zero_grad()
        if step % 50 == 0 or step == len(batches):
            tagger.save(args.out)
            print(f"step {step} of {len(batches)}: {fmean(losses[-50:]):.3f}", file=sys.stderr)
    fit_pooled_heads(tagger, epoch(), rng)
    tagger.save(args.out)


if __name__ == "__main__":
    main()
