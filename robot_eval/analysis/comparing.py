"""From the names of two arms to their comparison, refusing what cannot be compared."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from robot_eval.analysis.comparison import Comparison, Side, changed_items, compare_sides
from robot_eval.analysis.labelling import Labels, fitting, kept_labels
from robot_eval.analysis.results import ArmResults, read_results
from robot_eval.core.errors import InputError
from robot_eval.core.validation import suggest
from robot_eval.storage.folder import RunFolder
from robot_eval.suite.items import Item

# Where an item's documents lie may change. What they hold is under test.
_NOT_THE_ITEM = {"documents", "split", "tags", "difficulty"}
_SELECTORS = {"id": "id", "cluster": "cluster", "category": "category"}
_SELECTORS |= {"tag": "tags", "difficulty": "difficulty", "split": "split"}
_NAMED = 3


def compare(
    source: Path,
    a: str,
    b: str,
    *,
    measures: Sequence[str] = (),
    only: Sequence[str] = (),
    changed: bool = False,
    allow_stored: bool = False,
) -> Comparison:
    load = cache(results_in)
    first, second = (_named(source, name, load) for name in (a, b))
    across_runs = first.source.resolve() != second.source.resolve()
    notes: list[str] = []
    if across_runs:
        for side in () if allow_stored else (first, second):
            refuse_stored(side, "Compare live runs, or give --allow-stored.")
        refuse_other_items(first, second)
        first, second = _labelled_alike(first, second), _labelled_alike(second, first)
        notes = scored_alike(first, second)
    known = list(dict.fromkeys([*first.results.scores.draws, *second.results.scores.draws]))
    if unknown := [name for name in measures if name not in known]:
        raise InputError(f"The rows have no score '{unknown[0]}'. {suggest(unknown[0], known)}")

    ours, theirs = first.results.cluster_of.keys(), second.results.cluster_of.keys()
    if unpaired := len(ours ^ theirs):
        notes.append(f"{unpaired} items have rows of only one arm, and are left out.")
    items = ours & theirs
    for condition in only:
        items &= _selected(first, condition)
    if changed:
        if (differing := changed_items(first, second)) is None:
            raise InputError("These rows hold no response. Choose items with --only.")
        items &= differing
    if only or changed:
        notes.append(f"These figures hold for {len(items)} of the {len(ours & theirs)} items.")
    chosen = list(dict.fromkeys(measures)) or known
    found = compare_sides(first, second, items, chosen, across_runs=across_runs)
    return found.model_copy(update={"notes": tuple(notes)})


def results_in(source: Path, labels: Labels | None = None) -> dict[str, ArmResults]:
    """A run's rows come with the labels that it keeps, unless others are given."""
    folder = RunFolder(source)
    if folder.has_manifest:
        # A newer format's rows would give a less helpful message.
        folder.evaluation()
    labels = kept_labels(folder) if labels is None else labels
    return read_results(folder.results if source.is_dir() else source, labels)


def side_of(source: Path, arm: str, arms: dict[str, ArmResults], label: str) -> Side:
    if arm not in arms:
        raise InputError(f"{source} has no arm '{arm}'. {suggest(arm, arms)}")
    # A run's own file of results stands for the run.
    folder = RunFolder(source if source.is_dir() else source.parent)
    is_a_run = folder.has_manifest and source in (folder.path, folder.results)
    if not is_a_run:
        return Side(label, arm, arms[arm], source)
    return Side(label, arm, arms[arm], folder.path, folder.evaluation())


def refuse_stored(side: Side, fix: str) -> None:
    if side.manifest and side.manifest.replay_of:
        raise InputError(f"{side.label} is a replay of stored replies, so no model ran. {fix}")
    if side.results.stored:
        raise InputError(f"{side.label} has {side.results.stored} rows of stored replies. {fix}")


def refuse_other_items(a: Side, b: Side) -> None:
    before, after = items_of(a), items_of(b)
    faults = [
        _some(f"only {side.label} has", sorted(its.keys() - others.keys()))
        for side, its, others in ((a, before, after), (b, after, before))
    ]
    compared = (
        Item.model_fields.keys() - _NOT_THE_ITEM if a.manifest and b.manifest else {"cluster"}
    )
    for field in sorted(compared):
        both = sorted(before.keys() & after.keys())
        edited = [i for i in both if getattr(before[i], field) != getattr(after[i], field)]
        faults.append(_some(f"'{field}' changed in", edited))
    if any(faults):
        raise InputError(
            f"The items differ: {'; '.join(filter(None, faults))}. Run both on one suite."
        )


def scored_alike(a: Side, b: Side) -> list[str]:
    """Rescores where the scorers differ. Gives what a reader should know of the two runs."""
    if not (a.manifest and b.manifest):
        return ["A bare file does not say who scored it, so the scorers were not checked."]
    then, now = a.manifest.hashes, b.manifest.hashes
    notes = []
    if then.get("scorers") != now.get("scorers"):
        from robot_eval.analysis.rescoring import rescore

        names = " and ".join(side.label for side in rescore([a, b], b.manifest.config))
        notes.append(f"The scorers differ, so the stored responses of {names} were rescored.")
    if then.get("documents") != now.get("documents"):
        notes.append("The documents differ, and each run's claims are checked against its own.")
    return notes


def _labelled_alike(side: Side, other: Side) -> Side:
    """A reply that both runs gave has one grade, whichever run it was labelled in."""
    if not (side.manifest and other.results.labels):
        return side
    carried = fitting(RunFolder(other.source).sourced_labels(), RunFolder(side.source))
    labels = {**carried, **side.results.labels}
    return side._replace(results=results_in(side.source, labels)[side.arm])


def _named(source: Path, name: str, load: Callable[[Path], dict[str, ArmResults]]) -> Side:
    place, _, arm = name.rpartition(":")
    if not place or (not Path(place).exists() and name in load(source)):
        return side_of(source, name, load(source), name)
    return side_of(Path(place), arm, load(Path(place)), name)


def items_of(side: Side) -> dict[str, Item]:
    if side.manifest:
        return RunFolder(side.source).items()
    categories = side.results.category_of
    return {
        item: Item.model_construct(
            id=item, question="", cluster=cluster, category=categories[item] or ""
        )
        for item, cluster in side.results.cluster_of.items()
    }


def _selected(side: Side, condition: str) -> set[str]:
    name, _, wanted = condition.partition("=")
    if name not in _SELECTORS or not wanted:
        raise InputError(f"'{condition}' is no FIELD=VALUE. {suggest(name, _SELECTORS)}")
    values = {value.strip() for value in wanted.split(",")}
    held = {item.id: getattr(item, _SELECTORS[name]) for item in items_of(side).values()}
    held = {item: set(its) if isinstance(its, tuple) else {its} for item, its in held.items()}
    known = sorted({value for its in held.values() for value in its if value})
    if absent := sorted(values.difference(known)):
        hint = suggest(absent[0], known[:50], known) if known else "Choose another field."
        raise InputError(f"No item has the {name} '{absent[0]}'. {hint}")
    return {item for item, its in held.items() if its & values}


def _some(what: str, items: Sequence[str]) -> str:
    more = f" and {len(items) - _NAMED} more" if len(items) > _NAMED else ""
    return f"{what} {', '.join(map(repr, items[:_NAMED]))}{more}" if items else ""
