"""A robot's side of a run: what it has been asked, and its last answers."""

import secrets
from collections import OrderedDict
from threading import Lock

from robot_eval.core.records import DrawKey, Presence, Purpose, Request, Response
from robot_eval.fleet.schedule import BATCH_SIZE
from robot_eval.storage.manifest import Manifest
from robot_eval.storage.traits import robot_traits

_KEPT_ANSWERS = 4 * BATCH_SIZE

_Ticket = tuple[str, DrawKey, Purpose]


class Responder:
    def __init__(self, manifest: Manifest) -> None:
        self.name = manifest.config.host
        # Requests are addressed to this, so a process that was never admitted gets none.
        self.boot = secrets.token_hex(8)
        self._presence = Presence(
            run=manifest.run,
            robot=self.name,
            boot=self.boot,
            arms={arm: plan.description for arm, plan in manifest.arms.items()},
            traits=robot_traits(manifest),
            hardware=manifest.hardware,
        )
        self._held: set[_Ticket] = set()
        self._given: OrderedDict[_Ticket, Response] = OrderedDict()
        self._lock = Lock()

    def presence(self, run: str, looks: int) -> Presence:
        state = {"run": run, "looks": looks, "holding": len(self._held)}
        return self._presence.model_copy(update=state)

    def take(self, request: Request) -> Response | bool:
        """True for new work, False for work in hand, and the answer where it has been given."""
        ticket = _ticket(request)
        with self._lock:
            if ticket in self._given or ticket in self._held:
                return self._given.get(ticket, False)
            self._held.add(ticket)
        return True

    def finish(self, request: Request, response: Response | None = None) -> None:
        with self._lock:
            self._held.discard(_ticket(request))
            # A kept answer must never pass for a timed one.
            if response and request.purpose == "quality":
                self._given[_ticket(request)] = response
                if len(self._given) > _KEPT_ANSWERS:
                    self._given.popitem(last=False)


def _ticket(request: Request) -> _Ticket:
    return request.run, request.key, request.purpose
