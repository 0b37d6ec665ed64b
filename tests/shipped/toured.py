"""Prints the modules that a tour of the game loads, those that its libraries load late included."""

import sys

import hypothesis.strategies  # noqa: F401
import pytest  # noqa: F401
import typing_extensions  # noqa: F401  msgspec loads it only if it is there.

if __name__ == "__main__":
    for_testing = set(sys.modules)

    from game.places import user_folder
    from tests.driver import Driver
    from tests.tour import furnish, tour

    furnish(user_folder())
    driver = Driver(size=(640, 480), motion="off")
    list(tour(driver))
    driver.close()
    loaded = [module for name, module in sys.modules.items() if name not in for_testing]
    print(*(each.__spec__.name for each in loaded if getattr(each, "__file__", None)))
