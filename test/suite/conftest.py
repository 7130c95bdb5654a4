import pytest

from robot_eval.suite.loading import load_suite


@pytest.fixture
def load(tmp_path):
    def load(text, name="suite.yaml", encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return load_suite(str(path))

    return load
