"""`robot-eval init`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer


def init(folder: Annotated[Path, typer.Argument(metavar="DIR", help="Made if absent.")]) -> None:
    """Write a starter for your own manuals, questions and model. It runs as it is."""
    from robot_eval.cli.scaffold import CONFIG, write_starter
    from robot_eval.core.files import expanded
    from robot_eval.report.text import printable

    folder = expanded(folder)
    for file in write_starter(folder):
        print(printable(f"Wrote {file}"))
    print(printable(f"Next: robot-eval run --config {shlex.quote(str(folder / CONFIG))}"))
