"""Works out a run's summary from its journal and from people's labels."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping

from robot_eval.analysis.attendance import Attendance
from robot_eval.analysis.bounds import Check, Measured, bound_checks
from robot_eval.analysis.direction import lower_is_better
from robot_eval.analysis.evidence import EvidenceUsed, arm_notes, material_warnings
from robot_eval.analysis.failures import DrawFault, changes, ladder, remedies
from robot_eval.analysis.faults import SetupFaults, twins
from robot_eval.analysis.labelling import Labels, kept_labels
from robot_eval.analysis.pairs import all_pairs
from robot_eval.analysis.results import ArmScores
from robot_eval.analysis.review import ArmReview, Reviewed, overruled
from robot_eval.analysis.speed import Speed, peaks, speed_of
from robot_eval.analysis.summary import ArmSummary, Scores, Spending, Summary
from robot_eval.analysis.verdict import Candidate, Verdict, verdict_on
from robot_eval.core import topics
from robot_eval.core.answers import FAILED_OUTCOMES
from robot_eval.core.decision_settings import GateSettings
from robot_eval.core.plans import LocalPlan
from robot_eval.core.records import (
    Ignored,
    Presence,
    Reading,
    Response,
    RollCall,
    Row,
    Timing,
    Vitals,
)
from robot_eval.stats.draws import consistency
from robot_eval.stats.means import mean_of
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.journal import read_journal
from robot_eval.storage.manifest import Manifest
from robot_eval.suite.items import MODEL_WRITTEN, Item


class _ArmTally:
    def __init__(self) -> None:
        self.scores = ArmScores()
        self.outcomes: Counter[str] = Counter()
        self.faults: dict[str, Counter[DrawFault]] = defaultdict(Counter)
        self.failed: Counter[str] = Counter()
        self.review = ArmReview()
        self.setup = SetupFaults()
        self.spending: dict[str, float] = defaultdict(int)
        self.timings: dict[str, list[Timing]] = defaultdict(list)
        self.peak_memory_mb = 0.0

    def add(self, row: Row, item: Item) -> None:
        self.scores.add(row.item, row.scores)
        self.outcomes[row.outcome] += 1
        if row.outcome in FAILED_OUTCOMES:
            self.failed[row.item] += 1
        self.setup.add(row, item)
        for call in row.trace.calls:
            amounts = 1, call.stored, len(call.retries), call.tokens, call.cost
            for name, amount in zip(Spending.model_fields, amounts, strict=True):
                self.spending[name] += amount
        if row.failure:
            self.faults[row.item][DrawFault(row.failure, row.retrieval_fault)] += 1


def summarise(
    folder: RunFolder,
    *,
    finishing: bool = False,
    gate: GateSettings | None = None,
    labels: Labels | None = None,
) -> Summary:
    """A run is complete once its summary is in the journal, or is `finishing` by writing it.

    `gate` and `labels` stand in for the run's own.
    """
    labels = kept_labels(folder) if labels is None else labels
    manifest, items = folder.manifest(), folder.items()
    settings = manifest.config
    tallies = {arm: _ArmTally() for arm in settings.placements}
    attendance = Attendance(manifest)
    readings: list[Reading] = []
    # Readings after the last result are left out, so that a summary comes out the same later.
    counted = 0
    for entry in read_journal(folder.journal):
        if entry.topic == topics.RESULTS:
            row = Row.model_validate_json(entry.data)
            tally, label = tallies[row.arm], labels.get(row.key)
            tally.add(overruled(row, label), items[row.item])
            if labels:
                tally.review.add(row.item, row.draw, row.outcome, row.scores, label)
            attendance.rows[row.robot] += 1
            counted = len(readings)
        elif entry.topic == topics.TIMINGS:
            timing = Timing.model_validate_json(entry.data)
            tallies[timing.arm].timings[timing.robot].append(timing)
            counted = len(readings)
        elif entry.topic == topics.RESPONSES:
            response = Response.model_validate_json(entry.data)
            tally = tallies[response.arm]
            tally.peak_memory_mb = max(tally.peak_memory_mb, response.memory_mb or 0)
        elif entry.topic == topics.TELEMETRY:
            readings.append(Reading.model_validate_json(entry.data))
        elif entry.topic in (topics.PRESENCE, topics.ROLL_CALL):
            kind = Presence if entry.topic == topics.PRESENCE else RollCall
            attendance.hear(kind.model_validate_json(entry.data))
        elif entry.topic == topics.IGNORED:
            attendance.ignored.update(Ignored.model_validate_json(entry.data).counts)
        elif entry.topic == topics.SUMMARY:
            finishing = True
            break
    del readings[counted:]

    rows = sum(tally.outcomes.total() for tally in tallies.values())
    expected_rows = manifest.expected_rows(len(items))
    last = ladder(list(tallies))[-1]
    complete = finishing and rows == expected_rows
    robots = attendance.robots()
    arms = {arm: _of_arm(arm, tallies[arm], manifest, items, readings) for arm in tallies}
    for name, (arm, robot) in settings.placements.items():
        if robot in robots and robot != settings.host:
            there = {"description": robots[robot].arms.get(arm, "not run"), "engine": None}
            arms[name] = arms[name].model_copy(update=there)
    scores = {arm: tally.scores for arm, tally in tallies.items()}
    correct = {arm: its.by_item("correct") for arm, its in scores.items()}
    cluster_of = {item.id: item.cluster for item in items.values()}
    reviewed = {arm: _reviewed(tally, cluster_of) for arm, tally in tallies.items()}
    pairs, lower = all_pairs(scores, cluster_of), lower_is_better(settings.scorers)
    verdict = Verdict.of("No verdict", "the run is incomplete.")
    bounds: dict[str, list[Check]] = {}
    if complete:
        candidates = {}
        for name, its in arms.items():
            measured = _measured(its, tallies[name], reviewed[name], peaks(readings), settings.runs)
            bounds[name] = [*bound_checks(gate or settings.gate, measured, items.values(), lower)]
            candidates[name] = Candidate(
                correct=scores[name].mean("correct", cluster_of),
                latency_ms=its.latency_p50_ms,
                cost=its.spending.cost,
                breaches=[check.breach for check in bounds[name] if check.result == "fail"],
                reviewed=reviewed[name],
                correction=scores[name].corrections.get("correct"),
            )
        verdict = verdict_on(candidates, pairs, lower)
    return Summary(
        run=manifest.run,
        complete=complete,
        rows=rows,
        expected_rows=expected_rows,
        suite=settings.suite or "",
        evidence=EvidenceUsed.of(
            settings,
            items_with_their_own=sum(bool(item.documents) for item in items.values()),
            model_written_items=sum(MODEL_WRITTEN in item.tags for item in items.values()),
        ),
        lower_is_better=lower,
        verdict=verdict,
        arms=arms,
        reviewed={arm: its for arm, its in reviewed.items() if its},
        bounds=bounds,
        pairs=pairs,
        changes=changes(correct),
        remedies=remedies(last, correct[last], tallies[last].faults, items),
        leaked=dict(manifest.leaked),
        robots=robots,
        ignored_messages=attendance.ignored,
        peaks=peaks(readings),
        warnings=[
            *material_warnings(settings, items.values()),
            *arm_notes(manifest),
            *attendance.warnings(),
            *_warnings(manifest, tallies, readings),
        ],
    )


def _reviewed(tally: _ArmTally, cluster_of: Mapping[str, str]) -> dict[str, Reviewed]:
    scores, review = tally.scores, tally.review
    scores.corrections = review.corrections()
    return {
        name: review.reviewed(name, scores.mean(name, cluster_of), scores.corrections.get(name))
        for name in review.labelled_measures()
    }


def _measured(
    arm: ArmSummary, tally: _ArmTally, reviewed: Mapping[str, Reviewed], device: Vitals, draws: int
) -> Measured:
    rows = tally.outcomes.total()
    figures = {
        **arm.model_dump(include={*Speed.model_fields, "peak_memory_mb"}),
        "failed": tally.failed.total() / rows,
        "cost": arm.spending.cost,
        "graph_memory_mb": device.graph_memory_mb,
        **{name: its.mean for name, its in {**arm.scores, **reviewed}.items()},
    }
    return Measured(figures, tally.scores, rows, draws, tally.failed, arm.unscored)


def _of_arm(
    arm: str,
    tally: _ArmTally,
    manifest: Manifest,
    items: Mapping[str, Item],
    readings: list[Reading],
) -> ArmSummary:
    means = {measure: tally.scores.by_item(measure) for measure in manifest.metrics}
    cluster_of = {item.id: item.cluster for item in items.values()}

    def over(members: Collection[str]) -> Scores:
        return {
            measure: mean_of({item: scores[item] for item in members if item in scores}, cluster_of)
            for measure, scores in means.items()
        }

    def grouped(groups_of: Callable[[Item], Iterable[str | None]]) -> dict[str, Scores]:
        groups = defaultdict(list)
        for item in items.values():
            for group in filter(None, groups_of(item)):
                groups[group].append(item.id)
        return {group: over(members) for group, members in groups.items()}

    def merit(item: str) -> tuple[float, float, float, float]:
        correct, hallucinated, recall, relevance = (
            means[measure].get(item, 0.0)
            for measure in ("correct", "hallucinated", "recall", "relevance")
        )
        return correct, -hallucinated, recall, relevance

    judged = sorted(means["correct"] or means["relevance"])
    faults = [fault for counts in tally.faults.values() for fault in counts.elements()]
    plan, draws = manifest.plan(arm), tally.scores.draws.get("correct", {})
    speeds = {
        robot: speed_of(timings, readings if robot == manifest.config.host else ())
        for robot, timings in tally.timings.items()
    }
    slowest = max(speeds.values(), key=lambda speed: speed.latency_p95_ms or 0, default=Speed())
    return ArmSummary(
        description=plan.description,
        identity=plan.identity,
        engine=plan.model.engine if isinstance(plan.model, LocalPlan) else None,
        spending=Spending.model_validate(tally.spending),
        **slowest.model_dump(),
        by_robot=speeds,
        scores=over(items),
        by_category=grouped(lambda item: [item.category]),
        by_difficulty=grouped(lambda item: [item.difficulty]),
        by_tag=grouped(lambda item: item.tags),
        without_leaked=over([item for item in items if item not in manifest.leaked]),
        consistency=consistency(draws, cluster_of)
        if manifest.config.for_arm(arm).samples
        else None,
        outcomes=tally.outcomes,
        failures=Counter(fault.kind for fault in faults if fault.kind),
        retrieval_faults=Counter(fault.retrieval for fault in faults if fault.retrieval),
        unscored=+tally.setup.unscored,
        left_out=len(manifest.withheld_from(arm)),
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
    settings = manifest.config
    if settings.runs > 1 and not all(settings.for_arm(arm).samples for arm in tallies):
        yield "Greedy draws repeat each other and add no evidence. Set temperature above 0."
    if manifest.replay_of:
        yield f"No arm ran. These are the stored replies of {manifest.replay_of}."
    for arm, tally in tallies.items():
        yield from (f"{arm}: {warning}" for warning in tally.setup.warnings())
        if any(timing.was_cached for timings in tally.timings.values() for timing in timings):
            yield f"{arm}: the server had timed prompts in its cache, and so looks too fast."
        if (stored := tally.spending["stored_calls"]) and not manifest.replay_of:
            yield f"{arm}: {stored} of {tally.spending['calls']} replies came from the reply cache."
    yield from twins({arm: tally.setup for arm, tally in tallies.items()}, manifest.plan)
