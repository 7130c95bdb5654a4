"""From a text to the engine's job: retrieval, the prompt, the grammar and the limits."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from robot_eval.assistant.prompts import build_prompt
from robot_eval.commands.site import Site
from robot_eval.core.answers import Message, Passage, Task
from robot_eval.core.settings import Settings
from robot_eval.engines.chat import ChatFormat
from robot_eval.engines.grammar import Grammar
from robot_eval.engines.interface import Job
from robot_eval.knowledge.retrieval import Retriever


@dataclass(frozen=True)
class Query:
    text: str
    seed: int = 0
    # Gets a question's answer so far, after each token.
    on_text: Callable[[str], None] | None = None
    # False where only the parse is wanted, which spares the model the questions.
    answers_questions: bool = True


@dataclass(frozen=True)
class Prompt:
    task: Task
    messages: tuple[Message, ...]
    passages: tuple[Passage, ...]
    dropped_passages: int
    job: Job


class TooLongError(Exception):
    pass


@dataclass(frozen=True, kw_only=True)
class Prompter:
    chat: ChatFormat
    site: Site
    settings: Settings
    context_tokens: int
    # Empty for an arm that does not retrieve.
    retrievers: Mapping[Task, Retriever]
    order_grammar: Grammar | None = None

    def prompt(self, query: Query, task: Task, *, follow_up: Sequence[Message] = ()) -> Prompt:
        """Drops passages, the worst first, until the prompt and a whole reply fit the context."""
        retriever = self.retrievers.get(task)
        found = retriever.search(query.text, self.settings.top_k) if retriever else []
        actions = self.site.signatures()
        for kept in range(len(found), -1, -1):
            passages = tuple(found[:kept])
            opening = build_prompt(task, query.text, passages=passages, actions=actions)
            messages = (*opening, *follow_up)
            tokens = self.chat.encode(messages)
            if len(tokens) + self.settings.max_tokens <= self.context_tokens:
                job = self._job(query, task, tokens, self.chat.shared_length(messages, tokens))
                return Prompt(task, messages, passages, len(found) - kept, job)
        raise TooLongError(
            f"A prompt of {len(tokens)} tokens and max_tokens exceed the context of "
            f"{self.context_tokens}. Shorten the text, or raise engine.context_tokens."
        )

    def _job(self, query: Query, task: Task, tokens: Sequence[int], shared: int) -> Job:
        def show(so_far: Sequence[int]) -> None:
            if query.on_text:
                query.on_text(self.chat.decode(so_far))

        is_order = task == "order"
        return Job(
            prompt=tuple(tokens),
            shared=shared,
            max_tokens=self.settings.max_tokens,
            stop_tokens=self.chat.stop_tokens,
            temperature=self.settings.temperature,
            seed=query.seed,
            grammar=self.order_grammar if is_order else None,
            weighs_confidence=is_order,
            on_token=None if is_order else show,
        )
