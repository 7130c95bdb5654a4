"""A model's tokenizer, with its own chat template or its adapter's."""

from collections.abc import Sequence
from datetime import datetime, timezone
from functools import cached_property, lru_cache
from itertools import takewhile
from pathlib import Path
from string import ascii_letters

from jinja2 import TemplateError

from robot_eval.core.answers import Message
from robot_eval.core.errors import InputError, first_line
from robot_eval.core.reasoning import ends_in_reasoning, without_reasoning
from robot_eval.engines.chat_files import (
    added_tokens,
    chat_files,
    chat_template,
    declared_stops,
    special_tokens,
)
from robot_eval.engines.grammar import Grammar, Vocabulary
from robot_eval.engines.lora import saved_vocabulary
from robot_eval.engines.shape import model_config

# Enough to spell any marker of reasoning.
_LAST_TOKENS = 32
# Some templates write today's date into the prompt. This is the day that Llama 3's falls back on.
_DATE = datetime(2024, 7, 26, tzinfo=timezone.utc)
_DATE_FIELDS = {
    code: _DATE.strftime(code) for letter in ascii_letters for code in (f"%{letter}", f"%-{letter}")
}
# Hides the clock that transformers offers. A template can be given data, but no function.
_FIXED_CLOCK = (
    "{% macro strftime_now(format) %}{% set date = namespace(text=format) %}"
    "{% for code, value in date_fields.items() %}"
    "{% set date.text = date.text.replace(code, value) %}"
    "{% endfor %}{{ date.text }}{% endmacro %}\n"
)


