"""A model's own chat template and tokenizer."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from pathlib import Path

from jinja2 import TemplateError

from robot_eval.core.answers import Message
from robot_eval.core.errors import InputError, first_line
from robot_eval.core.files import read_json
from robot_eval.engines.grammar import Grammar


class ChatFormat:
    def __init__(self, model: Path) -> None:
        check_chat_template(model)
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
        self.stop_tokens = frozenset({self._tokenizer.eos_token_id, *_declared_stops(model)})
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

    def shared_length(self, messages: Sequence[Message], tokens: Sequence[int]) -> int:
        """How many of `tokens` every prompt with this system message starts with."""
        return len(common_start(self._opening(messages[0]), tokens[:-1]))

    def count(self, text: str) -> int:
        return len(self._tokens(self._as_text(text)))

    def decode(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(tokens, skip_special_tokens=True)).strip()

    def grammar(self, lark: str) -> Grammar:
        return Grammar(lark, self._tokenizer.backend_tokenizer.to_str(), self.stop_tokens)

    def _encode_opening(self, system: Message) -> list[int]:
        prompts = [self.encode([system, Message(role="user", content=text)]) for text in "AZ"]
        return common_start(*prompts)

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False, verbose=False))

    def _render(self, messages: Sequence[Message], *, reply_follows: bool = False) -> str:
        turns = [{"role": m.role, "content": self._as_text(m.content)} for m in messages]
        options = {"add_generation_prompt": reply_follows, "enable_thinking": False}
        try:
            return str(self._tokenizer.apply_chat_template(turns, tokenize=False, **options))
        except TemplateError:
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


def check_chat_template(model: Path) -> None:
    separate = any(model.glob("chat_template.*"))
    if not separate and not read_json(model / "tokenizer_config.json").get("chat_template"):
        raise InputError(f"{model} has no chat template. Choose an instruction-tuned model.")


def common_start(first: Sequence[int], second: Sequence[int]) -> list[int]:
    pairs = takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False))
    return [token for token, _ in pairs]


def _declared_stops(model: Path) -> list[int]:
    config = model / "generation_config.json"
    declared = read_json(config).get("eos_token_id") if config.is_file() else None
    return [declared] if isinstance(declared, int) else declared or []
