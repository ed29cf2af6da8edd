import sys
import tomllib

import pytest

from bot import launcher


@pytest.mark.parametrize("minor", [10, 15])
def test_a_python_with_no_solver_is_named_before_pip_is_tried(monkeypatch, minor):
    project = tomllib.loads((launcher.CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["requires-python"] == ">=3.11,<3.15"
    monkeypatch.setattr(launcher, "_LOCK", None)
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"needs Python 3\.11 to 3\.14"):
        patch.setattr(sys, "version_info", (3, minor, 0))
        launcher.launch([])
