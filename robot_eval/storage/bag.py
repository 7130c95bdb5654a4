"""rosbag2 bags: the journal written as one, and text read from any."""

import base64
import posixpath
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from rosbags.highlevel import AnyReader
from rosbags.interfaces import (
    Connection,
    Qos,
    QosDurability,
    QosHistory,
    QosLiveliness,
    QosReliability,
    QosTime,
)
from rosbags.rosbag2 import StoragePlugin, Writer
from rosbags.typesys import Stores, get_typestore

from robot_eval.core import topics
from robot_eval.core.errors import InputError, first_line
from robot_eval.core.settings import BagStorage
from robot_eval.core.writing import replacing
from robot_eval.storage.journal import Entry

_STRING = "std_msgs/msg/String"


def write_bag(entries: Iterable[Entry], folder: Path, storage: BagStorage) -> None:
    """The bag appears whole or not at all."""
    types = get_typestore(Stores.ROS2_HUMBLE)
    connections: dict[str, Connection] = {}
    plugin = StoragePlugin[storage.upper()]
    # Humble cannot read version 9's list of QoS profiles.
    with replacing(folder) as draft, Writer(draft, version=8, storage_plugin=plugin) as writer:
        for entry in entries:
            topic, kind = _channel(entry.namespace, entry.topic)
            if topic not in connections:
                connections[topic] = writer.add_connection(
                    topic, kind, typestore=types, offered_qos_profiles=[_qos(entry.topic)]
                )
            if entry.topic == topics.DIAGNOSTICS:
                data = base64.b64decode(entry.data)
            else:
                data = bytes(types.serialize_cdr(types.types[kind](entry.data), kind))
            writer.write(connections[topic], entry.stamp_ns, data)


def read_strings(bag: Path, wanted: Collection[str]) -> Iterator[tuple[str, str]]:
    """The messages on the wanted topics, under any namespace, from a bag of any origin."""
    try:
        with AnyReader(_parts(bag), default_typestore=get_typestore(Stores.ROS2_HUMBLE)) as reader:
            names = {
                connection.topic: topic
                for connection in reader.connections
                for topic in wanted
                if connection.topic.endswith(f"/{topic}") and connection.msgtype == _STRING
            }
            connections = [one for one in reader.connections if one.topic in names]
            # Without connections, the reader would give every message.
            for connection, _, data in reader.messages(connections) if connections else ():
                message: Any = reader.deserialize(data, _STRING)
                yield names[connection.topic], message.data
    except Exception as error:  # Each storage format has errors of its own.
        raise InputError(
            f"Cannot read {bag} as a bag ({first_line(error)}). "
            "Give a bag's folder, or one of its .db3 or .mcap files."
        ) from error


def _parts(bag: Path) -> list[Path]:
    """A recorder that was killed has written its messages, but not the metadata."""
    metadata = bag / "metadata.yaml"
    if metadata.is_file() and metadata.stat().st_size:
        return [bag]
    return sorted([*bag.glob("*.db3"), *bag.glob("*.mcap")]) or [bag]


@cache
def _channel(namespace: str, topic: str) -> tuple[str, str]:
    prefix = topics.RECORDED if topic in topics.PUBLIC else ""
    return posixpath.join(namespace, prefix, topic), _message_type(topic)


def _qos(topic: str) -> Qos:
    """As the topic was published, which is how a player publishes it again."""
    is_latched, unset = topic not in topics.NOT_LATCHED, QosTime(0, 0)
    return Qos(
        history=QosHistory.KEEP_LAST,
        depth=topics.STATE_DEPTH if topic in topics.STATES else topics.DEPTH,
        reliability=QosReliability.RELIABLE,
        durability=QosDurability.TRANSIENT_LOCAL if is_latched else QosDurability.VOLATILE,
        deadline=unset,
        lifespan=unset,
        liveliness=QosLiveliness.AUTOMATIC,
        liveliness_lease_duration=unset,
        avoid_ros_namespace_conventions=False,
    )


def _message_type(topic: str) -> str:
    if topic == topics.DIAGNOSTICS:
        return "diagnostic_msgs/msg/DiagnosticArray"
    return "std_msgs/msg/Float64" if topic.startswith(topics.METRICS) else _STRING
