"""The scorer: every metric of one answer, from the same evidence for every arm."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from robot_eval.commands import equality
from robot_eval.core.answers import FAILED_OUTCOMES, Answer
from robot_eval.core.callables import hash_of_callable
from robot_eval.core.errors import InputError
from robot_eval.core.hashes import hash_of, hash_of_files
from robot_eval.core.settings import Settings
from robot_eval.core.validation import suggest
from robot_eval.engines.cross_encoder import EXPORT_VERSION, CrossEncoder, export_cross_encoder
from robot_eval.engines.embedder import EMBEDDER_GRAPH, Embedder
from robot_eval.engines.store import Store
from robot_eval.knowledge.library import Library, collect
from robot_eval.scoring.abstention import abstained, is_abstention
from robot_eval.scoring.cheats import why_no_answer
from robot_eval.scoring.commands import command_scores, is_command, is_misrouted, was_parsed
from robot_eval.scoring.correct import correct, rightly_abstains
from robot_eval.scoring.diagnosis import diagnosis
from robot_eval.scoring.failures import failure_of, retrieval_fault
from robot_eval.scoring.grounds import Grounds
from robot_eval.scoring.hallucination import hallucination
from robot_eval.scoring.judge import Ask, judged_relevance
from robot_eval.scoring.models import ENTAILMENT_MODEL, RELEVANCE_MODEL, Entailment
from robot_eval.scoring.own import OwnScorer
from robot_eval.scoring.recall import recall
from robot_eval.scoring.relevance import relevance
from robot_eval.scoring.score import METRICS, UNLABELLED, Score, Scorecard, why_failed
from robot_eval.scoring.support import ClaimChecker, Finding
from robot_eval.scoring.text import cleaned, is_foreign, is_garbled
from robot_eval.suite.exchanges import load_exchanges
from robot_eval.suite.items import Item

# The metrics that need to know whether a reply is a real answer.
_READ_THE_REPLY = frozenset({"correct", "diagnosis", "relevance", "hallucinated", "abstained"})
_NOT_ENGLISH = Score(None, "The reply is not in English, which is all that the judges read.")
_NO_EVIDENCE = Score(None, "There is no evidence to check it by. Give documents or a context.")
_NO_SITE = Score(None, "There is no site to check the order by. Set site.")


class Scorer:
    def __init__(
        self,
        settings: Settings,
        store: Store,
        *,
        library: Library | None = None,
        metrics: Sequence[str] = (),
        judge: Ask | None = None,
        parsed_elsewhere: bool = False,
    ) -> None:
        """Loads only the models that `metrics` need. A `judge` replaces the relevance model."""
        metrics = self._metrics = metrics_of(settings, metrics)
        self._own = {n: OwnScorer(s.function) for n, s in settings.scorers.items() if n in metrics}
        self._judge = judge
        # Without a site no arm of ours can parse, but another's parse still compares with a label.
        needing = ("recall", "wrong_dispatch") if parsed_elsewhere else METRICS
        self._lacking_site = () if settings.site else needing
        threads = settings.engine.threads
        ranks = "relevance" in metrics and judge is None
        searches = ranks or "hallucinated" in metrics
        embedder = Embedder(settings.embedder, store, threads=threads) if searches else None
        exchanges = load_exchanges(settings.training_data) if searches else ()
        held = library or collect(settings.documents, store)
        self._shared = Grounds(held.sections(held.shared), embedder, exchanges)
        # A wave's items come back once for each arm.
        self._of_item = lru_cache(maxsize=128)(lambda ids: Grounds(held.sections(ids), embedder))
        if {"correct", "diagnosis", "hallucinated"}.intersection(metrics):
            self._entailment = Entailment(store, threads=threads)
        if ranks:
            self._ranker = CrossEncoder(RELEVANCE_MODEL, store, threads=threads)

    def score(
        self,
        item: Item,
        answer: Answer,
        *,
        context: Sequence[str] | None = None,
        documents: tuple[str, ...] = (),
    ) -> Scorecard:
        """`context`, or else the ids of the item's own `documents`, replace all other evidence."""
        grounds = self._grounds(context, documents)
        reply = cleaned(answer.response)
        scores = command_scores(item, answer)
        unsupported: tuple[str, ...] = ()
        malformed = None
        if answer.outcome in FAILED_OUTCOMES:
            scores |= _all_wrong(item, why_failed(answer))
        elif is_misrouted(item, answer):
            scores |= _all_wrong(item, "The question was taken for an order.")
        elif item.parse or (is_command(item) and was_parsed(answer)):
            scores |= self._read_back(item, reply)
        elif is_garbled(reply):
            malformed = "The reply is not text." if reply else "The reply is empty."
            scores |= _all_wrong(item, malformed)
        elif not _READ_THE_REPLY.intersection(self._metrics):
            scores["recall"] = recall(item, reply)
        else:
            malformed = why_no_answer(item, reply, grounds.copies)
            scores |= self._accuracy(item, reply, malformed)
            if "relevance" in self._metrics:
                scores["relevance"] = self._relevance(item, reply, grounds, malformed)
            if "hallucinated" in self._metrics:
                scores["hallucinated"], unsupported = self._grounding(item, reply, grounds)
        if item.parse and not item.unanswerable:
            scores["correct"] = scores["command"]
        if item.parse:
            scored = (name for name, score in scores.items() if score.value is not None)
            scores |= {name: _NO_SITE for name in scored if name in self._lacking_site}
        scores |= {name: scorer(item, answer) for name, scorer in self._own.items()}

        values = {name: score.value for name, score in scores.items()}
        failure = failure_of(item, answer, values, is_malformed=malformed is not None)
        reported = {name: scores.get(name, UNLABELLED) for name in self._metrics}
        has_reply = answer.outcome not in FAILED_OUTCOMES
        return Scorecard(
            scores={name: score.value for name, score in reported.items()},
            explanations={name: why for name, (_, why) in reported.items() if why},
            unsupported_claims=unsupported,
            failure=failure,
            retrieval_fault=retrieval_fault(item, answer) if failure and has_reply else None,
        )

    def findings(self, question: str, reply: str, context: Sequence[str] | None) -> list[Finding]:
        """The support for each claim, from which `hallucinated` is decided."""
        evidence = self._grounds(context, ()).evidence
        return ClaimChecker(question, evidence, self._entailment).check(reply)

    def _grounds(self, context: Sequence[str] | None, documents: tuple[str, ...]) -> Grounds:
        if context is not None:
            return Grounds.given(context)
        return self._of_item(documents) if documents else self._shared

    def _read_back(self, item: Item, reply: str) -> dict[str, Score]:
        scores = dict.fromkeys(("relevance", "hallucinated"), Score(None, "The item is an order."))
        scores["recall"] = recall(item, reply)
        if "correct" in self._metrics and not item.parse:
            scores["correct"] = correct(item, reply, self._entailment)
        return scores

    def _accuracy(self, item: Item, reply: str, malformed: str | None) -> dict[str, Score]:
        scores = {"recall": recall(item, reply), "abstained": abstained(reply)}
        if no_answer := "It declines to answer." if is_abstention(reply) else malformed:
            wrong = _all_wrong(item, no_answer)
            scores |= {name: wrong[name] for name in ("correct", "diagnosis")}
        else:
            if "diagnosis" in self._metrics and item.root_cause:
                scores["diagnosis"] = diagnosis(item, reply, self._entailment)
            if "correct" in self._metrics and not item.unanswerable:
                scores["correct"] = correct(item, reply, self._entailment)
        if item.unanswerable:
            scores["correct"] = rightly_abstains(reply)
        return scores

    def _relevance(self, item: Item, reply: str, grounds: Grounds, malformed: str | None) -> Score:
        if is_abstention(reply):
            return rightly_abstains(reply) if item.unanswerable else Score(0.0, "It declines.")
        if malformed:
            return Score(0.0, malformed)
        if self._judge:
            return judged_relevance(item.question, reply, self._judge)
        if is_foreign(reply):
            return _NOT_ENGLISH
        sources = grounds.evidence.for_question(item.question)
        return relevance(item.question, reply, sources, self._ranker)

    def _grounding(self, item: Item, reply: str, grounds: Grounds) -> tuple[Score, tuple[str, ...]]:
        if grounds.evidence.is_empty:
            return _NO_EVIDENCE, ()
        if is_abstention(reply):
            return Score(0.0, "It declines, and so claims nothing."), ()
        if is_foreign(reply):
            return _NOT_ENGLISH, ()
        checker = ClaimChecker(item.question, grounds.evidence, self._entailment)
        return hallucination(checker.check(reply))


