"""Evaluates the arms, prints the comparison and ends: ros2 launch robot_eval capstone.launch.py."""

from robot_eval.graph.launching import describe


def generate_launch_description():
    return describe(
        "run",
        options={
            "resume": "An interrupted run's folder, to finish that run",
            "config": "A settings file, or a shipped one: jetson",
        },
        settings={
            "suite": "core, capstone, full, dev or a file",
            "arms": "Of base, lora and lora_rag, with commas between",
            "runs": "Draws of each item by each arm",
            "out": "A new folder for the results",
            "model": "A hub name or a folder",
            "adapter": "A LoRA adapter's folder",
            "namespace": "Where the topics go",
        },
    )
