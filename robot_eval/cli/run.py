"""`robot-eval run`, `join` and `serve`, which start the graphs."""

import dataclasses
import json
import os
import shutil
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from robot_eval.cli.options import (
    Arm,
    Config,
    Json,
    Namespace,
    Overrides,
    Site,
    as_overrides,
    say,
    settings_from,
)
from robot_eval.cli.report import report
from robot_eval.core.errors import ExitStatus, InputError

if TYPE_CHECKING:
    from robot_eval.graph.description import Graph

Out = Annotated[Path | None, typer.Option(metavar="DIR", help="A new folder.")]
# For the launch files, which start the nodes themselves.
StageOnly = Annotated[bool, typer.Option("--stage-only", hidden=True)]
# Carries a staged graph to the fresh interpreter that starts it.
_STAGED = "ROBOT_EVAL_STAGED"


def run(
    config: Config = None,
    suite: Annotated[str | None, typer.Option(help="core, capstone, full, dev or a file.")] = None,
    arms: Annotated[str | None, typer.Option(help="Arms or recipes: base,lora,thorough")] = None,
    runs: Annotated[int | None, typer.Option(help="Draws of each item by each arm.")] = None,
    out: Out = None,
    overrides: Overrides = None,
    replay: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Score this run's replies, with no model.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Finish this interrupted run.")
    ] = None,
    as_json: Json = False,
    stage_only: StageOnly = False,
) -> None:
    """Start the graph, evaluate the arms and print the comparison."""
    changes = as_overrides(overrides, suite=suite, arms=arms, runs=runs, out=out)
    if replay and resume:
        raise InputError("Give either replay or resume.")
    if resume:
        from robot_eval.graph.resuming import stage_resumed

        if not (graph := stage_resumed(resume, config, changes, say)):
            if stage_only:
                raise InputError(f"The run in {resume} is complete. See robot-eval report.")
            return report(resume, as_json=as_json)
    elif replay:
        from robot_eval.graph.replaying import stage_replay

        graph = stage_replay(replay, config, changes, say)
    else:
        settings = settings_from(config, changes)

        from robot_eval.graph.staging import stage

        graph = stage(settings, say)
    return _hand_over(graph, stage_only=stage_only, as_json=as_json)


def join(
    config: Config = None,
    robot: Annotated[
        str | None, typer.Option(metavar="NAME", help="As in fleet.robots. Default: the host name.")
    ] = None,
    namespace: Namespace = None,
    overrides: Overrides = None,
    stage_only: StageOnly = False,
) -> None:
    """Answer on this robot for the runs of a fleet, until Ctrl-C."""
    settings = settings_from(config, overrides, robot=robot, namespace=namespace)

    from robot_eval.graph.joining import stage_robot

    _hand_over(stage_robot(settings, say), stage_only=stage_only)


def serve(
    config: Config = None,
    arm: Arm = None,
    site: Site = None,
    confirm: Annotated[
        bool | None, typer.Option("--confirm/--no-confirm", help="Hold motion for a yes.")
    ] = None,
    bridge: Annotated[
        str | None, typer.Option(metavar="NAME", help="simulated, vda5050 or nav2.")
    ] = None,
    from_run: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Serve exactly what this run evaluated.")
    ] = None,
    namespace: Namespace = None,
    out: Out = None,
    overrides: Overrides = None,
    stage_only: StageOnly = False,
) -> None:
    """Serve operators until Ctrl-C, and log the session to a bag."""
    if from_run and config:
        raise InputError("from_run brings its own settings. Leave out config.")
    changes = as_overrides(
        overrides, arm=arm, site=site, confirm=confirm, bridge=bridge, namespace=namespace, out=out
    )

    from robot_eval.analysis.evidence import EvidenceUsed
    from robot_eval.graph.serving import stage_session, stage_session_from

    if from_run:
        graph = stage_session_from(from_run, changes, say)
    else:
        settings = settings_from(config, changes)
        graph = stage_session(settings)
        say(EvidenceUsed.of(settings).text)
    _hand_over(graph, stage_only=stage_only)


def _hand_over(graph: "Graph", *, stage_only: bool, as_json: bool = False) -> None:
    described = dataclasses.asdict(graph)
    if stage_only:
        typer.echo(json.dumps(described))
        return
    # Staging leaves hundreds of megabytes behind, which the models need.
    os.environ[_STAGED] = json.dumps([described, as_json])
    os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])


def start_if_staged() -> None:
    """Before any command: runs the graph that this process has handed over to itself."""
    if not (staged := os.environ.pop(_STAGED, None)):
        return

    from robot_eval.graph.description import Graph
    from robot_eval.graph.starter import on_interruption, run_graph

    described, as_json = json.loads(staged)
    graph = Graph(**described)
    status = run_graph(graph, say, on_interruption())
    if graph.kind == "robot":
        shutil.rmtree(graph.folder)
    elif status != ExitStatus.BAD_INPUT:
        try:
            report(Path(graph.folder), as_json)
        except InputError as error:
            say(f"robot-eval: {error}")
            status = ExitStatus.INCOMPLETE
    raise typer.Exit(status)
