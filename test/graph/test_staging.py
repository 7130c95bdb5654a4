from tiny_models import SMALL_MODEL

from robot_eval.core.config import load_settings
from robot_eval.graph.resuming import stage_resumed
from robot_eval.graph.staging import stage
from robot_eval.storage.folder import RunFolder


def test_a_run_and_its_resumption_keep_the_engines_agreement(tmp_path):
    given = [f"model={SMALL_MODEL}", "arms=base", "suite=core", "namespace=/staged_only"]
    stage(load_settings(None, [*given, "engine.device=cpu", f"out={tmp_path}"]), print)
    folder = RunFolder(tmp_path)
    plan = folder.evaluation().arms["base"]
    assert plan.model.agreement.divergence < 0.02
    assert f"{plan.model.agreement.same_token:.0%} agreement" in plan.description
    folder.journal.touch()
    stage_resumed(tmp_path, None, [], print)
    assert RunFolder(tmp_path).evaluation().arms["base"] == plan
