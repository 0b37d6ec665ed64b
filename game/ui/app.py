"""The running game: its window, its settings and its stack of screens."""

import gc
import math
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path

import msgspec
import pygame

from game.errors import UserError
from game.language import ngettext
from game.places import user_folder
from game.play.game import Game
from game.play.recipe import Recipe
from game.play.record import Record
from game.storage.settings_file import SettingsFile
from game.ui.commands import Command, Keymap
from game.ui.damage import Damage
from game.ui.games import Games
from game.ui.jobs import Jobs, wake_loop
from game.ui.notices import Notices
from game.ui.opener import Opener
from game.ui.painter import Painter
from game.ui.platform.audio import Audio
from game.ui.platform.devices import Devices
from game.ui.platform.window import Window
from game.ui.scenes.scene import Scene
from game.ui.scenes.table import Table
from game.ui.wardrobe import Wardrobe

_UNSAVED = "Your games are not saved"
_LOOK = attrgetter("motion", "text_size", "cell_size")


@dataclass(frozen=True)
class Launch:
    """What the command line asked for. It holds for this run and is not saved."""

    game: Game | None = None
    replay: Record | None = None
    recipe: Recipe | None = None
    """A board to deal with the player's own first-click rule."""
    theme: str | None = None
    fullscreen: bool = False
    mute: bool = False
    pack: Path | None = None
    """A theme pack that was dropped on the executable."""


