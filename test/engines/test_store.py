import shutil

import pytest
from tiny_models import CONTEXT, save_adapter, save_model

from robot_eval.engines.onnx.export import Target
from robot_eval.engines.onnx_engine import exported
from robot_eval.engines.store import Store


@pytest.mark.parametrize("damage", ["flipped", "cut", "missing"])
def test_an_export_is_built_once_and_again_when_damaged(tmp_path, damage):
    builds = []

    def build(folder):
        builds.append(folder)
        (folder / "weights").write_bytes(b"whole")

    store = Store(tmp_path)
    weights = store.export("key", build) / "weights"
    store.export("key", build)
    assert len(builds) == 1
    if damage == "missing":
        weights.unlink()
    else:
        weights.write_bytes({"flipped": b"whale", "cut": b"who"}[damage])
    assert (store.export("key", build) / "weights").read_bytes() == b"whole"
    assert len(builds) == 2


def test_an_interrupted_export_leaves_nothing_to_trust(tmp_path):
    def interrupted(folder):
        (folder / "weights").write_bytes(b"half")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Store(tmp_path).export("key", interrupted)
    assert not list(tmp_path.rglob("weights"))


def test_exports_are_keyed_by_content_and_not_by_place(tmp_path):
    model = save_model(tmp_path / "model")
    adapter = save_adapter(tmp_path / "adapter", model)

    def export(model, adapter, precision="int8"):
        return exported(model, adapter, Target("cpu", precision, CONTEXT), Store(tmp_path))

    first = export(model, adapter)
    assert export(shutil.copytree(model, tmp_path / "copy"), adapter) == first
    others = {export(model, None), export(model, adapter, "fp32")}
    others.add(export(model, save_adapter(adapter, model, seed=2)))
    assert len(others - {first}) == 3
