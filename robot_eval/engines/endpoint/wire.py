"""Reads an HTTP reply, and never more of it at once than a chat completion could need."""

import ssl
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from datetime import timezone
from email.utils import parsedate_to_datetime
from functools import cache

import httpx
from pydantic_core import from_json

from robot_eval.engines.endpoint.transcript import ServerError, error_message

DONE = "[DONE]"
_LONGEST_PAYLOAD = 16_000_000
_LONGEST_COMPLAINT = 65_536


@cache
def tls() -> ssl.SSLContext:
    """Loading the certificates takes longer than a request to a local server."""
    return httpx.create_ssl_context()


async def payloads(reply: httpx.Response) -> AsyncIterator[str]:
    """The data of each event, or the one body of a server that does not stream.

    Content types are too often wrong to go by. httpx's own lines will not do either: they also
    end at U+2028, which JSON may hold unescaped.
    """
    rest = opening = ""
    events = _Events()
    async for text in reply.aiter_text():
        opening = opening or text.lstrip()[:1]
        rest += text
        if len(rest) > _LONGEST_PAYLOAD:
            raise ValueError("too long")
        if opening != "{" and "\n" in text:
            *lines, rest = rest.split("\n")
            for data in filter(None, map(events.data, lines)):
                yield data
    if last := rest if opening == "{" else events.data(rest):
        yield last
    events.data("")


async def complaint(reply: httpx.Response) -> str:
    """Why the server refuses a request, in its own words."""
    said = ""
    # The status says enough, should the rest be lost.
    with suppress(httpx.HTTPError):
        async for text in reply.aiter_text():
            said += text
            if len(said) > _LONGEST_COMPLAINT:
                break
    return _said(said) or reply.reason_phrase


def retry_after_s(reply: httpx.Response) -> float | None:
    """Given in seconds, or as a date."""
    header = reply.headers.get("retry-after", "")
    with suppress(ValueError):
        return max(0.0, float(header))
    with suppress(ValueError, OverflowError):
        date = parsedate_to_datetime(header)
        return max(0.0, date.replace(tzinfo=date.tzinfo or timezone.utc).timestamp() - time.time())
    return None


class _Events:
    """Server-sent events, line by line. Raises at one that reports an error."""

    def __init__(self) -> None:
        self._is_error = False

    def data(self, line: str) -> str:
        # A server that fails may forget the framing.
        if line.startswith("{"):
            return line
        field, _, value = (part.strip() for part in line.partition(":"))
        # Until late 2025, llama-server had a field of its own for errors.
        if field == "error" or (self._is_error and (field == "data" or not line.strip())):
            raise ServerError(_said(value) or "it sent an error")
        self._is_error |= (field, value) == ("event", "error")
        return value if field == "data" else ""


def _said(body: str) -> str:
    with suppress(ValueError):
        return error_message(from_json(body))
    return error_message(body)
