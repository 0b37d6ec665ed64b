"""Real layouts, with keys sent by their positions."""

import json
import subprocess
import sys

import pytest

from tests.desktop import FROM_SOURCE, Desktop, needs, until

pytestmark = needs("setxkbmap", "xclip")
CODES = {
    **{name: 10 + n for n, name in enumerate("1234567890-=")},
    **{name: 24 + n for n, name in enumerate("qwertyuiop[]")},
    **{name: 38 + n for n, name in enumerate("asdfghjkl;")},
    **{name: 52 + n for n, name in enumerate("zxcvbnm,./")},
    **{"ctrl": 37, "shift": 50, "altgr": 108, "win": 133, "numlock": 77, "kp2": 88, "kp+": 86},
}
EVERYWHERE = {
    **{"altgr 2": None, "win 3": None, "ctrl 1": None, "win v": None, "ctrl altgr v": None},
    **{"kp2": "down", "kp+": "zoom_in", "2": "intermediate"},
}
QWERTY = {"f": "flag", "p": "pause", "ctrl c": "copy"}
LAYOUTS = {
    "us": QWERTY | {"shift 1": None, "shift =": "zoom_in", "-": "zoom_out"},
    "ru": QWERTY | {"ctrl z": "undo", "shift 3": None, "shift =": "zoom_in"},
    "gr": QWERTY | {"ctrl z": "undo"},
    "fr": QWERTY
    | {"ctrl w": "undo", ";": "mute", "m": None, "shift 1": "beginner", "6": "zoom_out"},
    "de": QWERTY | {"ctrl y": "undo", "ctrl z": None, "]": "zoom_in", "/": "zoom_out", "-": None},
    "ch": QWERTY | {"shift 1": "zoom_in", "1": "beginner", "shift 2": None, "/": "zoom_out"},
    "cz": QWERTY | {"1": "zoom_in", "shift 1": "beginner", "shift 3": "expert", "/": "zoom_out"},
    "sk": {"1": "zoom_in", "shift 1": "beginner"},
    "hu": {"shift 3": "zoom_in", "3": "expert"},
    "tr": {"shift 4": "zoom_in"},
    "us -variant dvorak": {"y": "flag", "f": None, "r": "pause", "ctrl i": "copy", "]": "zoom_in"},
}
# Prints the command that each key stands for, as the game's own devices read it.
LISTENER = """
import pygame
from unittest.mock import Mock
from game.ui.commands import Keymap
from game.ui.platform import devices, keyboard, sdl, window

shown = window.Window((640, 480), False)
door = devices.Devices(shown, Keymap({}))
screen = Mock(type_key=lambda *_: False)
while True:
    for event in sdl.wait_for_events(1000):
        command = door.handle(event, 0, screen)
        if event.type == pygame.TEXTINPUT:
            print("text", flush=True)
        elif event.type == pygame.KEYDOWN and keyboard.read(event):
            print(command, flush=True)
        elif event.type == pygame.WINDOWFOCUSGAINED:
            print("ready", flush=True)
        elif event.type == pygame.QUIT:
            shown.close()
            raise SystemExit
"""


@pytest.fixture(scope="module")
def desktop():
    """One of its own, as these tests change its keyboard."""
    with Desktop() as running:
        yield running


def press(window, *chords):
    window.keys(*("+".join(f"{CODES[key]:03}" for key in chord.split()) for chord in chords))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_keys_mean_the_same_on_every_layout_and_none_goes_to_an_input_method(desktop, layout):
    desktop.run("setxkbmap", *layout.split())
    wanted = EVERYWHERE | LAYOUTS[layout]
    with desktop.program([sys.executable, "-c", LISTENER], stdout=subprocess.PIPE) as window:
        # As SDL takes the focus it asks which keys are down, and would lose one pressed meanwhile.
        assert window.process.stdout.readline() == "ready\n"
        press(window, *wanted, "numlock", "kp2", "numlock")
        assert window.quit() == (0, "")
        heard = [word for word in window.process.stdout.read().split() if word != "ready"]
    assert dict(zip(wanted, heard, strict=False)) == {key: str(it) for key, it in wanted.items()}
    assert heard[len(wanted) :] == ["None", "intermediate", "None"]


def test_a_game_is_played_on_a_russian_keyboard_with_a_key_that_was_changed_there(desktop, home):
    desktop.run("setxkbmap", "ru")
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"keys": {"open": "ф"}}))
    with desktop.program([*FROM_SOURCE, "--level", "expert"]) as window:
        window.wait_for_title("Expert")
        press(window, "kp2", "a")
        window.wait_for_title("playing")
        press(window, "kp2", "shift 1", "altgr 2", "win 1", "ctrl c", "p")
        window.wait_for_title("paused")
        assert "Expert" in window.title
        assert "mines: 99" in desktop.run("xclip", "-o", "-selection", "clipboard")


def test_a_board_is_pasted_from_a_program_that_copies_latin_1(desktop, tmp_path):
    desktop.run("setxkbmap", "us")
    (board := tmp_path / "board.txt").write_text("# Zoë's café\n*....\n.....\n", "latin-1")
    words = ["xclip", "-quiet", "-selection", "clipboard", board]
    with subprocess.Popen(words, env=desktop.environment(), stderr=subprocess.DEVNULL) as xclip:
        try:
            offers = ("xclip", "-o", "-selection", "clipboard", "-t", "TARGETS")
            until(lambda: desktop.run(*offers), "the copy")
            with desktop.program([*FROM_SOURCE, "--level", "expert"]) as window:
                window.wait_for_title("Expert")
                press(window, "ctrl v")
                window.wait_for_title("5x2")
        finally:
            xclip.terminate()
