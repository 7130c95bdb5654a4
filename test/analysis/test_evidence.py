from made_runs import made_run

from robot_eval import api


def test_the_summary_names_the_evidence_without_folders_or_secrets(tmp_path):
    documents = ["/home/me/manuals", "https://me:pw@wiki.invalid/a?token=t", {"text": "Hello."}]
    run = made_run(tmp_path, {"base": "1"}, documents=documents, site="/home/me/depot.yaml")
    assert api.read_run(run).summary["evidence"] == {
        "documents": ["manuals", "https://wiki.invalid/a", "inline text"],
        "training_data": [],
        "site": "depot.yaml",
        "phrasebook": None,
        "items_with_their_own": 0,
        "model_written_items": 0,
    }


def test_the_shipped_adapter_is_warned_of_only_outside_the_example(tmp_path):
    def warnings(name, **settings):
        run = made_run(tmp_path / name, {"lora": "1"}, **settings)
        return " ".join(api.read_run(run).summary["warnings"])

    assert "lora: the shipped adapter" in warnings("own", suite="mine.csv")
    assert not warnings("trained", suite="mine.csv", adapter="mine")
    assert not warnings("example")
