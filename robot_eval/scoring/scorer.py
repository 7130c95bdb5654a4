"""The scorer: every measure of one answer, from the same evidence for every arm."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from robot_eval import bridges, text
from robot_eval.commands import equality
from robot_eval.commands.robot_status import status_line
from robot_eval.core.answers import Answer, Passage
from robot_eval.core.callables import hash_of_callable
from robot_eval.core.errors import InputError
from robot_eval.core.hashes import hash_of, hash_of_files
from robot_eval.core.settings import Settings
from robot_eval.core.validation import suggest
from robot_eval.engines.cross_encoder import EXPORT_VERSION
from robot_eval.engines.embedder import EMBEDDER_GRAPH
from robot_eval.engines.store import Store
from robot_eval.knowledge.library import Library, collect
from robot_eval.scoring.case import Case
from robot_eval.scoring.failures import failure_of, retrieval_fault
from robot_eval.scoring.grader import Grader
from robot_eval.scoring.grounds import IndexedDocuments
from robot_eval.scoring.judge import ADAPTER, export_judge
from robot_eval.scoring.models import Models
from robot_eval.scoring.outcomes import Outcomes
from robot_eval.scoring.own import OwnScorer
from robot_eval.scoring.registry import MEASURES
from robot_eval.scoring.score import Score, Scorecard
from robot_eval.suite.exchanges import load_exchanges
from robot_eval.suite.items import Item

_NO_SITE = Score(None, "There is no site to check the order by. Set site.")


class Scorer:
    def __init__(
        self,
        settings: Settings,
        store: Store,
        *,
        library: Library | None = None,
        measures: Sequence[str] = (),
        judge: Grader | None = None,
        parsed_elsewhere: bool = False,
    ) -> None:
        """Loads only the models that `measures` need. A `judge` grades the `judge_measures`."""
        measures = self._measures = measures_of(settings, measures)
        self._own = {n: OwnScorer(s.function) for n, s in settings.scorers.items() if n in measures}
        self._graders = dict.fromkeys(settings.judge_measures, judge) if judge else {}
        # Without a site no arm of ours can parse, but another's parse still compares with a label.
        needing = ("recall", "wrong_dispatch") if parsed_elsewhere else tuple(MEASURES)
        self._lacking_site = () if settings.site else needing
        models = self._models = Models(settings, store)
        self._outcomes = Outcomes(settings.site)
        needs = _needs(measures)
        if "judge" not in _needs([name for name in measures if name not in self._graders]):
            # The few cases that no rubric covers load it, if one comes.
            needs.discard("judge")
        for model in needs:
            # Loading in mid-run would disturb the latency pass.
            getattr(models, model)
        exchanges = load_exchanges(settings.training_data) if "embedder" in needs else ()
        held = library or collect(settings.documents, store)
        self._shared = IndexedDocuments(held.sections(held.shared), models, exchanges=exchanges)
        # A batch's items come back once for each arm.
        self._of_item = lru_cache(maxsize=128)(
            lambda ids: IndexedDocuments(held.sections(ids), models)
        )

    def score(
        self,
        item: Item,
        answer: Answer,
        *,
        context: Sequence[str] | None = None,
        documents: tuple[str, ...] = (),
        measures: Sequence[str] = (),
    ) -> Scorecard:
        """`context`, the item's state or the ids of its `documents` replace all other evidence."""
        if item.state and context is None:
            context = [status_line(robot, self._outcomes.site) for robot in item.state.robots]
        case = Case(
            item,
            answer,
            grounds=self._grounds(context, documents),
            models=self._models,
            measures=MEASURES,
            graders=self._graders,
            outcomes=self._outcomes,
        )
        scores = {name: self._score(name, case) for name in measures or self._measures}
        failure = failure_of(case, case.scores | scores)
        return Scorecard(
            scores={name: score.value for name, score in scores.items()},
            explanations={name: s.explanation for name, s in scores.items() if s.explanation},
            unsupported_claims=tuple(claim for score in scores.values() for claim in score.claims),
            failure=failure,
            retrieval_fault=retrieval_fault(case) if failure else None,
        )

    def _score(self, name: str, case: Case) -> Score:
        if name in self._own:
            return self._own[name](case.item, case.answer)
        score = case.score(name)
        lacks_site = case.item.parse and name in self._lacking_site and score.value is not None
        return _NO_SITE if lacks_site else score

    def _grounds(
        self, context: Sequence[str] | None, documents: tuple[str, ...]
    ) -> IndexedDocuments:
        if context is not None:
            passages = [Passage(source="context", text=passage) for passage in context]
            return IndexedDocuments(passages, self._models, is_context=True)
        return self._of_item(documents) if documents else self._shared


def measures_of(settings: Settings, chosen: Sequence[str] = ()) -> tuple[str, ...]:
    """The chosen measures, or else all of ours and the user's own."""
    if taken := [name for name in settings.scorers if name in MEASURES]:
        raise InputError(f"scorers: '{taken[0]}' is a built-in measure. Give yours another name.")
    gradable = [name for name, measure in MEASURES.items() if measure.rubric]
    for name in settings.judge_measures:
        if name not in gradable:
            raise InputError(f"judge_measures: no judge grades '{name}'. {suggest(name, gradable)}")
    known = (*MEASURES, *settings.scorers)
    for name in chosen:
        if name not in known:
            raise InputError(f"Unknown measure '{name}'. {suggest(name, known)}")
    return tuple(dict.fromkeys(chosen)) or known


def prepare_scorer(settings: Settings, store: Store) -> None:
    """Downloads and exports all that the scorer will need."""
    store.model(settings.embedder, EMBEDDER_GRAPH)
    if "judge" in _needs(measures_of(settings, settings.metrics)):
        export_judge(store, settings.engine)


def scorer_hash(settings: Settings) -> str:
    """Covers the scoring code, the judge's weights and its export."""
    folders = (Path(__file__).parent, Path(text.__file__).parent, Path(bridges.__file__).parent)
    code = [path for folder in folders for path in sorted(folder.rglob("*.py"))]
    files = hash_of_files([*code, Path(equality.__file__), ADAPTER])
    model = settings.judge_model or settings.model
    judge = settings.judge and (settings.judge, model, sorted(settings.judge_measures))
    own = {measure: hash_of_callable(its.function) for measure, its in settings.scorers.items()}
    return hash_of(files, EXPORT_VERSION, settings.embedder, judge, own)


def _needs(measures: Sequence[str]) -> set[str]:
    return {model for name in measures if name in MEASURES for model in MEASURES[name].needs}
