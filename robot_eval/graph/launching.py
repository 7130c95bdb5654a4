"""The graph as actions of `ros2 launch`, for the launch files.

`ros2` may run under another Python than the package's, so this needs none of its libraries.
"""

import json
import subprocess
import sys
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from launch import LaunchDescription
from launch.actions import DeclareLaunchArgument, EmitEvent, LogInfo, OpaqueFunction
from launch.events import Shutdown
from launch_ros.actions import Node
from launch_ros.substitutions import ExecutableInPackage

from robot_eval.core.errors import ExitStatus
from robot_eval.core.processes import grace_s
from robot_eval.graph.description import Graph


def describe(command: str, *, options: Mapping[str, str], settings: Mapping[str, str]) -> Any:
    """Both mappings give launch arguments with their help: flags of `command`, and settings."""

    def start(context: Any) -> list[Any]:
        given = context.launch_configurations
        # An including launch file has arguments of its own, so an unknown one cannot be refused.
        for name in given.keys() - helps.keys():
            for near in get_close_matches(name, helps, 1, 0.8):
                print(f"Warning: {name} is no argument here, though {near} is.", file=sys.stderr)
        program = ExecutableInPackage("robot-eval", "robot_eval").perform(context)
        flags = [f"--{name.replace('_', '-')}={given[name]}" for name in options if given[name]]
        flags += [f"--set={name}={given[name]}" for name in settings if given[name]]
        staged = subprocess.run(
            [program, command, "--stage-only", *flags], stdout=subprocess.PIPE, check=False
        )
        if staged.returncode:
            sys.exit(staged.returncode)
        return _Launched(program, Graph(**json.loads(staged.stdout))).actions()

    helps = {
        **options,
        **{name: f"{text}. Default: the config's" for name, text in settings.items()},
    }
    arguments = [
        DeclareLaunchArgument(name, default_value="", description=text)
        for name, text in helps.items()
    ]
    return LaunchDescription([*arguments, OpaqueFunction(function=start)])


class _Launched:
    """Ends the graph when a process's end calls for that, and sets the status after the last."""

    def __init__(self, program: str, graph: Graph) -> None:
        self._program = program
        self._graph = graph
        self._namespace, self._claim = graph.claim()
        self._running = set(graph.processes)
        self._status: int | None = None

    def actions(self) -> list[Any]:
        greeting = LogInfo(msg=self._graph.greeting(self._namespace))
        return [greeting, *map(self._node, self._graph.processes)]

    def _node(self, name: str) -> Any:
        return Node(
            package="robot_eval",
            executable="robot-eval-node",
            exec_name=name,
            arguments=[name, self._graph.folder],
            namespace=self._namespace,
            additional_env=self._graph.environment(),
            output="screen",
            sigterm_timeout=str(grace_s(name)),
            on_exit=lambda event, context: self._on_exit(name, event.returncode, context),
        )

    def _on_exit(self, name: str, returncode: int, context: Any) -> Sequence[Any]:
        self._running.remove(name)
        actions = []
        if self._status is None and not context.is_shutdown:
            self._status, cause = self._graph.ending(name, returncode)
            if self._status is None:
                actions.append(LogInfo(msg=cause))
                if self._graph.restarts(name, returncode):
                    self._running.add(name)
                    actions.append(self._node(name))
            else:
                actions.append(EmitEvent(event=Shutdown(reason=cause or "the run is over")))
        if not self._running:
            self._conclude()
        return actions

    def _conclude(self) -> None:
        status = self._graph.when_interrupted if self._status is None else self._status
        if status != ExitStatus.BAD_INPUT:
            reported = subprocess.run([self._program, "report", self._graph.folder], check=False)
            status = status or reported.returncode
        # Left to itself, launch exits with 0 whatever became of the nodes.
        if status:
            sys.exit(status)
