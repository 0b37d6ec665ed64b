"""The versions that the game allows, and build/versions.txt, from which releases are built."""

import subprocess
import sys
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


@pytest.mark.parametrize("command", ["play", "stats"])
def test_too_old_an_sqlite_is_refused_before_any_file_is_touched(command, home):
    program = "import sqlite3; sqlite3.sqlite_version_info = (3, 34, 1); import game.__main__"
    words = [sys.executable, "-c", program, command]
    done = subprocess.run(words, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "3.35 or later" in done.stderr
    assert not home.exists()
