"""`robot-eval bench`."""

from typing import Annotated

import typer

from robot_eval.cli.options import Config, Json, Overrides, settings_from


def bench(
    endpoint: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="An OpenAI-compatible server to race. May be repeated."),
    ] = None,
    streams: Annotated[int, typer.Option(min=1, help="Items per arm to time one by one.")] = 8,
    whole_suite: Annotated[bool, typer.Option(help="Also time the whole suite.")] = True,
    config: Config = None,
    overrides: Overrides = None,
    as_json: Json = False,
) -> None:
    """Race the engines, plain transformers and any endpoints on the same prompts."""
    settings = settings_from(config, overrides)

    from robot_eval.bench import race
    from robot_eval.report.bench import print_bench
    from robot_eval.report.progress import Progress

    with Progress() as progress:
        result = race.bench(
            settings, progress, endpoints=endpoint or (), streams=streams, whole_suite=whole_suite
        )
    if as_json:
        typer.echo(result.model_dump_json())
    else:
        print_bench(result)
