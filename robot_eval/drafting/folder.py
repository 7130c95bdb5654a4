"""The files that drafting writes. None takes the place of a file that is there."""

import csv
import io
import json
import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from robot_eval.core.errors import InputError
from robot_eval.core.files import write_atomically
from robot_eval.core.settings import CAPSTONE_ARMS, Settings
from robot_eval.core.writing import write_failures_as
from robot_eval.drafting.material import Material
from robot_eval.report.spreadsheet import text_cell
from robot_eval.suite.items import Item

SUITE, TRAINING, PHRASEBOOK = "questions.csv", "training.jsonl", "phrasebook.yaml"
CONFIG, ADAPTER = "config.yaml", "adapter"

# In the order in which a reviewer reads them.
_COLUMNS = (
    *("question", "answers", "root_cause", "unanswerable", "parse", "source_passage"),
    *("category", "tags", "cluster", "id"),
)
# A spreadsheet would make a formula, a number or a date of any other, or we would split it.
_STAYS_AS_TYPED = re.compile(r"(?!\d+[-/ ](?:\d|[A-Z][a-z]{2}\b))(?=.*[^\W\d_]|\d{1,9}$)\w[^|;]*")
# These concern another suite, or other arms.
_NOT_CARRIED_OVER = {"split", "arm", "out", "gate", "ablate"}
_CONFIG_HEADER = f"""\
# The questions, training data and phrasebook are model-written and model-labelled.
# Review {SUITE}, and then in this folder:
#   robot-eval train --config {CONFIG} --out {ADAPTER}
#   robot-eval run --config {CONFIG}"""


class DraftFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._unfinished = path / ".unfinished"
        # The teacher's replies so far, from which an interrupted draft carries on.
        self.replies = self._unfinished / "replies.sqlite"

    def check_free(self) -> None:
        if self.path.is_file():
            raise InputError(f"{self.path} is a file. Choose a folder with --out.")
        for name in (SUITE, TRAINING, PHRASEBOOK, CONFIG):
            if os.path.lexists(self.path / name):
                raise InputError(
                    f"{self.path / name} exists, and draft overwrites nothing. "
                    "Choose another folder with --out."
                )

    def begin(self) -> None:
        with write_failures_as(InputError, f"in {self.path}", "Choose another folder with --out."):
            self._unfinished.mkdir(parents=True, exist_ok=True)

    def forget_replies(self) -> None:
        shutil.rmtree(self._unfinished, ignore_errors=True)

    def write(self, material: Material, settings: Settings) -> None:
        self.check_free()
        phrases = [{"say": one.text, "means": one.notation} for one in material.phrasebook]
        contents = {
            TRAINING: [json.dumps(chat, ensure_ascii=False) for chat in material.training],
            PHRASEBOOK: [_yaml(phrases)],
            SUITE: [_sheet(material.items)],
            CONFIG: [_CONFIG_HEADER, _yaml(self._config(settings, bool(phrases)))],
        }
        # A full disk must leave no part of the set in the way of the next attempt.
        with write_failures_as(InputError, f"in {self.path}", "Mend that, and run it again."):
            for name, lines in contents.items():
                write_atomically(self._unfinished / name, lines)
            for name in contents:
                (self._unfinished / name).rename(self.path / name)
        self.forget_replies()

    def _config(self, settings: Settings, has_orders: bool) -> dict[str, Any]:
        """The given settings, with the drafted material in place of theirs."""
        given = settings.model_dump(mode="json", exclude_unset=True, exclude=_NOT_CARRIED_OVER)
        documents = [
            source | {"path": self._from_here(source["path"])} if "path" in source else source
            for source in given["documents"]
        ]
        drafted = {
            "suite": SUITE,
            "documents": documents,
            "site": settings.site and self._from_here(settings.site),
            "phrasebook": PHRASEBOOK,
            "training_data": [TRAINING],
            "takes_orders": has_orders,
            "adapter": ADAPTER,
            "arms": list(CAPSTONE_ARMS),
        }
        return drafted | {name: value for name, value in given.items() if name not in drafted}

    def _from_here(self, path: str | Path) -> str:
        return os.path.relpath(Path(path).resolve(), self.path.resolve())


def _yaml(values: object) -> str:
    return yaml.safe_dump(values, allow_unicode=True, sort_keys=False, width=1000).rstrip()


def _sheet(items: Sequence[Item]) -> str:
    # Without the byte order mark, Excel reads the file in the local code page.
    text = io.StringIO("\ufeff")
    text.seek(1)
    csv.writer(text, lineterminator="\n").writerows([_COLUMNS, *map(_cells, items)])
    return text.getvalue().rstrip("\n")


def _cells(item: Item) -> list[str]:
    parse = item.parse.model_dump(mode="json", exclude={"message"}) if item.parse else None
    cells = {
        "question": item.question,
        "answers": _reference(item.answers),
        "root_cause": _reference(item.root_cause),
        "unanswerable": "yes" if item.unanswerable else "",
        "parse": json.dumps(parse, ensure_ascii=False) if parse else "",
        "tags": ", ".join(item.tags),
    }
    return [text_cell(cells[name] if name in cells else getattr(item, name)) for name in _COLUMNS]


def _reference(wordings: Sequence[str]) -> str:
    if len(wordings) == 1 and _STAYS_AS_TYPED.fullmatch(wordings[0]):
        return wordings[0]
    return json.dumps(wordings, ensure_ascii=False) if wordings else ""
