import json
import os
import subprocess

from game.rules.grid import Grid
from tests.desktop import FROM_SOURCE, ROOT, SCREEN, generated, safe_cells, until

EXPERT = ["--level", "expert", "--seed", "41"]


def test_an_expert_game_is_won_with_the_mouse_half_of_it_in_fullscreen(desktop):
    cells = safe_cells(generated(FROM_SOURCE, EXPERT))
    with desktop.program([*FROM_SOURCE, "play", *EXPERT]) as window:
        window.wait_for_title("Expert")
        assert '"minesweeper", "minesweeper"' in desktop.run("xprop", "-id", window.id, "WM_CLASS")
        window.click(Grid(30, 16), cells[:190])
        window.keys("F11")
        until(lambda: window.size == SCREEN, "fullscreen")
        window.click(Grid(30, 16), cells[190:])
        window.wait_for_title("won")
        assert window.quit() == (0, "")


def test_two_button_middle_and_shift_chords_work_with_real_buttons(desktop, tmp_path):
    board = tmp_path / "board.txt"
    board.write_text("*.*.*.*.*\n.........\n")
    gestures = [((x, 1), "click 1") for x in (0, 2, 4, 6)] + [
        ((0, 0), "click 3"),
        ((0, 1), "mousedown 1 mousedown 3 mouseup 1 mouseup 3"),
        ((2, 0), "mousedown 3"),
        ((2, 1), "mousedown 1 mouseup 3 mouseup 1"),
        ((4, 0), "click 3"),
        ((4, 1), "click 2"),
        ((6, 0), "keydown shift click 1 keyup shift"),
        ((6, 1), "keydown shift click 1 keyup shift"),
        ((8, 1), "click 1"),
    ]
    with desktop.program([*FROM_SOURCE, board]) as window:
        window.wait_for_title("9x2")
        window.mouse(Grid(9, 2), gestures)
        window.wait_for_title("won")


def test_minimising_pauses_and_the_window_size_is_kept(desktop, home):
    with desktop.program([*FROM_SOURCE, *EXPERT]) as window:
        window.wait_for_title("Expert")
        desktop.xdotool("windowsize", "--sync", window.id, 900, 640)
        window.click(Grid(30, 16), [(3, 3)])
        desktop.xdotool("windowminimize", "--sync", window.id)
        window.wait_for_title("paused")
        desktop.xdotool("windowactivate", "--sync", window.id)
        assert window.quit() == (0, "")
    assert json.loads((home / "settings.json").read_text())["window"] == [900, 640]
    with desktop.program(FROM_SOURCE) as window:
        assert window.size == (900, 640)


def test_fullscreen_comes_and_goes_by_a_tap_or_a_held_key(desktop):
    with desktop.program([*FROM_SOURCE, *EXPERT]) as window:
        window.wait_for_title("Expert")
        windowed = window.size
        for seconds in (0, 0, 0.5, 0.5):
            wanted = SCREEN if window.size == windowed else windowed
            desktop.xdotool("keydown", "F11", "sleep", seconds, "keyup", "F11")
            until(lambda wanted=wanted: window.size == wanted, "the other size")
            window.click(Grid(30, 16), [(29, 15)])
        assert window.quit() == (0, "")


def test_no_display_gets_one_clear_line(desktop):
    env = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and "SDL" not in k}
    run = subprocess.run(FROM_SOURCE, env=env, cwd=ROOT, capture_output=True, text=True, timeout=20)
    assert (run.returncode, run.stdout) == (2, "")
    assert run.stderr.count("\n") == 1
    assert "no display" in run.stderr
