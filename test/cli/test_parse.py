import json
import subprocess

from command_line import COMMAND, ROOT, robot_eval
from jsonschema import validate


def test_each_line_gets_its_parse_in_order_from_the_shipped_adapter():
    lines = {
        "\ufeffsend oks 42 to the charger": "ok",
        "": "not_a_command",
        "send 99 to rack 1": "clarify",
        "send 42 to the battery store": "rejected",
        "don't send 42 to rack 1": "not_a_command",
        "Why does the estimator drift?": "not_a_command",
        "send " * 1000: "clarify",
        "stop " * 1000: "ok",
        "stop 21 and send 24 to the workshop": "ok",
        "e-stop zone B": "ok",
    }
    done = robot_eval("parse", "--json", input="\r\n".join(lines), encoding="utf-8")
    parses = [json.loads(line) for line in done.stdout.splitlines()]
    assert [parse["status"] for parse in parses] == list(lines.values()), done.stderr
    assert [command["action"] for command in parses[-2]["commands"]] == ["stop", "navigate"]
    [command] = parses[0]["commands"]
    assert command["destination"] == "charging_station"
    validate(command, json.loads(robot_eval("schema", "command").stdout))


def test_a_new_site_needs_no_training_and_a_line_needs_no_end_of_input(tmp_path):
    site = tmp_path / "site.yaml"
    site.write_text("robots: [{id: TUG-5, aliases: [Juno]}]\nplaces: [{id: pharmacy}]")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    with subprocess.Popen([*COMMAND, "parse", f"--site={site}"], **pipes) as parser:
        print("send juno to the pharmacy", file=parser.stdin, flush=True)
        assert parser.stdout.readline() == "ok: Navigate: TUG-5 to the pharmacy.\n"
    assert parser.returncode == 0
