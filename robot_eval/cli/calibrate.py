"""`robot-eval calibrate`."""

from typing import Annotated

import typer

from robot_eval.cli.options import Arm, Config, Json, Overrides, Site, settings_from


def calibrate(
    suites: Annotated[list[str], typer.Argument(help="Suites whose items have a parse.")],
    rate: Annotated[
        float, typer.Option(min=0, max=1, help="The share of lines that may dispatch wrongly.")
    ] = 0.01,
    site: Site = None,
    arm: Arm = None,
    config: Config = None,
    overrides: Overrides = None,
    as_json: Json = False,
) -> None:
    """Find the min_confidence that holds wrong dispatches to a rate, on lines not trained on."""
    settings = settings_from(config, overrides, site=site, arm=arm)

    from dataclasses import replace

    from robot_eval.assistant.host import open_alone
    from robot_eval.core.errors import InputError
    from robot_eval.operators import calibration
    from robot_eval.suite.loading import load_suite

    items = [item for suite in suites for item in load_suite(suite) if item.parse]
    if calibration.upper_bound(0, len(items)) > rate:
        raise InputError(
            f"{len(items)} labelled lines cannot show a rate of {rate:g}, which takes about "
            f"{3 / max(rate, 1e-9):,.0f}. Give more items with a parse, or raise --rate."
        )
    opened = open_alone(settings, settings.arm)
    unchecked = opened.prompter.settings.model_copy(update={"min_confidence": 0.0})
    opened = replace(opened, prompter=replace(opened.prompter, settings=unchecked))
    found = calibration.calibrate(items, calibration.answers_to(items, opened), rate)
    if as_json:
        typer.echo(found.model_dump_json())
    else:
        for one in dict.fromkeys(filter(None, (found.unchecked, found.chosen))):
            typer.echo(
                f"With min_confidence {one.min_confidence:g}, {one.right} of {one.lines} lines are "
                f"right and {one.wrong_dispatches} dispatch wrongly "
                f"(at most {one.wrong_rate_at_most:.1%}, at 95% confidence)."
            )
        advice = found.chosen and f"Set min_confidence to {found.chosen.min_confidence:g} or more."
        typer.echo(advice or "No threshold reaches that rate, since the arm is sure when it errs.")
    raise typer.Exit(0 if found.chosen else 1)
