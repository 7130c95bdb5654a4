"""ROS interface types by name, and their fields by path."""

import importlib
import re
from collections.abc import Iterator, Mapping
from typing import Any

from robot_eval.core.errors import InputError, first_line
from robot_eval.core.validation import suggest

_LIST = re.compile(r"sequence<(?P<of>.+?)(, \d+)?>|(?P<fixed>.+)\[\d+\]")
_TEXT = re.compile(r"w?string(<(?P<most>\d+)>)?")
# A frame's name is never the text that is meant.
_HEADER = "std_msgs/Header"


def load_type(name: str, folder: str) -> Any:
    """From `package/folder/Name` or `package/Name`, where the folder is msg, srv or action."""
    parts = re.fullmatch(rf"(\w+)/(?:{folder}/)?(\w+)", name)
    if not parts:
        raise InputError(f"'{name}' is no {folder} type. Write it as package/{folder}/Name.")
    package, kind = parts.groups()
    try:
        module = importlib.import_module(f"{package}.{folder}")
    except ImportError as error:
        raise InputError(
            f"Cannot import the type {name} ({first_line(error)}). "
            f"Check its name, and source the workspace that has {package}."
        ) from error
    if not hasattr(module, kind):
        known = [known for known in vars(module) if "_" not in known]
        raise InputError(f"{package} has no {folder} type '{kind}'. {suggest(kind, known)}")
    return getattr(module, kind)


def name_of(kind: Any) -> str:
    package, folder, *_ = kind.__module__.split(".")
    return f"{package}/{folder}/{kind.__name__}"


class TextField:
    """The field of a message that holds a request's or a reply's text."""

    def __init__(self, message: Any, path: str | None, setting: str) -> None:
        texts = list(_text_paths(message))
        if path is None and len(texts) != 1:
            fix = f"Set ros.{setting} to one of: {', '.join(texts)}."
            raise InputError(
                f"{message.__name__} has {len(texts) or 'no'} text fields. "
                + (fix if texts else "Choose a type that has one.")
            )
        self._steps = _steps(path or texts[0])
        self.path = ".".join(self._steps)
        kind = _kinds(message, self._steps, setting)[-1]
        if not (text := _TEXT.fullmatch(kind)):
            fix = f"Choose from: {', '.join(texts)}." if texts else "Choose a type that has one."
            raise InputError(f"ros.{setting}: {self.path} is a {kind}, not a string. {fix}")
        self._most = int(text["most"]) if text["most"] else None

    def read(self, message: Any) -> str:
        """Empty where the path goes through a list that is too short."""
        try:
            for step in self._steps:
                message = message[int(step)] if step.isdigit() else getattr(message, step)
        except IndexError:
            return ""
        return str(message)

    def write(self, message: Any, text: str) -> None:
        if self._most is not None and len(text.encode()) > self._most:
            raise InputError(f"{self.path} holds {self._most} bytes at most. Shorten the text.")
        # A C string would end there.
        _assign(message, self._steps, text.replace("\0", " "), "request_field")


def filled(kind: Any, values: Mapping[str, Any]) -> Any:
    """A new message. The values are by path, or nested as the message is."""
    message = kind()
    for path, value in _flat(values):
        try:
            _assign(message, _steps(path), value, "request_values")
        except (AssertionError, IndexError, OverflowError, TypeError, ValueError) as error:
            wanted = _kinds(kind, _steps(path), "request_values")[-1]
            raise InputError(
                f"ros.request_values: {value!r} does not fit {path}. Give a {wanted}."
            ) from error
    return message


def _flat(values: Any, start: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(values, Mapping | list):
        for name, value in values.items() if isinstance(values, Mapping) else enumerate(values):
            yield from _flat(value, f"{start}.{name}")
    else:
        yield start.lstrip("."), values


def _steps(path: str) -> list[str]:
    return re.findall(r"[^.\[\]]+", path) or [path]


def _kinds(message: Any, steps: list[str], setting: str) -> list[str]:
    """The type that each step leads to."""
    kinds: list[str] = []
    for step in steps:
        kind, place = kinds[-1] if kinds else "", ".".join(steps[: len(kinds)])
        if listed := _LIST.fullmatch(kind):
            if not re.fullmatch(r"[0-9]{1,3}", step):
                raise InputError(f"ros.{setting}: {place} is a list. Go on with .0.")
            kinds.append(listed["of"] or listed["fixed"])
            continue
        if kinds and "/" not in kind:
            raise InputError(f"ros.{setting}: {place} is a {kind}. End the path there.")
        owner = load_type(kind, "msg") if kinds else message
        fields = owner.get_fields_and_field_types()
        if step not in fields:
            fix = suggest(step, fields)
            raise InputError(f"ros.{setting}: {owner.__name__} has no field '{step}'. {fix}")
        kinds.append(fields[step])
    return kinds


def _assign(message: Any, steps: list[str], value: Any, setting: str) -> None:
    kinds = _kinds(type(message), steps, setting)
    value = _converted(value, kinds[-1])
    for depth, (step, kind) in enumerate(zip(steps, kinds, strict=True), start=1):
        is_last = depth == len(steps)
        if not step.isdigit():
            if is_last:
                setattr(message, step, value)
            message = getattr(message, step)
            continue
        while len(message) <= int(step):
            message.append(load_type(kind, "msg")() if "/" in kind else type(value)())
        if is_last:
            message[int(step)] = value
        message = message[int(step)]


def _converted(value: Any, kind: str) -> Any:
    """Checked here, since from Iron on a wrong type is only found in C, and aborts the process."""
    if _TEXT.fullmatch(kind):
        return str(value)
    if kind in ("float", "double"):
        return float(value)
    if kind == "boolean" and isinstance(value, bool):
        return value
    if (whole := re.fullmatch(r"(u?)int(\d+)", kind)) and not isinstance(value, bool):
        number = int(str(value))
        number.to_bytes(int(whole[2]) // 8, "big", signed=not whole[1])
        return number
    raise TypeError(kind)


def _text_paths(message: Any) -> Iterator[str]:
    for name, kind in message.get_fields_and_field_types().items():
        if listed := _LIST.fullmatch(kind):
            name, kind = f"{name}.0", listed["of"] or listed["fixed"]
        if _TEXT.fullmatch(kind):
            yield name
        elif "/" in kind and kind != _HEADER:
            yield from (f"{name}.{path}" for path in _text_paths(load_type(kind, "msg")))
