"""A run folder's files."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from functools import cached_property
from pathlib import Path

from robot_eval.core.errors import DiskError, InputError
from robot_eval.core.files import read_json, write_atomically
from robot_eval.core.records import Row
from robot_eval.core.sources import STORED
from robot_eval.core.validation import validated
from robot_eval.core.writing import write_failures_as
from robot_eval.knowledge.library import Library
from robot_eval.storage.labels import Sourced, read_labels
from robot_eval.storage.manifest import Manifest
from robot_eval.suite.items import Item
from robot_eval.suite.loading import load_suite


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.journal = path / "journal.jsonl"
        self.results = path / "results.jsonl"
        self.summary = path / "summary.json"
        self.junit = path / "junit.xml"
        self.page = path / "report.html"
        self.markdown = path / "report.md"
        self.csv = path / "results.csv"
        self.bag = path / "bag"
        self.bridge_memory = path / "bridge.json"
        self.labels = path / "review.jsonl"
        self._manifest = path / "manifest.json"
        self._items = path / "items.jsonl"
        self._documents = path / "documents.json"

    @property
    def has_manifest(self) -> bool:
        return self._manifest.is_file()

    def check_free(self) -> None:
        if self.path.exists() and (self.path.is_file() or any(self.path.iterdir())):
            hint = ", or go on with that run by --resume" if self.has_manifest else ""
            raise InputError(f"{self.path} is not empty. Choose a new folder for out{hint}.")

    def create(self, manifest: Manifest, items: list[Item], library: Library) -> None:
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            # Of two runs that are given the same folder, only one can create this file.
            self.journal.touch(exist_ok=False)
            if items:
                lines = (
                    item.model_dump_json(exclude_defaults=True, context=STORED) for item in items
                )
                write_atomically(self._items, lines)
            write_atomically(self._documents, [library.model_dump_json()])
            self.keep(manifest)
        except OSError as error:
            raise InputError(
                f"Cannot start a run in {self.path}: {error.strerror}. Choose another out."
            ) from error

    def keep(self, manifest: Manifest) -> None:
        write_atomically(self._manifest, [manifest.model_dump_json(indent=2, context=STORED)])

    def writing(self) -> AbstractContextManager[None]:
        fix = f"Put that right, and go on with: robot-eval run --resume {self.path}"
        return write_failures_as(DiskError, f"in {self.path}", fix)

    def manifest(self) -> Manifest:
        if not self.has_manifest:
            raise InputError(f"{self.path} has no manifest.json. Give a run's folder.")
        stored = read_json(self._manifest)
        if isinstance(stored, dict) and stored.get("format") != 1:
            raise InputError(f"{self.path} has format {stored.get('format')}. Upgrade robot_eval.")
        return validated(Manifest, stored, str(self._manifest))

    def evaluation(self) -> Manifest:
        manifest = self.manifest()
        if manifest.kind != "evaluation":
            raise InputError(
                f"{self.path} is a session, and evaluated nothing. Give a run's folder."
            )
        return manifest

    def items(self) -> dict[str, Item]:
        return {item.id: item for item in self._suite}

    @cached_property
    def _suite(self) -> list[Item]:
        return load_suite(str(self._items))

    def rows(self) -> Iterator[Row]:
        """One at a time, since a run's rows need not fit in memory."""
        with self.results.open("rb") as file:
            yield from map(Row.model_validate_json, file)

    def sourced_labels(self) -> list[Sourced]:
        """People's labels, which `report --labels` has kept here."""
        return list(read_labels(self.labels)) if self.labels.is_file() else []

    def library(self) -> Library:
        """The documents as the arms read them, whatever has become of their files since."""
        try:
            return Library.model_validate_json(self._documents.read_bytes())
        except (OSError, ValueError) as error:
            raise InputError(f"{self._documents} is missing or damaged. Copy it again.") from error
