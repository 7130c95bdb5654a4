"""A run's summary, from its journal alone."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping

from robot_eval.core import topics
from robot_eval.core.answers import FAILED_OUTCOMES
from robot_eval.core.records import EngineChoice, Reading, Record, Response, Row, Timing, Vitals
from robot_eval.runs.failures import Change, Fault, Remedy, changes, ladder, remedies
from robot_eval.runs.folder import RunFolder
from robot_eval.runs.journal import read_journal
from robot_eval.runs.manifest import Manifest
from robot_eval.runs.means import ArmMeans, Mean
from robot_eval.runs.speed import Speed, peaks, speed_of
from robot_eval.suite.items import Item

Scores = dict[str, Mean]


class ArmSummary(Speed):
    scores: Scores
    by_category: dict[str, Scores]
    by_difficulty: dict[str, Scores]
    by_tag: dict[str, Scores]
    without_leaked: Scores
    # Counts of rows.
    outcomes: dict[str, int]
    failures: dict[str, int]
    retrieval_faults: dict[str, int]
    best_item: str | None
    worst_item: str | None
    # Of the process that hosts all the arms, while this one was answering.
    peak_memory_mb: float | None


class Summary(Record):
    complete: bool
    rows: int
    expected_rows: int
    model: str
    suite: str
    engine: EngineChoice
    arms: dict[str, ArmSummary]
    changes: list[Change]
    remedies: list[Remedy]
    leaked: dict[str, str]
    peaks: Vitals
    warnings: list[str]


class _ArmTally:
    def __init__(self, metrics: tuple[str, ...]) -> None:
        self.means = ArmMeans(metrics)
        self.outcomes: Counter[str] = Counter()
        self.faults: dict[str, Counter[Fault]] = defaultdict(Counter)
        self.trimmed = 0
        self.timings: list[Timing] = []
        self.peak_memory_mb = 0.0

    def add(self, row: Row) -> None:
        self.means.add(row.item, row.scores)
        self.outcomes[row.outcome] += 1
        self.trimmed += any(call.dropped_passages for call in row.trace.calls)
        if row.failure:
            self.faults[row.item][Fault(row.failure, row.retrieval_fault)] += 1

    def by_item(self, metric: str) -> dict[str, float]:
        return self.means.metrics[metric].by_item


def summarise(folder: RunFolder, *, finishing: bool = False) -> Summary:
    """A run is complete once its summary is in the journal, or is `finishing` by writing it."""
    manifest, items = folder.manifest(), folder.items()
    settings = manifest.config
    tallies = {arm: _ArmTally(manifest.metrics) for arm in settings.arms}
    readings: list[Reading] = []
    # Readings after the last result are left out, so that a summary comes out the same later.
    counted = 0
    for entry in read_journal(folder.journal):
        if entry.topic == topics.RESULTS:
            row = Row.model_validate_json(entry.data)
            tallies[row.arm].add(row)
            counted = len(readings)
        elif entry.topic == topics.TIMINGS:
            timing = Timing.model_validate_json(entry.data)
            tallies[timing.arm].timings.append(timing)
            counted = len(readings)
        elif entry.topic == topics.RESPONSES:
            response = Response.model_validate_json(entry.data)
            tally = tallies[response.arm]
            tally.peak_memory_mb = max(tally.peak_memory_mb, response.memory_mb or 0)
        elif entry.topic == topics.TELEMETRY:
            readings.append(Reading.model_validate_json(entry.data))
        elif entry.topic == topics.SUMMARY:
            finishing = True
            break
    del readings[counted:]

    rows = sum(tally.outcomes.total() for tally in tallies.values())
    expected_rows = len(items) * len(tallies) * settings.runs
    last = ladder(settings.arms)[-1]
    return Summary(
        run=manifest.run,
        complete=finishing and rows == expected_rows,
        rows=rows,
        expected_rows=expected_rows,
        model=settings.model,
        suite=settings.suite,
        engine=manifest.plan.engine,
        arms={arm: _of_arm(tally, manifest, items, readings) for arm, tally in tallies.items()},
        changes=changes({arm: tally.by_item("correct") for arm, tally in tallies.items()}),
        remedies=remedies(last, tallies[last].by_item("correct"), tallies[last].faults, items),
        leaked=dict(manifest.leaked),
        peaks=peaks(readings),
        warnings=list(_warnings(manifest, tallies, readings)),
    )


def _of_arm(
    tally: _ArmTally, manifest: Manifest, items: Mapping[str, Item], readings: list[Reading]
) -> ArmSummary:
    def grouped(groups_of: Callable[[Item], Iterable[str | None]]) -> dict[str, Scores]:
        groups = defaultdict(list)
        for item in items.values():
            for group in filter(None, groups_of(item)):
                groups[group].append(item.id)
        return {group: tally.means.over(members) for group, members in groups.items()}

    def merit(item: str) -> tuple[float, float, float, float]:
        correct, hallucinated, recall, relevance = (
            tally.by_item(metric).get(item, 0.0)
            for metric in ("correct", "hallucinated", "recall", "relevance")
        )
        return correct, -hallucinated, recall, relevance

    judged = sorted(tally.by_item("correct") or tally.by_item("relevance"))
    faults = [fault for counts in tally.faults.values() for fault in counts.elements()]
    return ArmSummary(
        **speed_of(tally.timings, readings).model_dump(),
        scores=tally.means.over(items),
        by_category=grouped(lambda item: [item.category]),
        by_difficulty=grouped(lambda item: [item.difficulty]),
        by_tag=grouped(lambda item: item.tags),
        without_leaked=tally.means.over([item for item in items if item not in manifest.leaked]),
        outcomes=tally.outcomes,
        failures=Counter(fault.kind for fault in faults if fault.kind),
        retrieval_faults=Counter(fault.retrieval for fault in faults if fault.retrieval),
        best_item=max(judged, key=merit, default=None),
        worst_item=min(judged, key=merit, default=None),
        peak_memory_mb=tally.peak_memory_mb or None,
    )


def _warnings(
    manifest: Manifest, tallies: Mapping[str, _ArmTally], readings: list[Reading]
) -> Iterator[str]:
    if throttled := sum(bool(reading.throttled) for reading in readings):
        yield (
            f"The device was throttled in {throttled} of {len(readings)} readings, "
            "so its speed is understated. Check its cooling and power mode."
        )
    if manifest.config.runs > 1 and manifest.config.temperature == 0:
        yield "Greedy draws repeat each other and add no evidence. Set temperature above 0."
    for arm, tally in tallies.items():
        for outcome in sorted(FAILED_OUTCOMES & tally.outcomes.keys()):
            yield f"{arm}: {tally.outcomes[outcome]} rows ended as '{outcome}' and count as wrong."
        if cut_off := tally.outcomes["truncated"]:
            yield f"{arm}: {cut_off} replies were cut off at max_tokens."
        if tally.trimmed:
            yield f"{arm}: {tally.trimmed} prompts lost passages. Raise engine.context_tokens."
