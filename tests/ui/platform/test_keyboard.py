import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.play.recipe import PRESETS
from game.ui.commands import Command, Keymap
from game.ui.platform import keyboard, sdl
from tests.driver import LEFT

SHIFT, NUM, CMD = pygame.KMOD_LSHIFT, pygame.KMOD_NUM, pygame.KMOD_LGUI
LEVELS = (Command.BEGINNER, Command.INTERMEDIATE, Command.EXPERT)
STRAY = (SHIFT, CMD, pygame.KMOD_RALT, pygame.KMOD_MODE, pygame.KMOD_LCTRL)


@pytest.fixture(autouse=True)
def off_mac(monkeypatch):
    monkeypatch.setattr("game.ui.commands.ON_MAC", False)
    pygame.display.init()


@pytest.fixture
def mac(off_mac, monkeypatch):
    monkeypatch.setattr("game.ui.commands.ON_MAC", True)


def lay_out(monkeypatch, **keys):
    """A US keyboard, but for these positions."""
    moved = {getattr(pygame, f"KSCAN_{place}"): ord(key) for place, key in keys.items()}
    usual = sdl.key_at
    monkeypatch.setattr(sdl, "key_at", lambda scancode: moved.get(scancode) or usual(scancode))


def command(key, mod=0, scancode=0, **changed):
    event = pygame.Event(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode)
    return Keymap(changed).command_for(keyboard.read(event))


def tap(driver, key, mod=0, scancode=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        driver.send(kind, key=key, mod=mod, scancode=scancode)


@given(st.sampled_from([0, 1, 2]), st.sets(st.sampled_from(STRAY)), st.booleans(), st.booleans())
def test_only_a_plain_digit_chooses_a_level(digit, held, num_lock, on_keypad):
    key = (pygame.K_KP1 if on_keypad else pygame.K_1) + digit
    scancode = (pygame.KSCAN_KP1 if on_keypad else pygame.KSCAN_1) + digit
    meant = not held and (num_lock or not on_keypad)
    for changed in ({}, {LEVELS[digit].value: str(digit + 1)}):
        found = command(key, sum(held) | NUM * num_lock, scancode, **changed)
        assert found is LEVELS[digit] if meant else found not in LEVELS


def test_the_keypad_moves_the_cursor_with_num_lock_off(launch):
    driver = launch(PRESETS["expert"])
    driver.click((15, 8))
    game = driver.game
    driver.keys("up")
    x, y = driver.source.cursor
    for key in (pygame.K_KP2, pygame.K_KP2, pygame.K_KP4):
        tap(driver, key)
    assert driver.source.cursor == (x - 1, y + 2)
    for key in (pygame.K_KP3, pygame.K_KP1):
        tap(driver, key)
    assert (driver.game, driver.source.cursor) == (game, (29, 15))


def test_keys_that_were_changed_under_their_old_names_keep_working(monkeypatch):
    lay_out(monkeypatch, F="ф", SEMICOLON="ö")
    assert command(ord("ф"), 0, pygame.KSCAN_F) is Command.FLAG
    assert command(ord("ф"), 0, pygame.KSCAN_F, hint="ф") is Command.HINT
    assert command(ord("ö"), 0, pygame.KSCAN_SEMICOLON, hint="ö") is Command.HINT
    assert command(pygame.K_KP5, flag="5") is Command.FLAG
    assert command(pygame.K_5, SHIFT, pygame.KSCAN_5, flag="5") is Command.FLAG
    assert command(pygame.K_x, pygame.KMOD_CTRL | pygame.KMOD_ALT, odds="ctrl+x") is Command.ODDS
    assert command(pygame.K_n, new_game="n") is Command.NEW_GAME


@pytest.mark.parametrize("mod", [0, SHIFT])
def test_digits_are_typed_on_azerty_and_on_the_keypad(launch, monkeypatch, mod):
    lay_out(monkeypatch, Q="a", A="q")
    driver = launch()
    driver.choose("Classic game", "Custom")
    driver.move(driver.control("Width").rect.center)
    tap(driver, pygame.K_6, mod, pygame.KSCAN_6)
    tap(driver, pygame.K_KP2, NUM, pygame.KSCAN_KP2)
    assert driver.control("Width").digits == "62"


def test_a_held_arrow_repeats_at_our_pace_whatever_the_system_sends(launch):
    driver = launch(PRESETS["expert"])
    driver.keys("left")
    x = driver.source.cursor.x
    for _ in range(5):
        driver.send(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0)
    assert driver.source.cursor.x == x + 1
    driver.wait(0.4)
    driver.send(pygame.KEYUP, key=pygame.K_RIGHT, mod=0)
    driver.wait(1)
    assert driver.source.cursor.x == x + 4


def test_a_mac_has_cmd_for_ctrl_and_no_num_lock(mac):
    assert command(pygame.K_z, CMD) is Command.UNDO
    assert command(pygame.K_1, CMD) is None
    assert command(pygame.K_KP2) is Command.INTERMEDIATE
    assert Keymap({}).prompt(Command.UNDO) == "Cmd+Z"
    assert Keymap({}).describe(Command.FULLSCREEN) == "F11, Option+Enter"


def test_on_a_mac_ctrl_click_flags_and_cmd_drag_pans(launch, mac):
    driver = launch(PRESETS["expert"])
    driver.send(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_LCTRL)
    driver.down(driver.at((3, 3)), LEFT)
    driver.send(pygame.KEYUP, key=pygame.K_LCTRL, mod=0)
    driver.up(driver.at((3, 3)), LEFT)
    assert (driver.game.board.flags, driver.game.board.opened) == (1, 0)
    assert not driver.source.holding
    driver.keys("+", "+", "+")
    x, y = before = driver.at((15, 8))
    driver.send(pygame.KEYDOWN, key=pygame.K_LGUI, mod=CMD)
    driver.down(before)
    driver.move((x + 30, y + 20))
    assert driver.at((15, 8)) == (x + 30, y + 20)


def test_on_a_mac_the_help_says_cmd(launch, mac):
    driver = launch()
    driver.keys("f1")
    assert "Cmd+C" in driver.words() and "Ctrl" not in driver.words()
    driver.choose("Mouse")
    assert "Cmd + drag" in driver.words() and "Ctrl + click" in driver.words()
    assert "pinch" not in driver.words().lower()


def test_the_jumps_work_on_other_layouts(monkeypatch):
    assert command(pygame.K_UP, SHIFT, pygame.KSCAN_UP) is Command.JUMP_UP
    assert command(pygame.K_KP7, 0, pygame.KSCAN_KP7) is Command.LEFT_EDGE
    lay_out(monkeypatch, E="\N{CYRILLIC SMALL LETTER U}", Q="a", A="q")
    assert command(ord("\N{CYRILLIC SMALL LETTER U}"), 0, pygame.KSCAN_E) is Command.NEXT_NUMBER
    assert command(pygame.K_q, 0, pygame.KSCAN_A) is Command.PREVIOUS_NUMBER
