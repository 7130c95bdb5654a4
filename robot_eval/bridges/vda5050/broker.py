"""The connection to the MQTT broker. It reconnects by itself, and holds nothing back for later."""

import os
import socket
import ssl
from collections.abc import Iterator, Sequence
from queue import SimpleQueue
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.reasoncodes import ReasonCode

from robot_eval.core.errors import InputError, first_line

_PREFIX = "ROBOT_EVAL_MQTT_"
_KEEPALIVE_S = 5


class Received(NamedTuple):
    topic: str
    payload: bytes
    is_retained: bool


class Link(NamedTuple):
    """The connection has changed."""

    # Why it is down, or None if it is up.
    fault: str | None


class Broker:
    def __init__(self, url: str, subscriptions: Sequence[tuple[str, int]]) -> None:
        self._url = urlsplit(url)
        self._subscriptions = list(subscriptions)
        self._events: SimpleQueue[Received | Link] = SimpleQueue()
        self._is_refused = False
        # A clean session under a new id, so that the broker keeps nothing for it either.
        client = self._client = Client(CallbackAPIVersion.VERSION2)
        if username := _variable("USERNAME"):
            client.username_pw_set(username, _variable("PASSWORD"))
        self._has_tls = self._url.scheme == "mqtts" or any(map(_variable, ("CA_FILE", "CERT_FILE")))
        if self._has_tls:
            client.tls_set_context(_tls_context())
        client.reconnect_delay_set(max_delay=1)
        client.on_socket_open = _on_socket_open
        client.on_connect = self._on_connect
        client.on_connect_fail = self._on_connect_fail
        client.on_disconnect = self._on_disconnect
        client.on_message = self._on_message

    def open(self) -> None:
        port = self._url.port or (8883 if self._has_tls else 1883)
        self._client.connect_async(str(self._url.hostname), port, keepalive=_KEEPALIVE_S)
        self._client.loop_start()

    def close(self) -> None:
        self._client.disconnect()
        self._client.loop_stop()

    def publish(self, topic: str, payload: str) -> bool:
        """At QoS 0, as the standard says, which also keeps the client from sending it later."""
        return self._client.is_connected() and not self._client.publish(topic, payload).rc

    def events(self) -> Iterator[Received | Link]:
        """What the network thread has gathered since the last call."""
        for _ in range(self._events.qsize()):
            yield self._events.get()

    def _on_connect(self, client: Client, _: Any, __: Any, reason: ReasonCode, *___: Any) -> None:
        self._is_refused = reason.is_failure
        if self._is_refused:
            self._events.put(Link(f"the broker refused the connection: {reason}"))
        else:
            client.subscribe(self._subscriptions)
            self._events.put(Link(None))

    def _on_connect_fail(self, *_: Any) -> None:
        untrusted = ", or its certificate is not trusted" * self._has_tls
        self._events.put(Link(f"the broker cannot be reached{untrusted}"))

    def _on_disconnect(self, *_: Any) -> None:
        if not self._is_refused:
            self._events.put(Link("the connection to the broker broke"))

    def _on_message(self, _: Client, __: Any, message: MQTTMessage) -> None:
        self._events.put(Received(message.topic, message.payload, bool(message.retain)))


def _on_socket_open(_: Client, __: Any, connection: Any) -> None:
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Otherwise the kernel would deliver an order minutes later, once a dead network is back.
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _KEEPALIVE_S * 1000)


def _variable(name: str) -> str | None:
    return os.environ.get(_PREFIX + name) or None


def _tls_context() -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=_variable("CA_FILE"))
        if certificate := _variable("CERT_FILE"):
            context.load_cert_chain(certificate, _variable("KEY_FILE"), password="")
    except OSError as error:
        raise InputError(
            f"The files for TLS cannot be used ({first_line(error)}). "
            f"Check ${_PREFIX}CA_FILE, ${_PREFIX}CERT_FILE and ${_PREFIX}KEY_FILE."
        ) from error
    return context
