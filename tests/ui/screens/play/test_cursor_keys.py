import pygame
import pytest

from game.play.game import Game
from game.play.recipe import PRESETS, Recipe
from game.rules.grid import Grid
from game.ui.commands import Command, Keymap, Stroke
from tests.boards import mode, shown
from tests.key_player import presses_to_win
from tests.patrol.runs import at_leg
from tests.sailing import pad

CORNERS = "*...... ....... ....... .....*. ......*"


def opened(launch, diagram, cell, **options):
    driver = launch(diagram, motion="off", **options)
    driver.click(cell)
    driver.keys("up")
    assert driver.source.cursor == cell
    return driver


def after_each(driver, *keys):
    return [driver.keys(key) or driver.source.cursor for key in keys]


def flick(driver, axis, value=32_000):
    for each in (value, 0):
        driver.send(pygame.CONTROLLERAXISMOTION, axis=axis, value=each)


def test_two_layouts_that_look_alike_give_the_same_jumps(launch):
    keys = [*"eeeeeqqq", "shift+left", "shift+up", "shift+right"]
    one, other = (opened(launch, f"{top} ..... ..... .....", (2, 3)) for top in ("*..*.", ".*..*"))
    assert shown(one.game.board) == shown(other.game.board)
    assert after_each(one, *keys) == after_each(other, *keys)


def test_the_keys_reach_the_edges_and_the_numbers(launch):
    driver = opened(launch, CORNERS, (3, 1))
    assert after_each(driver, "pageup", "end", "pagedown", "home") == [
        *((3, 0), (6, 0), (6, 4), (0, 4))
    ]
    assert after_each(driver, "shift+up", "e", "q") == [(0, 1), (1, 1), (0, 1)]


def test_the_gamepad_reaches_them_too(launch):
    driver = opened(launch, CORNERS, (3, 1))
    stick = {"button": pygame.CONTROLLER_BUTTON_LEFTSTICK}
    driver.send(pygame.CONTROLLERBUTTONDOWN, **stick)
    pad(driver, "left")
    driver.send(pygame.CONTROLLERBUTTONUP, **stick)
    assert driver.source.cursor == (0, 1)
    flick(driver, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
    assert driver.source.cursor == (1, 1)
    flick(driver, pygame.CONTROLLER_AXIS_TRIGGERLEFT)
    assert driver.source.cursor == (0, 1)
    flick(driver, pygame.CONTROLLER_AXIS_RIGHTX)
    assert driver.source.cursor == (1, 1)
    driver.send(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=32_000)
    driver.send(pygame.CONTROLLERBUTTONDOWN, **stick)
    assert driver.source.cursor == (1, 4)


def test_keys_that_were_stored_before_keep_their_use_and_the_jump_has_its_other_key():
    keymap = Keymap({"flag": "e", "hint": "home"})
    commands = [keymap.command_for(Stroke((key,), key)) for key in ("e", "n", "q", "home")]
    assert commands == [Command.FLAG, Command.NEXT_NUMBER, Command.PREVIOUS_NUMBER, Command.HINT]
    assert (keymap.prompt(Command.NEXT_NUMBER), keymap.conflicts(Command.FLAG)) == ("N", [])
    assert Keymap({"next_number": "j"}).command_for(Stroke(("j",), "j")) is Command.NEXT_NUMBER


@pytest.mark.parametrize("question_marks", [False, True])
def test_the_flag_key_on_a_number_trusts_the_player_and_can_be_taken_back(launch, question_marks):
    driver = opened(launch, "*..*. ..... ..... .....", (2, 3), question_marks=question_marks)
    driver.keys("e", "f")
    assert (shown(driver.game.board)[:5], driver.source.cursor) == (".FFF.", (2, 1))
    driver.keys("f")
    assert shown(driver.game.board)[:5] == "....."
    assert shown(Game.replayed(driver.game.record).board) == shown(driver.game.board)


def test_only_a_player_who_jumps_is_taken_on_from_a_finished_number(launch):
    driver = opened(launch, CORNERS, (3, 1))
    assert after_each(driver, "left", "left", "f")[-1] == (1, 1)
    driver = opened(launch, CORNERS, (3, 1))
    assert after_each(driver, "shift+left", "f") == [(1, 1), (4, 2)]


@pytest.mark.parametrize("leg", [1, 5, 6])
def test_in_patrol_a_jump_stays_on_the_water_in_view(launch, leg):
    driver = launch(motion="off", size=(640, 480))
    driver.app.games.start(run := at_leg(leg, seed=3))
    driver.settle()
    camera, board = driver.screen.stage.camera, run.board
    numbers = after_each(driver, *"eeeeee")
    assert len(set(numbers)) > 2
    assert all(board.is_open(cell) for cell in numbers)
    ends = after_each(driver, "end", "shift+right", "pageup", "home")
    assert all(camera.view.collidepoint(driver.at(cell)) for cell in numbers + ends)
    assert ends[0].x > ends[3].x + 15


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_the_jumps_save_a_scripted_player_over_a_third_of_its_presses(launch, tiling):
    driver, totals = launch(motion="off", size=(640, 480)), []
    for new in (False, True):
        driver.new_game(Recipe(Grid(16, 12, tiling), 38, mode=mode("no-guess")), seed=1)
        driver.settle()
        totals.append(presses_to_win(driver, new, new))
    assert totals[1] < 0.66 * totals[0]


@pytest.mark.parametrize("name", ["classic", "no-guess", "fair", "convoy", "voyage", "daily"])
@pytest.mark.parametrize("press", [lambda d: d.keys("space"), lambda d: pad(d, "A")])
def test_the_next_board_is_one_press_from_a_result(launch, name, press):
    driver = launch(motion="off", size=(640, 480))
    driver.new_game(PRESETS["beginner"].in_mode(mode(name)), seed=5)
    driver.settle()
    if name == "voyage":
        driver.choose("Set sail")
    driver.click(driver.game.required_start or (3, 3))
    driver.win() if name in ("fair", "convoy") else driver.lose()
    ended = driver.game
    assert ended.over
    press(driver)
    assert driver.screen is driver.game_screen
    assert driver.game is not ended
