"""Serves operators until Ctrl-C: ros2 launch robot_eval operator.launch.py."""

from robot_eval.graph.launching import describe


def generate_launch_description():
    return describe(
        "serve",
        options={
            "config": "A settings file, or a shipped one: jetson",
            "from_run": "A run's folder, to serve exactly what it evaluated",
        },
        settings={
            "arm": "base, lora or lora_rag",
            "site": "The site file",
            "confirm": "false releases motion without the operator's yes",
            "bridge": "What moves the robots: simulated, vda5050 or nav2",
            "out": "A new folder for the session's bag",
            "namespace": "Where the topics go",
        },
    )
