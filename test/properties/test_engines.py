"""Replies are made in memory: nothing here opens a connection."""

import asyncio
import json
import time
from email.utils import formatdate
from itertools import pairwise

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import any_of, damaged, many, soup

from robot_eval.core.reasoning import without_reasoning
from robot_eval.engines.endpoint.transcript import ServerError, Transcript
from robot_eval.engines.endpoint.wire import DONE, payloads, retry_after_s

WORDS = ["The", "lift", "data:", "\n\n", DONE, "think"]
ODD_JSON = any_of(None, [], {}, [{}], [None], 1, "error", {"message": {"detail": [1]}})


def cut_up(whole):
    def pieces(cuts):
        return [whole[start:end] for start, end in pairwise([0, *sorted(cuts), len(whole)])]

    return st.lists(st.integers(0, len(whole)), max_size=12).map(pieces)


def received(pieces):
    async def packets():
        for packet in pieces:
            yield packet

    async def read():
        return [data async for data in payloads(httpx.Response(200, content=packets()))]

    return asyncio.run(read())


def chunk(**choice):
    return json.dumps({"choices": [choice]}, ensure_ascii=False)


def retry_after(header):
    return retry_after_s(httpx.Response(429, headers=[(b"retry-after", header.encode())]))


@given(text=soup(WORDS), end=any_of("\n", "\r\n"), data=st.data())
def test_a_stream_gives_its_text_wherever_packets_and_deltas_end(text, end, data):
    events = [chunk(delta={"content": piece}) for piece in data.draw(cut_up(text))]
    events.append(chunk(finish_reason="length"))
    openings = any_of("data: ", "data:", f": ping{end}data: ", f"event: chunk{end}data: ")
    body = (2 * end).join(data.draw(openings) + event for event in events)
    body += data.draw(any_of("", end))
    assert received(data.draw(cut_up(body.encode()))) == events
    heard = Transcript()
    for event in events:
        assert not heard.finish(cap=10_000)
        heard.add(event)
    assert (heard.content, heard.finish(cap=10_000)) == (text, "length")


@given(text=soup(WORDS), indent=any_of(None, 1), start=any_of("", "\n", " \r\n\n"), data=st.data())
def test_a_whole_body_is_one_payload_however_it_is_laid_out(text, indent, start, data):
    choice = {"message": {"content": text}, "finish_reason": "stop"}
    body = start + json.dumps({"choices": [choice]}, indent=indent)
    [payload] = received(data.draw(cut_up(body.encode())))
    heard = Transcript()
    heard.add(payload)
    assert (heard.content, heard.finish(cap=10_000)) == (text, "stop")


def one_odd_field(*names):
    return st.dictionaries(any_of(*names), ODD_JSON, min_size=1, max_size=1)


@many
@given(
    data=st.one_of(
        damaged(chunk(delta={"content": "more"}, finish_reason="stop")),
        st.builds(
            chunk,
            delta=ODD_JSON | one_odd_field("content", "reasoning", "refusal"),
            finish_reason=st.none() | ODD_JSON,
        ),
        one_odd_field("choices", "usage", "error").map(json.dumps),
    )
)
def test_a_bad_chunk_raises_only_what_the_client_catches_and_loses_no_text(data):
    heard = Transcript()
    heard.add(chunk(delta={"content": "So far"}))
    try:
        heard.add(data)
    except ValueError:
        assert (heard.content, heard.finish(cap=10_000)) == ("So far", None), data
    except ServerError:
        assert "error" in data or '"stop"' not in data
    assert heard.content.startswith("So far"), data


@given(seconds=st.integers(-(10**5), 10**5), in_gmt=st.booleans())
def test_a_wait_is_the_same_in_seconds_and_as_a_date(seconds, in_gmt):
    date = formatdate(time.time() + seconds, usegmt=in_gmt)
    assert retry_after(str(seconds)) == max(0, seconds)
    assert retry_after(date) == pytest.approx(max(0, seconds), abs=60)


@many
@given(header=any_of("Wed, 21 Oct 2015 07:28:00 +0100", "120", "nan ", "1e999").flatmap(damaged))
def test_any_retry_after_is_a_wait_or_none(header):
    wait = retry_after(header)
    assert wait is None or wait >= 0, header


@given(
    thought=soup(WORDS),
    answer=soup(WORDS),
    opening=any_of("<think>", "\n <think>\n"),
    share=st.floats(0, 1),
)
def test_reasoning_is_parted_from_the_answer_and_never_shown_as_one(
    thought, answer, opening, share
):
    assert without_reasoning(answer) == (answer.strip(), "")
    for start in (opening, ""):
        parted = without_reasoning(f"{start}{thought}</think>{answer}")
        assert parted == (answer.strip(), thought.strip())
    so_far = thought[: round(share * len(thought))]
    assert without_reasoning(opening + so_far) == ("", so_far.strip())
