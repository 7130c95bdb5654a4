"""From a text and its passages to a prompt that fits the model's context."""

import json
from bisect import bisect_right
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from itertools import accumulate, takewhile

from robot_eval.assistant.own_prompt import call_prompt, own_messages
from robot_eval.assistant.prompts import build_prompt
from robot_eval.commands.site.site import Site
from robot_eval.core.answers import Answer, Call, Dialog, Message, Passage, Task
from robot_eval.core.arm_settings import OWN_REPLY_TOKENS, ArmSettings
from robot_eval.core.fleet_state import FleetState
from robot_eval.core.tool_schemas import ToolSchema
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
    # The history and the replies to it, for an assistant that keeps its own dialog.
    turns: tuple[Message, ...] = ()


class TooLongError(Exception):
    pass


@dataclass(frozen=True, kw_only=True)
class Prompter:
    model: Model
    site: Site
    settings: ArmSettings
    order_grammar: str | None = None
    # The text of `settings.system_prompt`, and the tools that a server is offered.
    system_prompt: str = ""
    tools: Sequence[ToolSchema] = ()
    # False leaves a server to its own cap.
    states_cap: bool = True

    @property
    def max_tokens(self) -> int:
        """A default yields to a small context. What the user has set does not."""
        wanted = self.settings.reply_tokens
        share = 1 / 2 if wanted == OWN_REPLY_TOKENS else 3 / 4
        default = min(wanted, int(share * self.model.context_tokens))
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
        *,
        turns: Sequence[Message] = (),
    ) -> Prompt:
        """Drops passages, the last first, until the prompt and a whole reply fit the context.

        `turns` come before the text, and `follow_up` after it.
        """
        # Our prompt for questions speaks of no tools.
        tools = tuple(self.tools) if task == "order" or self.settings.system_prompt else ()
        of_tools = sum(self.model.count(json.dumps(tool.offered())) for tool in tools)

        def keeping(count: int) -> Prompt:
            kept = tuple(passages[:count])
            *opening, asked = self._messages(task, text, kept)
            messages = (*opening, *turns, asked, *follow_up)
            grammar = self.order_grammar if task == "order" else None
            tokens = self.model.count_prompt(messages) + of_tools
            return Prompt(
                task,
                text,
                messages,
                passages=kept,
                dropped_passages=len(passages) - count,
                tokens=tokens,
                grammar=grammar,
                tools=tools,
                states_cap=self.states_cap,
                max_tokens=self.max_tokens,
                temperature=self.settings.temperature,
            )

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

    def _messages(self, task: Task, text: str, passages: Sequence[Passage]) -> Sequence[Message]:
        if self.settings.system_prompt:
            return own_messages(self.system_prompt, text, passages)
        if task == "order" and self.settings.orders != "notation":
            return own_messages(call_prompt(self.site, has_tools=bool(self.tools)), text, ())
        return build_prompt(task, text, passages=passages, actions=self.site.signatures())

    @property
    def _prompt_limit(self) -> int:
        return self.model.context_tokens - self.max_tokens
