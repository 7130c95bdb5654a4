"""Rounds of drafting and checking, until each kind of question has its share."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from robot_eval.core.errors import InputError
from robot_eval.core.hashes import seed_from
from robot_eval.drafting import tasks
from robot_eval.drafting.checks import MALFORMED, UNSUPPORTED, Checks, gives_away
from robot_eval.drafting.facts import Fact
from robot_eval.drafting.reasoning import reasoned
from robot_eval.drafting.tasks import Assignment, Task
from robot_eval.text.tokens import keys

# Of the questions. Knowledge has the rest, and whatever the documents cannot give of these.
_SHARE_OF_A_KIND = 0.15
_ROUND = 16
_MOST_DRAFTS_PER_ITEM = 4
# A teacher is given up on if its first rounds keep less than this share.
_LEAST_KEPT = 1 / 8

Replies = Callable[[Task, Sequence[Assignment]], list[str]]
# A fact, with the question and the answer that the teacher wrote on it.
_Written = tuple[Fact, str, str]
Progress = Callable[[str, int, int], None]


class NonsenseError(InputError):
    """The teacher's replies are not worth keeping."""


@dataclass(frozen=True)
class Draft:
    category: str
    fact: Fact
    question: str
    # None where no document answers.
    answer: str | None
    # For reasoning, the question that asks for the fact itself.
    plain_question: str = ""
    # Other ways to ask for the fact, for the training data.
    wordings: tuple[str, ...] = ()


