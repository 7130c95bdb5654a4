"""The `robot-eval` command."""

import sys

import typer

from robot_eval.cli.ablate import ablate
from robot_eval.cli.bench import bench
from robot_eval.cli.calibrate import calibrate
from robot_eval.cli.check import check
from robot_eval.cli.compare import compare
from robot_eval.cli.console import console
from robot_eval.cli.doctor import doctor
from robot_eval.cli.draft import draft
from robot_eval.cli.gate import gate
from robot_eval.cli.harvest import harvest
from robot_eval.cli.history import history
from robot_eval.cli.init import init
from robot_eval.cli.parse import parse
from robot_eval.cli.plan import plan
from robot_eval.cli.prepare import prepare
from robot_eval.cli.report import report
from robot_eval.cli.run import join, run, serve, start_if_staged
from robot_eval.cli.schema import schema
from robot_eval.cli.score import score
from robot_eval.cli.train import train
from robot_eval.core.errors import DiskError, InputError, refusal

app = typer.Typer(
    help="Evaluate a robot's language assistant on the robot itself.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    callback=start_if_staged,
)
for command in (
    run,
    report,
    compare,
    gate,
    history,
    plan,
    ablate,
    init,
    check,
    doctor,
    score,
    draft,
    train,
    prepare,
    bench,
    join,
    serve,
    console,
    parse,
    harvest,
    calibrate,
    schema,
):
    app.command()(command)


def main() -> None:
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    try:
        app(prog_name="robot-eval")
    except (InputError, DiskError) as error:
        sys.exit(refusal(error))
