"""The `robot-eval` command."""

import sys

import typer

from robot_eval.cli.train import train
from robot_eval.core.errors import ExitStatus, InputError

app = typer.Typer(
    help="Evaluate a robot's language assistant on the robot itself.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (train, train):
    app.command()(command)


def main() -> None:
    try:
        app(prog_name="robot-eval")
    except InputError as error:
        print(f"robot-eval: {error}", file=sys.stderr)
        sys.exit(ExitStatus.BAD_INPUT)
