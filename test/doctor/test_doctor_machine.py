from types import SimpleNamespace

import pytest

from robot_eval.core.plans import EngineChoice
from robot_eval.core.records import Vitals
from robot_eval.doctor import device, ros


def test_a_missing_message_package_is_named(monkeypatch):
    monkeypatch.setattr(ros, "PACKAGES", (*ros.PACKAGES, "absent_msgs"))
    assert ros.check_ros("auto")[:2] == ("fault", "Python cannot find absent_msgs.")


def test_a_middleware_that_is_not_installed_is_a_fault(monkeypatch):
    monkeypatch.setenv("RMW_IMPLEMENTATION", "rmw_absent_cpp")
    result = ros.check_ros("auto")
    assert result.level == "fault"
    assert "could not start" in result.measured


def test_processes_that_cannot_discover_each_other_are_a_fault(monkeypatch):
    # Two domains on this host, which every distribution keeps apart.
    start, domains = ros.subprocess.Popen, iter(("71", "72"))

    def apart(command, env, **options):
        return start(command, env=env | {"ROS_DOMAIN_ID": next(domains)}, **options)

    monkeypatch.setattr(ros.subprocess, "Popen", apart)
    monkeypatch.setattr(ros, "WAIT_S", 0.5)
    result = ros.check_ros("auto")
    assert result.level == "fault"
    assert "did not hear" in result.measured


@pytest.mark.parametrize(
    ("change", "level", "words"),
    [
        ({}, "ok", "8,000 MB"),
        ({"free": 1.2e9}, "warning", "1,200 MB"),
        ({"free": 3e8}, "fault", "300 MB"),
        ({"busy": 90}, "warning", "90%"),
        ({"vitals": Vitals(temperature_c=92)}, "warning", "92 °C"),
        ({"vitals": Vitals(throttled=True)}, "warning", "throttled"),
        ({"cuda": True}, "warning", "CUDA"),
        ({"threads": 4096}, "warning", "4096 threads"),
    ],
)
def test_the_device(monkeypatch, change, level, words):
    healthy = {"free": 8e9, "busy": 3, "vitals": Vitals(), "cuda": False, "threads": 1}
    state = SimpleNamespace(**healthy | change)
    memory = SimpleNamespace(available=state.free)
    monkeypatch.setattr(device.psutil, "virtual_memory", lambda: memory)
    monkeypatch.setattr(device.psutil, "cpu_percent", lambda _: state.busy)
    monkeypatch.setattr(device, "open_sensors", lambda on_gpu: lambda: state.vitals)
    monkeypatch.setattr(device, "has_cuda_device", lambda: state.cuda)
    engine = EngineChoice(
        name="onnx", device="cpu", precision="int8", threads=state.threads, context_tokens=64
    )
    last = list(device.check_device([engine]))[-1]
    assert last.level == level
    assert words in last.measured
