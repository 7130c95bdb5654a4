"""The keywords of an item that a reply asserts."""

from collections.abc import Sequence

from robot_eval.suite.items import Item
from robot_eval.text.sentences import sentences
from robot_eval.text.tokens import occurrences, tokenise, word_set

Keyword = Sequence[str]

_NEGATIVES = word_set("no not never neither none without")


def found_keywords(item: Item, reply: str) -> list[Keyword]:
    return [
        keyword
        for keyword in item.expected
        if asserts(reply, keyword) or (mentions(reply, keyword) and _wants_denial(item, keyword))
    ]


def mentions(text: str, keyword: Keyword) -> bool:
    return any(any(occurrences(wording, text)) for wording in keyword)


def asserts(text: str, keyword: Keyword) -> bool:
    return any(
        not span[0].denied or span[0].text in _NEGATIVES
        for wording in keyword
        for span in occurrences(wording, text)
    )


def _wants_denial(item: Item, keyword: Keyword) -> bool:
    """The question asks what is not so, or the labels show that the right answer is a denial."""
    asked = " ".join(sentences(item.question)[-1:])
    expects_no = any(first.casefold() in _NEGATIVES for first, *_ in item.expected)
    return (
        expects_no
        or any(token.text in _NEGATIVES for token in tokenise(asked))
        or any(mentions(text, keyword) and not asserts(text, keyword) for text in item.answers)
        or (_is_yes_or_no(asked) and mentions(asked, keyword))
    )


def _is_yes_or_no(question: str) -> bool:
    auxiliaries = word_set("is are was were do does did can could will would may must should has")
    return any(token.text in auxiliaries for token in tokenise(question)[:1])
