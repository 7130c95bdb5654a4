"""Reading users' files, with errors that name the file and the line."""

import io
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml

from robot_eval.core.as_typed import JSON_AS_TYPED, YamlAsTyped
from robot_eval.core.errors import InputError, first_line
from robot_eval.core.limits import TOO_DEEP, check_yaml_extent
from robot_eval.core.writing import replacing

MAX_FILE_MB = 200
MAX_FILE_BYTES = MAX_FILE_MB * 1_000_000

_SHOWN = 40
_FENCE = "a Markdown code fence is not data"


def expanded(path: str | Path) -> Path:
    """As in a shell, a tilde that names no user is part of the name."""
    try:
        return Path(path).expanduser()
    except (RuntimeError, ValueError):
        return Path(path)


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"{path} is larger than the limit of {MAX_FILE_MB} MB. Split it.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error


def read_text(path: Path) -> str:
    text = io.StringIO(decoded(read_bytes(path), path), newline=None).read()
    # Text that was pasted from a web page has no-break spaces, which no parser takes as spaces.
    return text.replace("\xa0", " ")


def decoded(content: bytes, where: object, named: str | None = None) -> str:
    """By its byte order mark, or else in the first that fits of `named`, UTF-8 and Windows-1252."""
    if not content or (content.isascii() and b"\0" not in content and not named):
        return content.decode()  # Spares most commands and nodes the import.
    from bs4.dammit import UnicodeDammit

    encodings = [(named or "utf-8").lower(), "utf-8", "windows-1252"]
    read = UnicodeDammit(content, user_encodings=encodings)
    text = read.unicode_markup or ""
    is_guess = read.original_encoding not in (read.detector.sniffed_encoding, *encodings)
    if is_guess or read.contains_replacement_characters or 4 * text.count("\0") > len(text):
        raise InputError(
            f"{where} is not text in UTF-8, UTF-16 or Windows-1252. "
            "Save it as UTF-8 (in Excel, 'CSV UTF-8')."
        )
    return text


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
    return parse_jsonl(read_text(path), path)


def stream_jsonl(path: Path) -> Iterator[tuple[str, Any]]:
    """As `read_jsonl`, for files that programs write, which may be of any size."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace", newline="\n") as file:
            for number, line in enumerate(file, start=1):
                if line.strip():
                    yield f"{path}, line {number}", json.loads(line)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except (ValueError, RecursionError) as error:
        cause = _json_fault(error)
        raise InputError(
            f"{path}, line {number}: {cause}. Put one JSON object on each line, in UTF-8."
        ) from error


def parse_jsonl(text: str, path: Path) -> Iterator[tuple[str, Any]]:
    """Each non-blank line's value, with its place for use in messages."""
    for number, line in enumerate(text.split("\n"), start=1):
        if line.strip():
            where = f"{path}, line {number}"
            try:
                yield where, JSON_AS_TYPED.decode(line)
            except (ValueError, RecursionError) as error:
                cause = _json_fault(error)
                raise InputError(f"{where}: {cause}. Put one JSON object on each line.") from error


def parse_json(text: str, where: str) -> Any:
    """For JSON that a person wrote: `1.50` stays as typed, and a repeated key is refused."""
    try:
        return JSON_AS_TYPED.decode(text)
    except (ValueError, RecursionError) as error:
        line = f", line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise InputError(f"{where}{line}: {_json_fault(error)}. Correct the JSON.") from error


def _json_fault(error: Exception) -> str:
    if not isinstance(error, json.JSONDecodeError):
        return TOO_DEEP if isinstance(error, RecursionError) else str(error)
    rest = error.doc[error.pos : error.pos + _SHOWN].partition("\n")[0]
    if rest.startswith("```"):
        return _FENCE
    if rest.startswith(("//", "/*", "#")):
        return "JSON has no comments"
    if rest.startswith(("]", "}")) and error.doc[: error.pos].rstrip().endswith(","):
        return f"JSON allows no trailing comma before {rest[0]!r}"
    cause = error.msg.removesuffix(" at")
    return f"{cause} at {rest!r}" if rest else f"{cause} where the text ends"


def read_yaml(path: Path) -> Any:
    return parse_yaml(read_text(path), str(path))


def parse_yaml(text: str, where: str) -> Any:
    try:
        check_yaml_extent(text, MAX_FILE_BYTES)
        return yaml.load(text, YamlAsTyped)
    except yaml.MarkedYAMLError as error:
        raise InputError(f"{where}, {_yaml_fault(error, text)}") from error
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{where}: {first_line(error)}. Correct the YAML.") from error
    except (LookupError, AttributeError, TypeError) as error:
        # PyYAML takes a tag on trust, as in `!!bool maybe`.
        raise InputError(f"{where}: a value does not fit its !! tag. Remove the tag.") from error


def _yaml_fault(error: yaml.MarkedYAMLError, text: str) -> str:
    """The line, the cause and the fix. The parser's own words rarely say what to change."""
    number = error.problem_mark.line + 1 if error.problem_mark else 1
    if error.context == "while scanning a quoted scalar" and error.context_mark:
        fix = "Close the quote, and double each \\ inside double quotes."
        return f"line {error.context_mark.line + 1}: {error.problem} in quoted text. {fix}"
    if error.problem == "but found another document":
        return f"line {number}: '---' starts a second document. Remove it."
    if not isinstance(error, yaml.scanner.ScannerError | yaml.parser.ParserError):
        return f"line {number}: {error.problem}. Correct the YAML."
    line = text.split("\n", number)[:number][-1]
    if line.lstrip().startswith("```"):
        return f"line {number}: {_FENCE}. Remove both fences."
    if re.match(r"[ -]*\t", line):
        return f"line {number}: a tab indents this line. Indent with spaces."
    return (
        f"line {number}: {error.problem}, at {line.strip()[:_SHOWN]!r}. Correct the YAML: "
        "check the indent and brackets, and quote text that holds ': ' or starts with a symbol."
    )


def write_atomically(path: Path, lines: Iterable[str]) -> None:
    with replacing(path) as draft, draft.open("w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)
        file.flush()
        # Or a power cut could leave the new name with no content.
        os.fsync(file.fileno())
