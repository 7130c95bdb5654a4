"""`robot-eval console`."""

import getpass
from typing import Annotated

import typer

from robot_eval.cli.options import Config, Namespace, Overrides, Site, settings_from


def console(
    operator: Annotated[
        str | None, typer.Option(metavar="NAME", help="Who is typing. Default: your login.")
    ] = None,
    site: Site = None,
    namespace: Namespace = None,
    config: Config = None,
    overrides: Overrides = None,
) -> None:
    """Type orders and questions to a running session."""
    settings = settings_from(config, overrides, site=site, namespace=namespace)

    from robot_eval.core.validation import validated
    from robot_eval.graph.staging import require_ros
    from robot_eval.operators.messages import OperatorRequest

    name = operator or getpass.getuser()
    validated(OperatorRequest, {"id": "check", "operator": name, "text": ""}, "Option")
    require_ros()

    from robot_eval.cli.prompt import Console

    raise typer.Exit(Console(settings, name).run())
