"""`robot-eval compare`."""

from pathlib import Path
from typing import Annotated

import typer

from robot_eval.cli.options import Json, Metrics, names_in


def compare(
    source: Annotated[Path, typer.Argument(help="A run's folder, or a file of results.")],
    a: Annotated[str, typer.Argument(help="An arm, or DIR:ARM for one of another run.")],
    b: Annotated[str, typer.Argument(help="The same. Differences are B minus A.")],
    metrics: Metrics = None,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="FIELD=A,B", help="Only such items: id, cluster, category, tag, ..."),
    ] = None,
    changed: Annotated[
        bool, typer.Option("--changed", help="Only the items on which the replies differ.")
    ] = False,
    allow_stored: Annotated[
        bool, typer.Option("--allow-stored", help="Accept replayed or cached replies.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Compare two arms item by item, with intervals. Across runs, also check for drift."""
    from robot_eval.analysis import comparing
    from robot_eval.report.decisions import print_comparison

    comparison = comparing.compare(
        source,
        a,
        b,
        measures=names_in(metrics),
        only=only or (),
        changed=changed,
        allow_stored=allow_stored,
    )
    if as_json:
        typer.echo(comparison.model_dump_json())
    else:
        print_comparison(comparison)
