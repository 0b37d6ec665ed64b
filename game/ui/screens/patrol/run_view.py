"""The view of a run: the stage of its leg, and how each happening is seen and heard there."""

from pygame import Vector2

from game import wording
from game.language import N_, _
from game.patrol.crates import CRATES
from game.patrol.happenings import Happening
from game.patrol.run import Run
from game.rules.board import Outcome
from game.ui.board.particles import FIREBALL
from game.ui.platform import memory
from game.ui.platform.audio import sound_of
from game.ui.screens.patrol.floating_text import OVER_THE_COAST
from game.ui.screens.patrol.leg_stage import LegStage
from game.ui.screens.patrol.soundtrack import cue_of
from game.ui.screens.play.board_view import BoardView, PanelShape
from game.ui.screens.screen import Context
from game.ui.services.preferences import Preferences

_WORDS = {
    "mine": (N_("Hit!"), "bad"),
    "glance": (N_("Fended off!"), "good"),
    "storm": (N_("Storm hit!"), "bad"),
    "free": (N_("Free cell"), "good"),
}
_USED = {"calm": N_("The storm stands still"), "repair": N_("Hull mended")}
_SPARKLING = ("crate", "used", "free", "feat", "refit")


def _words_for(happening: Happening) -> tuple[str, str]:
    """Give what to say of a happening, if anything, and its colour."""
    kind, _ms, _cell, points, crate, note = happening
    earned = wording.signed(points) if points else ""
    if note:
        return f"{note} {earned}".strip(), "good" if kind == "feat" else "bad"
    if kind in _WORDS:
        return _(_WORDS[kind][0]), _WORDS[kind][1]
    if kind == "crate" and crate:
        return earned or _(CRATES[crate]), "good"
    if kind == "used" and crate in _USED:
        return _(_USED[crate]), "good"
    return {"combo": f"x{points}", "surge": earned}.get(kind, ""), "good"


class RunView(BoardView):
    def __init__(self, ui: Context, preferences: Preferences, run: Run, silent: bool) -> None:
        super().__init__(ui, preferences, run, PanelShape())
        self.run, self._silent = run, silent
        self._leg_stage: LegStage | None = None
        run.take_happenings()

    @property
    def stage(self) -> LegStage:
        stage, painter = self._leg_stage, self._ui.painter
        if not (stage and stage.painter is painter and stage.leg is self.run.leg):
            stage = self._leg_stage = LegStage(self.run, painter)
            self._ui.display.damage()
            self._ui.display.later(self._warm_up)
        return stage

    def _warm_up(self) -> None:
        if self._leg_stage and self._leg_stage.warm_up():
            self._ui.display.later(self._warm_up)
        else:
            memory.give_back()

    def cut_to(self, run: Run) -> None:
        self.run, self._leg_stage = run, None
        run.take_happenings()

    def act_out(self, outcome: Outcome) -> None:
        self.stage.show(outcome)

    def sound(self, outcome: Outcome) -> None:
        if not (outcome.survived or self.run.over) and (name := sound_of(outcome, self.run)):
            self._play(name, self.stage.camera.position_of(self.run.pointer)[0])

    def _play(self, name: str, x: float) -> None:
        if not self._silent:
            self._ui.audio.play(name, 2 * x / self._ui.painter.size[0] - 1)

    def catch_up(self) -> list[Happening]:
        """Show what has happened since the last call, and list it."""
        happenings, stage = self.run.take_happenings(), self.stage
        if happenings:
            stage.show(Outcome())
        # A plain move shows its cells at once, and leaves the rest of the sea to the next frame.
        if any(happening.kind not in ("points", "combo", "surge") for happening in happenings):
            stage.redraw()
        sounds = {}
        for happening in happenings:
            self._show(happening)
            sounds[cue_of(happening, self.run)] = stage.camera.x_of(happening.cell.x)
        for name, x in sounds.items():
            if name:
                self._play(name, x)
        return happenings

    def _fire_rockets(self) -> None:
        scene, size = self.stage.scene, self.stage.camera.shape.width
        burst = self.stage.effects.particles.burst
        for n in range(9 * (self._ui.painter.motion == "full")):
            x, y = scene.width * (0.92, 0.08, 0.82)[n % 3], scene.height * (0.15 + n * 0.38 % 0.7)
            colour = ("accent", "confetti", "bad", "good")[n % 4]
            look = {"diameter": size / 4, "life": 1.2, "speed": size * 10, "fall": size * 5}
            burst(colour, (x, scene.top + y), 36, delay=0.35 * n, **look)

    def _blow_up(self) -> None:
        stage = self.stage
        if stage.painter.motion == "full":
            size, (x, y) = stage.camera.shape.width, stage.ship.keel(stage.camera)
            burst = stage.effects.particles.burst
            for n, along in enumerate((-0.9, 0.8, 0)):
                place = (x + along * size, y - size / 2)
                burst(FIREBALL, place, 1, diameter=size * 2, life=0.4, delay=0.4 * n)
                burst(
                    "spark", place, 14, diameter=size / 6, life=0.7, speed=size * 9, delay=0.4 * n
                )
            for delay in (1.6, 2.1, 2.6):
                look = {"diameter": size / 4, "life": 0.6, "speed": size * 6, "fall": size * 14}
                burst("wave", (x, y), 16, delay=delay, **look)

    def _show(self, happening: Happening) -> None:
        kind, _ms, cell, points, _crate, _note = happening
        stage = self.stage
        words, colour = _words_for(happening)
        if words:
            aloft = Vector2(cell.x + 0.5, OVER_THE_COAST)
            stage.floating_text.add(words, colour, aloft, 0.55 + (kind == "combo") * points / 60)
        if kind in ("mine", "glance", "storm", "blow"):
            stage.effects.blast(cell)
        elif kind == "sunk":
            self._blow_up()
        elif kind == "harbour":
            stage.effects.win(cell)
            self._fire_rockets()
        elif points and not words:
            stage.floating_text.add_points(points, stage.place_for_points())
        if kind in _SPARKLING and stage.painter.motion == "full":
            size, centre = stage.camera.shape.width, stage.camera.rect_of(cell).center
            burst = stage.effects.particles.burst
            burst("good", centre, 26, diameter=size / 5, life=0.7, speed=size * 9)