class ChatFormat:
    def __init__(self, model: Path, adapter: Path | None = None) -> None:
        self._template = _FIXED_CLOCK + chat_template(model, adapter)
        import transformers

        transformers.logging.set_verbosity_error()
        # AutoTokenizer imports torch, which costs seconds and 270 MB.
        whole = (model / "tokenizer.json").is_file()
        loader = transformers.PreTrainedTokenizerFast if whole else transformers.AutoTokenizer
        try:
            self._tokenizer = loader.from_pretrained(model)
        except (OSError, ValueError) as error:
            raise InputError(
                f"{model} has no usable tokenizer ({first_line(error)}). Download it again."
            ) from error
        stops = {self._tokenizer.eos_token_id, *declared_stops(model)}
        if adapter:
            self._adopt_tokens(model, adapter)
            stops |= {self._tokenizer.eos_token_id, *declared_stops(adapter)}
        self.stop_tokens = frozenset(stops)
        self._control_words = [
            token.content
            for token in self._tokenizer.added_tokens_decoder.values()
            if token.special
        ]
        self._opening = lru_cache(maxsize=32)(self._encode_opening)

    def encode(self, messages: Sequence[Message]) -> list[int]:
        """The prompt, up to where the assistant's reply begins."""
        return self._tokens(self._render(messages, reply_follows=True))

    def encode_reply(self, messages: Sequence[Message], reply: str) -> list[int]:
        """What the model should generate after `messages`, up to its first stop token."""
        prompt = self._render(messages, reply_follows=True)
        whole = self._render([*messages, Message(role="assistant", content=reply)])
        tokens = self._tokens(whole[len(prompt) :] if whole.startswith(prompt) else reply)
        ends = [position for position, token in enumerate(tokens) if token in self.stop_tokens]
        return tokens[: ends[0] + 1] if ends else [*tokens, self._tokenizer.eos_token_id]

    def shared_length(
        self, messages: Sequence[Message], tokens: Sequence[int], count: int = 1
    ) -> int:
        """How many of `tokens` every prompt with the same first `count` messages starts with."""
        if messages[0].role != "system":
            return 0
        return len(common_start(self._opening(*messages[:count]), tokens[:-1]))

    def count(self, text: str) -> int:
        return len(self._tokens(self._as_text(text)))

    def decode(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(tokens, skip_special_tokens=True)).strip()

    def opens_reasoning(self, prompt: Sequence[int]) -> bool:
        return ends_in_reasoning(self._tokenizer.decode(prompt[-_LAST_TOKENS:]))

    def read_reply(self, tokens: Sequence[int], *, opened: bool) -> tuple[str, str]:
        """The answer and the reasoning, whose markers may be tokens that `decode` drops."""
        answer, reasoning = without_reasoning(self._tokenizer.decode(tokens), opened=opened)
        for word in self._control_words:
            answer, reasoning = answer.replace(word, ""), reasoning.replace(word, "")
        return answer.strip(), reasoning.strip()

    def grammar(self, lark: str) -> Grammar:
        return Grammar(lark, self._vocabulary)

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(self._tokenizer.backend_tokenizer.to_str(), self.stop_tokens)

    def _adopt_tokens(self, model: Path, adapter: Path) -> None:
        """Takes the tokens that the adapter has added, and its choice to begin and end with."""
        special = special_tokens(adapter)
        if not (added := added_tokens(adapter)) and not special:
            return
        # No prompt holds the padding token, so it does no harm if the model lacks it.
        padding = special.pop("pad_token", None)

        def lacking() -> list[str]:
            known = self._tokenizer.get_vocab()
            new = {word for word, token in added.items() if known.get(word) != token} - {padding}
            return sorted(new | (set(special.values()) - known.keys()))

        if new := lacking():
            self._add_tokens(adapter, added)
            rows = saved_vocabulary(adapter) or model_config(model).get("vocab_size", 0)
            if lacking() or any(added.get(word, rows) >= rows for word in new):
                raise InputError(
                    f"The adapter {adapter} has added tokens ({', '.join(new[:3])}"
                    f"{', ...' * (len(new) > 3)}), but not their embeddings and their tokenizer. "
                    "Save it with save_embedding_layers=True, and its tokenizer beside it."
                )
        self._tokenizer.add_special_tokens(special)

    def _add_tokens(self, adapter: Path, added: dict[str, int]) -> None:
        """Its own tokenizer also has the reserved tokens that it has renamed."""
        if not (adapter / "tokenizer.json").is_file():
            self._tokenizer.add_tokens(sorted(added, key=added.__getitem__), special_tokens=True)
            return
        import transformers

        try:
            self._tokenizer = transformers.PreTrainedTokenizerFast(
                tokenizer_file=str(adapter / "tokenizer.json"),
                **{role: getattr(self._tokenizer, role) for role in ("bos_token", "eos_token")},
            )
        except Exception as error:  # The tokenizers library raises the bare type.
            raise InputError(
                f"{adapter / 'tokenizer.json'} is damaged ({first_line(error)}). Copy it again."
            ) from error

    def _encode_opening(self, *opening: Message) -> list[int]:
        prompts = [self.encode([*opening, Message(role="user", content=text)]) for text in "AZ"]
        return common_start(*prompts)

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False, verbose=False))

    def _render(self, messages: Sequence[Message], *, reply_follows: bool = False) -> str:
        turns = [{"role": m.role, "content": self._as_text(m.content)} for m in messages]
        options = {
            "chat_template": self._template,
            "add_generation_prompt": reply_follows,
            "enable_thinking": False,
            "date_fields": _DATE_FIELDS,
        }
        try:
            return str(self._tokenizer.apply_chat_template(turns, tokenize=False, **options))
        except TemplateError:
            if messages[0].role != "system":
                raise
            # Some templates have no system role.
            system, user, *rest = turns
            user["content"] = f"{system['content']}\n\n{user['content']}"
            return str(
                self._tokenizer.apply_chat_template([user, *rest], tokenize=False, **options)
            )

    def _as_text(self, content: str) -> str:
        """Breaks up control tokens, so that a user's text cannot end its own turn."""
        for word in self._control_words:
            content = content.replace(word, f"{word[0]} {word[1:]}")
        return content


def check_chat_format(model: Path, adapter: Path) -> None:
    """Loading a tokenizer takes seconds, so only an adapter that brings chat files pays for it."""
    if not chat_files(adapter):
        return
    turns = [Message(role="system", content="Be brief."), Message(role="user", content="Hello.")]
    try:
        ChatFormat(model, adapter).encode(turns)
    except (TemplateError, TypeError) as error:
        raise InputError(
            f"The chat template of the adapter {adapter} fails ({first_line(error)}). "
            "Restore the one that it was trained with."
        ) from error


def common_start(first: Sequence[int], second: Sequence[int]) -> list[int]:
    pairs = takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False))
    return [token for token, _ in pairs]
