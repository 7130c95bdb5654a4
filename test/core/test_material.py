"""The example warehouse never finds its way into a user's project."""

import pytest

from robot_eval import api
from robot_eval.core.config import load_settings, overridden, shipped_configs
from robot_eval.core.errors import InputError
from robot_eval.core.material import REFERENCE
from robot_eval.suite.loading import SHIPPED_SUITES, load_suite

FOUR = {"site", "documents", "phrasebook", "training_data"}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.md").write_text("The pump weighs 11 kg.")


def inherited(settings):
    return {name for name, value in settings.material().items() if str(REFERENCE) in str(value)}


@pytest.mark.parametrize("config", [None, "jetson"])
@pytest.mark.parametrize("given", ["suite", *sorted(FOUR)])
def test_any_material_of_the_users_keeps_the_example_out(config, given):
    material = load_settings(config, [f"{given}=mine.md"]).material()
    assert [name for name, value in material.items() if value] == [given]


def test_so_it_does_in_a_file_and_in_python(tmp_path):
    (tmp_path / "config.yaml").write_text("documents: [mine.md]")
    for config in (api.load_config("config.yaml"), api.load_config(suite="mine.csv")):
        assert str(REFERENCE) not in str(config.as_dict())


@pytest.mark.parametrize("config", [None, "jetson", "capstone"])
def test_with_no_material_at_all_it_is_the_example(config):
    settings = load_settings(config, ["top_k=5"])
    assert (settings.suite, inherited(settings)) == ("capstone", FOUR)
    assert inherited(load_settings(config, ["documents=[]"])) == FOUR - {"documents"}


@pytest.mark.parametrize("suite", SHIPPED_SUITES)
def test_a_shipped_suite_brings_what_is_left_out(suite):
    settings = load_settings(None, [f"suite={suite}", "documents=mine.md"])
    assert inherited(settings) == FOUR - {"documents"}


@pytest.mark.parametrize("config", ["capstone", str(shipped_configs() / "capstone.yaml")])
def test_the_capstone_config_asks_for_the_example(config):
    assert inherited(load_settings(config, ["suite=mine.csv"])) == FOUR


def test_a_copy_of_the_capstone_config_does_not(tmp_path):
    text = (shipped_configs() / "capstone.yaml").read_text()
    (tmp_path / "capstone.yaml").write_text(f"{text}\ndocuments: [mine.md]")
    assert not inherited(load_settings("capstone.yaml"))


def test_the_example_suite_is_not_put_to_a_users_manuals():
    with pytest.raises(InputError, match="Set suite"):
        load_suite(load_settings(None, ["documents=mine.md"]).suite)


def test_stored_settings_keep_the_material_that_they_had(tmp_path):
    (tmp_path / "config.yaml").write_text("suite: mine.csv")
    for config, had in (("capstone", FOUR), (None, set())):
        then = load_settings(config, ["suite=mine.csv"])
        assert inherited(overridden(then.movable(), [])) == had
        assert inherited(load_settings("config.yaml", material=then.material())) == had


@pytest.mark.parametrize("entry", ["Drive manuals", "manuls", "The dock closes.", "x " * 300])
@pytest.mark.parametrize("form", ["documents=[{}]", "ablate.factors.documents=[mine.md, {}]"])
def test_a_string_that_names_no_document_is_refused(entry, form):
    with pytest.raises(InputError, match=r"no file or folder .* \{text: \.\.\.\}"):
        load_settings(None, [form.format(entry)])


def test_text_paths_and_urls_are_documents(tmp_path):
    (tmp_path / "Drive manuals").mkdir()
    listed = "[Drive manuals, {text: Drive manuals}, 'https://manuals.invalid/a']"
    folder, text, url = load_settings(None, [f"documents={listed}"]).documents
    assert (folder.path, text.text) == (tmp_path / "Drive manuals", "Drive manuals")
    assert url.url == "https://manuals.invalid/a"