def metrics_of(settings: Settings, chosen: Sequence[str] = ()) -> tuple[str, ...]:
    """The chosen metrics, or else all of ours and the user's own."""
    if taken := [name for name in settings.scorers if name in METRICS]:
        raise InputError(f"scorers: '{taken[0]}' is a built-in metric. Give yours another name.")
    known = (*METRICS, *settings.scorers)
    for name in chosen:
        if name not in known:
            raise InputError(f"Unknown metric '{name}'. {suggest(name, known)}")
    return tuple(dict.fromkeys(chosen)) or known


def _all_wrong(item: Item, reason: str) -> dict[str, Score]:
    """0 in each accuracy measure that has a label, and null where there is no claim to check."""
    wrong, unread = Score(0.0, reason), Score(None, reason)
    is_labelled = item.unanswerable or item.root_cause or item.answers or item.expected
    return {
        "correct": wrong if is_labelled else UNLABELLED,
        "recall": wrong if item.expected else UNLABELLED,
        "diagnosis": wrong if item.root_cause else UNLABELLED,
        "relevance": unread if is_command(item) else wrong,
        "hallucinated": unread,
        "abstained": unread,
    }


def prepare_scorer(settings: Settings, store: Store) -> None:
    """Downloads and exports all that a scorer can need."""
    store.model(settings.embedder, EMBEDDER_GRAPH)
    for name in (ENTAILMENT_MODEL, RELEVANCE_MODEL):
        export_cross_encoder(name, store)


def scorer_hash(settings: Settings) -> str:
    """Covers the scoring code, which names the judges, and the models' export."""
    code = [*sorted(Path(__file__).parent.glob("*.py")), Path(equality.__file__)]
    judge = settings.judge and (settings.judge, settings.judge_model or settings.model)
    own = {metric: hash_of_callable(its.function) for metric, its in settings.scorers.items()}
    return hash_of(hash_of_files(code), EXPORT_VERSION, settings.embedder, judge, own)
