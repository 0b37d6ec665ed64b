"""build/versions.txt, from which releases are built, agrees with pyproject.toml."""

import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.desktop import ROOT

LINES = (ROOT / "build" / "versions.txt").read_text("utf-8").splitlines()
PINS = [Requirement(line) for line in LINES if not line.startswith("#")]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NEEDS = [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["dev"]]
SYSTEMS = ["linux x86_64", "linux aarch64", "win32 AMD64", "win32 ARM64", "darwin arm64"]


def wanted_on(system, requirements):
    return [each for each in requirements if not each.marker or each.marker.evaluate(system)]


def test_each_version_is_exact_and_names_no_registry():
    assert {each.operator for pin in PINS for each in pin.specifier} == {"=="}
    assert [line for line in LINES if "://" in line] == []


@pytest.mark.parametrize("python", ["3.11.0", "3.13.0", "3.14.0"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_each_dependency_has_one_version_within_its_bounds(system, python):
    platform, machine = system.split()
    system = {"sys_platform": platform, "platform_machine": machine, "python_full_version": python}
    for need in wanted_on(system, map(Requirement, NEEDS)):
        pins = [pin for pin in wanted_on(system, PINS) if pin.name == canonicalize_name(need.name)]
        versions = [each.version for pin in pins for each in pin.specifier]
        assert [version in need.specifier for version in versions] == [True], need
