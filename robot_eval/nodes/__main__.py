"""Starts one process of the graph: `robot-eval-node NAME RUN_FOLDER [--ros-args ...]`."""

import importlib
import os
import signal
import sys
import time
from pathlib import Path
from threading import Event, Thread

from robot_eval.core.errors import DiskError, ExitStatus, InputError, refusal
from robot_eval.core.processes import grace_s

_POLL_S = 0.2


def main() -> None:
    # Before the slow imports, so that an early Ctrl-C leaves no traceback either.
    stopping = Event()
    signal.signal(signal.SIGINT, lambda *_: stopping.set())

    name, folder = sys.argv[1:3]
    starter = int(os.environ.get("ROBOT_EVAL_STARTER") or os.getppid())
    Thread(target=_follow, args=(starter, stopping, grace_s(name)), daemon=True).start()

    from robot_eval.nodes.process import Process, StoppedError

    try:
        with Process(Path(folder), stopping, starter) as process:
            importlib.import_module(f"robot_eval.nodes.{name}").run(process)
    except StoppedError:
        pass
    except (InputError, DiskError) as error:
        sys.exit(refusal(error))
    finally:
        # Python drops its handlers as it exits, and a late signal must not change the status.
        signal.signal(signal.SIGINT, signal.SIG_IGN)


def _follow(starter: int, stopping: Event, grace: float) -> None:
    """Ends this process after its starter, even where a thread of it hangs."""
    while os.getppid() == starter:
        time.sleep(_POLL_S)
    stopping.set()
    time.sleep(grace)
    os._exit(ExitStatus.INCOMPLETE)


if __name__ == "__main__":
    main()
