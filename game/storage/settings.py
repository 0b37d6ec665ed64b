"""The player's choices, kept as JSON."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from game.deal.scatter import FirstClick
from game.errors import UserError
from game.play.recipe import PRESETS, Recipe
from game.storage.disk import replace_file, set_aside

FORMAT_VERSION = 1
MAX_BYTES = 2**20
NOT_SAVING = "Nothing will be saved: {folder} cannot be written."

Motion = Literal["full", "reduced", "off"]
_Pixels = Annotated[int, msgspec.Meta(ge=1, le=16384)]


class Settings(msgspec.Struct):
    version: int = FORMAT_VERSION
    theme: str = "classic"
    motion: Motion = "full"
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 70
    muted: bool = False
    fullscreen: bool = False
    window: tuple[_Pixels, _Pixels] = (1120, 760)
    question_marks: bool = False
    left_chords: bool = True
    text_size: Annotated[float, msgspec.Meta(ge=0.5, le=2)] = 1.0
    cell_size: Annotated[int, msgspec.Meta(ge=10, le=160)] | None = None
    """The widest that a cell starts, in pixels. With none, that follows the window."""
    keys: dict[str, str] = {}
    swap_buttons: bool = False
    long_press: Literal["off", "touch", "always"] = "touch"
    pointer_trail: bool = True
    first_click: FirstClick = "opening"
    last_board: Recipe | None = None

    @property
    def usual_board(self) -> Recipe:
        return self.last_board or PRESETS["beginner"]


class _Stamp(msgspec.Struct):
    version: int = FORMAT_VERSION


class SettingsFile:
    """Trouble with the file is reported through `tell` and never stops the game."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self._path = folder / "settings.json"
        self._tell = tell
        self._may_write = True
        self._as_last_seen = Settings()

    def load(self) -> Settings:
        self._as_last_seen = self._on_disk() or Settings()
        return self._as_last_seen

    def _on_disk(self) -> Settings | None:
        try:
            return self._read()
        except FileNotFoundError:
            pass
        except OSError:
            self._may_write = False
            self._tell(NOT_SAVING.format(folder=self._path.parent))
        return None

    def _read(self) -> Settings | None:
        with self._path.open("rb") as file:
            data = file.read(MAX_BYTES)
        try:
            text = data.decode("utf-8-sig")
            if msgspec.json.decode(text, type=_Stamp, strict=False).version <= FORMAT_VERSION:
                return msgspec.json.decode(text, type=Settings, strict=False)
            self._may_write = False
            self._tell("Your settings are from a newer version, so they are left as they are.")
        except (ValueError, msgspec.DecodeError, RecursionError, UserError) as error:
            kept = set_aside(self._path)
            self._tell(f"Your settings could not be read ({error}). They are kept as {kept.name}.")
        return None

    def save(self, settings: Settings) -> None:
        """Only what this window changed, as another may have changed the rest."""
        ours, before = msgspec.structs.asdict(settings), self._as_last_seen
        changes = {name: value for name, value in ours.items() if value != getattr(before, name)}
        merged = msgspec.structs.replace(self._on_disk() or before, **changes)
        if not self._may_write:
            return
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(self._path, msgspec.json.format(msgspec.json.encode(merged)) + b"\n")
            self._as_last_seen = settings
        except OSError:
            self._tell(NOT_SAVING.format(folder=self._path.parent))
