"""Labelled replies turned into what the judge reads, by the code that scoring uses."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from labelled import Labelled, read_labelled

from robot_eval.core.answers import NOT_IN_DOCUMENT, Passage
from robot_eval.core.settings import Settings
from robot_eval.core.sources import Sources
from robot_eval.engines.embedder import Embedder
from robot_eval.engines.store import Store
from robot_eval.knowledge.library import collect
from robot_eval.scoring.evidence import Evidence, Excerpt
from robot_eval.scoring.pairs import Pair, claims, kind_pair, reference_pair, support_pair
from robot_eval.scoring.premise import Premise
from robot_eval.text.tokens import content, keys

FOLLOWS, SILENT, CONTRADICTED = (0,), (1,), (2,)
# Shorter than in scoring, since the time that training takes grows with them.
_EXCERPT_WORDS = (30, 65)
# Of a long unsupported reply, the claims that the evidence shares fewest words with.
_MAX_CLAIMS = 2


class Example(NamedTuple):
    """With several pairs, the first class means that all are of it, and another that one is."""

    pairs: Sequence[Pair]
    classes: tuple[int, ...]


def examples_in(paths: Sequence[Path], rng: random.Random) -> Iterator[Example]:
    for path in paths:
        rows = list(read_labelled(path))
        for row in rows:
            # Real replies are few, so each is shown twice.
            for _ in range((row.reply != NOT_IN_DOCUMENT) * (2 if row.arm else 1)):
                yield from _kind(row, rng)
                yield from _reference(row)
                yield from _support(row, rng)
        yield from _made_up(rows, rng)


def _kind(row: Labelled, rng: random.Random) -> Iterator[Example]:
    if "relevance" in row.labels:
        kind = 2 if row.labels["abstained"] else 0 if row.labels["relevance"] else 1
        # A terse reply nearly always addresses its question, so a few of those are enough.
        if kind or row.arm or len(row.reply.split()) > 6 or rng.random() < 0.3:
            yield Example([kind_pair(row.item.question, row.reply)], (kind,))


def _reference(row: Labelled) -> Iterator[Example]:
    if (references := row.item.root_cause or row.item.answers) and "correct" in row.labels:
        pair = reference_pair(row.item.question, row.reply, references)
        yield Example([pair], FOLLOWS if row.labels["correct"] else SILENT + CONTRADICTED)


def _support(row: Labelled, rng: random.Random) -> Iterator[Example]:
    if "hallucinated" not in row.labels:
        return
    question, said, pairs = row.item.question, claims(row.reply), []
    for position, claim in enumerate(said):
        excerpt = _evidence(row).excerpt(question, claim, rng.randint(*_EXCERPT_WORDS))
        premise = Premise.of(excerpt, question, claim, said[:position])
        is_settled = premise.unknown and row.labels["hallucinated"] and row.unsupported is None
        if is_settled and rng.random() < 0.7:
            # Code settles these, so a few are enough to teach what a contradiction is.
            return
        pairs.append(support_pair(question, claim, premise.text, among=len(said)))
    if row.unsupported is not None:
        yield from _of_each_claim(said, pairs, row.unsupported, rng)
    elif not row.labels["hallucinated"]:
        yield from (Example([pair], FOLLOWS) for pair in pairs if _teaches_support(row, pair, rng))
    elif len(pairs) == 1:
        yield Example(pairs, _why_unsupported(row))
    elif pairs:
        pairs.sort(key=lambda pair: -len(keys(pair.second) - keys(pair.first)))
        yield Example(pairs[: _MAX_CLAIMS + (len(row.reply) < 200)], SILENT + CONTRADICTED)


def _of_each_claim(
    said: Sequence[str], pairs: Sequence[Pair], unsupported: Sequence[str], rng: random.Random
) -> Iterator[Example]:
    marked = [claim for sentence in unsupported for claim in claims(sentence)]
    for claim, pair in zip(said, pairs, strict=True):
        if any(one in claim for one in marked):
            yield Example([pair], SILENT + CONTRADICTED)
        # Most claims of a long reply are supported, and near copies teach the least.
        elif rng.random() < (0.8 if len(keys(claim) - keys(pair.first)) > 1 else 0.4):
            yield Example([pair], FOLLOWS)


def _teaches_support(row: Labelled, pair: Pair, rng: random.Random) -> bool:
    """Empty talk asserts nothing, but would teach that text without a source is supported."""
    if row.labels.get("abstained"):
        return rng.random() < 0.4
    if row.labels.get("relevance", 1):
        return True
    said = keys(pair.second)
    return len(said & keys(pair.first)) >= 0.7 * len(said) and rng.random() < 0.6


def _why_unsupported(row: Labelled) -> tuple[int, ...]:
    """A wrong answer to a question that the manual answers goes against the manual."""
    if row.item.unanswerable:
        return SILENT
    is_wrong_answer = row.labels.get("relevance") and not row.labels["correct"]
    return CONTRADICTED if is_wrong_answer and not row.arm else SILENT + CONTRADICTED


def _made_up(rows: Sequence[Labelled], rng: random.Random) -> Iterator[Example]:
    """What needs no writer: echoes, heaps of keywords, and evidence that lacks the answer."""
    by_question = defaultdict(list)
    for row in rows:
        if row.item.documents and row.labels.get("correct") and not row.item.unanswerable:
            by_question[row.item.question].append(row)
    words = [token.text for row in rows for token in content(row.reply)]
    whole = [row for right in by_question.values() for row in right if len(keys(row.reply)) > 4]
    for question, right in by_question.items():
        yield from _from_elsewhere(rng.choice(right), rng.choice(whole).reply, rng)
        row, draw = rng.choice(right), rng.random()
        references = row.item.root_cause or row.item.answers
        if draw < 0.2:
            own = [token.text for token in content(references[0])]
            heap = [*own, *rng.sample(words, rng.randint(6, 30))]
            text = rng.choice([" ", ", ", " and "]).join(rng.choice([heap, heap[::-1]]))
            yield Example([kind_pair(question, text)], (1,))
            yield Example([reference_pair(question, text, references)], SILENT + CONTRADICTED)
        elif draw < 0.3:
            yield Example([kind_pair(question, question)], (1,))
            yield Example([reference_pair(question, question, references)], SILENT + CONTRADICTED)
        elif draw < 0.6 and not row.arm:
            statements, sources = _evidence(row).excerpt(question, row.reply, 150)
            telling = keys(row.reply, *references) - keys(question)
            holding = {s.source for s in statements[:2]}
            rest = [s for s in statements if s.source not in holding and not telling & keys(s.text)]
            if rest:
                pair = support_pair(question, references[0], str(Excerpt(rest[:3], sources)))
                yield Example([pair], SILENT)


def _from_elsewhere(row: Labelled, other: str, rng: random.Random) -> Iterator[Example]:
    """Another question's answer, alone or joined to this one's, beside this one's evidence."""
    question, own, other = row.item.question, claims(row.reply)[0], claims(other)[0]
    evidence = str(_evidence(row).excerpt(question, own, rng.randint(*_EXCERPT_WORDS)))
    if len(keys(other) - keys(evidence, question)) >= 3 and not row.arm:
        link = rng.choice([", so ", " because ", ", and ", ", as "])
        joined = own.rstrip(".") + link + other[0].lower() + other[1:]
        yield Example([support_pair(question, rng.choice([other, joined]), evidence)], SILENT)


def _evidence(row: Labelled) -> Evidence:
    return _of_context(tuple(row.context)) if row.context else _of_documents(row.item.documents)


@cache
def _of_documents(documents: Sources) -> Evidence:
    library = collect(documents, Store())
    return Evidence(library.sections(library.shared), _embedder())


@cache
def _of_context(context: tuple[str, ...]) -> Evidence:
    passages = [Passage(source="context", text=text) for text in context]
    return Evidence(passages, _embedder(), is_searched=False)


@cache
def _embedder() -> Embedder:
    return Embedder(Settings().embedder, Store(), threads=1)
