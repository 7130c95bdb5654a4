"""Which reply of a run each label is about, also where it was made for an earlier run."""

import shutil
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from robot_eval.core import topics
from robot_eval.core.answers import FAILED_OUTCOMES
from robot_eval.core.errors import InputError
from robot_eval.core.files import write_atomically
from robot_eval.core.hashes import hash_of, hash_of_files
from robot_eval.core.records import DrawKey, Row
from robot_eval.core.validation import suggest
from robot_eval.stats.wording import counted
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.journal import read_journal
from robot_eval.storage.labels import MAX_NOTE_CHARS, Label, Sourced, read_labels
from robot_eval.suite.items import Item

# These say where an item is filed or comes from. The other fields say what it asks.
_FILING = {
    "id",
    "cluster",
    "category",
    "difficulty",
    "tags",
    "split",
    "documents",
    "source_passage",
}
_NAMED = 3

Labels = dict[DrawKey, Label]


class Placed(NamedTuple):
    labels: Labels
    # The rows of another run's labels that fit no reply of this one.
    left_out: list[str]


class _Reply(NamedTuple):
    fingerprint: str
    has_failed: bool


def content_of(item: Item) -> str:
    """A hash of the question and of what counts as its right answer."""
    return hash_of(item.model_dump(mode="json", exclude=_FILING, exclude_defaults=True))


def fingerprint(content: str, row: Row) -> str:
    """It starts with a letter, so that no spreadsheet takes it for a number."""
    parse = row.parse and (row.parse.status, row.parse.commands)
    said: list[object] = [content, row.response, parse, row.outcome in FAILED_OUTCOMES]
    if calls := row.own_calls and row.own_calls.identity:
        # The response and the parse are the guard's, and may be the same for other calls.
        said += [calls, row.raw_parse and row.raw_parse.status]
    return "r" + hash_of(*said)[:15]


def given_labels(paths: Iterable[Path]) -> list[Sourced]:
    """A run's folder stands for the labels that it keeps."""
    found = []
    for path in paths:
        if path.is_dir() and not RunFolder(path).labels.is_file():
            raise InputError(f"{path} keeps no labels. Give a file, or a run that was labelled.")
        its = list(read_labels(RunFolder(path).labels if path.is_dir() else path))
        if not its:
            raise InputError(f"{path} holds no label. Fill in human_correct or human_hallucinated.")
        found += its
    return found


def kept_labels(folder: RunFolder) -> Labels:
    return {(its.item, its.arm, its.draw or 0): its for _, its in folder.sourced_labels()}


def place(labels: Sequence[Sourced], folder: RunFolder, rows: Iterable[Row]) -> Placed:
    """The labels as this run's own. Those made for it come before those that carry over."""
    if not labels:
        return Placed({}, [])
    manifest = folder.evaluation()
    contents = {name: content_of(item) for name, item in folder.items().items()}
    replies = {
        row.key: _Reply(fingerprint(contents[row.item], row), row.outcome in FAILED_OUTCOMES)
        for row in rows
    }
    own: dict[DrawKey, list[Sourced]] = defaultdict(list)
    others: dict[str, list[Sourced]] = defaultdict(list)
    for where, label in labels:
        if label.run in (None, manifest.run):
            key = _key(where, label, replies, manifest.config.runs)
            if label.reply in (None, replies[key].fingerprint):
                own[key].append((where, label))
                continue
        if not label.reply:
            raise InputError(
                f"{where}: is a label for run {label.run}, and this is run {manifest.run}. "
                "To carry it over, give the folder of that run, once it has taken these labels."
            )
        others[label.reply].append((where, label))

    placed = {key: _merged(its) for key, its in own.items()}
    for key, label in placed.items():
        if replies[key].has_failed and label.human_correct:
            where = own[key][0][0]
            raise InputError(f"{where}: {key[1]} gave no reply to {key[0]!r}. Mark it as wrong.")
    for key, reply in replies.items():
        if key not in placed and (earlier := others.get(reply.fingerprint)):
            placed |= _carried(key, earlier)
    present = {reply.fingerprint for reply in replies.values()}
    return Placed(
        {key: _as_own(placed[key], key, manifest.run, replies[key]) for key in sorted(placed)},
        [where for reply, its in others.items() if reply not in present for where, _ in its],
    )


