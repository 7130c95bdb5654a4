"""`robot-eval bench`."""

from typing import TYPE_CHECKING, Annotated

import typer

from robot_eval.cli.options import Config, Json, Overrides, settings_from
from robot_eval.core.errors import ExitStatus, InputError

if TYPE_CHECKING:
    from robot_eval.core.settings import Settings


def bench(
    endpoint: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="An OpenAI-compatible server to time. May be repeated."),
    ] = None,
    streams: Annotated[int, typer.Option(min=1, help="Items per arm to time one by one.")] = 8,
    whole_suite: Annotated[bool, typer.Option(help="Also time the whole suite.")] = True,
    engines: Annotated[
        bool,
        typer.Option(
            "--engines", help="Check and time every engine and precision instead. Needs no network."
        ),
    ] = False,
    config: Config = None,
    overrides: Overrides = None,
    as_json: Json = False,
) -> None:
    """Time the engine, plain transformers and any endpoints on the same prompts."""
    settings = settings_from(config, overrides)

    if engines and endpoint:
        raise InputError("--engines times local engines only. Leave out --endpoint.")
    if engines:
        _bench_engines(settings, as_json)
        return

    from robot_eval.bench import suite
    from robot_eval.report.bench import print_bench
    from robot_eval.report.progress import Progress

    with Progress() as progress:
        result = suite.bench(
            settings, progress, endpoints=endpoint or (), streams=streams, whole_suite=whole_suite
        )
    if as_json:
        typer.echo(result.model_dump_json())
    else:
        print_bench(result)


def _bench_engines(settings: "Settings", as_json: bool) -> None:
    from robot_eval.bench.engines import bench_engines
    from robot_eval.report.bench import print_engines
    from robot_eval.report.progress import Progress

    with Progress() as progress:
        result = bench_engines(settings, progress)
    if as_json:
        typer.echo(result.model_dump_json())
    else:
        print_engines(result)
    if any(row.outcome == "failed" for row in result.engines.values()):
        raise typer.Exit(ExitStatus.CHECK_FAILED)
