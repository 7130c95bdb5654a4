import pytest

from robot_eval.core.config import load_settings
from robot_eval.core.errors import InputError
from robot_eval.core.settings import Settings


@pytest.fixture
def load(tmp_path):
    def load(text, *overrides):
        (tmp_path / "config.yaml").write_bytes(text.encode())
        return load_settings(str(tmp_path / "config.yaml"), overrides)

    return load


def test_the_shipped_config_states_the_defaults():
    assert load_settings().model_dump() == Settings().model_dump()


def test_the_jetson_config_asks_for_cuda_with_the_default_model():
    settings = load_settings("jetson")
    assert (settings.engine.device, settings.model) == ("cuda", Settings().model)


def test_overrides_go_on_top_and_keep_the_rest_of_a_section(load):
    settings = load(
        "runs: 2\nengine: {threads: 3}", "runs=5", "engine.device=cpu", "arms=lora, base"
    )
    assert (settings.runs, settings.arms) == (5, ("lora", "base"))
    assert (settings.engine.threads, settings.engine.device) == (3, "cpu")


def test_paths_start_from_where_they_were_written(load, tmp_path, monkeypatch):
    (tmp_path / "weights").mkdir()
    (tmp_path / "manuals").mkdir()
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path / "elsewhere")
    settings = load("documents: manuals\nsuite: my.yaml\nmodel: weights", "out=run #1: a")
    assert [source.path for source in settings.documents] == [tmp_path / "manuals"]
    assert (settings.suite, settings.model) == (f"{tmp_path}/my.yaml", f"{tmp_path}/weights")
    assert settings.out == tmp_path / "elsewhere" / "run #1: a"


def test_a_file_saved_on_windows_reads_the_same(load):
    settings = load("\ufeffruns: 2\r\ntemperature: 0.70\r\nengine:\r\n  look_ahead: no\r\n")
    assert (settings.runs, settings.temperature, settings.engine.look_ahead) == (2, 0.7, False)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("topk: 1", "unknown name 'topk'. Did you mean 'top_k'?"),
        ("device: cuda", "Did you mean 'engine.device'?"),
        ("engine: {treads: 2}", "engine: unknown name 'treads'. Did you mean 'threads'?"),
        ("arms: [lora-rag]", "Did you mean 'lora_rag'?"),
        ("arms: []", "Choose from: base, lora, lora_rag"),
        ("runs: 0", "runs: should be greater than or equal to 1, not 0"),
        ("runs: 1\nruns: 2", "line 2: 'runs' is given twice"),
        ("engine:\n\tthreads: 2", "line 2"),
        ("", "holds no settings"),
        ("# suite: mine.csv\n", "holds no settings"),
        ("{}", "holds no settings"),
        ("- runs", "expected names with values"),
    ],
)
def test_a_fault_is_named_in_one_line(load, text, expected):
    with pytest.raises(InputError) as refusal:
        load(text)
    assert expected in str(refusal.value)
    assert "config.yaml" in str(refusal.value)
    assert "\n" not in str(refusal.value)
