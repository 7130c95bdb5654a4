"""Answers made elsewhere: items with a `response`, and perhaps people's verdicts on it."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, RootModel

from robot_eval.commands.site.site import Site
from robot_eval.core.answers import Answer
from robot_eval.core.errors import InputError
from robot_eval.core.reasoning import without_reasoning
from robot_eval.core.redaction import hidden
from robot_eval.core.validation import one_or_several, validated
from robot_eval.scoring.legibility import cleaned
from robot_eval.scoring.written_parse import answer_from_json
from robot_eval.suite.formats import read_entries
from robot_eval.suite.items import Item, anchored_item
from robot_eval.suite.overview import declining_answers, passing_over

# A column such as `human_correct` holds a person's verdict on that measure.
LABEL_PREFIX = "human_"

_VERDICTS = {"true": 1, "yes": 1, "false": 0, "no": 0}
_Label = Annotated[
    float, Field(ge=0, le=1), BeforeValidator(lambda said: _VERDICTS.get(str(said).lower(), said))
]
_Labels = RootModel[dict[str, _Label]]


class _Columns(BaseModel, coerce_numbers_to_str=True):
    response: Any
    context: Annotated[tuple[str, ...], BeforeValidator(one_or_several)] | None = None


@dataclass(frozen=True)
class Submission:
    item: Item
    answer: Answer
    context: tuple[str, ...] | None
    labels: dict[str, float]


def load_submissions(
    path: Path, site: Site, measures: tuple[str, ...], warn: Callable[[str], None]
) -> list[Submission]:
    """Every row, in order. Ids may repeat, and columns that mean nothing here are passed over."""
    columns = (*Item.model_fields, *_Columns.model_fields, *(LABEL_PREFIX + m for m in measures))
    entries, folder = read_entries(path, columns), path.absolute().parent
    submissions = [_submission(row, where, folder, site, measures) for where, row in entries.rows]
    unknown = dict.fromkeys(name for _, row in entries.rows for name in row if name not in columns)
    if unread := [*entries.passed_over, *(f"field {name!r}" for name in unknown)]:
        warn(passing_over(unread))
    places = (where for where, _ in entries.rows)
    for warning in declining_answers((row.item for row in submissions), places):
        warn(warning)
    if not submissions:
        raise InputError(f"{path} holds no rows. Add one with a question and a response.")
    return submissions


def _submission(
    entry: Any, where: str, folder: Path, site: Site, measures: tuple[str, ...]
) -> Submission:
    columns = validated(_Columns, entry, where)
    fields = {name: entry[name] for name in Item.model_fields if name in entry}
    if not isinstance(fields.get("state"), dict):
        # Not a fleet's, but such as that of an operator's reply.
        fields.pop("state", None)
    item = validated(Item, anchored_item(fields, folder), where)
    names = {LABEL_PREFIX + measure: measure for measure in measures}
    given = {name: entry[name] for name in names if entry.get(name) not in (None, "")}
    labels = {names[name]: label for name, label in validated(_Labels, given, where).root.items()}
    context = None if columns.context is None else tuple(map(_encodable, columns.context))
    return Submission(item, _answer(item, columns.response, site), context, labels)


def _answer(item: Item, response: Any, site: Site) -> Answer:
    text = str(response) if isinstance(response, str | float) else json.dumps(response, default=str)
    if isinstance(response, str):
        text = without_reasoning(hidden(text))[0]
    if response is None or not text.strip():
        return Answer(outcome="empty")
    if item.parse is None:
        return Answer(outcome="answered", response=_encodable(text))
    return answer_from_json(cleaned(text), item.parse.as_parse(), site)


def _encodable(text: str) -> str:
    """JSON can hold half of a surrogate pair, which no tokenizer accepts."""
    return text.encode(errors="replace").decode()
