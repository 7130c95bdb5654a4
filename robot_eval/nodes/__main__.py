"""Starts one process of the graph: `robot-eval-node NAME RUN_FOLDER [--ros-args ...]`."""

import importlib
import signal
import sys
from pathlib import Path
from threading import Event

from robot_eval.core.errors import ExitStatus, InputError


def main() -> None:
    # Before the slow imports, so that an early Ctrl-C leaves no traceback either.
    stopping = Event()
    signal.signal(signal.SIGINT, lambda *_: stopping.set())

    from robot_eval.nodes.process import Process, StoppedError

    name, folder = sys.argv[1:3]
    try:
        with Process(Path(folder), stopping) as process:
            importlib.import_module(f"robot_eval.nodes.{name}").run(process)
    except StoppedError:
        pass
    except InputError as error:
        print(f"robot-eval: {error}", file=sys.stderr)
        sys.exit(ExitStatus.BAD_INPUT)
    finally:
        # Python drops its handlers as it exits, and a late signal must not change the status.
        signal.signal(signal.SIGINT, signal.SIG_IGN)


if __name__ == "__main__":
    main()
