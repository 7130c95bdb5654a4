"""Users' Python functions, named in a config as `file.py:name` or `package.module:name`."""

import importlib
import inspect
import re
import sys
from collections.abc import Callable
from functools import cache
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType
from typing import Annotated, Any

from pydantic import AfterValidator

from robot_eval.core.errors import InputError, first_line
from robot_eval.core.hashes import hash_of, hash_of_files
from robot_eval.core.redaction import hidden_output


def _well_formed(name: str) -> str:
    if not re.fullmatch(r"(.+\.py|[\w.]+):\w+", name):
        raise ValueError(f"'{name}' names no function. Write file.py:name or module:name.")
    return name


CallableName = Annotated[str, AfterValidator(_well_formed)]


def load_callable(name: str) -> Callable[..., Any]:
    place, _, attribute = name.rpartition(":")
    function: Callable[..., Any] | None = _names_in(place).get(attribute)
    if not callable(function):
        raise InputError(f"{place} has no function '{attribute}'. Check the name.")
    return function


def hash_of_callable(name: str) -> str:
    """Covers the file that defines it, but not what that file imports."""
    place, _, attribute = name.rpartition(":")
    load_callable(name)
    file = _names_in(place).get("__file__")
    return hash_of(attribute, hash_of_files([Path(file)]) if file else place)


def call_with(function: Callable[..., Any], *arguments: Any, **offered: Any) -> Any:
    """Passes only those of the `offered` that the function names."""
    wanted = list(inspect.signature(function).parameters)[len(arguments) :]
    with hidden_output():
        return function(*arguments, **{name: offered[name] for name in wanted if name in offered})


@cache
def _names_in(place: str) -> dict[str, Any]:
    try:
        with hidden_output():
            if not place.endswith(".py"):
                return vars(importlib.import_module(place))
            # As for a script, the files beside it can be imported.
            sys.path.append(str(Path(place).parent))
            return vars(_run_file(Path(place)))
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {first_line(error)}"
        raise InputError(f"Cannot import {place} ({cause}). Correct that.") from error


def _run_file(path: Path) -> ModuleType:
    name = f"robot_eval_own_{hash_of(str(path))}"
    loader = SourceFileLoader(name, str(path))
    module = sys.modules[name] = module_from_spec(ModuleSpec(name, loader))
    module.__file__ = str(path)
    loader.exec_module(module)
    return module
