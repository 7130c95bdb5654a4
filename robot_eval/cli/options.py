"""Options that several commands share."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from robot_eval.core.settings import Settings

Config = Annotated[
    str | None,
    typer.Option("--config", metavar="FILE", help="A settings file, or capstone or jetson."),
]
Overrides = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change one setting. May be repeated."),
]
Model = Annotated[str | None, typer.Option("--model", help="A hub name or a folder.")]
Arm = Annotated[str | None, typer.Option("--arm", help="Such as base, lora or lora_rag.")]
Site = Annotated[str | None, typer.Option("--site", metavar="FILE", help="The site file.")]
Namespace = Annotated[str | None, typer.Option("--namespace", help="Where the topics are.")]
Metrics = Annotated[
    str | None, typer.Option(metavar="A,B", help="Only these, such as correct,hallucinated.")
]
LabelFiles = Annotated[
    list[Path] | None,
    typer.Option(
        "--labels", metavar="FILE", help="People's labels, or a run that has some. May be repeated."
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print only JSON.")]


def say(line: str) -> None:
    typer.echo(line, err=True)


def names_in(listed: str | None) -> list[str]:
    return [name.strip() for name in (listed or "").split(",") if name.strip()]


def settings_from(
    config: str | None, overrides: Sequence[str] | None, **flags: object
) -> "Settings":
    """The file, then `--set`, then each flag that was given."""
    from robot_eval.core.config import load_settings
    from robot_eval.core.libraries import require_libraries

    require_libraries()
    return load_settings(config, as_overrides(overrides, **flags))


def as_overrides(overrides: Sequence[str] | None, **flags: object) -> list[str]:
    given = [f"{name}={value}" for name, value in flags.items() if value is not None]
    return [*(overrides or ()), *given]
