"""Replies are made in memory: nothing here opens a connection."""

import asyncio
import json
import time
from email.utils import formatdate
from itertools import pairwise

import httpx
import pytest
from seeded import damaged, seeds, soup

from robot_eval.core.reasoning import without_reasoning
from robot_eval.engines.endpoint.transcript import ServerError, Transcript
from robot_eval.engines.endpoint.wire import DONE, payloads, retry_after_s

WORDS = ["The", "lift", "data:", "\n\n", DONE, "think"]


def cut_up(rng, whole):
    cuts = sorted(rng.choices(range(len(whole) + 1), k=rng.randint(0, 12)))
    return [whole[start:end] for start, end in pairwise([0, *cuts, len(whole)])]


def received(rng, body):
    async def packets():
        for packet in cut_up(rng, body.encode()):
            yield packet

    async def read():
        return [data async for data in payloads(httpx.Response(200, content=packets()))]

    return asyncio.run(read())


def chunk(**choice):
    return json.dumps({"choices": [choice]}, ensure_ascii=False)


def retry_after(header):
    return retry_after_s(httpx.Response(429, headers=[(b"retry-after", header.encode())]))


@seeds(200)
def test_a_stream_gives_its_text_wherever_packets_and_deltas_end(rng):
    text, end = soup(rng, WORDS), rng.choice(["\n", "\r\n"])
    events = [chunk(delta={"content": piece}) for piece in cut_up(rng, text)]
    events.append(chunk(finish_reason="length"))
    openings = ["data: ", "data:", f": ping{end}data: ", f"event: chunk{end}data: "]
    body = (2 * end).join(rng.choice(openings) + event for event in events) + rng.choice(["", end])
    assert received(rng, body) == events, body
    heard = Transcript()
    for event in events:
        assert not heard.finish(cap=10_000)
        heard.add(event)
    assert (heard.content, heard.finish(cap=10_000)) == (text, "length")


@seeds(100)
def test_a_whole_body_is_one_payload_however_it_is_laid_out(rng):
    text = soup(rng, WORDS)
    choice = {"message": {"content": text}, "finish_reason": "stop"}
    body = json.dumps({"choices": [choice]}, indent=rng.choice([None, 1]))
    [payload] = received(rng, rng.choice(["", "\n", " \r\n\n"]) + body)
    heard = Transcript()
    heard.add(payload)
    assert (heard.content, heard.finish(cap=10_000)) == (text, "stop")


@seeds(500)
def test_a_bad_chunk_raises_only_what_the_client_catches_and_loses_no_text(rng):
    odd = rng.choice([None, [], {}, [{}], [None], 1, "error", {"message": {"detail": [1]}}])
    delta = {rng.choice(["content", "reasoning", "refusal"]): odd}
    data = rng.choice(
        [
            damaged(rng, chunk(delta={"content": "more"}, finish_reason="stop")),
            chunk(delta=rng.choice([odd, delta]), finish_reason=rng.choice([None, odd])),
            json.dumps({rng.choice(["choices", "usage", "error"]): odd}),
        ]
    )
    heard = Transcript()
    heard.add(chunk(delta={"content": "So far"}))
    try:
        heard.add(data)
    except ValueError:
        assert (heard.content, heard.finish(cap=10_000)) == ("So far", None), data
    except ServerError:
        assert "error" in data or '"stop"' not in data
    assert heard.content.startswith("So far"), data


@seeds(50)
def test_a_wait_is_the_same_in_seconds_and_as_a_date(rng):
    seconds = rng.randint(-(10**5), 10**5)
    date = formatdate(time.time() + seconds, usegmt=rng.random() < 0.5)
    assert retry_after(str(seconds)) == max(0, seconds)
    assert retry_after(date) == pytest.approx(max(0, seconds), abs=60)


@seeds(600)
def test_any_retry_after_is_a_wait_or_none(rng):
    header = damaged(rng, rng.choice(["Wed, 21 Oct 2015 07:28:00 +0100", "120", "nan ", "1e999"]))
    wait = retry_after(header)
    assert wait is None or wait >= 0, header


@seeds(300)
def test_reasoning_is_parted_from_the_answer_and_never_shown_as_one(rng):
    thought, answer = soup(rng, WORDS), soup(rng, WORDS)
    opening = rng.choice(["<think>", "\n <think>\n"])
    assert without_reasoning(answer) == (answer.strip(), "")
    for start in (opening, ""):
        parted = without_reasoning(f"{start}{thought}</think>{answer}")
        assert parted == (answer.strip(), thought.strip())
    so_far = thought[: rng.randint(0, len(thought))]
    assert without_reasoning(opening + so_far) == ("", so_far.strip())
