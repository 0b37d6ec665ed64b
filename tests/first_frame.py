"""Launches the game, and prints the modules that it has by its first frame and first click.

It is run by its path, so that nothing else is imported first.
"""

import os
import sys


def _report(loop):
    import pygame

    app = loop._program
    app.display.chores.clear()
    app.display.budget = float("inf")
    app.tick(0)
    print(*sys.modules)
    app.display.chores.clear()
    if session := app.games.session:
        middle = app.window.surface.get_rect().center
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            app.handle(pygame.Event(kind, pos=middle, button=1, touch=False), 0)
        assert session.game.board.opened
        app.window.redraw(app.display.take_damage(), app.stack.top.draw)
    print(*sys.modules, flush=True)
    os._exit(0)


def _watch(frame, event, _argument):
    if frame.f_code.co_qualname == "Loop.run":
        sys.settrace(None)
        _report(frame.f_locals["self"])


if __name__ == "__main__":
    sys.path[0] = os.path.dirname(sys.path[0])  # noqa: PTH120
    from game.cli import main

    sys.settrace(_watch)
    sys.exit(main() or 1)
