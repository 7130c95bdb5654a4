"""`robot-eval schema`."""

import json
from typing import Annotated

import typer

from robot_eval.cli.options import Config, Site, settings_from


def schema(
    name: Annotated[str, typer.Argument(help="A topic, such as results; or item, or command.")],
    site: Site = None,
    config: Config = None,
) -> None:
    """Print the JSON Schema of a topic's records, of an item, or of the site's commands."""
    from robot_eval.commands.site.schema import command_schema
    from robot_eval.commands.site.site import load_site
    from robot_eval.core.errors import InputError
    from robot_eval.core.validation import suggest
    from robot_eval.graph.schemas import RECORDS

    if name == "command":
        described = command_schema(load_site(settings_from(config, None, site=site).site))
    elif name in RECORDS:
        described = RECORDS[name].model_json_schema()
    else:
        raise InputError(f"Unknown record '{name}'. {suggest(name, [*RECORDS, 'command'])}")
    typer.echo(json.dumps(described, indent=2))
