import pytest
from quick_runs import Project

from robot_eval.core.config import load_settings
from robot_eval.core.material import EXAMPLE
from robot_eval.graph.resuming import stage_resumed
from robot_eval.graph.staging import stage
from robot_eval.storage.folder import RunFolder


@pytest.mark.parametrize("with_config", [False, True])
def test_a_run_goes_on_with_the_site_that_it_had_though_its_config_names_none(
    tmp_path, with_config
):
    project = Project(tmp_path, 2)
    config = str(project.config)
    stage(load_settings(config, [f"site={EXAMPLE['site']}", f"out={project.out}"]), print)
    assert stage_resumed(project.out, config if with_config else None, [], print)
    assert RunFolder(project.out).manifest().config.site == EXAMPLE["site"]
