"""Runs every check that applies, so that none's failure hides another."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing

from robot_eval.assistant.prompter import TooLongError
from robot_eval.core.errors import InputError, first_line
from robot_eval.core.plans import EndpointPlan, LocalPlan
from robot_eval.core.redaction import hidden
from robot_eval.core.settings import Settings
from robot_eval.doctor.adapters import check_local_adapter, check_served_adapter
from robot_eval.doctor.agreement import check_agreement, pairs_of_one_model
from robot_eval.doctor.arm_under_test import ArmUnderTest, NoReplyError, OutOfBudgetError
from robot_eval.doctor.ceiling import check_ceiling
from robot_eval.doctor.device import check_device
from robot_eval.doctor.loader import ArmLoader
from robot_eval.doctor.own_assistants import check_node, check_orders
from robot_eval.doctor.prefixes import check_prefixes
from robot_eval.doctor.prompts import check_context, check_retrieval
from robot_eval.doctor.replies import check_replies
from robot_eval.doctor.results import Result
from robot_eval.doctor.ros import check_ros
from robot_eval.doctor.sample import draw_sample
from robot_eval.doctor.template import check_stops, check_template
from robot_eval.engines.chat_files import with_own_chat
from robot_eval.engines.local import LocalModel
from robot_eval.engines.ros import RosModel
from robot_eval.engines.store import Store
from robot_eval.knowledge.phrasebook import load_phrasebook
from robot_eval.report.doctor import Checkup, Finding
from robot_eval.scoring.models import Models
from robot_eval.scoring.scorer import scorer_hash

Check = Callable[..., Result | Iterable[Result] | None]


class _Notes:
    def __init__(self, say: Callable[[str], None]) -> None:
        self.findings: list[Finding] = []
        self._say = say
        self._announced = ""

    def take(self, name: str, arms: Sequence[str], check: Check, *arguments: object) -> None:
        if name != self._announced:
            self._say(f"Checking {name}.")
            self._announced = name
        for level, measured, fix in _results(check, arguments):
            measured, fix = hidden(measured), hidden(fix)
            self.findings.append(
                Finding(check=name, arms=tuple(arms), level=level, measured=measured, fix=fix)
            )


def check_up(settings: Settings, say: Callable[[str], None]) -> Checkup:
    """Raises only for a bad file. An arm that cannot run is a finding."""
    store = Store(settings.cache)
    sample = draw_sample(settings, store)
    load_phrasebook(settings.phrasebook)
    scorer_hash(settings)
    notes = _Notes(say)
    with closing(ArmLoader(settings, store, sample)) as loader:
        notes.take("ros", (), check_ros, settings.discovery)
        for name in settings.arms:
            notes.take("arm", [name], loader.plan, name)
        for name in loader.planned:
            notes.take("arm", [name], _opened, loader, name)
        plans = [tested.plan.model for tested in loader.opened.values()]
        engines = [plan.engine for plan in plans if isinstance(plan, LocalPlan)]
        notes.take("device", (), check_device, engines)
        _check_prompts(notes, loader.opened, Models(settings, store))
        _check_models(notes, loader, store)
    return Checkup(
        findings=notes.findings,
        sample=[item.id for item in sample.asked],
        test_items=sum(item.split == "test" for item in sample.asked),
    )


def _check_prompts(notes: _Notes, opened: Mapping[str, ArmUnderTest], models: Models) -> None:
    for names, tested in _grouped(opened, _chat_format):
        if isinstance(tested.model, LocalModel):
            notes.take("template", names, check_template, tested.model.chat)
    for name, tested in opened.items():
        notes.take("context", [name], check_context, tested)
    for name, tested in opened.items():
        if tested.settings.recipe != "none":
            notes.take("retrieval", [name], check_retrieval, tested, models)


def _check_models(notes: _Notes, loader: ArmLoader, store: Store) -> None:
    opened = loader.opened
    models = list(_grouped(opened, _model))
    # First, while a server's cache is still free of these arms' prompts.
    for names, tested in models:
        arm = tested.settings
        if arm.endpoint.adapter if arm.endpoint.url else arm.adapter:
            notes.take("adapter", names, _adapter, loader, names[0])
    for names, tested in models:
        notes.take("stops", names, check_stops, tested)
    for name, tested in opened.items():
        if isinstance(tested.model, RosModel):
            notes.take("node", [name], check_node, tested, tested.model)
    for name, tested in opened.items():
        notes.take("replies", [name], check_replies, tested)
    for name, tested in opened.items():
        if tested.settings.makes_own_calls:
            notes.take("orders", [name], check_orders, tested)
    for names, tested in models:
        notes.take("prefixes", names, check_prefixes, tested)
    for pair in pairs_of_one_model(opened):
        notes.take("agreement", pair, check_agreement, *(opened[name] for name in pair))
    # Last, since a server may hold an overload against the requests that follow.
    for names, tested in _grouped(opened, _url):
        notes.take("concurrency", names, check_ceiling, tested, tested.plan.model, store)


def _results(check: Check, arguments: Sequence[object]) -> Iterator[Result]:
    try:
        found = check(*arguments)
        yield from [found] if isinstance(found, Result) else found or ()
    except OutOfBudgetError as cap:
        yield Result("warning", f"Not finished: stopped by {cap}.", "Raise that limit.")
    except TooLongError as error:
        yield Result("warning", f"Not finished. {error}", "Raise context_tokens.")
    except NoReplyError as error:
        fix = "Remove that cause, or raise the limit that it names."
        yield Result("fault", f"The model gave no reply: {error}", fix)
    except InputError as error:
        # Its message is the cause, then the fix.
        cause, _, fix = str(error).rpartition(". ")
        yield Result("fault", f"{cause}." if cause else fix, fix)
    except Exception as error:
        measured = f"The check broke off ({type(error).__name__}: {first_line(error)})."
        yield Result("fault", measured, "Remove that cause, which a run may meet too.")


def _opened(loader: ArmLoader, name: str) -> Result:
    plan = loader.open(name).plan
    return Result("ok", " ".join([f"{plan.description}.", *plan.notes]))


def _adapter(loader: ArmLoader, name: str) -> Iterator[Result]:
    adapted = loader.opened[name]
    with loader.without_adapter(name) as base:
        if adapted.settings.endpoint.url:
            yield from check_served_adapter(adapted, base)
        else:
            yield check_local_adapter(adapted, base)


def _grouped(
    opened: Mapping[str, ArmUnderTest], key: Callable[[ArmUnderTest], Hashable]
) -> Iterator[tuple[list[str], ArmUnderTest]]:
    """The arms that share a key other than None, with one to stand for them all."""
    groups: dict[Hashable, list[str]] = {}
    for name, tested in opened.items():
        if (shared := key(tested)) is not None:
            groups.setdefault(shared, []).append(name)
    return ((names, opened[names[0]]) for names in groups.values())


def _chat_format(tested: ArmUnderTest) -> Hashable:
    plan = tested.plan.model
    return (plan.model, with_own_chat(plan.adapter)) if isinstance(plan, LocalPlan) else None


def _url(tested: ArmUnderTest) -> Hashable:
    plan = tested.plan.model
    return plan.url if isinstance(plan, EndpointPlan) and _may_be_probed(tested) else None


def _model(tested: ArmUnderTest) -> Hashable:
    arm = tested.settings
    shared = tested.plan.model_hash, arm.engine, arm.endpoint.reasoning
    return shared if _may_be_probed(tested) else None


def _may_be_probed(tested: ArmUnderTest) -> bool:
    """A live assistant gets nothing but the suite's items."""
    return tested.settings.has_known_model and not tested.settings.may_be_live
