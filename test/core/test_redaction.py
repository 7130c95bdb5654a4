import pytest

from robot_eval.core.config import load_settings
from robot_eval.core.errors import InputError, first_line, refusal
from robot_eval.core.redaction import hidden
from robot_eval.core.settings import Settings

SECRET = "made-up-0123456789"


@pytest.mark.parametrize("variable", ["ROBOT_EVAL_JUDGE_KEY", "OPENAI_API_KEY", "HF_TOKEN"])
def test_a_secret_in_the_environment_is_hidden(monkeypatch, variable):
    monkeypatch.setenv(variable, SECRET)
    assert hidden(f"Got {SECRET}.") == "Got [key]."


@pytest.mark.parametrize("password", ["warehouse", "warehouse2024"])
def test_another_programs_password_changes_no_word_of_a_reply(monkeypatch, password):
    monkeypatch.setenv("DB_PASSWORD", password)
    assert hidden("In the warehouse.") == "In the warehouse."


@pytest.mark.parametrize(
    "message",
    [
        "401 for url: https://api.invalid/v1?key={}&alt=json",
        "Cannot reach https://me:{}@api.invalid/",
        "Illegal header b'Bearer {}'",
        "Refused {{'api_key': '{}'}}",
    ],
)
def test_an_error_that_quotes_an_unknown_credential_is_shown_without_it(message):
    assert first_line(OSError(message.format(SECRET))) == message.format("[key]").replace("me:", "")


def test_a_sweep_over_the_body_holds_no_secret():
    factors = {"endpoint.body.api_key": [SECRET, f"{SECRET}0"], "endpoint.body.top_p": [0.5, 1]}
    settings = Settings(ablate={"factors": factors})
    assert SECRET not in settings.model_dump_json()
    assert settings.ablate.factors["endpoint.body.top_p"] == [0.5, 1]


def test_a_config_that_cannot_be_read_is_quoted_without_its_secret(tmp_path, capsys):
    (tmp_path / "config.yaml").write_text(f"endpoint:\n  body:\n    api_key: {SECRET}: x\n")
    with pytest.raises(InputError) as refused:
        load_settings(str(tmp_path / "config.yaml"))
    refusal(refused.value)
    assert "api_key: [key]" in capsys.readouterr().err
