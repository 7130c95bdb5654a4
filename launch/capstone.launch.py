"""Evaluates the arms, prints the comparison and ends: ros2 launch robot_eval capstone.launch.py.

`ros2` may run under another Python than the package's, so this file needs none of its libraries.
"""

import json
import subprocess
import sys

from launch import LaunchDescription
from launch.actions import DeclareLaunchArgument, EmitEvent, LogInfo, OpaqueFunction
from launch.events import Shutdown
from launch_ros.actions import Node
from launch_ros.substitutions import ExecutableInPackage

from robot_eval.core.errors import ExitStatus
from robot_eval.workflows.graph import GRACE_S, PROCESSES, Graph, claim_namespace, ending

SETTINGS = {
    "suite": "core, capstone, full, dev or a file",
    "arms": "Of base, lora and lora_rag, with commas between",
    "runs": "Draws of each item by each arm",
    "out": "A new folder for the results",
    "model": "A hub name or a folder",
    "adapter": "A LoRA adapter's folder",
    "namespace": "Where the topics go",
}


class Run:
    """Ends the graph with its first process, and sets the status after its last."""

    def __init__(self, program, graph):
        self.program = program
        self.graph = graph
        self.namespace, self.claim = claim_namespace(graph.namespace)
        self.running = set(PROCESSES)
        self.status = ExitStatus.INCOMPLETE

    def node(self, name):
        return Node(
            package="robot_eval",
            executable="robot-eval-node",
            exec_name=name,
            arguments=[name, self.graph.folder],
            namespace=self.namespace,
            additional_env=self.graph.environment(),
            output="screen",
            sigterm_timeout=str(GRACE_S[name]),
            on_exit=lambda event, context: self.on_exit(name, event.returncode, context),
        )

    def on_exit(self, name, returncode, context):
        first = self.running == set(PROCESSES) and not context.is_shutdown
        self.running.remove(name)
        if first:
            self.status, cause = ending(name, returncode)
            return [EmitEvent(event=Shutdown(reason=cause or "the run is over"))]
        if not self.running:
            self.conclude()
        return None

    def conclude(self):
        if self.status != ExitStatus.BAD_INPUT:
            reported = subprocess.run([self.program, "report", self.graph.folder], check=False)
            self.status = self.status or reported.returncode
        # Left to itself, launch exits with 0 whatever became of the nodes.
        if self.status:
            sys.exit(self.status)


def start(context):
    given = context.launch_configurations
    program = ExecutableInPackage("robot-eval", "robot_eval").perform(context)
    overrides = [f"--set={name}={given[name]}" for name in SETTINGS if given[name]]
    command = [program, "stage", f"--config={given['config']}", *overrides]
    staged = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if staged.returncode:
        sys.exit(staged.returncode)
    run = Run(program, Graph(**json.loads(staged.stdout)))
    return [LogInfo(msg=f"Topics are under {run.namespace}."), *map(run.node, PROCESSES)]


def generate_launch_description():
    config = DeclareLaunchArgument(
        "config", default_value="capstone", description="A settings file, or a shipped one: jetson"
    )
    settings = [
        DeclareLaunchArgument(name, default_value="", description=f"{text}. Default: the config's")
        for name, text in SETTINGS.items()
    ]
    return LaunchDescription([config, *settings, OpaqueFunction(function=start)])
