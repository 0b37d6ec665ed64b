"""The line under the board that says what to do next."""

from game.ui.advisor import Advisor
from game.ui.commands import Command
from game.ui.scenes.hands_on import HandsOn
from game.wording import counted


def status_of(table: HandsOn, advisor: Advisor) -> str:
    game, board, recipe = table.game, table.game.board, table.game.setup.recipe
    if table.session.paused:
        return "The clock is stopped."
    if advisor.shows_odds:
        chances = "Exact chances" if advisor.tints.exact else "These are estimates: the chances"
        return f"{chances} of a mine, in percent."
    if table.flag_mode:
        return "Flag mode: a click flags a covered cell, and chords on a number."
    if game.required_start and board.layout is None:
        return "No board was dealt. Start a new game."
    if game.required_start:
        return f"Begin at the marked cell. {recipe.rules.aim}"
    if recipe.density is not None:
        mines, flags = counted(board.mines, "mine"), counted(board.flags, "flag")
        return f"This draw has {mines}; {flags} placed."
    if game.running:
        return recipe.rules.aim or _controls(table)
    if board.layout is None:
        return "Open any cell to begin. The first is always safe."
    return "The marked cell is safe." if board.layout.start else "The mines are already laid."


def _controls(table: HandsOn) -> str:
    app = table.app
    if app.devices.in_use in ("keyboard", "gamepad"):
        keys = map(app.prompt, (Command.OPEN, Command.FLAG, Command.NEXT))
        return "{} opens or chords. {} flags. {} reaches these buttons.".format(*keys)
    if app.devices.in_use == "touch":
        return "Tap to open. Hold, or switch on Flags, to flag."
    if not table.stage.camera.shape.has_sprites:
        return "Click where you want to play, to zoom in there."
    if not table.stage.camera.shows_all:
        return f"The wheel zooms. Ctrl+drag pans. {app.prompt(Command.FIT)} fits the board."
    opens, flags = app.buttons
    return f"{opens} click opens. {flags} click flags. Both together chord."
