"""`robot-eval train`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from robot_eval.cli.options import Config, Model, Overrides, settings_from


def train(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the adapter goes.")],
    data: Annotated[
        list[Path] | None,
        typer.Option(help="Chat JSONL, or a folder of it. Default: the training_data setting."),
    ] = None,
    model: Model = None,
    start: Annotated[
        Path | None, typer.Option(metavar="DIR", help="An adapter to train further, at its rank.")
    ] = None,
    rank: Annotated[int | None, typer.Option(help="Default: 16. Alpha is twice the rank.")] = None,
    epochs: Annotated[int | None, typer.Option(help="Passes over the data. Default: 1.")] = None,
    learning_rate: Annotated[float | None, typer.Option(help="The peak. Default: 8e-4.")] = None,
    validation_share: Annotated[float | None, typer.Option(help="Held out. Default: 0.02.")] = None,
    max_steps: Annotated[int | None, typer.Option(help="Stop after this many steps.")] = None,
    seed: Annotated[int | None, typer.Option(help="Default: the seed setting.")] = None,
    config: Config = None,
    overrides: Overrides = None,
) -> None:
    """Train a LoRA adapter. After an interruption, the same command carries on."""
    from robot_eval.core.validation import validated
    from robot_eval.report.progress import Progress
    from robot_eval.training.hyperparameters import Hyperparameters

    files = json.dumps([str(path) for path in data], ensure_ascii=False) if data else None
    settings = settings_from(config, overrides, model=model, seed=seed, training_data=files)
    choices = {
        "rank": rank,
        "epochs": epochs,
        "learning_rate": learning_rate,
        "validation_share": validation_share,
        "max_steps": max_steps,
        "seed": settings.seed,
    }
    given = {name: value for name, value in choices.items() if value is not None}
    hyperparameters = validated(Hyperparameters, given, "Option")

    from robot_eval.training.job import train_adapter
    from robot_eval.training.trainer import Step

    with Progress() as progress:

        def show(step: Step) -> None:
            progress.show("Training", step.number, step.total, f"loss {step.loss:.3f}")
            if step.validation_loss is not None:
                progress.say(f"Step {step.number}: validation loss {step.validation_loss:.3f}")

        train_adapter(settings, hyperparameters, out, show, start)
    typer.echo(f"Wrote {out}. Use it with --set model={settings.model} --set adapter={out}")
