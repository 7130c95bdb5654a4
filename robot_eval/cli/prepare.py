"""`robot-eval prepare`."""

from pathlib import Path
from typing import Annotated

import typer

from robot_eval.cli.options import Config, Overrides, say, settings_from


def prepare(
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: the cache that runs use.")
    ] = None,
    config: Config = None,
    overrides: Overrides = None,
) -> None:
    """Do every download and export now, into a folder with which runs need no network."""
    settings = settings_from(config, overrides, cache=out)

    from robot_eval.engines.store import Store
    from robot_eval.graph import staging

    store = Store(settings.cache, portable=True)
    staging.prepare(settings, store, say)
    typer.echo(f"Prepared {store.root}. A copy works too: point ROBOT_EVAL_CACHE at it.")
