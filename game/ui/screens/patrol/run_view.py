"""The view of a run: the stage of its leg, and how each happening is seen and heard there."""

from game import wording
from game.language import N_, _
from game.patrol.crates import CRATES
from game.patrol.happenings import Happening
from game.patrol.run import Run
from game.rules.board import Outcome
from game.ui.board.ship import place_of
from game.ui.platform import memory
from game.ui.platform.audio import sound_of
from game.ui.screens.patrol.leg_stage import LegStage
from game.ui.screens.play.board_view import BoardView, PanelShape
from game.ui.screens.screen import Context
from game.ui.services.preferences import Preferences

_SOUNDS = {
    **{"mine": "hit", "glance": "hit", "storm": "thunder", "sunk": "sinking", "harbour": "horn"},
    **{"crate": "crate", "combo": "combo", "swept": "swept", "free": "sonar"},
    **{"feat": "rescue", "setback": "foe", "blow": "hit"},
}
_WORDS = {
    "mine": (N_("Hit!"), "bad"),
    "glance": (N_("Fended off!"), "good"),
    "storm": (N_("Storm hit!"), "bad"),
    "free": (N_("Free cell"), "good"),
}
_USED = {"calm": N_("The storm stands still"), "repair": N_("Hull mended")}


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
            stage.redraw()
        sounds = {}
        for happening in happenings:
            self._show(happening)
            used = happening.kind == "used" and ("sonar" if happening.crate == "sonar" else "crate")
            sounds[used or _SOUNDS.get(happening.kind)] = stage.camera.x_of(happening.cell.x)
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

    def _show(self, happening: Happening) -> None:
        kind, _ms, cell, points, crate, _note = happening
        stage = self.stage
        place, add = place_of(stage.leg.grid, cell), stage.floating_text.add
        if kind in _WORDS:
            add(_(_WORDS[kind][0]), _WORDS[kind][1], place - (0, 0.3), 0.6)
        if kind in ("mine", "glance", "storm"):
            stage.effects.blast(cell)
        elif kind == "combo":
            add(f"x{points}", "good", place - (0, 0.7), 0.5 + points / 40)
        elif kind == "crate" and crate:
            add(wording.signed(points) if points else _(CRATES[crate]), "good", place, 0.65)
        elif kind == "used" and crate in _USED:
            add(_(_USED[crate]), "good", place, 0.65)
        elif kind == "harbour":
            stage.effects.win(cell)
            self._fire_rockets()
        elif points:
            # It rises between two columns, where it hides no number.
            colour = "bad" if points < 0 else "good" if kind == "swept" else "accent"
            add(wording.signed(points), colour, place - (0.5, 0), 0.6 if points < 0 else 0.4)
        if kind in ("crate", "used", "free") and stage.painter.motion == "full":
            size, centre = stage.camera.shape.width, stage.camera.rect_of(cell).center
            burst = stage.effects.particles.burst
            burst("good", centre, 26, diameter=size / 5, life=0.7, speed=size * 9)
