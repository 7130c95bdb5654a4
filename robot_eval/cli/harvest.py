"""`robot-eval harvest`."""

from pathlib import Path
from typing import Annotated

import typer


def harvest(
    source: Annotated[Path, typer.Argument(metavar="BAG", help="A bag, or a session's folder.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the files go.")] = Path("harvest"),
) -> None:
    """Turn what operators said into suite items and training rows to review."""
    from robot_eval.operators import harvest as harvesting

    items, rows = harvesting.harvest(source, out)
    typer.echo(f"{items} items in {out / harvesting.ITEMS}")
    typer.echo(f"{rows} training rows in {out / harvesting.TRAINING}")
