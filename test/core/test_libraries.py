import pytest

from robot_eval.core.errors import InputError
from robot_eval.core.libraries import require_libraries


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """Puts packages' metadata ahead of the real ones."""

    def install(name, version, *requirements):
        (folder := tmp_path / f"{name}-{version}.dist-info").mkdir()
        lines = [f"Name: {name}", f"Version: {version}"]
        lines += [f"Requires-Dist: {requirement}" for requirement in requirements]
        (folder / "METADATA").write_text("\n".join(lines))
        monkeypatch.syspath_prepend(tmp_path)

    install("robot_eval", "1", "pillow>=10,<11", "torch>=2.4", "ruff>=999; extra == 'test'")
    return install


def test_a_library_below_its_floor_is_named_with_the_fix(installed):
    installed("Pillow", "9.0.1")
    with pytest.raises(InputError, match=r"pillow 9\.0\.1 is too old.*pip install 'pillow.*>=10"):
        require_libraries.__wrapped__()


@pytest.mark.parametrize(("floor", "is_refused"), [("2.4", False), ("2.5", True)])
def test_nvidias_torch_must_suit_transformers(installed, floor, is_refused):
    installed("Pillow", "12")
    installed("torch", "2.5.0a0+872d972e41.nv24.8")
    installed("transformers", "5", f"torch>={floor}; extra == 'torch'")
    if is_refused:
        with pytest.raises(InputError, match=r"torch 2\.5\.0a0.* too old for .* transformers"):
            require_libraries.__wrapped__()
    else:
        assert require_libraries.__wrapped__() is None
