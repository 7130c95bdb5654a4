"""The journal as a rosbag2 bag."""

import base64
import posixpath
import shutil
from collections.abc import Iterable
from pathlib import Path

from rosbags.interfaces import Connection
from rosbags.rosbag2 import StoragePlugin, Writer
from rosbags.typesys import Stores, get_typestore

from robot_eval.core import topics
from robot_eval.core.settings import BagStorage
from robot_eval.runs.journal import Entry


def write_bag(entries: Iterable[Entry], folder: Path, storage: BagStorage) -> None:
    """The bag appears whole or not at all."""
    types = get_typestore(Stores.ROS2_HUMBLE)
    drafts = folder.with_name(f".{folder.name}.draft")
    shutil.rmtree(drafts, ignore_errors=True)
    draft = drafts / folder.name
    connections: dict[str, Connection] = {}
    # Humble cannot read version 9's list of QoS profiles.
    with Writer(draft, version=8, storage_plugin=StoragePlugin[storage.upper()]) as writer:
        for entry in entries:
            topic = posixpath.join(entry.namespace, entry.topic)
            kind = _message_type(entry.topic)
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, kind, typestore=types)
            if entry.topic == topics.DIAGNOSTICS:
                data = base64.b64decode(entry.data)
            else:
                data = bytes(types.serialize_cdr(types.types[kind](entry.data), kind))
            writer.write(connections[topic], entry.stamp_ns, data)
    shutil.rmtree(folder, ignore_errors=True)
    draft.rename(folder)
    drafts.rmdir()


def _message_type(topic: str) -> str:
    if topic == topics.DIAGNOSTICS:
        return "diagnostic_msgs/msg/DiagnosticArray"
    return "std_msgs/msg/Float64" if topic.startswith(topics.METRICS) else "std_msgs/msg/String"
