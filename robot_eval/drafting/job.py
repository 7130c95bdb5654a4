"""From the documents and the site to a folder that `train` and `run` can use."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing

from robot_eval.commands.site.site import load_site
from robot_eval.core.errors import InputError
from robot_eval.core.settings import Settings
from robot_eval.drafting.checks import Checks
from robot_eval.drafting.facts import askable, statements_in
from robot_eval.drafting.folder import DraftFolder
from robot_eval.drafting.material import TRAINED, Material, material_from
from robot_eval.drafting.orders import OrderDrafter
from robot_eval.drafting.questions import NonsenseError, Progress, QuestionDrafter, reasons
from robot_eval.drafting.teacher import BudgetSpentError, Teacher
from robot_eval.engines.store import Store
from robot_eval.knowledge.library import collect
from robot_eval.scoring.models import Models

_SHARE_OF_ORDERS = 0.2
_MIN_FACTS, _MIN_QUESTIONS = 8, 5


def draft_material(
    settings: Settings,
    folder: DraftFolder,
    *,
    items: int,
    teacher_arm: str | None,
    show: Progress,
    say: Callable[[str], None],
) -> Material:
    """The quick refusals come before any model is loaded."""
    folder.check_free()
    if not settings.documents:
        raise InputError("There are no documents to draft from. Set documents to your manuals.")
    site, store = load_site(settings.site), Store(settings.cache)
    library = collect(settings.documents, store)
    statements = [one for part in library.sections(library.shared) for one in statements_in(part)]
    if len(facts := askable(statements, settings.seed)) < _MIN_FACTS:
        raise InputError(
            f"The documents have too little text to draft from: {len(facts)} sentences or table "
            f"rows to ask about, where {_MIN_FACTS} are needed. Add your manuals to documents."
        )
    orders = OrderDrafter(site, settings.seed).for_the_suite(round(_SHARE_OF_ORDERS * items))
    folder.begin()
    with closing(Teacher(settings, teacher_arm, folder.replies, say)) as teacher:
        models = Models(settings, store)
        checks = Checks(statements, models.judge, models.embedder)
        questions = QuestionDrafter(facts, teacher.replies, checks, show)
        try:
            questions.draft(items - len(orders))
            _require_enough(questions)
        except BudgetSpentError as limit:
            raise BudgetSpentError(
                f"Stopped by {limit}, with {len(questions.kept)} questions kept so far. "
                "The same command carries on from there, with the same budget again."
            ) from None
        except NonsenseError:
            folder.forget_replies()
            raise
    search = checks.retriever.search
    material = material_from(
        questions.kept, questions.spare, orders, search=search, site=site, seed=settings.seed
    )
    for line in _account(material, questions.dropped, items):
        say(line)
    return material


def _require_enough(questions: QuestionDrafter) -> None:
    kept = sum(bool(draft.answer) for draft in questions.kept)
    if kept < _MIN_QUESTIONS:
        raise NonsenseError(
            f"Only {kept} of the teacher's drafts passed the checks ({reasons(questions.dropped)})."
            " Add documents, or choose a stronger teacher with --teacher."
        )


def _account(material: Material, dropped: Counter[str], wanted: int) -> Iterator[str]:
    items = material.items
    kinds = Counter("unanswerable" if item.unanswerable else item.category for item in items)
    trained = sum(TRAINED in item.tags for item in items)
    yield f"Kept {len(items)} items ({reasons(kinds)}), {trained} of them on trained facts."
    if dropped:
        yield f"Dropped {dropped.total()} drafts ({reasons(dropped)})."
    if len(items) < wanted:
        yield f"Warning: the documents and the teacher gave no more of the {wanted} items wanted."
    if not trained:
        yield "Warning: the teacher reworded no question, so the training data teaches no fact."
