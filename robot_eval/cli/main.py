"""The `robot-eval` command."""

import sys

import typer

from robot_eval.cli.bench import bench
from robot_eval.cli.prepare import prepare
from robot_eval.cli.report import report
from robot_eval.cli.run import run, stage
from robot_eval.cli.score import score
from robot_eval.cli.train import train
from robot_eval.core.errors import ExitStatus, InputError

app = typer.Typer(
    help="Evaluate a robot's language assistant on the robot itself.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (run, report, score, train, prepare, bench):
    app.command()(command)
app.command(hidden=True)(stage)


def main() -> None:
    try:
        app(prog_name="robot-eval")
    except InputError as error:
        print(f"robot-eval: {error}", file=sys.stderr)
        sys.exit(ExitStatus.BAD_INPUT)
