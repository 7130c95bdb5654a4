"""A folder to start from: a config, manuals and questions that run as they are."""

import os
from pathlib import Path

from robot_eval.core.errors import InputError

STARTER = Path(__file__).resolve().parents[1] / "starter"
CONFIG = "config.yaml"


def write_starter(folder: Path) -> list[Path]:
    """The files that it wrote. Where one name is taken, it writes none."""
    # pip compiles the example's Python, though it is only data.
    entries = sorted(entry for entry in STARTER.iterdir() if entry.name != "__pycache__")
    # Manuals of the user's own must not get the fictional ones mixed in.
    for entry in entries:
        if os.path.lexists(folder / entry.name):
            raise InputError(f"{folder / entry.name} exists already. Choose another folder.")
    files = [file for entry in entries for file in sorted(entry.glob("*")) or [entry]]
    copies = [folder / file.relative_to(STARTER) for file in files]
    try:
        for file, copy in zip(files, copies, strict=True):
            copy.parent.mkdir(parents=True, exist_ok=True)
            # Not shutil's copy: an installed file may be read-only, and these are to be edited.
            with copy.open("xb") as written:
                written.write(file.read_bytes())
    except OSError as error:
        raise InputError(
            f"Cannot write to {folder} ({error.strerror}). Choose another folder."
        ) from error
    return copies
