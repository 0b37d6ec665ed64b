"""One pack, read into memory."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

import pygame

from game.errors import UserError
from game.language import _
from game.places import ASSETS
from game.themes import skin
from game.themes.art import Art, Bitmap, Drawing, png_pixels
from game.themes.files import Entry, entries_of
from game.themes.manifest import FILE_NAME, Manifest, read_manifest
from game.themes.names import SOUNDS, SPRITES, nearest
from game.themes.sound import checked_sound

MAX_PIXELS = 100_000_000
_FOLDERS = {"sprites": (SPRITES, (".svg", ".png")), "sounds": (SOUNDS, (".wav", ".ogg"))}


@dataclass(eq=False)
class Pack:
    path: Path
    manifest: Manifest
    sprites: dict[str, Art] = field(default_factory=dict)
    sounds: dict[str, bytes] = field(default_factory=dict)
    font: bytes | None = None
    warnings: list[str] = field(default_factory=list)


class BrokenPackError(UserError):
    def __init__(self, path: Path, faults: list[str], warnings: Sequence[str] = ()) -> None:
        first, more = f"{path.name or path}: {faults[0]}", len(faults) - 1
        super().__init__(_("{fault} (and {more} more)", fault=first, more=more) if more else first)
        self.faults, self.warnings = faults, warnings


@contextmanager
def _noting(faults: list[str], name: str = "") -> Iterator[None]:
    """Collect a fault and go on, so that an artist hears of them all at once."""
    try:
        yield
    except (UserError, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        faults.append(f"{name}: {cause}" if name else str(cause))


def load_pack(path: Path) -> Pack:
    faults: list[str] = []
    warnings: list[str] = []
    with _noting(faults):
        is_skin = path.suffix.lower() == ".bmp" and path.is_file()
        pack = _load_skin(path, warnings) if is_skin else _load_files(path, faults, warnings)
    if faults:
        raise BrokenPackError(path, faults, warnings)
    return pack


def _load_skin(path: Path, warnings: list[str]) -> Pack:
    with path.open("rb") as file:
        pieces = skin.cut_skin(file.read(skin.MAX_BYTES), warnings)
    manifest = Manifest(path.stem, description=_("A Minesweeper X skin."))
    sprites: dict[str, Art] = {
        name: Bitmap(image, pixel_art=True) for name, image in pieces.items()
    }
    return Pack(path, manifest, sprites, warnings=warnings)


def _load_files(path: Path, faults: list[str], warnings: list[str]) -> Pack:
    with entries_of(path) as entries:
        pack = Pack(path, read_manifest(entries[FILE_NAME].read(), warnings), warnings=warnings)
        files = _files_in_use(entries, warnings)
        _load_sprites(pack, files["sprites"], faults)
        for name, data in files["sounds"].items():
            with _noting(faults, name):
                pack.sounds[PurePosixPath(name).stem] = checked_sound(data)
        if pack.manifest.font:
            with _noting(faults, pack.manifest.font):
                pack.font = _checked_font(pack.manifest.font, entries)
    return pack


def _files_in_use(entries: dict[str, Entry], warnings: list[str]) -> dict[str, dict[str, bytes]]:
    files: dict[str, dict[str, bytes]] = {folder: {} for folder in _FOLDERS}
    for name, entry in entries.items():
        file = PurePosixPath(name)
        folder = str(file.parent)
        if folder not in _FOLDERS:
            if file.stem in SPRITES and file.suffix in (".svg", ".png") and name.count("/") < 2:
                warnings.append(_("{name} is not used; move it into sprites/", name=name))
            continue
        known, suffixes = _FOLDERS[folder]
        if file.suffix not in suffixes:
            warnings.append(
                _(
                    "{name} is not used; save it as {one} or {other}",
                    name=name,
                    one=suffixes[0],
                    other=suffixes[1],
                )
            )
        elif file.stem not in known:
            warnings.append(
                _("{name} is not used; {advice}", name=name, advice=nearest(file.stem, known))
            )
        elif any(str(file.with_suffix(suffix)) in files[folder] for suffix in suffixes):
            warnings.append(
                _("{name} is not used, as another file has that name; remove one", name=name)
            )
        else:
            files[folder][name] = entry.read()
    return files


def _load_sprites(pack: Pack, files: dict[str, bytes], faults: list[str]) -> None:
    pixels: dict[str, int] = {}
    for name, data in files.items():
        with _noting(faults, name):
            pixels[name] = png_pixels(data) if name.endswith(".png") else 0
    if sum(pixels.values()) > MAX_PIXELS:
        raise UserError(
            _("its pictures hold over {most:,} pixels in all; scale them down", most=MAX_PIXELS)
        )
    for name in pixels:
        with _noting(faults, name):
            data, stem = files[name], PurePosixPath(name).stem
            if name.endswith(".png"):
                pack.sprites[stem] = Bitmap.from_png(data, pack.manifest.scaling == "pixel")
                continue
            pack.sprites[stem] = drawing = Drawing(data)
            # Our own drawings are checked by the tests, not at every start.
            if not pack.path.is_relative_to(ASSETS):
                drawing.check()


def _checked_font(name: str, entries: dict[str, Entry]) -> bytes:
    entry = entries.get(name.lower().replace("\\", "/").removeprefix("./"))
    if entry is None:
        raise UserError(_("the pack has no such font; put the file beside {file}", file=FILE_NAME))
    data = entry.read()
    pygame.font.init()
    try:
        pygame.font.Font(io.BytesIO(data), 16).render("Mines 123", True, "white")
    except (pygame.error, OSError, ValueError) as error:
        raise UserError(_("it is not a TTF or OTF font; choose another")) from error
    return data