class App:
    def __init__(self, launch: Launch, now: float) -> None:
        self.now = now
        self.running = True
        self._quitting = False
        self.scenes: list[Scene] = []
        self._notices = Notices()
        self._settings_file = SettingsFile(user_folder(), self._notices.warn)
        self.settings = self._settings_file.load()
        self.window = Window(self.settings.window, launch.fullscreen or self.settings.fullscreen)
        self._damage = Damage()
        self._chores: deque[Callable[[], object]] = deque()
        self.audio = Audio(self.settings.volume, launch.mute or self.settings.muted)
        self.later(self.audio.open)
        self.wardrobe = Wardrobe(self, launch.theme or self.settings.theme)
        self.painter = self._new_painter()
        self.devices = Devices(self.window, Keymap(self.settings.keys))
        self.later(self.devices.gamepads.listen)
        self.jobs = Jobs()
        self.games = Games(self)
        self.opener = Opener(self)
        if launch.game:
            self.games.start(launch.game)
        elif launch.replay:
            self.show_menu()
            self.opener.watch(launch.replay)
        elif launch.recipe:
            self.games.new(launch.recipe)
        else:
            self.games.resume_last(self._begin_afresh)
        if not self.scenes:
            self.show_menu()
        if launch.pack:
            with self._telling_errors():
                self.wardrobe.install(launch.pack)
        self.later(self.games.history.back_up)

    def _begin_afresh(self) -> None:
        if self.settings.last_board:
            self.games.again()

    def _new_painter(self) -> Painter:
        return Painter(self.wardrobe.theme, self.window.surface.size, self.settings.text_size)

    @property
    def brush(self) -> Painter:
        return self.painter

    @property
    def buttons(self) -> tuple[str, str]:
        """The names of the mouse buttons that open and that flag."""
        return ("Right", "Left") if self.settings.swap_buttons else ("Left", "Right")

    def _prepare_tiles(self) -> None:
        if isinstance(self.scene, Table):
            self.scene.stage.warm_up()

    # Screens

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def table(self) -> Table | None:
        return self.scenes[0] if self.scenes and isinstance(self.scenes[0], Table) else None

    def show(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.leave()
        self.scenes.append(scene)
        self._enter(scene.is_interlude)

    def show_instead(self, scene: Scene) -> None:
        """Of the one on top."""
        self.scene.leave()
        self.scenes.pop().close()
        self.scenes.append(scene)
        self._enter()

    def replace_scenes(self, table: Table) -> None:
        for scene in self.scenes:
            scene.close()
        self.scenes = [table]
        self._enter()

    def show_menu(self) -> None:
        from game.ui.scenes.menu import Menu

        self.show(Menu(self))

    def back(self) -> None:
        if len(self.scenes) > 1:
            self.scene.leave()
            (gone := self.scenes.pop()).close()
            self.scene.come_back()
            self._enter(gone.is_interlude)

    def _enter(self, keep_notice: bool = False) -> None:
        if not keep_notice:
            self._notices.clear()
        self.scene.enter()
        self.damage()
        # Old screens hold megabytes of pixels in cycles, too few objects to set off a collection.
        self.later(gc.collect)
        self.later(self._prepare_tiles)

    def later(self, chore: Callable[[], object]) -> None:
        """Do this once the screen is up to date."""
        if chore not in self._chores:
            self._chores.append(chore)

    # Settings

    def change_settings(self, **changes: object) -> None:
        before, self.settings = self.settings, msgspec.structs.replace(self.settings, **changes)
        self.later(self._save_settings)
        self.audio.volume = self.settings.volume
        self.devices.keymap = Keymap(self.settings.keys)
        if _LOOK(before) != _LOOK(self.settings):
            self.restyle()
        self.scene.refresh()

    def _save_settings(self) -> None:
        self._settings_file.save(self.settings)

    def restyle(self) -> None:
        self.painter = self._new_painter()
        self._enter(keep_notice=True)

    def toggle_fullscreen(self) -> None:
        self.window.set_fullscreen(not self.window.fullscreen)
        self.change_settings(fullscreen=self.window.fullscreen)

    def toggle_mute(self) -> None:
        self.audio.muted = not self.audio.muted
        self.change_settings(muted=self.audio.muted)

    # Words

    @property
    def notice(self) -> str:
        return self._notices.current

    def tell(self, text: str) -> None:
        self._notices.tell(text)

    def warn(self, text: str) -> None:
        """Any thread may call this."""
        self._notices.warn(text)
        wake_loop()

    def clear_notice(self) -> None:
        self._notices.clear()

    def prompt(self, command: Command) -> str:
        return self.devices.prompt(command)

    # The loop's side

    @property
    def animating(self) -> bool:
        return self.scene.animating

    def step(self) -> None:
        self.scene.step()

    def blend(self, fraction: float, now: float) -> None:
        self.now = now
        self.scene.blend(fraction)

    def handle(self, event: pygame.Event, now: float) -> None:
        self.now = now
        self._follow_window_size()
        with self._telling_errors():
            if event.type in (
                pygame.WINDOWEXPOSED,
                pygame.WINDOWRESTORED,
                pygame.WINDOWSIZECHANGED,
            ):
                self.damage()
            elif event.type == pygame.DROPFILE:
                self.opener.open_file(Path(event.file))
            elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.quit()
            elif command := self.devices.handle(event, now, self.scene):
                self.obey(command)

    @contextmanager
    def _telling_errors(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self.scene.let_go()  # The refused event may have been a release.
            self.tell(str(error))

    def obey(self, command: Command) -> None:
        match command:
            case Command.FULLSCREEN:
                self.toggle_fullscreen()
            case Command.MUTE:
                self.toggle_mute()
                self.tell("Sound off." if self.audio.muted else "Sound on.")
            case Command.HELP:
                self._show_controls()
            case Command.NEW_GAME:
                self.games.again()
            case Command.BEGINNER | Command.INTERMEDIATE | Command.EXPERT:
                self.games.new(self.settings.usual_board.at_level(command))
            case Command.PASTE:
                self.opener.paste()
            case _:
                self.scene.obey(command)

    def _show_controls(self) -> None:
        from game.ui.scenes.help import HelpPage

        if not isinstance(self.scene, HelpPage):
            self.show(HelpPage(self, controls=True))

    def _follow_window_size(self) -> None:
        if self.window.surface.size != self.painter.size:
            self.window.note_size()
            self.restyle()

    def damage(self, rect: pygame.Rect | None = None) -> None:
        """Have this part of the window, or all of it, drawn again."""
        whole = pygame.Rect((0, 0), self.painter.size)
        self._damage.add(whole if rect is None else rect.clip(whole))

    def tick(self, now: float) -> float:
        self.now = now
        self._follow_window_size()
        due = self.wardrobe.tick(now)
        with self._telling_errors():
            self.jobs.deliver()
            for command in self.devices.gamepads.repeats(now):
                self.obey(command)
        if self._notices.advance(now):
            self.scene.refresh()
        scene = self.scene
        due = min(scene.tick(now), self._notices.due, due, self.devices.gamepads.due)
        if self.scene is not scene:
            return -math.inf
        if damage := self._damage.take():
            self.window.redraw(damage, self.scene.draw)
            self.window.set_caption(self.scene.caption)
        elif self._chores:
            self._chores.popleft()()
        due = min(due, self.games.tick(now))
        return -math.inf if self._chores else due

    def quit(self) -> None:
        """Ask first if a game would be lost. A second request, with the question up, is a yes."""
        if getattr(self.scene, "title", "") == _UNSAVED:
            self._stop()
        elif not self._quitting:
            self._quitting = True
            self.games.save()
            self.jobs.start(self.games.history.settle, self._quit_unless_unsaved)

    def _stop(self) -> None:
        self.running = False

    def _quit_unless_unsaved(self, count: int) -> None:
        from game.ui.scenes.dialog import Dialog

        self._quitting = False
        if not count:
            self._stop()
            return
        text = ngettext(
            "{n} game would be lost, as nothing can be written in {folder}. Is the disk full?",
            "{n} games would be lost, as nothing can be written in {folder}. Is the disk full?",
            count,
            folder=user_folder(),
        )
        answers = {"Try again": self.quit, "Keep playing": None, "Quit anyway": self._stop}
        self.show(Dialog(self, _UNSAVED, text, answers))

    def close(self) -> bool:
        """Returns whether a game in progress is safely stored."""
        saved = self.games.close()
        if self.window.windowed_size != self.settings.window:
            self.change_settings(window=self.window.windowed_size)
        if self._save_settings in self._chores:
            self._save_settings()
        self.window.close()
        return saved
