"""What another program needs in order to be started from this one."""

import os
import sys


def environment() -> dict[str, str]:
    """Give the variables for a program that the game starts.

    The executable's own libraries must not be forced on another program.
    """
    variables = dict(os.environ)
    if getattr(sys, "frozen", False):
        variables["LD_LIBRARY_PATH"] = variables.get("LD_LIBRARY_PATH_ORIG", "")
    return variables
