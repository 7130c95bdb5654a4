"""Orders that an assistant gives its own way. Every call counts, whatever text comes with it."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from robot_eval.assistant.prompter import Conversation, Prompter, Query
from robot_eval.assistant.readers import Reader
from robot_eval.commands.interpretation import accepted
from robot_eval.commands.lines import Line
from robot_eval.commands.notation.calls import NONE, WrittenCall, read_calls, write_calls
from robot_eval.commands.notation.json_calls import MalformedCallError, calls_in_text, shown
from robot_eval.commands.notation.tools import as_order
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.resolution import Order, resolve
from robot_eval.commands.rules import check_rules
from robot_eval.commands.site.site import Site
from robot_eval.core.answers import Answer, Call, Outcome, OwnCalls, Parse, ToolCall, Trace
from robot_eval.text.sentences import sentences

# From calls in the notation, and how their reply ended, to the answer that operators would get.
Guard = Callable[[str, Outcome], Answer]

MADE_NONE = OwnCalls(made=0)
# It only looks ahead, so that a call is also found within a remark in brackets.
_CALL = re.compile(r"(?<!\w)(?<!\w-)(?=(\w[\w-]* ?\((?:[^()]|\([^()]*\))*\)))")


def ask_its_way(
    query: Query,
    line: Line,
    prompter: Prompter,
    reader: Reader,
    guard: Guard,
) -> Conversation:
    """What a line comes to if no reply holds a call. A faulty order is not asked for again."""
    is_own, turns = prompter.settings.keeps_own_dialog, query.turns
    said = None
    if line.kind != "manual" or turns or not query.answers_questions:
        [reply] = yield [prompter.prompt("order", query.text if is_own else line.text, turns=turns)]
        # Our prompt for orders leaves a question to our prompt for questions.
        if is_own or not (line.may_be_a_question() and query.answers_questions):
            said = Answer(outcome=reply.outcome, response=reply.output)
    said = said or (yield from reader.read(query))
    # Operators get a stop whether or not the assistant calls one.
    ours = guard(NONE, "answered")
    is_parsed = (ours.parse and ours.parse.commands) or not query.answers_questions
    kept = {"parse": ours.parse, "kind": ours.kind} if is_parsed else {"kind": "manual"}
    return said.model_copy(update={"own_calls": MADE_NONE, "dialog": ours.dialog, **kept})


def until_it_calls(conversation: Conversation, prompter: Prompter, guard: Guard) -> Conversation:
    """The conversation, cut short by the first replies that hold a call."""
    try:
        prompts = next(conversation)
        while True:
            replies = yield prompts
            if answer := _answer_of(replies, prompter, guard):
                return answer
            prompts = conversation.send(replies)
    except StopIteration as finished:
        ended: Answer = finished.value
        return ended


def _answer_of(replies: Sequence[Call], prompter: Prompter, guard: Guard) -> Answer | None:
    settings, site = prompter.settings, prompter.site
    calls = [call for reply in replies for call in _calls_in(reply, prompter)]
    text = "\n".join(filter(None, (reply.output for reply in replies)))
    written, faults = [], []
    for call in calls:
        try:
            if order := as_order(call, settings.tool_actions, site):
                written.append(order)
        except MalformedCallError as error:
            faults.append(str(error))
    if not (written or faults):
        if calls and not any(reply.output and reply.tool_calls for reply in replies):
            cause = f"It called {shown(calls[0])}, and no tool is run for it."
            return Answer(outcome="empty", own_calls=MADE_NONE, trace=Trace(error=cause))
        return None

    orders, refusals = _resolved(written, site)
    broken = tuple(_broken_rules(orders, site))
    own = OwnCalls(
        made=len(written) + len(faults),
        commands=tuple(order.command for order in orders),
        broken_rules=broken,
    )
    # Half a reply can be a valid and wrong order.
    is_cut = any(reply.outcome != "answered" for reply in replies)
    if faults:
        cause = faults[0] + " The reply met max_tokens." * is_cut
        return Answer(outcome="error", response=text, own_calls=own, trace=Trace(error=cause))
    raw = refusals[0] if refusals else accepted(orders, site)
    if broken:
        raw = raw.model_copy(update={"message": " ".join([raw.message, *broken])})
    outcome: Outcome = "truncated" if is_cut else "answered"
    guarded = guard(write_calls(written), outcome)
    is_order = guarded.parse and guarded.parse.status != "not_a_command"
    response = guarded.response if is_order else text or guarded.response
    return guarded.model_copy(
        update={"outcome": outcome, "response": response, "raw_parse": raw, "own_calls": own}
    )


def _calls_in(reply: Call, prompter: Prompter) -> Sequence[ToolCall]:
    settings = prompter.settings
    if reply.tool_calls or not settings.makes_own_calls:
        return reply.tool_calls
    if settings.orders == "notation":
        return list(_in_the_notation(reply.output, prompter.site))
    return calls_in_text(reply.output)


def _in_the_notation(text: str, site: Site) -> Iterator[ToolCall]:
    """Wherever they stand. Within a sentence, one with no field is a function's name."""
    alone = {sentence.strip("`*.;,! ") for sentence in sentences(text)}
    for found in _CALL.findall(text):
        with suppress(RefusalError):
            [(action, values)] = read_calls(" ".join(found.split()))
            if site.action(action) and (values or found in alone):
                yield ToolCall.of(action, values)


def _resolved(written: Sequence[WrittenCall], site: Site) -> tuple[list[Order], list[Parse]]:
    """Each by itself, since a bad call does not keep the one beside it from a robot."""
    orders, refusals = [], []
    for call in written:
        try:
            orders += resolve(call, site)
        except RefusalError as refusal:
            refusals.append(refusal.parse)
    return orders, refusals


def _broken_rules(orders: Sequence[Order], site: Site) -> Iterator[str]:
    for order in orders:
        try:
            check_rules(order, site)
        except RefusalError as refusal:
            yield refusal.parse.message.removeprefix("Rejected: ")
