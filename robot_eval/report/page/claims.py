"""Where in a reply its unsupported claims stand."""

import re
from collections.abc import Sequence
from itertools import islice, pairwise

# A claim is its sentence less citations and extra spaces, and with a mark for each control.
_WORD = re.compile(r"[^\s\ufffd]+")
_WIDEST_GAP = 60
_MOST_STARTS = 200


def split_at_claims(reply: str, claims: Sequence[str]) -> tuple[list[str], list[str]]:
    """The reply in parts, of which every second is claimed, and the claims that were not found."""
    spans = {claim: _span(reply, claim) for claim in claims}
    edges: list[int] = []
    for start, end in sorted(filter(None, spans.values())):
        if edges and start <= edges[-1]:
            edges[-1] = max(edges[-1], end)
        else:
            edges += [start, end]
    parts = [reply[start:end] for start, end in pairwise([0, *edges, len(reply)])]
    return parts, [claim for claim, span in spans.items() if not span]


def _span(reply: str, claim: str) -> tuple[int, int] | None:
    if not (words := _WORD.findall(claim)):
        return None
    if (start := reply.find(claim)) >= 0:
        return start, start + len(claim)
    found = []
    for first in islice(re.finditer(re.escape(words[0]), reply), _MOST_STARTS):
        end = first.end()
        for word in words[1:]:
            if (place := reply.find(word, end, end + _WIDEST_GAP + len(word))) < 0:
                break
            end = place + len(word)
        else:
            found.append((first.start(), end))
    return min(found, key=lambda span: span[1] - span[0], default=None)
