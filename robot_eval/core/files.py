"""Reading users' files, with errors that name the file and the line."""

import io
import json
import re
import sys
from collections.abc import Hashable, Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml

from robot_eval.core.errors import InputError, first_line

MAX_FILE_MB = 200


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_MB * 1e6:
            raise InputError(f"{path} is larger than the limit of {MAX_FILE_MB} MB. Split it.")
        # Text that was pasted from a web page has no-break spaces, which no parser takes as spaces.
        return path.read_text(encoding="utf-8-sig").replace("\xa0", " ")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error


def stdin_lines() -> Iterable[str]:
    return io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")


def files_in(paths: Iterable[Path], suffixes: tuple[str, ...]) -> list[Path]:
    """The named files, and the files of these kinds in the named folders, hidden ones apart."""
    found: list[Path] = []
    for path in paths:
        if not path.is_dir():
            found.append(path)
            continue
        inside = [
            file
            for file in sorted(path.rglob("*"))
            if file.suffix.lower() in suffixes
            and not any(part.startswith(".") for part in file.relative_to(path).parts)
        ]
        if not inside:
            raise InputError(f"{path} holds no {' or '.join(suffixes)} file. Check the path.")
        found += inside
    return found


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: {error.msg}. Correct the JSON.") from error


def read_jsonl(path: Path) -> Iterator[tuple[str, Any]]:
    """Each non-blank line's value, with its place for use in messages."""
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        if line.strip():
            where = f"{path}, line {number}"
            try:
                yield where, json.loads(line)
            except (ValueError, RecursionError) as error:
                cause = getattr(error, "msg", "nested too deeply")
                raise InputError(f"{where}: {cause}. Put one JSON object on each line.") from error


def read_yaml(path: Path) -> Any:
    return parse_yaml(read_text(path), str(path))


def parse_yaml(text: str, where: str) -> Any:
    try:
        return yaml.load(text, _AsTypedLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{where}, line {line}: {error.problem}. Correct the YAML.") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{where}: {first_line(error)}. Correct the YAML.") from error


def write_atomically(path: Path, lines: Iterable[str]) -> None:
    draft = path.with_name(f".{path.name}.draft")
    with draft.open("w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)
    draft.replace(path)


class _AsTypedLoader(yaml.SafeLoader):
    """Keeps `no`, `1.50`, `007` and `18:1` as they were typed, and refuses a repeated key."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                problem = f"'{key.value}' is given twice"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


# Only scalars that read back letter for letter change type. The models convert the rest.
_AsTypedLoader.yaml_implicit_resolvers = {}
for _tag, _pattern in {
    "null": r"|~|null",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"0|-?[1-9]\d{0,17}",
    "float": r"-?(0|[1-9]\d{0,8})\.(0|\d{0,3}[1-9])",
    "merge": r"<<",
}.items():
    _AsTypedLoader.yaml_implicit_resolvers.setdefault(None, []).append(
        (f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"))
    )
