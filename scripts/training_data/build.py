"""Builds the reference site's training data from the sources beside this file.

Run it with the project's Python. It rewrites robot_eval/reference/training/.
"""

import json
import random
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import orders

from robot_eval.commands.site import load_site
from robot_eval.core.answers import NOT_IN_DOCUMENT, Passage
from robot_eval.core.files import read_yaml
from robot_eval.core.settings import REFERENCE, Settings
from robot_eval.engines.embedder import Embedder
from robot_eval.engines.store import Store
from robot_eval.knowledge.phrasebook import load_phrasebook, phrasebook_retriever
from robot_eval.knowledge.retrieval import Retriever

SOURCES = Path(__file__).parent
FACT_REPEATS = 4
ORDERS = 2400
ORDERS_WITH_EXAMPLES = 0.18
# How often the right passage is taken away, so that abstaining depends on the passages alone.
WITHHELD = 0.08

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


def reading(embedder: Embedder, rng: random.Random) -> Iterator[Chat]:
    """Reading is taught on other fleets, so that no document-only fact enters the weights."""
    for path in sorted((SOURCES / "other_sites").glob("*.yaml")):
        fleet = read_yaml(path)
        sections = fleet["sections"]
        passages = [Passage(source=path.stem, title=s["title"], text=s["text"]) for s in sections]
        retriever = Retriever(passages, embedder)
        for section, right in zip(sections, passages, strict=True):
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
    phrasebook = phrasebook_retriever(load_phrasebook(REFERENCE / "phrasebook.yaml"), embedder)
    for order in orders.generate(ORDERS, seed=0):
        examples = phrasebook.search(order.text, 3) if rng.random() < ORDERS_WITH_EXAMPLES else []
        actions = {"actions": [*standard, *order.extra_actions]} if order.extra_actions else {}
        yield chat("order", order.text, order.reply, examples) | actions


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
