"""One draw in progress: its conversation, its calls so far, and what cuts it short."""

from collections.abc import Sequence

from robot_eval.assistant.prompter import Conversation
from robot_eval.assistant.readers import findings
from robot_eval.calls.budget import Budget
from robot_eval.calls.policy import OpenCall
from robot_eval.core.answers import Answer, Call, Trace
from robot_eval.core.arm_settings import BudgetLimits
from robot_eval.core.errors import first_line
from robot_eval.engines.model import Prompt


class Draw:
    def __init__(self, conversation: Conversation, limits: BudgetLimits) -> None:
        # A draw must end the same way whether or not its replies were stored.
        self.budget = Budget("draw_limits", limits, counts_stored=True)
        self._conversation = conversation
        self._calls: list[Call] = []
        self._round: dict[OpenCall, Call | None] = {}
        self._open = 0
        self._failure: Call | None = None
        self._findings: list[Call] = []

    def awaits(self, call: OpenCall) -> None:
        self._round[call] = None
        self._open += 1

    def takes_the_last(self, call: OpenCall, record: Call | None) -> bool:
        """True once every call of this round has ended."""
        self._round[call] = record
        self._open -= 1
        failed = record and record.outcome in ("timeout", "error") and not call.stopped_by
        if failed and not self._failure:
            self._failure = record
            for other in self._round:
                other.is_abandoned = True
        return not self._open

    def next_step(self) -> Sequence[Prompt] | Answer:
        made = [record for record in self._round.values() if record]
        cap = next(filter(None, (call.stopped_by for call in self._round)), None)
        self._round = {}
        self._calls += made
        if self._failure:
            return self._traced(Answer(outcome=self._failure.outcome), self._failure.fault)
        if cap:
            # Merged findings say nothing of those whose merge was stopped.
            partial = "\n".join(call.output for call in self._findings or findings(made))
            answer = Answer(outcome="budget_stop", response=partial)
            return self._traced(answer, f"Stopped by {cap}.")
        self._findings = self._findings or findings(made)
        try:
            return self._conversation.send(made) if made else next(self._conversation)
        except StopIteration as finished:
            return self._traced(finished.value, self._why_silent(finished.value))
        except Exception as error:
            return self._traced(Answer(outcome="error"), first_line(error))

    def _why_silent(self, answer: Answer) -> str | None:
        refusals = [call for call in self._calls if call.finish == "refusal"]
        if answer.outcome == "empty" and refusals:
            return f"The model refused: {refusals[0].fault or 'a content filter'}"
        return answer.trace.error

    def _traced(self, answer: Answer, error: str | None) -> Answer:
        return answer.model_copy(update={"trace": Trace(calls=tuple(self._calls), error=error)})
