"""Builds the reference site's training data from the sources beside this file.

`python -m scripts.training_data.build` rewrites robot_eval/reference/training/.
"""

import json
import random
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from robot_eval.commands.site.site import load_site
from robot_eval.core.answers import NOT_IN_DOCUMENT, Passage
from robot_eval.core.files import read_yaml
from robot_eval.core.settings import REFERENCE, Settings
from robot_eval.engines.embedder import Embedder
from robot_eval.engines.store import Store
from robot_eval.knowledge.excerpts import ExcerptRetriever
from robot_eval.knowledge.library import collect
from robot_eval.knowledge.phrasebook import load_phrasebook, phrasebook_retriever
from robot_eval.knowledge.retrieval import Retriever
from robot_eval.text.sentences import sentences
from scripts.training_data import hurried, orders

SOURCES = Path(__file__).parent
FACT_REPEATS = 4
ORDERS = 2400
ORDERS_WITH_EXAMPLES = 0.18
# How often the right passage is taken away, so that abstaining depends on the passages alone.
WITHHELD = 0.08
# Of the second pass. They set how long it takes.
HURRIED_WITH_EXAMPLES = 0.07
EXCERPT_SHARE = 0.62
FACTS_WITH_PASSAGES = 0.2
FACTS_ALONE = 0.5

Chat = dict[str, Any]


def chat(task: str, text: str, reply: str, passages: Sequence[Passage] = ()) -> Chat:
    messages = [{"role": "user", "content": text}, {"role": "assistant", "content": reply}]
    found = {"passages": [passage.model_dump() for passage in passages]} if passages else {}
    return {"task": task, "messages": messages, **found}


def site_questions() -> Iterator[Chat]:
    """The trained facts, and the older values of the revised ones, with no passages."""
    for pairs in read_yaml(SOURCES / "site_questions.yaml").values():
        for question, answer in pairs:
            yield chat("question", question, answer) | {"repeats": FACT_REPEATS}


def _fleets(folder: str) -> Iterator[tuple[dict[str, Any], list[Passage]]]:
    """Each invented fleet, with a passage for each of its sections."""
    for path in sorted((SOURCES / folder).glob("*.yaml")):
        fleet = read_yaml(path)
        parts = fleet["sections"]
        yield fleet, [Passage(source=path.stem, title=s["title"], text=s["text"]) for s in parts]


def _phrasebook(embedder: Embedder) -> Retriever:
    return phrasebook_retriever(load_phrasebook(REFERENCE / "phrasebook.yaml"), embedder)


def reading(embedder: Embedder, rng: random.Random) -> Iterator[Chat]:
    """Reading is taught on other fleets, so that no document-only fact enters the weights."""
    for fleet, passages in _fleets("other_sites"):
        retriever = Retriever(passages, embedder)
        for section, right in zip(fleet["sections"], passages, strict=True):
            for question, answer in section["questions"]:
                ranked = retriever.search(question, len(passages))
                others = [passage for passage in ranked if passage != right]
                shown = others[: rng.choice([0, 1, 2, 2, 2, 2])]
                shown.insert(rng.choice([0, 0, 1, 2]), right)
                yield chat("question", question, answer, shown)
                if rng.random() < WITHHELD:
                    # The nearest passages might still hold the answer.
                    yield chat("question", question, NOT_IN_DOCUMENT, others[4:7])
        for question in fleet["unanswerable"]:
            yield chat("question", question, NOT_IN_DOCUMENT, retriever.search(question, 3))


def commands(embedder: Embedder, rng: random.Random) -> Iterator[Chat]:
    standard = load_site(REFERENCE / "site.yaml").signatures()
    phrasebook = _phrasebook(embedder)
    for order in orders.generate(ORDERS, seed=0):
        examples = phrasebook.search(order.text, 3) if rng.random() < ORDERS_WITH_EXAMPLES else []
        actions = {"actions": [*standard, *order.extra_actions]} if order.extra_actions else {}
        yield chat("order", order.text, order.reply, examples) | actions


