import pytest
from made_runs import made_run

from robot_eval.core.errors import InputError
from robot_eval.core.fleet_state import FleetState
from robot_eval.fleet.schedule import Schedule
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.replay import Replay


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return RunFolder(made_run(tmp_path_factory.mktemp("source") / "r", {"base": "1"}))


@pytest.mark.parametrize(
    "change",
    [
        {"text": "What else?"},
        {"seed": 1},
        {"documents": ("other",)},
        {"history": ("charge 7",)},
        {"state": FleetState(robots=[{"id": "OKS-07"}])},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_stored_reply_serves_only_a_request_that_tells_the_arm_the_same(source, change):
    [request] = Schedule.of(source).requests()
    replay = Replay(source, [request])
    replay.refuse_misses([request.model_copy(update={"item": "renamed"})])
    with pytest.raises(InputError, match="has no reply for 1 of 1 draws"):
        replay.refuse_misses([request.model_copy(update=change)])
