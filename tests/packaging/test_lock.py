import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.process import CHECKOUT


def test_the_lock_pins_every_dependency_within_its_range_and_names_no_address():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lock = (CHECKOUT / "requirements.lock").read_text(encoding="utf-8")
    pins = dict(line.split(" ;")[0].split("==") for line in lock.splitlines())
    wanted = [
        each
        for group in (project["dependencies"], *project["optional-dependencies"].values())
        for each in group
    ]
    for requirement in map(Requirement, wanted):
        if requirement.name != "allot":
            assert pins[canonicalize_name(requirement.name)] in requirement.specifier
    assert "://" not in lock
