"""What each operator's latest line left to refer to, for as long as it is fresh."""

from collections.abc import Callable
from typing import NamedTuple

from robot_eval.core.answers import Dialog

# After this, 'it' and 'same for 21' are asked about.
REMEMBERED_S = 300


class _Remembered(NamedTuple):
    dialog: Dialog
    at: float
    # When its robots were last ordered or newly named.
    since: float


class Dialogs:
    def __init__(self, *, open_for_s: float, clock: Callable[[], float]) -> None:
        """A question back can be answered for `open_for_s`."""
        self._open_for_s = open_for_s
        self._clock = clock
        self._latest: dict[str, _Remembered] = {}

    def of(self, operator: str) -> Dialog:
        dialog, at, since = self._latest.get(operator, (Dialog(), 0.0, 0.0))
        if self._clock() - at > self._open_for_s:
            dialog = dialog.model_copy(update={"open_order": None})
        is_fresh = self._clock() - since <= REMEMBERED_S
        return dialog if is_fresh else Dialog(open_order=dialog.open_order)

    def remember(self, operator: str, dialog: Dialog, *, at: float) -> None:
        """A stop may have overtaken the line that came `at` that time, and is then the later."""
        known = self._latest.get(operator)
        if known is None or known.at <= at:
            kept = self.of(operator).target
            is_carried = kept and dialog.idle_lines and dialog.target == kept
            since = known.since if known and is_carried else at
            self._latest[operator] = _Remembered(dialog, at, since)

    def forget(self, operator: str) -> None:
        del self._latest[operator]

    def expire(self) -> None:
        oldest = self._clock() - REMEMBERED_S
        self._latest = {name: one for name, one in self._latest.items() if one.at >= oldest}
