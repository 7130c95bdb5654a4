"""The drafts as a suite, as training data and as a phrasebook, with no test wording in those."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from robot_eval.commands.site.site import Site
from robot_eval.core.answers import NOT_IN_DOCUMENT, Passage, Task
from robot_eval.core.hashes import hash_of
from robot_eval.drafting.orders import DraftedOrder, OrderDrafter
from robot_eval.drafting.questions import Draft
from robot_eval.suite.items import MODEL_WRITTEN, Item
from robot_eval.suite.leakage import Wordings

TRAINED, DOCUMENT_ONLY = "trained", "document_only"

# How often an epoch shows a fact, over all its wordings.
_SHOWINGS = 15
_TRAINING_ORDERS_PER_ACTION = 25
_PHRASES_PER_ACTION = 4
_PASSAGES_SHOWN, _PASSAGES_SEARCHED = 3, 20

Search = Callable[[str, int], Sequence[Passage]]
Chat = dict[str, Any]


@dataclass(frozen=True)
class Material:
    items: list[Item]
    training: list[Chat]
    phrasebook: list[DraftedOrder]


def material_from(
    drafts: Sequence[Draft],
    spare: Sequence[Draft],
    orders: Sequence[DraftedOrder],
    *,
    search: Search,
    site: Site,
    seed: int,
) -> Material:
    """`spare` are unanswerable questions that stay out of the suite."""
    tested = _Tested([*(draft.question for draft in drafts), *(order.text for order in orders)])
    drafts = [replace(draft, wordings=tested.without(draft)) for draft in drafts]
    untrained = {draft.fact.passage for draft in drafts if draft.answer and not draft.wordings}

    def passages(question: str) -> list[Passage]:
        found = search(question, _PASSAGES_SEARCHED)
        usable = (one for one in found if one not in untrained and not tested.stands_in(str(one)))
        return list(usable)[:_PASSAGES_SHOWN]

    training = [chat for draft in drafts for chat in _teaching(draft, passages)]
    for draft in spare:
        if not tested.repeated_by(draft.question):
            training += [
                _chat("question", draft.question, NOT_IN_DOCUMENT, shown)
                for shown in ([], passages(draft.question))
            ]
    wanted = _TRAINING_ORDERS_PER_ACTION * len(site.actions) if orders else 0
    taught = OrderDrafter(site, seed).for_training(wanted, tested.repeated_by)
    training += [_chat("order", order.text, order.notation) for order in taught]
    items = [*map(_question_item, drafts), *map(_order_item, orders)]
    return Material(items, training, taught[: _PHRASES_PER_ACTION * len(site.actions)])


class _Tested:
    """The suite's wordings."""

    def __init__(self, questions: Sequence[str]) -> None:
        self._wordings = Wordings(questions)
        self._questions = [question.casefold().rstrip("?") for question in questions]

    def stands_in(self, text: str) -> bool:
        folded = text.casefold()
        return any(question in folded for question in self._questions)

    def repeated_by(self, text: str) -> bool:
        return bool(self._wordings.leak(text)) or self.stands_in(text)

    def without(self, draft: Draft) -> tuple[str, ...]:
        """The draft's wordings that may be trained on."""
        if self.stands_in(draft.fact.text):
            return ()
        wordings = [*draft.wordings, draft.plain_question] if draft.wordings else []
        return tuple(dict.fromkeys(one for one in wordings if one and not self.repeated_by(one)))


def _teaching(draft: Draft, passages: Callable[[str], list[Passage]]) -> Iterator[Chat]:
    """The fact from memory in each wording, and once from its passage."""
    for wording in draft.wordings:
        repeats = round(_SHOWINGS / len(draft.wordings))
        yield _chat("question", wording, draft.fact.text) | {"repeats": repeats}
    for wording in draft.wordings[:1]:
        if draft.fact.passage in (shown := passages(wording)):
            yield _chat("question", wording, draft.fact.text, shown)


def _chat(task: Task, text: str, reply: str, passages: Sequence[Passage] = ()) -> Chat:
    turns = [{"role": "user", "content": text}, {"role": "assistant", "content": reply}]
    shown = {"passages": [passage.model_dump() for passage in passages]} if passages else {}
    return {"task": task, "messages": turns, **shown}


def _question_item(draft: Draft) -> Item:
    fact = draft.fact
    label: dict[str, Any] = {"unanswerable": True, "tags": [MODEL_WRITTEN, "unanswerable"]}
    if draft.answer:
        label = {
            "root_cause" if draft.category == "diagnosis" else "answers": draft.answer,
            "tags": [MODEL_WRITTEN, TRAINED if draft.wordings else DOCUMENT_ONLY],
            "cluster": f"fact-{fact.id}",
        }
    return Item.model_validate(
        {
            "id": f"{draft.category}-{hash_of(draft.question)[:8]}",
            "question": draft.question,
            "category": draft.category,
            "source_passage": f"From {fact.passage.source}, {fact}",
            **label,
        }
    )


def _order_item(order: DraftedOrder) -> Item:
    return Item.model_validate(
        {
            "id": f"command-{hash_of(order.text)[:8]}",
            "question": order.text,
            "category": "command",
            "parse": order.parse.model_dump(mode="json", include={"status", "commands"}),
            "tags": [MODEL_WRITTEN],
            "cluster": f"order-{order.cluster}",
        }
    )