def fitting(labels: Sequence[Sourced], folder: RunFolder) -> Labels:
    """For a run whose journal may have been left behind."""
    return place(labels, folder, folder.rows() if folder.results.is_file() else ()).labels


def keep_labels(folder: RunFolder, paths: Iterable[Path]) -> list[str]:
    """Makes these the run's labels, in place of any that it had. Gives notes for the user."""
    rows = (Row.model_validate_json(e.data) for e in read_journal(folder.journal, topics.RESULTS))
    labels, left_out = place(given_labels(paths), folder, rows)
    if not labels:
        raise InputError(
            f"{left_out[0]}: is a label for another run, and no label fits a reply of this one. "
            "Label this run in its own page."
        )
    notes = []
    if left_out:
        notes.append(
            f"Left out {counted(len(left_out), 'label')} on replies that this run did not give: "
            f"{'; '.join(left_out[:_NAMED])}{' and others' * (len(left_out) > _NAMED)}."
        )
    if dropped := kept_labels(folder).keys() - labels.keys():
        earlier = folder.labels.with_stem(f"review-{hash_of_files([folder.labels])[:8]}")
        shutil.copyfile(folder.labels, earlier)
        notes.append(
            f"These labels leave out {counted(len(dropped), 'label')} that the run had. "
            f"To use both, add --labels {earlier}"
        )
    lines = (label.model_dump_json(exclude_defaults=True) for label in labels.values())
    write_atomically(folder.labels, lines)
    return notes


def _key(where: str, label: Label, replies: Mapping[DrawKey, _Reply], draws: int) -> DrawKey:
    if label.draw is None and draws > 1:
        raise InputError(f"{where}: has no draw, and the run made {draws} of each item. Add it.")
    if (key := (label.item, label.arm, label.draw or 0)) in replies:
        return key
    for at, kind in enumerate(("item", "arm")):
        known = list(dict.fromkeys(str(its[at]) for its in replies))
        if (name := str(key[at])) not in known:
            hint = suggest(name, known[:10], known) if known else "It has no rows yet."
            raise InputError(
                f"{where}: the run has no {kind} {name!r:.80}, so this may be a label for "
                f"another run. {hint}"
            )
    raise InputError(
        f"{where}: the run has no draw {key[2]} of {label.item!r} by {label.arm}. "
        f"Its draws go from 0 to {draws - 1}."
    )


def _merged(labels: Sequence[Sourced]) -> Label:
    """Several labels on one reply."""
    marks: dict[str, tuple[float, str]] = {}
    for where, label in labels:
        for measure, mark in label.marks.items():
            if (first := marks.setdefault(measure, (mark, where)))[0] != mark:
                raise InputError(
                    f"{where}: human_{measure} of {label.item!r} by {label.arm} disagrees with "
                    f"{first[1]}. Keep one of the two."
                )
    its = [label for _, label in labels]
    notes = dict.fromkeys(label.note for label in its if label.note)
    return its[0].model_copy(
        update={
            **{f"human_{measure}": bool(mark) for measure, (mark, _) in marks.items()},
            "note": "\n".join(notes)[:MAX_NOTE_CHARS],
            "sample": next((label.sample for label in its if label.sample), None),
        }
    )


def _carried(key: DrawKey, earlier: Sequence[Sourced]) -> Labels:
    """Nothing where the same reply of other arms or draws was marked both ways."""
    same = [(where, its) for where, its in earlier if (its.item, its.arm, its.draw) == key]
    marks = {mark for _, its in earlier for mark in its.marks.items()}
    if not same and len(marks) > len(dict(marks)):
        return {}
    label = _merged(same or earlier)
    # The replies that stayed the same are no random sample. The queue's order is checked later.
    return {key: label.model_copy(update={"sample": None}) if label.sample == "random" else label}


def _as_own(label: Label, key: DrawKey, run: str, reply: _Reply) -> Label:
    identity = dict(zip(("item", "arm", "draw"), key, strict=True))
    # A row without a reply claims nothing, and has no score for that.
    claims = {"human_hallucinated": None} if reply.has_failed else {}
    return label.model_copy(update={**identity, **claims, "run": run, "reply": reply.fingerprint})
