"""`robot-eval check`."""

from typing import Annotated

import typer

from robot_eval.cli.options import Json, say
from robot_eval.core.errors import ExitStatus


def check(
    file: Annotated[str, typer.Argument(help="A suite: YAML, JSON, JSONL, CSV, TSV or XLSX.")],
    as_json: Json = False,
) -> None:
    """Validate a suite and say what it holds. --json prints each item as it was understood."""
    from robot_eval.report.text import printable
    from robot_eval.suite.loading import read_suite
    from robot_eval.suite.overview import (
        declining_answers,
        missing_documents,
        overview,
        passing_over,
    )

    suite = read_suite(file)
    if as_json:
        for item in suite.items:
            print(item.model_dump_json())
    else:
        for name, line in overview(suite).items():
            print(f"{name:16}{printable(line)}")
    if as_json and suite.passed_over:
        say(f"Warning: {printable(passing_over(suite.passed_over))}")
    for warning in declining_answers(suite.items, suite.places.values()):
        say(f"Warning: {printable(warning)}")
    missing = missing_documents(suite)
    for line in missing:
        say(f"robot-eval: {line}")
    if missing:
        raise typer.Exit(ExitStatus.CHECK_FAILED)
