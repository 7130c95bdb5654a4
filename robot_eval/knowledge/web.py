"""Documents at URLs, with a copy kept for runs without a network."""

import logging
import time
from pathlib import Path, PurePosixPath

import httpx

from robot_eval.core.errors import InputError, first_line
from robot_eval.core.hashes import hash_of
from robot_eval.engines.content_cache import ContentCache
from robot_eval.knowledge.formats import (
    BY_MEDIA_TYPE,
    BY_SUFFIX,
    CONVERSION_VERSION,
    DOCX,
    FORMAT_NAMES,
    HTML,
    PDF,
    TEXT,
    Content,
    Format,
    convert,
)
from robot_eval.knowledge.limits import refuse_past

CONNECT_S = 5.0
SILENCE_S = 30.0
DOWNLOAD_S = 300
MAX_REDIRECTS = 10

_BY_HAND = "Check the URL, or save the document and give its path."

_log = logging.getLogger(__name__)


def public_url(url: str) -> str:
    """Without the parts that can hold a password or a token."""
    return str(_parsed(url).copy_with(userinfo=b"", query=None, fragment=None))


def fetch_as_markdown(url: str, cache: Path, *, refresh: bool) -> str:
    copies = ContentCache(cache / "downloads")
    key = hash_of(CONVERSION_VERSION, str(_parsed(url).copy_with(userinfo=b"", fragment=None)))
    copy = copies.get(key)
    if copy is not None and not refresh:
        return copy.decode()
    try:
        text = _download(url, cache)
    except InputError as error:
        if copy is None:
            raise
        _log.warning("%s Going on with the copy in the cache.", error)
        return copy.decode()
    if text.encode() != copy:
        copies.put(key, text.encode())
    return text


def _parsed(url: str) -> httpx.URL:
    # Nothing of a URL that does not parse is shown, since any part of it may be the password.
    fault = InputError(
        "A document's URL is not valid. Write it as https://host/path, and percent-encode any "
        "/, ? or # in its password."
    )
    try:
        parsed = httpx.URL(url)
        if parsed.scheme in ("http", "https") and parsed.host:
            return parsed
    except (httpx.InvalidURL, UnicodeError):
        pass
    raise fault


def _download(url: str, cache: Path) -> str:
    where = public_url(url)
    timeout = httpx.Timeout(SILENCE_S, connect=CONNECT_S)
    try:
        with (
            httpx.Client(timeout=timeout, max_redirects=MAX_REDIRECTS) as client,
            client.stream("GET", url, follow_redirects=True) as response,
        ):
            if not response.is_success:
                status = (
                    f"{response.status_code} {httpx.codes.get_reason_phrase(response.status_code)}"
                )
                raise InputError(f"Cannot fetch {where}: {status.strip()}. {_BY_HAND}")
            kind = _format(response, PurePosixPath(_parsed(url).path).suffix.lower(), where)
            content = _body(response, kind.max_mb, where)
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        cause = first_line(error).rstrip(".")
        raise InputError(f"Cannot fetch {where}: {cause}. {_BY_HAND}") from None
    text = convert(Content(content, where, response.charset_encoding), kind, cache)
    if not text:
        raise InputError(f"{where} holds no text, or builds it with scripts. {_BY_HAND}")
    return text


def _format(response: httpx.Response, suffix: str, where: str) -> Format:
    """The server's word counts. File stores call all bytes or text, and then the name counts."""
    media_type = response.headers.get("Content-Type", "").partition(";")[0].strip().lower()
    kind = BY_MEDIA_TYPE.get(media_type)
    if kind in (None, TEXT):
        kind = BY_SUFFIX.get(suffix, kind)
    if kind is None:
        raise InputError(f"{where} is {media_type or 'untyped'}, not {FORMAT_NAMES}. {_BY_HAND}")
    if kind is HTML and BY_SUFFIX.get(suffix) in (PDF, DOCX):
        raise InputError(f"{where} gives a web page, perhaps to sign in, not the file. {_BY_HAND}")
    return kind


def _body(response: httpx.Response, max_mb: int, where: str) -> bytes:
    declared = int(response.headers.get("Content-Length", 0))
    refuse_past(max_mb, declared / 1e6, where, "MB")
    started = time.monotonic()
    content = bytearray()
    for piece in response.iter_bytes():
        content += piece
        refuse_past(max_mb, len(content) / 1e6, where, "MB")
        refuse_past(DOWNLOAD_S, time.monotonic() - started, where, "s to download", _BY_HAND)
    return bytes(content)
