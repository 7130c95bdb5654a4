"""An operator's prompt. It stays open while an answer streams, so a stop can always be typed."""

import os
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from threading import Timer

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.history import FileHistory
from prompt_toolkit.patch_stdout import patch_stdout

from robot_eval.commands.readback import spoken
from robot_eval.commands.site.site import Site, load_site
from robot_eval.commands.stops.stop import plain_stop
from robot_eval.core.discovery import discovery_environment
from robot_eval.core.dispatch import FleetReport
from robot_eval.core.errors import ExitStatus
from robot_eval.core.files import stdin_lines
from robot_eval.core.settings import Settings
from robot_eval.nodes.console import ConsoleNode, Heard, connected
from robot_eval.operators.intake import is_yes
from robot_eval.operators.messages import CommandStatus, OperatorReply, PartialReply
from robot_eval.report.text import printable

_PROMPT_REPLY_S = 2.0
_SILENCE = "NO REPLY from the session. Take that as not delivered."
# After the last piped line, for what a bridge has to report.
_LINGER_S = 0.5
_ACKNOWLEDGED_WITHIN_S = 10.0


class Console:
    def __init__(self, settings: Settings, operator: str) -> None:
        self._settings = settings
        self._operator = operator
        self._site = load_site(settings.site)
        self._draft = ""
        self._sent: set[str] = set()
        self._reported: set[str] = set()
        self._replied: set[str | None] = set()
        self._settled: set[str | None] = set()
        self._prompt: PromptSession[str] | None = None

    def run(self) -> ExitStatus:
        os.environ.update(discovery_environment(self._settings.discovery))
        with connected(self._settings.namespace, self._operator, self._show) as node:
            return self._converse(node) if sys.stdin.isatty() else self._relay(node, stdin_lines())

    def _converse(self, node: ConsoleNode) -> ExitStatus:
        self._prompt = PromptSession(
            lambda: f"{self._draft}{self._operator}> ",
            history=FileHistory(_history_file()),
            completer=WordCompleter(_completions(self._site), ignore_case=True, WORD=True),
            complete_while_typing=False,
        )
        print("Type an order or a question. Tab completes names, and Ctrl-D leaves.")
        with patch_stdout(), suppress(EOFError, KeyboardInterrupt):
            while True:
                if text := self._prompt.prompt().strip():
                    self._send(node, text)
        return ExitStatus.DONE

    def _send(self, node: ConsoleNode, text: str) -> str:
        """A killed session looks alive for a while, and its silence must not pass for a stop."""
        request = node.send(text)
        if is_yes(text) or plain_stop(text, self._site) or not node.is_served():
            alarm = Timer(_PROMPT_REPLY_S, lambda: request in self._replied or print(_SILENCE))
            alarm.daemon = True
            alarm.start()
        return request

    def _relay(self, node: ConsoleNode, lines: Iterable[str]) -> ExitStatus:
        """Each line waits for the last one's reply, so that a piped yes follows its read-back."""
        for text in filter(None, map(str.strip, lines)):
            request = self._send(node, text)
            deadline = time.monotonic() + self._settings.timeout_s
            while request not in self._settled:
                if not node.is_served() or time.monotonic() > deadline:
                    print("The session did not reply.", file=sys.stderr)
                    return ExitStatus.INCOMPLETE
                time.sleep(0.01)
        time.sleep(_LINGER_S)
        deadline = time.monotonic() + _ACKNOWLEDGED_WITHIN_S
        while self._sent - self._reported and node.has_bridge() and time.monotonic() < deadline:
            time.sleep(0.01)
        return ExitStatus.DONE

    def _show(self, heard: Heard) -> None:
        if isinstance(heard, PartialReply):
            self._draft = "" if heard.request_id in self._replied else f"{printable(heard.text)}\n"
        elif isinstance(heard, CommandStatus) and heard.state == "sent" and not heard.alarm:
            # The reply has said as much.
            self._sent.add(heard.command_id)
        elif isinstance(heard, OperatorReply):
            self._draft = ""
            print(printable(heard.message), flush=True)
            self._replied.add(heard.request_id)
            if not heard.more_follows:
                self._settled.add(heard.request_id)
        elif isinstance(heard, CommandStatus) or heard.state is None:
            self._report(heard)
        if self._prompt:
            self._prompt.app.invalidate()

    def _report(self, heard: CommandStatus | FleetReport) -> None:
        if self._prompt and isinstance(heard, CommandStatus) and heard.alarm:
            self._prompt.app.output.bell()
        print(printable(heard.message), flush=True)
        self._reported.add(heard.command_id)


def _completions(site: Site) -> list[str]:
    names = [entity.label for entity in site.entities.values()]
    return [*(spoken(action.name) for action in site.actions), *names]


def _history_file() -> Path:
    folder = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state") / "robot_eval"
    folder.mkdir(parents=True, exist_ok=True)
    return folder / "console_history"
