"""Where models and their exports are kept."""

import fcntl
import json
import os
import shutil
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from safetensors import SafetensorError, safe_open

from robot_eval.core.errors import InputError, first_line
from robot_eval.core.hashes import hash_of_files
from robot_eval.core.writing import replacing

WEIGHTS = "*.safetensors"
CHECKSUM = "checksum"
_DESCRIPTIONS = ("*.json", "*.jinja", "*.txt", "*.model")


class Store:
    """A cache folder. A portable one also keeps the downloads, so that a copy works offline."""

    def __init__(self, root: Path | None = None, *, portable: bool = False) -> None:
        user_cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        default = Path(os.environ.get("ROBOT_EVAL_CACHE") or user_cache / "robot_eval")
        self.root = (root or default).absolute()
        self._portable = portable

    def model(self, name: str, weights: str = WEIGHTS) -> Path:
        """The folder of a model that is given by folder or by hub name."""
        kept = self._kept(name)
        for folder in (Path(name), kept):
            if folder.is_dir():
                if not _holds_model(folder, weights):
                    raise InputError(f"{folder} lacks config.json or {weights}. Check the path.")
                check_weights(folder)
                return folder
        if Path(name).is_absolute():
            raise InputError(f"There is no model at {name}. Give a folder or a hub name.")
        folder = _from_hub(name, weights)
        if not self._portable:
            return folder
        _create(kept, lambda draft: shutil.copytree(folder, draft, dirs_exist_ok=True))
        return kept

    def at_hand(self, name: str) -> Path | None:
        """The model's folder, unless that would take a download."""
        if any(_holds_model(folder, WEIGHTS) for folder in (Path(name), self._kept(name))):
            return self.model(name)
        # The hub refuses a name that can only be a path.
        with suppress(ValueError):
            return _in_hub_cache(name, WEIGHTS)
        return None

    def _kept(self, name: str) -> Path:
        return self.root / "models" / name.replace("/", "--")

    def export(self, key: str, build: Callable[[Path], None]) -> Path:
        """The folder that `build` fills, built again if it is absent or damaged."""
        folder = self.root / "exports" / key

        def build_and_seal(draft: Path) -> None:
            build(draft)
            (draft / CHECKSUM).write_text(_checksum(draft))

        if _is_whole(folder):
            return folder
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with (folder.parent / f".{key}.lock").open("w") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)
                # Another process may have built it while this one waited.
                if not _is_whole(folder):
                    _create(folder, build_and_seal)
        except OSError as error:
            raise InputError(
                f"Cannot write {folder}: {first_line(error)}. Set cache to a folder with room."
            ) from error
        return folder


def hash_of_model(folder: Path) -> str:
    """Covers the weights and the config of a model or an adapter."""
    configs = [folder / "config.json", folder / "adapter_config.json"]
    return _hash_of_unchanged([*filter(Path.is_file, configs), *sorted(folder.glob(WEIGHTS))])


def _hash_of_unchanged(files: Iterable[Path]) -> str:
    """A process reads them once, unless they change."""
    return _hash_once(tuple((file, file.stat().st_ctime_ns) for file in files))


@cache
def _hash_once(dated_files: tuple[tuple[Path, int], ...]) -> str:
    return hash_of_files(file for file, _ in dated_files)


def check_weights(folder: Path) -> None:
    """Refuses a cut-off copy, or a Git LFS pointer in place of the weights."""
    for path in folder.glob(WEIGHTS):
        try:
            with safe_open(path, "numpy"):
                pass
        except SafetensorError as error:
            raise InputError(f"{path} is damaged ({first_line(error)}). Copy it again.") from error


def _holds_model(folder: Path, weights: str) -> bool:
    return (folder / "config.json").is_file() and any(folder.glob(weights))


def _from_hub(name: str, weights: str) -> Path:
    from huggingface_hub import hf_hub_download, snapshot_download
    from huggingface_hub.utils.tqdm import disable_progress_bars

    try:
        # A robot is often offline, so what is on disk is used without asking the hub.
        if cached := _in_hub_cache(name, weights):
            return cached
        # A bar for each file would push the run's own lines off the screen.
        disable_progress_bars()
        print(f"Downloading {name}, once.", file=sys.stderr)
        # A mirror's index can name a commit that it does not hold, so a file says which it has.
        commit = Path(hf_hub_download(name, "config.json")).parent.name
        wanted = [*_DESCRIPTIONS, weights]
        folder = Path(snapshot_download(name, revision=commit, allow_patterns=wanted))
    except Exception as error:  # The hub's client raises many unrelated types.
        raise InputError(
            f"Cannot get model '{name}' ({first_line(error)}). Check the name, give a folder, "
            "or copy a cache from 'robot-eval prepare'."
        ) from error
    if not _holds_model(folder, weights):
        raise InputError(f"Model '{name}' has no {weights}. Choose one that has.")
    return folder


def _in_hub_cache(name: str, weights: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    config = try_to_load_from_cache(name, "config.json")
    if isinstance(config, str) and _is_downloaded(Path(config).parent, weights):
        return Path(config).parent
    return None


def _is_downloaded(folder: Path, weights: str) -> bool:
    """False for a download that was interrupted."""
    index = folder / "model.safetensors.index.json"
    shards = set(json.loads(index.read_text())["weight_map"].values()) if index.is_file() else ()
    needed = ["tokenizer_config.json", *shards]
    return _holds_model(folder, weights) and all((folder / name).is_file() for name in needed)


def _create(folder: Path, fill: Callable[[Path], object]) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with replacing(folder) as draft:
        draft.mkdir()
        fill(draft)


def _checksum(folder: Path) -> str:
    return _hash_of_unchanged(path for path in sorted(folder.iterdir()) if path.name != CHECKSUM)


def _is_whole(folder: Path) -> bool:
    seal = folder / CHECKSUM
    return seal.is_file() and seal.read_bytes() == _checksum(folder).encode()
