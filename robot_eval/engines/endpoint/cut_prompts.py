"""Whether a server read less than the whole prompt, going by the tokens that it counted."""

import re

from robot_eval.engines.endpoint.transcript import ReportedUsage
from robot_eval.engines.model import Prompt

# Tokenizers split text at least here: at spaces, at a sentence's punctuation and every three
# digits. Chinese and Japanese have no spaces, and take a token for every three signs or fewer.
_PIECE = re.compile(
    r"\d{1,3}|[\u3040-\u9fff]{1,3}|[^\s\d\u3040-\u9fff.,:;!?]+|(?<=\w)[.,:;!?](?!\S)"
)
_MARGIN, _SLACK_TOKENS = 0.95, 64
# Ollama cuts a prompt to its context, or to half of it and two tokens more.
_CUT_LENGTHS = {2**power + more for power in range(11, 15) for more in (0, 2)}


def is_cut(prompt: Prompt, usage: ReportedUsage, *, knows_context: bool) -> bool:
    counted = usage.prompt_tokens
    if not counted:
        return False
    if not knows_context and counted in _CUT_LENGTHS and counted < prompt.tokens:
        return True
    # Some servers leave the cached tokens out of the prompt's.
    return counted + usage.cached_tokens < _MARGIN * fewest_tokens(prompt) - _SLACK_TOKENS


def fewest_tokens(prompt: Prompt) -> int:
    """The usual estimate will not do: it is several times too high for some languages."""
    return sum(len(_PIECE.findall(message.content)) for message in prompt.messages)
