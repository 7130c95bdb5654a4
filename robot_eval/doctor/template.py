"""Whether the model gets the prompt in the form it was trained on, and can end its reply."""

import re
from bisect import bisect_left

from robot_eval.core.answers import Message
from robot_eval.doctor.arm_under_test import ArmUnderTest, question
from robot_eval.doctor.results import Result, quoted
from robot_eval.engines.chat import ChatFormat, common_start

_SYSTEM = Message(role="system", content="Be brief")
_USER = Message(role="user", content="Report your state")
_REPLY = Message(role="assistant", content="Ready")
_SHORT_QUESTIONS = ("What is 2 + 2?", "What colour is grass?")
_STOP_WITHIN = 96
_MARKER = re.compile(
    r"<\|\w+\|>|</s>|\[/?INST\]|<(?:start|end)_of_turn>|\n(?:### )?(?:User|Human):", re.IGNORECASE
)
_RESTORE = "Restore the chat template that was published with the model."
_STOPS = "Add the token that ends a turn to eos_token_id in the model's generation_config.json."
_SERVER = "Start the server with the model's own chat template and stop tokens."


def check_template(chat: ChatFormat) -> Result:
    prompt = chat.encode([_SYSTEM, _USER])
    whole = chat.encode([_SYSTEM, _USER, _REPLY, _USER])
    for message, tokens in ((_SYSTEM, prompt), (_USER, prompt), (_REPLY, whole)):
        if message.content not in chat.decode(tokens):
            return Result("fault", f"The template drops the {message.role} message.", _RESTORE)
    end = bisect_left(
        range(len(whole)), True, key=lambda count: _REPLY.content in chat.decode(whole[:count])
    )
    if chat.decode(whole[len(common_start(prompt, whole)) : end]) != _REPLY.content:
        return Result("fault", "The template does not open the assistant's turn.", _RESTORE)
    stop = next((at for at in range(end, len(whole)) if whole[at] in chat.stop_tokens), None)
    if stop is None or chat.decode(whole[end:stop]):
        return Result("fault", "The template ends a reply with none of the stop tokens.", _STOPS)
    return Result("ok", "The template keeps every message, and ends a reply with a stop token.")


def check_stops(tested: ArmUnderTest) -> Result:
    fix = _SERVER if tested.settings.endpoint.url else _STOPS
    for text in _SHORT_QUESTIONS:
        call = tested.ask(question(text), _STOP_WITHIN)
        if marker := _MARKER.search(call.output):
            return Result("fault", f"A reply holds the turn marker {quoted(marker[0])}.", fix)
        if call.finish != "length":
            return Result("ok", f"A short reply ended by itself, at token {call.output_tokens}.")
    if call.reasoning:
        fix = "The model thinks first. Raise max_tokens, or on a server set endpoint.reasoning."
    measured = f"No reply to a short question ended within {call.max_tokens} tokens"
    return Result("warning", f"{measured}: {quoted(call.output)}", fix)
