from robot_eval.storage.journal import Entry, Journal, read_journal


def test_entries_come_back_as_written_and_by_topic(tmp_path):
    written = [("results", "größer \ud83e"), ("operator/text", "results"), ("mean", 0.1 + 0.2)]
    entries = [Entry(2**62 + 1, "/test", *pair) for pair in written]
    with Journal(tmp_path / "journal") as journal:
        for entry in entries:
            journal.append(entry)
    assert list(read_journal(tmp_path / "journal")) == entries
    assert list(read_journal(tmp_path / "journal", "results")) == entries[:1]
