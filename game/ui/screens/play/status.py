"""The line in the panel that says what to do next."""

from game.activities.catalogue import activity_of
from game.language import N_, _, ngettext
from game.ui.commands import Command, spell
from game.ui.screens.play.hints import Hints
from game.ui.screens.play.player_input import PlayerInput
from game.wording import sentences


def status_of(player: PlayerInput, hints: Hints) -> str:
    game, board = player.game, player.game.board
    if player.moves.is_overdue:
        return _("Weighing your guess. The clock has stopped.")
    if player.session.paused:
        return _("The clock is stopped.")
    if hints.shows_odds and hints.tints.exact:
        return _("Exact chances of a mine, in percent.")
    if hints.shows_odds:
        return _("These are estimates: the chances of a mine, in percent.")
    if player.flag_mode:
        return _("Flag mode: a click flags a covered cell, and chords on a number.")
    if game.required_start and board.layout is None:
        return "" if player.moves.laying else _("No board was dealt. Start a new game.")
    if game.required_start:
        return sentences(_("Begin at the marked cell."), activity_of(game).aim(game))
    if game.setup.recipe.density is not None:
        flags = ngettext("{n:,} flag placed", "{n:,} flags placed", board.flags)
        mines = ngettext("{n:,} mine", "{n:,} mines", board.mines)
        return _("This draw has {mines}; {flags}.", mines=mines, flags=flags)
    if game.running:
        return activity_of(game).aim(game) or _controls(player)
    if board.layout is None:
        return _("Open any cell to begin. The first is always safe.")
    return _("The marked cell is safe.") if board.layout.start else _("The mines are already laid.")


def _controls(player: PlayerInput) -> str:
    ui, camera = player.ui, player.view.stage.camera
    if ui.devices.in_use in ("keyboard", "gamepad"):
        named = (Command.OPEN, Command.FLAG, Command.NEXT_NUMBER, Command.NEXT)
        keys = {command.value: ui.prompt(command) for command in named}
        words = N_("{open} opens. {flag} flags. {next_number} jumps. {next} reaches these buttons.")
        return _(words, **keys)
    if ui.devices.in_use == "touch":
        return _("Tap to open. Hold, or switch on Flag mode, to flag.")
    if not camera.shape.has_sprites:
        return _("Click where you want to play, to zoom in there.")
    if not camera.shows_all:
        return _(
            "The wheel zooms. {ctrl}+drag pans. {key} fits the board.",
            ctrl=spell("ctrl"),
            key=ui.prompt(Command.FIT),
        )
    if player.preferences.now.swap_buttons:
        return _("Right click opens. Left click flags. Both together chord.")
    return _("Left click opens. Right click flags. Both together chord.")
