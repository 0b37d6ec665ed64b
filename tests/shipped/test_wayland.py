"""Wayland at scale 2: weston runs in a window of the X server, where it can be seen and clicked."""

import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageGrab

from game.play.recipe import PRESETS
from game.storage.settings import Settings
from tests.desktop import Desktop, needs, safe_cells, until
from tests.shipped.forms import WINDOWS
from tests.shipped.pink import find_board, pink_pack

pytestmark = [pytest.mark.shipped, needs("weston")]
POINTS = (1280, 860)
PIXELS = (2 * POINTS[0], 2 * POINTS[1])


@contextmanager
def weston(desktop):
    """Gives the path of its socket."""
    words = ["weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--scale=2"]
    words += [f"--width={POINTS[0]}", f"--height={POINTS[1]}", "--socket=w"]
    # weston follows the pointer from where it came in, and may miss one that is inside already.
    desktop.xdotool("mousemove", 0, 0)
    with tempfile.TemporaryDirectory() as folder:
        env, socket = desktop.environment() | {"XDG_RUNTIME_DIR": folder}, Path(folder, "w")
        with desktop.program(words, env=env, stderr=subprocess.DEVNULL):
            until(socket.exists, "weston")
            # The game may run as another user.
            socket.chmod(0o777)
            Path(folder).chmod(0o777)
            yield socket


def cell_width(desktop):
    middle = find_board(desktop, 9, 9)
    return (middle(8, 0)[0] - middle(0, 0)[0]) / 8


def widths_at_scale_1(launch, pack):
    """Give a cell's width in the usual window, and in one as large as the screen."""
    driver = launch(PRESETS["beginner"], theme=str(pack))
    driver.resize(Settings().window)
    usual = driver.screen.stage.camera.shape.width
    driver.resize(POINTS)
    return usual, driver.screen.stage.camera.shape.width


def is_sharp(desktop):
    """A window drawn at scale 1 and enlarged has soft edges, or its pixels in equal pairs."""
    middle = find_board(desktop, 9, 9)
    (left, top), (right, y) = middle(-1, -2), middle(8, 0)
    screen = ImageGrab.grab(xdisplay=desktop.display)
    row = [screen.getpixel((x, y)) for x in range(left, right)]
    edge = row.index((255, 0, 255))
    header = np.array(screen.crop((left, top, right, top + 120)).convert("L"), int)
    changes = (np.diff(header, axis=1) != 0).sum(axis=0)
    even, odd = changes[::2].sum(), changes[1::2].sum()
    return row[edge - 1] == row[edge - 2] and min(even, odd) > max(even, odd) / 2


@pytest.mark.skipif(WINDOWS, reason="Wayland is for the Linux build")
def test_at_scale_2_it_is_sharp_and_the_right_size_and_a_game_is_won(shipped, launch):
    if shipped.form != "folder":
        pytest.skip("one form is enough, as all have the same SDL")
    options = ["--seed", 5, "--level", "beginner"]
    (board,) = shipped.json("generate", *options)
    words = shipped.words("play", "--theme", pack := pink_pack(shipped.cwd), *options)
    usual, full = (2 * width for width in widths_at_scale_1(launch, pack))
    assert full > usual + 6
    with Desktop((PIXELS[0] + 40, PIXELS[1] + 60)) as desktop, weston(desktop) as socket:
        session = shipped.options(WAYLAND_DISPLAY=socket.name, XDG_RUNTIME_DIR=socket.parent)
        with subprocess.Popen(words, **session) as game:
            try:
                for width in (usual, full):
                    until(lambda w=width: abs(cell_width(desktop) - w) < 3, f"cells of {width}")
                    assert is_sharp(desktop)
                    desktop.xdotool("key", "F11")
                until(lambda: abs(cell_width(desktop) - usual) < 3, "a window again")
                middle = find_board(desktop, 9, 9)
                for cell in safe_cells(board):
                    desktop.xdotool("mousemove", *middle(*cell), "mousedown", 1, "mouseup", 1)
                until(lambda: [it["result"] for it in shipped.json("stats")] == ["won"], "a win")
            finally:
                game.terminate()
        assert game.returncode == 0
