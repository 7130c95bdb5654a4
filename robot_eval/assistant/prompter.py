"""From a text and its passages to a prompt that fits the model's context."""

from bisect import bisect_right
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from itertools import accumulate, takewhile

from robot_eval.assistant.prompts import build_prompt
from robot_eval.commands.site import Site
from robot_eval.core.answers import Answer, Call, Dialog, Message, Passage, Task
from robot_eval.core.arm_settings import ArmSettings
from robot_eval.core.fleet_state import FleetState
from robot_eval.engines.model import Model, Prompt

# Spares the tokenizer what could never fit.
_MOST_CHARACTERS_PER_TOKEN = 16

# Yields the prompts that it needs answered next, so that many draws can share a batch.
Conversation = Generator[Sequence[Prompt], Sequence[Call], Answer]


@dataclass(frozen=True)
class Query:
    text: str
    seed: int = 0
    # Gets a question's answer so far, after each token.
    on_text: Callable[[str], None] | None = None
    # False where only the parse is wanted, which spares the model the questions.
    answers_questions: bool = True
    # The ids of its own documents.
    documents: tuple[str, ...] = ()
    # Which draw this is, where a stored reply may serve for it.
    draw: int | None = None
    is_timed: bool = False
    # False where nobody needs the arm's own parse, which spares it the lines that are settled.
    is_scored: bool = True
    # The operator's earlier lines, or else what they have left to refer to.
    history: tuple[str, ...] = ()
    dialog: Dialog | None = None
    state: FleetState | None = None


class TooLongError(Exception):
    pass


@dataclass(frozen=True, kw_only=True)
class Prompter:
    model: Model
    site: Site
    settings: ArmSettings
    order_grammar: str | None = None

    @property
    def max_tokens(self) -> int:
        """A default yields to a small context. What the user has set does not."""
        default = min(self.settings.reply_tokens, self.model.context_tokens * 3 // 4)
        return self.settings.max_tokens or default

    def room(self, question: str) -> int:
        """The tokens that a question leaves for passages."""
        return self._prompt_limit - self.prompt("question", question).tokens

    def prompt(
        self,
        task: Task,
        text: str,
        passages: Sequence[Passage] = (),
        follow_up: Sequence[Message] = (),
    ) -> Prompt:
        """Drops passages, the last first, until the prompt and a whole reply fit the context."""
        actions = self.site.signatures()

        def keeping(count: int) -> Prompt:
            kept = tuple(passages[:count])
            messages = (*build_prompt(task, text, passages=kept, actions=actions), *follow_up)
            grammar = self.order_grammar if task == "order" else None
            tokens = self.model.count_prompt(messages)
            return Prompt(task, text, messages, kept, len(passages) - count, tokens, grammar)

        limit = self._prompt_limit
        sizes = accumulate(len(passage.text) for passage in passages)
        most = len(list(takewhile(lambda size: size <= _MOST_CHARACTERS_PER_TOKEN * limit, sizes)))
        if (prompt := keeping(most)).tokens > limit:
            fitting = bisect_right(range(most), limit, key=lambda count: keeping(count).tokens)
            prompt = keeping(max(0, fitting - 1))
        if prompt.tokens > limit:
            raise TooLongError(
                f"A prompt of {prompt.tokens} tokens and max_tokens exceed the context of "
                f"{self.model.context_tokens}. Shorten the text, or raise "
                f"{self.settings.context_setting}."
            )
        return prompt

    @property
    def _prompt_limit(self) -> int:
        return self.model.context_tokens - self.max_tokens