def hurried_orders(embedder: Embedder, rng: random.Random) -> Iterator[Chat]:
    phrasebook = _phrasebook(embedder)
    for order in hurried.generate(rng):
        shown = phrasebook.search(order.text, 3) if rng.random() < HURRIED_WITH_EXAMPLES else []
        yield chat("order", order.text, order.reply, shown)


def excerpts(embedder: Embedder, rng: random.Random) -> Iterator[Chat]:
    """Questions with passages as retrieval cuts them, beside sentences that distract."""
    for fleet, passages in _fleets("more_sites"):
        retriever = ExcerptRetriever(passages, embedder)
        for section, right in zip(fleet["sections"], passages, strict=True):
            for question, answer in section["questions"]:
                if rng.random() > EXCERPT_SHARE:
                    continue
                found = retriever.search(question, 3)
                rank = next((at for at, p in enumerate(found) if p.title == right.title), 1)
                shown = [_shortened(p, question, rng.choice([1, 1, 2])) for p in found]
                shown = [p for p in shown if p.title != right.title][: rng.choice([1, 2, 2])]
                shown.insert(rank, _shortened(right, f"{answer} {question}", 4))
                yield chat("question", question, answer, shown)
        for question in rng.sample(fleet["unanswerable"], 7):
            found = retriever.search(question, 3)
            shown = [_shortened(p, question, n) for p, n in zip(found, (3, 2, 1), strict=True)]
            yield chat("question", question, NOT_IN_DOCUMENT, shown)


def _shortened(passage: Passage, about: str, most: int) -> Passage:
    """Without the sentences that share the fewest words with a text."""
    words = set(re.findall(r"\w{3,}", about.lower()))
    whole = sentences(passage.text)
    kept = sorted(whole, key=lambda s: -len(words.intersection(re.findall(r"\w+", s.lower()))))
    return passage.model_copy(update={"text": " ".join(s for s in whole if s in kept[:most])})


def known_facts(embedder: Embedder, rng: random.Random) -> Iterator[Chat]:
    """Passages must never cost a fact that was learnt, unless they give it another value."""
    library = collect(Settings().documents, Store())
    retriever = ExcerptRetriever(library.sections(library.shared), embedder)
    status = {fact["id"]: fact["status"] for fact in read_yaml(REFERENCE / "facts.yaml")}
    for fact, pairs in read_yaml(SOURCES / "site_questions.yaml").items():
        for question, answer in pairs:
            if rng.random() < FACTS_ALONE:
                yield chat("question", question, answer)
            # A revised fact's current value stays out of the weights.
            if status[fact] == "trained" and rng.random() < FACTS_WITH_PASSAGES:
                yield _with_passages(question, answer, retriever.search(question, 6), rng)


def _with_passages(question: str, answer: str, found: list[Passage], rng: random.Random) -> Chat:
    if rng.random() < 0.15:
        return chat("question", question, answer, found[3:])
    shown = found[:3]
    values = re.findall(r"(?<![\w.-])\d+(?![.,:]?\d)", answer)
    if len(values) == 1 and values[0] not in question and rng.random() < 0.6:
        old = re.compile(rf"(?<![\w.-]){values[0]}(?![.,:]?\d)")
        if old.search(shown[0].text):
            new = str(int(values[0]) + rng.choice([1, 2, 3]) * 10 ** max(0, len(values[0]) - 2))
            shown = [p.model_copy(update={"text": old.sub(new, p.text)}) for p in shown]
            answer = old.sub(new, answer)
    return chat("question", question, answer, shown)


def write(name: str, chats: Iterable[Chat]) -> None:
    path = REFERENCE / "training" / f"{name}.jsonl"
    path.parent.mkdir(exist_ok=True)
    lines = (json.dumps(entry, ensure_ascii=False) + "\n" for entry in chats)
    path.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    embedder = Embedder(Settings().embedder, Store())
    write("site_questions", site_questions())
    write("reading", reading(embedder, random.Random(0)))
    write("orders", commands(embedder, random.Random(0)))
    for source in (hurried_orders, excerpts, known_facts):
        write(source.__name__, source(embedder, random.Random(0)))