class QuestionDrafter:
    def __init__(
        self, facts: Sequence[Fact], replies: Replies, checks: Checks, show: Progress
    ) -> None:
        self._facts = facts
        self._replies = replies
        self._checks = checks
        self._show = show
        self._asked_about: set[Fact] = set()
        self._wanted = 0
        self.kept: list[Draft] = []
        self.dropped: Counter[str] = Counter()
        # Unanswerable questions that teach the adapter to decline, and stay out of the suite.
        self.spare: list[Draft] = []

    def draft(self, wanted: int) -> None:
        self._wanted = wanted
        share = round(_SHARE_OF_A_KIND * wanted)
        # Knowledge comes first, since it shows soonest whether the teacher is any good.
        self._answerable(tasks.KNOWLEDGE, wanted - 2 * share, lambda f: not f.names_a_cause)
        self._answerable(tasks.DIAGNOSIS, len(self.kept) + share, lambda f: f.names_a_cause)
        self._answerable(tasks.KNOWLEDGE, wanted - share, lambda _: True)
        self._turn_to_reasoning(share)
        # Few facts must not leave a suite that is mostly unanswerable.
        self._unanswerable(min(share, len(self.kept) // 4))
        self._reword()

    def _answerable(self, task: Task, total: int, suits: Callable[[Fact], bool]) -> None:
        facts = [fact for fact in self._facts if suits(fact) and fact not in self._asked_about]
        for written in self._rounds(task, facts, lambda: total - len(self.kept)):
            for draft in islice(
                self._read_again(self._sound(task, written)), total - len(self.kept)
            ):
                self._asked_about.add(draft.fact)
                self.kept.append(draft)
            if task is tasks.KNOWLEDGE:
                self._asked_about.update(fact for fact, _, _ in written)
                self._give_up_on_nonsense()

    def _sound(self, task: Task, written: Sequence[_Written]) -> Iterator[Draft]:
        for fact, question, said in written:
            # The span is the label, since a reply must give every value of a longer one.
            answer = fact.span if task is tasks.KNOWLEDGE and fact.span and said else said
            fault = self._checks.of_answerable(fact, question, answer)
            if task is tasks.DIAGNOSIS and not question.endswith("cause?"):
                fault = MALFORMED
            if not keys(answer) & keys(said):
                fault = fault or UNSUPPORTED
            if self._passes(fault):
                category = "diagnosis" if task is tasks.DIAGNOSIS else "knowledge"
                yield Draft(category, fact, question, answer)

    def _unanswerable(self, share: int) -> None:
        facts = sorted(self._facts, key=lambda fact: (not fact.span, seed_from(fact.id)))
        found: list[Draft] = []
        wanted = share + share // 2
        for written in self._rounds(tasks.UNANSWERABLE, facts, lambda: wanted - len(found)):
            drafts = (
                Draft("knowledge", fact, question, None)
                for fact, question, _ in written
                if self._passes(self._checks.of_unanswerable(fact, question))
            )
            found.extend(islice(self._read_again(drafts), wanted - len(found)))
        self.kept += found[:share]
        self.spare += found[share:]

    def _read_again(self, sound: Iterable[Draft]) -> Iterator[Draft]:
        """Those that the teacher, as a reader, answers as their labels do."""
        drafts, checks = list(sound), self._checks
        asked = [
            tasks.reading_of(d.question, checks.lines_to_read(d.fact, d.question)) for d in drafts
        ]
        for draft, reply in zip(drafts, self._replies(tasks.READING, asked), strict=True):
            _, reading = tasks.question_and_answer(reply)
            if self._passes(checks.of_reading(draft.question, draft.answer, reading)):
                checks.keep(draft.question)
                yield draft

    def _rounds(
        self, task: Task, facts: Sequence[Fact], lacking: Callable[[], int]
    ) -> Iterator[list[_Written]]:
        waiting = iter(facts[: _MOST_DRAFTS_PER_ITEM * max(lacking(), 0)])
        while chosen := list(islice(waiting, min(_ROUND, max(2 * lacking(), 0)))):
            self._show("Drafting", len(self.kept), self._wanted)
            replies = self._replies(task, [tasks.about(fact, task) for fact in chosen])
            yield [
                (fact, *tasks.question_and_answer(reply))
                for fact, reply in zip(chosen, replies, strict=True)
            ]
        self._show("Drafting", len(self.kept), self._wanted)

    def _passes(self, fault: str | None) -> bool:
        if fault:
            self.dropped[fault] += 1
        return not fault

    def _give_up_on_nonsense(self) -> None:
        drafts = len(self.kept) + self.dropped.total()
        if drafts >= 2 * _ROUND and len(self.kept) < _LEAST_KEPT * drafts:
            raise NonsenseError(
                f"Only {len(self.kept)} of the teacher's first {drafts} drafts passed the checks "
                f"({reasons(self.dropped)}). Choose a stronger teacher with --teacher."
            )

    def _turn_to_reasoning(self, share: int) -> None:
        turned = (
            (position, draft, step)
            for position, draft in enumerate(list(self.kept))
            if draft.category == "knowledge"
            if (step := reasoned(draft.question, draft.answer or ""))
        )
        for position, draft, step in islice(turned, share):
            self.kept[position] = Draft("reasoning", draft.fact, *step, draft.question)

    def _reword(self) -> None:
        """Every second passage is trained whole, so that the others' facts stay out of the data."""
        answerable = [(n, draft) for n, draft in enumerate(self.kept) if draft.answer]
        trained = set(list(dict.fromkeys(draft.fact.passage for _, draft in answerable))[::2])
        chosen = [(n, draft) for n, draft in answerable if draft.fact.passage in trained]
        for start in range(0, len(chosen), _ROUND):
            self._show("Rewording", start, len(chosen))
            some = chosen[start : start + _ROUND]
            asked = [draft.plain_question or draft.question for _, draft in some]
            replies = self._replies(tasks.REWORDING, list(map(tasks.rewording_of, asked)))
            for (n, draft), question, reply in zip(some, asked, replies, strict=True):
                fit = (
                    wording
                    for wording in tasks.wordings_in(reply)
                    if self._checks.means_the_same(question, wording)
                    and not gives_away(wording, draft.answer or "")
                )
                self.kept[n] = replace(draft, wordings=tuple(fit))
        self._show("Rewording", len(chosen), len(chosen))


def reasons(dropped: Counter[str]) -> str:
    return ", ".join(f"{reason}: {count}" for reason, count in dropped.most_common())
