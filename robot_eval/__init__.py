"""Evaluates a robot's language assistant on the robot itself.

The commands, launch files, topics and run folder are the public interface. Every Python
module is private.
"""

__version__ = "0.1.0"
