"""What the checks that need a system of their own share: a cache, and steps that pass or fail."""

import os
import shutil
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHES = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))


def call(*words, cwd=None, check=True, **env):
    """Run a program with no input and no display. Wine hangs when it fails, so there is a limit."""
    env = {k: str(v) for k, v in (os.environ | env).items() if not k.endswith("DISPLAY")}
    words = list(map(str, words))
    subprocess.run(words, check=check, stdin=subprocess.DEVNULL, timeout=7200, cwd=cwd, env=env)


def require(parser, *tools):
    """End with a usage error unless these programs are installed."""
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        parser.error(f"install {', '.join(missing)} first")


def make_once(folder, make, recipe=""):
    """Make a folder of the cache, unless it was finished earlier to the same recipe."""
    stamp = folder.with_name(f"{folder.name}.done")
    if not (folder.exists() and stamp.exists() and stamp.read_text() == recipe):
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.parent.mkdir(parents=True, exist_ok=True)
        make()
        stamp.write_text(recipe)


def pinned_versions(checkout=ROOT):
    """The requirements that a release is built from."""
    lines = (checkout / "build" / "versions.txt").read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def make_python(folder, version, *options, **env):
    """Install conda-forge's Python. With no version, it is the newest."""
    wanted = f"python={version}" if version else "python"
    channel = ["--override-channels", "-c", "conda-forge"]
    call("micromamba", "create", "-qy", "-p", folder, *channel, *options, wanted, **env)


def passes(name, step):
    """Run a step, print how it went, and return whether it passed."""
    start, passed = time.monotonic(), True
    try:
        step()
    except subprocess.SubprocessError as error:
        print(error)
        passed = False
    verdict = "passed" if passed else "FAILED"
    print(f"{name} {verdict} in {time.monotonic() - start:.0f} s", flush=True)
    return passed
