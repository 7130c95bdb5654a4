"""The training loop, which carries on from its checkpoint when it is started again."""

import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import peft
import torch
from peft.helpers import disable_input_dtype_casting
from safetensors.torch import save_file

from robot_eval.core.writing import replacing
from robot_eval.engines.lora import ADAPTER_WEIGHTS
from robot_eval.training.hyperparameters import Hyperparameters
from robot_eval.training.int8_gradients import use_int8_gradients
from robot_eval.training.packing import Example, Row, pack, reply_loss, reply_tokens, row_tokens

_ROWS_PER_STEP = 2
_WARMUP_SHARE = 0.04
_CHECKPOINT_STEPS = 20


@dataclass(frozen=True)
class Step:
    number: int
    total: int
    loss: float
    # Measured after each epoch.
    validation_loss: float | None = None


class Trainer:
    def __init__(
        self,
        base: Any,
        *,
        training: Sequence[Example],
        validation: Sequence[Example],
        hyperparameters: Hyperparameters,
        start: Path | None = None,
    ) -> None:
        """`start` is an adapter to train further."""
        torch.manual_seed(hyperparameters.seed)
        rank = hyperparameters.rank
        # Facts are stored in the feed-forward layers, so attention alone is not enough.
        lora = peft.LoraConfig(
            task_type="CAUSAL_LM", r=rank, lora_alpha=2 * rank, target_modules="all-linear"
        )
        if start:
            self._model = peft.PeftModel.from_pretrained(base, str(start), is_trainable=True)
        else:
            self._model = peft.get_peft_model(base, lora)
        workers = 1
        if base.device.type == "cpu":
            # Threads that share one row spend half their time waiting for each other.
            workers = min(_ROWS_PER_STEP, torch.get_num_threads())
            # On rows this short, plain attention has the faster backward pass.
            base.config._attn_implementation = "eager"
            if base.dtype == torch.float32 and torch.backends.quantized.engine == "x86":
                use_int8_gradients(self._model)
        self._threads_each = torch.get_num_threads() // workers
        self._workers = ThreadPoolExecutor(workers)
        self._weights = [weight for weight in self._model.parameters() if weight.requires_grad]
        self._peak_rate = hyperparameters.learning_rate
        self._optimizer = torch.optim.AdamW(self._weights, weight_decay=0.0)

        rng = random.Random(hyperparameters.seed)
        self._validation = pack(validation, rng)
        batches: list[list[Row]] = []
        self._epoch_ends = set()
        for _ in range(hyperparameters.epochs):
            rows = pack(training, rng)
            batches += [
                rows[at : at + _ROWS_PER_STEP] for at in range(0, len(rows), _ROWS_PER_STEP)
            ]
            self._epoch_ends.add(len(batches))
        self._batches = batches[: hyperparameters.max_steps]
        self._epoch_ends.add(len(self._batches))
        self.tokens = sum(row_tokens(row) for batch in self._batches for row in batch)

    def steps(self, checkpoint: Path) -> Iterator[Step]:
        threads = torch.get_num_threads()
        torch.set_num_threads(self._threads_each)
        try:
            yield from self._steps(checkpoint)
        finally:
            torch.set_num_threads(threads)

    def _steps(self, checkpoint: Path) -> Iterator[Step]:
        done = self._restore(checkpoint) if checkpoint.is_file() else 0
        total = len(self._batches)
        for number in range(done + 1, total + 1):
            loss = self._learn(self._batches[number - 1], self._rate(number / total))
            if number % _CHECKPOINT_STEPS == 0 and number < total:
                self._keep(checkpoint, number)
            validation = self.validation_loss() if number in self._epoch_ends else None
            yield Step(number, total, loss, validation)

    def validation_loss(self) -> float | None:
        if not self._validation:
            return None
        with torch.no_grad():
            total = sum(float(self._loss(row)) for row in self._validation)
        return total / reply_tokens(self._validation)

    def save(self, folder: Path, *, base_name: str) -> None:
        """Writes the adapter in peft's format, in half precision."""
        config = self._model.peft_config["default"]
        config.base_model_name_or_path = base_name
        config.target_modules = sorted({name.rpartition(".")[2] for name in config.target_modules})
        config.inference_mode = True
        config.save_pretrained(str(folder))
        weights = self._adapter_state()
        halves = {name: weight.to("cpu", torch.float16) for name, weight in weights.items()}
        with replacing(folder / ADAPTER_WEIGHTS) as draft:
            save_file(halves, draft, metadata={"format": "pt"})

    def _adapter_state(self) -> Any:
        # Left to decide on the embeddings, peft would ask the hub about the base model.
        return peft.get_peft_model_state_dict(self._model, save_embedding_layers=False)

    def _rate(self, progress: float) -> float:
        return self._peak_rate * min(progress / _WARMUP_SHARE, 1.02 - progress)

    def _loss(self, row: Row) -> torch.Tensor:
        half = self._model.dtype == torch.bfloat16
        with torch.autocast(self._model.device.type, torch.bfloat16, enabled=half):
            return reply_loss(self._model, row)

    def _learn(self, batch: Sequence[Row], rate: float) -> float:
        def backward(row: Row) -> tuple[float, Sequence[torch.Tensor]]:
            loss = self._loss(row) / reply_tokens(batch)
            return loss.item(), torch.autograd.grad(loss, self._weights)

        with disable_input_dtype_casting(self._model):
            losses, gradients = zip(*self._workers.map(backward, batch), strict=True)
        for weight, parts in zip(self._weights, zip(*gradients, strict=True), strict=True):
            weight.grad = sum(parts)
        torch.nn.utils.clip_grad_norm_(self._weights, 1.0)
        self._optimizer.param_groups[0]["lr"] = rate
        self._optimizer.step()
        self._optimizer.zero_grad()
        return float(sum(losses))

    def _keep(self, checkpoint: Path, step: int) -> None:
        weights = self._adapter_state()
        with replacing(checkpoint) as draft:
            torch.save((step, weights, self._optimizer.state_dict()), draft)

    def _restore(self, checkpoint: Path) -> int:
        step, weights, optimizer = torch.load(checkpoint, weights_only=True)
        peft.set_peft_model_state_dict(self._model, weights)
        self._optimizer.load_state_dict(optimizer)
        return int(step)
