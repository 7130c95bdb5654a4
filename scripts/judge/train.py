"""Trains the judge's adapter on labelled replies. The same command carries on after a stop."""

import argparse
import os
import random
import sys
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import fmean

import torch
from model import Classifier
from tokenizers import Tokenizer
from torch import Tensor

from examples import CONTRADICTED, FOLLOWS, SILENT, Example, examples_in
from robot_eval.engines.cross_encoder import encoded, pair_tokenizer
from robot_eval.engines.store import Store
from robot_eval.scoring.judge import BASE_MODEL
from robot_eval.scoring.pairs import TASKS

RANK = 32
FROZEN_LAYERS = 3
BATCH_TOKENS = 420
BATCHES_PER_STEP = 4
WARM_UP_STEPS = 15
CHECKPOINT_STEPS = 20
# Some labels are wrong, and a judge that is never unsure could not say when it is.
SMOOTHING = 0.015
REASON_WEIGHT = 0.3


def batched(
    examples: Sequence[Example], tokenizer: Tokenizer, rng: random.Random
) -> list[list[Example]]:
    """Examples of like length go together, so that little is padding."""
    lengths = [max(len(encoded(tokenizer, *pair[1:])) for pair in e.pairs) for e in examples]
    batches: list[list[Example]] = [[]]
    for index in sorted(range(len(examples)), key=lambda i: lengths[i] + 4 * rng.random()):
        if sum(len(example.pairs) for example in batches[-1]) * lengths[index] >= BATCH_TOKENS:
            batches.append([])
        batches[-1].append(examples[index])
    rng.shuffle(batches)
    return batches


def losses_of(classifier: Classifier, tokenizer: Tokenizer, batch: Sequence[Example]) -> Tensor:
    pairs = [pair for example in batch for pair in example.pairs]
    texts = [encoded(tokenizer, pair.first, pair.second) for pair in pairs]
    chances = classifier.logits(texts, [pair.task for pair in pairs]).double().softmax(-1)
    losses = []
    for example, own in zip(batch, chances.split([len(e.pairs) for e in batch]), strict=True):
        first = own[:, 0].prod()
        right = first if example.classes == FOLLOWS else 1 - first
        loss = -(1 - SMOOTHING) * right.log() - SMOOTHING * (1 - right).log()
        if example.classes in (SILENT, CONTRADICTED):
            # Whether a claim follows matters more than why it does not.
            weight = REASON_WEIGHT if example.pairs[0].task == "support" else 1
            loss = loss - weight * (own[0, example.classes[0]] / right).log()
        losses.append(loss)
    return torch.stack(losses)


def train(classifier: Classifier, tokenizer: Tokenizer, args: argparse.Namespace) -> None:
    rng = random.Random(args.seed)
    batches = batched(list(examples_in(args.data, rng)), tokenizer, rng)
    steps = len(batches) // BATCHES_PER_STEP
    tensors = list(classifier.adapter.values())
    optimiser = torch.optim.AdamW(tensors, betas=(0.9, 0.98), weight_decay=0)
    checkpoint, done = args.out.with_suffix(".checkpoint"), 0
    if checkpoint.exists():
        done, state = torch.load(checkpoint)
        optimiser.load_state_dict(state)
        classifier.load(args.out)

    losses: dict[str, list[float]] = defaultdict(list)

    def gradients(batch: Sequence[Example]) -> Sequence[Tensor]:
        found = losses_of(classifier, tokenizer, batch)
        for example, loss in zip(batch, found.tolist(), strict=True):
            losses[example.pairs[0].task].append(loss)
        return torch.autograd.grad(found.sum(), tensors, materialize_grads=True)

    # A batch for each core is faster than all the cores on each batch.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for step in range(done + 1, steps + 1):
            own = batches[(step - 1) * BATCHES_PER_STEP : step * BATCHES_PER_STEP]
            parts = list(pool.map(gradients, own))
            for tensor, *summands in zip(tensors, *parts, strict=True):
                tensor.grad = sum(summands)
            torch.nn.utils.clip_grad_norm_(tensors, 1.0)
            share = min(step / WARM_UP_STEPS, 1, 1.5 * (1 - (step - 1) / steps))
            optimiser.param_groups[0]["lr"] = args.learning_rate * share
            optimiser.step()
            if step % CHECKPOINT_STEPS == 0 or step == steps:
                classifier.save(args.out)
                torch.save((step, optimiser.state_dict()), checkpoint)
                means = ", ".join(f"{task} {fmean(losses[task]):.3f}" for task in sorted(losses))
                print(f"step {step} of {steps}: {means}", file=sys.stderr)
                losses.clear()
    checkpoint.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="+", type=Path, help="files of labelled replies")
    parser.add_argument("--out", type=Path, required=True, help="the adapter's file")
    parser.add_argument("--start", type=Path, help="an adapter to train further")
    parser.add_argument("--learning-rate", type=float, default=5e-4)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    torch.manual_seed(args.seed)
    torch.set_num_threads(1)
    model = Store().model(BASE_MODEL)
    classifier = Classifier(model, TASKS, rank=RANK, frozen_layers=FROZEN_LAYERS)
    if args.start:
        classifier.load(args.start)
    train(classifier, pair_tokenizer(model), args)


if __name__ == "__main__":
    main()
