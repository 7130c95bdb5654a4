"""`robot-eval plan`."""

import json
from typing import Annotated

import typer

from robot_eval.cli.options import Json
from robot_eval.core.errors import InputError

_MOST = 10**9


def plan(
    items: Annotated[int, typer.Option(min=2, max=_MOST, help="The suite's size.")],
    discordance: Annotated[
        float, typer.Option(help="The share of items that just one of two arms gets right.")
    ] = 0.2,
    clusters: Annotated[int | None, typer.Option(min=2, help="Default: one per item.")] = None,
    icc: Annotated[float, typer.Option(help="The correlation within a cluster.")] = 0.2,
    contrasts: Annotated[int, typer.Option(min=1, max=_MOST, help="Differences claimed.")] = 1,
    difference: Annotated[
        float | None, typer.Option(help="Also give the items needed to detect this, such as 0.05.")
    ] = None,
    as_json: Json = False,
) -> None:
    """The smallest difference that a suite can detect, at 95% confidence and 80% power."""
    clusters = clusters or items
    if clusters > items:
        raise InputError(f"{items} items cannot make {clusters} clusters. Check the two.")
    if not (0 <= icc <= 1 and 0 < discordance <= 1):
        raise InputError("icc is from 0 to 1, and discordance above 0, up to 1. Write 20% as 0.2.")
    if difference is not None and not 1e-4 <= difference <= discordance:
        raise InputError("difference is from 0.0001 up to the discordance. Write 5 points as 0.05.")

    from robot_eval.stats.power import design_effect, items_needed, smallest_detectable

    effect = design_effect(items / clusters, icc)
    variance = discordance * effect
    mdd = smallest_detectable(items, clusters, variance, contrasts)
    needed = difference and items_needed(difference, items / clusters, variance, contrasts)
    if as_json:
        typer.echo(json.dumps({"mdd": mdd, "design_effect": effect, "items_needed": needed}))
        return
    typer.echo(f"{items} items in {clusters} clusters can detect {100 * mdd:.1f} points.")
    if mdd > discordance:
        typer.echo("That is more than arms with this discordance can differ by, so add items.")
    if difference:
        typer.echo(f"{100 * difference:g} points need {needed:,} items, in clusters of that size.")
