"""Telling the player of an error when the game has no window or console to do it in."""

from contextlib import suppress

import pygame


def show_error(message: str) -> None:
    """Show the message in a box of the system's own."""
    with suppress(pygame.error):
        pygame.display.message_box("Minesweeper", message, "error")
