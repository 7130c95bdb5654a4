from made_runs import made_run

from robot_eval.suite.items import Item


def test_the_password_and_token_of_a_documents_url_are_not_stored(tmp_path):
    url = "https://ada:hunter2@wiki.example/manual.pdf?token=hunter3"
    items = [Item(id="a", question="Why?", documents=url)]
    made_run(tmp_path, {"base": "1"}, items=items, documents=url)
    for name in ("manifest.json", "items.jsonl"):
        stored = (tmp_path / name).read_text()
        assert '"https://wiki.example/manual.pdf"' in stored
        assert "hunter" not in stored
