"""The results, the summary and the bag, made again from the journal."""

from robot_eval.analysis.summarising import summarise
from robot_eval.analysis.summary import Summary
from robot_eval.core import topics
from robot_eval.core.errors import InputError
from robot_eval.core.files import write_atomically
from robot_eval.storage.bag import write_bag
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.journal import Journal, read_journal


def rebuild(folder: RunFolder) -> Summary | None:
    """None for a session, which has only its bag."""
    manifest = folder.manifest()
    require_journal(folder)
    with Journal(folder.journal):
        if not folder.bag.exists():
            write_bag(read_journal(folder.journal), folder.bag, manifest.config.bag_storage)
        if manifest.kind == "session":
            return None
        summary = summarise(folder)
        rows = read_journal(folder.journal, topics.RESULTS)
        write_atomically(folder.results, (entry.data for entry in rows))
        write_atomically(folder.summary, [summary.model_dump_json(indent=2)])
    return summary


def require_journal(folder: RunFolder) -> None:
    if not folder.journal.is_file():
        raise InputError(f"{folder.path} has no journal.jsonl. Copy the whole run folder.")
