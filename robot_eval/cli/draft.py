"""`robot-eval draft`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from robot_eval.cli.options import Config, Overrides, settings_from
from robot_eval.core.errors import ExitStatus


def draft(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the files go.")],
    teacher: Annotated[
        str | None, typer.Option(metavar="ARM", help="One of own_arms. Default: a local model.")
    ] = None,
    items: Annotated[int, typer.Option(min=10, max=5000, help="The size of the suite.")] = 100,
    config: Config = None,
    overrides: Overrides = None,
) -> None:
    """Draft a suite and training data from your manuals. The same command resumes it."""
    from robot_eval.drafting.folder import ADAPTER, CONFIG, SUITE, DraftFolder
    from robot_eval.drafting.job import draft_material
    from robot_eval.drafting.teacher import BudgetSpentError
    from robot_eval.report.progress import Progress

    settings, folder = settings_from(config, overrides), DraftFolder(out)
    with Progress() as progress:
        try:
            material = draft_material(
                settings,
                folder,
                items=items,
                teacher_arm=teacher,
                show=progress.show,
                say=progress.say,
            )
        except BudgetSpentError as stop:
            progress.say(f"robot-eval: {stop}")
            raise typer.Exit(ExitStatus.INCOMPLETE) from None
    # A budget on this command line is for the drafting, and not for the runs to come.
    lasting = [change for change in overrides or () if not change.startswith("run_limits")]
    folder.write(material, settings_from(config, lasting))
    its_config, adapter = (shlex.quote(str(out / name)) for name in (CONFIG, ADAPTER))
    typer.echo(f"Wrote {out}. The items are model-written, so review {out / SUITE}. Then:")
    typer.echo(f"  robot-eval train --config {its_config} --out {adapter}")
    typer.echo(f"  robot-eval run --config {its_config}")
