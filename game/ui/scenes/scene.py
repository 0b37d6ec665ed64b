"""A screen: its widgets and the one focus that moves among them."""

import math
from typing import TYPE_CHECKING

import pygame

from game.ui.commands import DIRECTIONS, Command
from game.ui.widgets.areas import next_along
from game.ui.widgets.base import Control, Position, Widget

if TYPE_CHECKING:
    from game.ui.app import App


class Scene:
    """Widgets hold no state of their own: after any change the scene builds them afresh."""

    is_interlude = False
    """It comes and goes by itself, so a notice about the screen under it stays."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus: int | None = 0
        self._held: int | None = None
        self._scrolled = 0.0
        self._widgets: list[Widget] | None = None

    def build(self) -> list[Widget]:
        raise NotImplementedError

    def draw_behind(self, surface: pygame.Surface) -> None:
        raise NotImplementedError

    @property
    def caption(self) -> str:
        return ""

    @property
    def animating(self) -> bool:
        return False

    def step(self) -> None:
        pass

    def blend(self, fraction: float) -> None:
        pass

    def tick(self, now: float) -> float:
        """Do what is due, and say when something next is."""
        return math.inf

    def enter(self) -> None:
        """The scene has come to the top, or the window or the theme has changed."""
        self.refresh()

    def leave(self) -> None:
        """The scene has gone out of sight, or the player out of reach of it."""
        self.let_go()

    def come_back(self) -> None:
        """The scene that covered this one has gone."""

    def close(self) -> None:
        """The scene is gone for good."""

    def let_go(self) -> None:
        """No release will come for any button that is down."""
        if self._held is not None:
            self._held = None
            self.repaint()

    def repaint(self) -> None:
        self.app.damage()

    def refresh(self) -> None:
        self._widgets = None
        self.repaint()

    @property
    def widgets(self) -> list[Widget]:
        if self._widgets is None:
            self._widgets = self.build()
            for widget in self._widgets:
                widget.rect = self.app.painter.to_pixels(widget.area)
        return self._widgets

    @property
    def controls(self) -> list[Control]:
        return [widget for widget in self.widgets if isinstance(widget, Control)]

    @property
    def focused(self) -> Control | None:
        controls = self.controls
        if self.focus is None or not controls:
            return None
        self.focus = min(self.focus, len(controls) - 1)
        return controls[self.focus]

    def move_focus(self, focus: int | None) -> None:
        if focus != self.focus:
            self.focus = focus
            self.focus_moved()

    def focus_moved(self) -> None:
        self.repaint()

    def control_at(self, position: Position) -> int | None:
        hits = (n for n, control in enumerate(self.controls) if control.rect.collidepoint(position))
        return next(hits, None)

    def point(self, position: Position) -> None:
        if self._held is None:
            if (under := self.control_at(position)) is not None:
                self.move_focus(under)
                if self.controls[under].hover(position):
                    self.repaint()
        elif control := self.focused:
            control.drag(position)
            self.repaint()

    def press(self, button: int, position: Position) -> bool:
        """Returns whether a control took the press."""
        under = self.control_at(position)
        if button == pygame.BUTTON_LEFT and under is not None:
            self.move_focus(under)
            self._held = under
            self.controls[under].drag(position)
            self.repaint()
        return under is not None

    def release(self, button: int, position: Position) -> None:
        held = self._held
        if button == pygame.BUTTON_LEFT and held is not None:
            Scene.let_go(self)
            if self.control_at(position) == held:
                self.app.audio.play("menu")
                self.controls[held].click(position)

    def scroll(self, lines: float, position: Position) -> None:
        # Trackpads scroll by fractions of a line.
        self._scrolled += lines
        whole = int(self._scrolled)
        self._scrolled -= whole
        if whole and (under := self.control_at(position)) is not None:
            self.controls[under].scroll(whole)
            self.repaint()

    def pinch(self, factor: float, position: Position) -> None:
        pass

    def type_key(self, key: str, repeated: bool) -> bool:
        """Returns whether the key was used up as typing."""
        control = self.focused
        return control is not None and control.type_key(key)

    def obey(self, command: Command) -> None:
        control = self.focused
        if command is Command.BACK:
            self.app.back()
        elif command is Command.OPEN and control is None:
            self.move_focus(0)
        elif command is Command.OPEN and control:
            self.app.audio.play("menu")
            control.activate()
        elif command in (Command.NEXT, Command.PREVIOUS) and self.controls:
            way = 1 if command is Command.NEXT else -1
            self.move_focus(0 if self.focus is None else (self.focus + way) % len(self.controls))
        elif command in DIRECTIONS:
            if control is None:
                self.move_focus(0)
            elif control.steer(*DIRECTIONS[command]):
                self.repaint()
            else:
                areas = [other.area for other in self.controls]
                self.move_focus(next_along(areas, control.area, *DIRECTIONS[command]))

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_behind(surface)
        focused, clip = self.focused, surface.get_clip()
        for widget in self.widgets:
            if clip.colliderect(widget.rect):
                widget.focused = widget is focused
                widget.held = widget.focused and self._held is not None
                widget.draw(surface, self.app.painter)
        self.draw_notice(surface)

    def draw_notice(self, surface: pygame.Surface) -> None:
        painter, text = self.app.painter, self.app.notice
        if text:
            area = pygame.FRect(0, 0, 600, 44).move_to(midtop=(painter.page.centerx, 6))
            rect = painter.to_pixels(area)
            painter.plate(surface, rect, painter.colours["panel"], painter.colours["accent"], 10, 2)
            painter.text(
                surface, text, painter.to_pixels(area.inflate(-24, -6)), 13, "text", "centre"
            )
