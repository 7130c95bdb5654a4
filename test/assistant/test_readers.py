"""The recipes, with a model that finds a code word wherever a passage holds one."""

import re
from threading import Event

import pytest

from robot_eval.assistant.arm import Arm, Query
from robot_eval.assistant.prompter import Prompter
from robot_eval.assistant.readers import Reader
from robot_eval.commands.site.site import load_site
from robot_eval.core.answers import FINDING, NOT_IN_DOCUMENT
from robot_eval.core.arm_settings import ArmSettings
from robot_eval.core.settings import Settings
from robot_eval.core.sources import Document, ids_of
from robot_eval.engines.model import Completion
from robot_eval.knowledge.library import Library


class CodeFinder:
    attempt_s = 10

    def __init__(self, context_tokens):
        self.context_tokens = context_tokens

    def count(self, text):
        return len(text.split())

    def count_prompt(self, messages):
        return sum(self.count(message.content) for message in messages)

    def complete(self, queue, interrupt):
        while queue:
            prompt = queue.popleft()
            prompt.begin()
            codes = sorted(set(re.findall(r"code\d+", prompt.messages[-1].content)))
            text = " ".join(codes) or NOT_IN_DOCUMENT
            yield prompt, Completion("stop", text, prompt_tokens=prompt.tokens, output_tokens=1)


def manual(words, codes=(), name="manual"):
    """Paragraphs of 100 distinct words, with a code at each of the given places."""
    text = [f"code{n}" if n in codes else f"{name}{n}" for n in range(words)]
    paragraphs = (" ".join(text[start : start + 100]) for start in range(0, words, 100))
    return Document(source=name, text="\n\n".join(paragraphs))


def read(recipe, *shared, own=(), context_tokens=100_000, **settings):
    settings = ArmSettings(recipe=recipe, **settings)
    site = load_site(Settings().site)
    prompter = Prompter(model=CodeFinder(context_tokens), site=site, settings=settings)
    library = Library(documents={d.id: d for d in (*shared, *own)}, shared=ids_of(shared))
    arm = Arm(prompter=prompter, reader=Reader(prompter, library, None))
    [(_, answer)] = arm.answer([Query("What is the code?", documents=ids_of(own))], Event())
    return answer


def chunks_of(answer):
    passages = (passage for call in answer.trace.calls for passage in call.passages)
    return [passage.text.split() for passage in passages if passage.source != FINDING]


@pytest.mark.parametrize("recipe", ["fast", "stuff"])
def test_fast_reads_everything_once_in_one_call(recipe):
    document = manual(9000, codes=[8999])
    answer = read(recipe, document)
    assert (answer.response, len(answer.trace.calls)) == ("code8999", 1)
    assert [word for chunk in chunks_of(answer) for word in chunk] == document.text.split()
    assert 3800 < max(map(len, chunks_of(answer))) <= 4000


@pytest.mark.parametrize("recipe", ["thorough", "map_reduce"])
def test_thorough_reads_every_word_in_overlapping_chunks(recipe):
    document = manual(5000, codes=[3, 4999])
    answer = read(recipe, document)
    first, second, *_ = chunks = chunks_of(answer)
    assert answer.response == "code3 code4999"
    assert {word for chunk in chunks for word in chunk} == set(document.text.split())
    assert 1000 < max(map(len, chunks)) <= 1200
    assert 60 <= len(set(first) & set(second)) <= 120


def test_many_findings_are_merged_as_a_tree_and_none_is_lost():
    codes = range(0, 3000, 100)
    answer = read("thorough", manual(3000, codes), chunk_tokens=100, overlap_tokens=0)
    merges = [call for call in answer.trace.calls if call.passages[0].source == FINDING]
    assert set(answer.response.split()) == {f"code{n}" for n in codes}
    assert len(merges) > 2
    assert max(len(call.passages) for call in merges) <= 8


def test_in_a_small_context_thorough_loses_nothing_and_fast_says_what_it_lost():
    document = manual(3000, codes=[2999])
    thorough, fast = (read(r, document, context_tokens=500) for r in ("thorough", "fast"))
    assert (thorough.response, fast.response) == ("code2999", NOT_IN_DOCUMENT)
    assert not any(call.dropped_passages for call in thorough.trace.calls)
    assert fast.trace.calls[0].passages
    assert fast.trace.calls[0].dropped_passages
    assert all(c.prompt_tokens + c.max_tokens <= 500 for c in thorough.trace.calls)


def test_auto_reads_short_documents_together_and_a_long_one_by_chunks():
    notes = [manual(200, [1], "a"), manual(200, name="b")]
    answer = read("auto", *notes, manual(5000, [4000], "long"))
    first, *rest = answer.trace.calls
    assert [passage.source for passage in first.passages] == ["a", "b"]
    assert sum(call.passages[0].source == "long" for call in rest) >= 5
    assert answer.response == "code1 code4000"


@pytest.mark.parametrize("recipe", ["fast", "thorough", "auto"])
def test_a_reader_that_finds_nothing_says_so(recipe):
    assert read(recipe, manual(5000)).response == NOT_IN_DOCUMENT
    unread = read(recipe)
    assert (unread.response, unread.trace.calls) == (NOT_IN_DOCUMENT, ())


def test_an_items_own_documents_replace_the_suites():
    assert read("fast", manual(100, [1]), own=[manual(100, [2], "own")]).response == "code2"


def test_chunks_that_are_already_cut_stay_as_they_are():
    document = Document(source="cut", chunks=("one code1", "two"))
    assert chunks_of(read("thorough", document)) == [["one", "code1"], ["two"]]
