import pygame

from game.ui.platform import sdl


def test_bytes_that_are_no_text_get_a_notice(launch):
    driver = launch("*..\n...")
    sdl.library.SDL_SetClipboardText(b"d\xe9j\xe0 vu")
    driver.keys("ctrl+v")
    assert "Copy a board or a code first" in driver.notice


def test_a_failed_copy_gets_a_notice(launch, monkeypatch):
    def refuse(_):
        raise pygame.error("Couldn't open clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    driver = launch("*..\n...")
    driver.keys("ctrl+c")
    assert driver.notice == "Nothing was copied: Couldn't open clipboard."
    driver.win()
    driver.wait(3)
    driver.choose("Share", "Copy a code")
    assert driver.notice == "Nothing was copied: Couldn't open clipboard."
    assert "Copied" not in driver.words()
