"""One pack, read into memory."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

import pygame

from game.errors import UserError
from game.places import ASSETS
from game.themes.art import Art, Bitmap, Drawing, png_pixels
from game.themes.files import Entry, entries_of
from game.themes.manifest import FILE_NAME, Manifest, read_manifest
from game.themes.names import SOUNDS, SPRITES, nearest

MAX_PIXELS = 100_000_000
MAX_SOUND_BYTES = 16 * 2**20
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
    def __init__(self, path: Path, faults: list[str]) -> None:
        more = f" (and {len(faults) - 1} more)" if len(faults) > 1 else ""
        super().__init__(f"{path.name or path}: {faults[0]}{more}")
        self.faults = faults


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
    with _noting(faults), entries_of(path) as entries:
        warnings: list[str] = []
        pack = Pack(path, read_manifest(entries[FILE_NAME].read(), warnings), warnings=warnings)
        files = _files_in_use(entries, warnings)
        _load_sprites(pack, files["sprites"], faults)
        for name, data in files["sounds"].items():
            with _noting(faults, name):
                pack.sounds[PurePosixPath(name).stem] = _checked_sound(data)
        if pack.manifest.font:
            with _noting(faults, pack.manifest.font):
                pack.font = _checked_font(pack.manifest.font, entries)
    if faults:
        raise BrokenPackError(path, faults)
    return pack


def _files_in_use(entries: dict[str, Entry], warnings: list[str]) -> dict[str, dict[str, bytes]]:
    files: dict[str, dict[str, bytes]] = {folder: {} for folder in _FOLDERS}
    for name, entry in entries.items():
        file = PurePosixPath(name)
        folder = str(file.parent)
        if folder not in _FOLDERS:
            if file.stem in SPRITES and file.suffix in (".svg", ".png") and name.count("/") < 2:
                warnings.append(f"{name} is not used; move it into sprites/")
            continue
        known, suffixes = _FOLDERS[folder]
        if file.suffix not in suffixes:
            warnings.append(f"{name} is not used; save it as {' or '.join(suffixes)}")
        elif file.stem not in known:
            warnings.append(f"{name} is not used; {nearest(file.stem, known)}")
        elif any(str(file.with_suffix(suffix)) in files[folder] for suffix in suffixes):
            warnings.append(f"{name} is not used, as another file has that name; remove one")
        else:
            files[folder][name] = entry.read()
    return files


def _load_sprites(pack: Pack, files: dict[str, bytes], faults: list[str]) -> None:
    pixels = 0
    for name, data in files.items():
        with _noting(faults, name):
            pixels += png_pixels(data) if name.endswith(".png") else 0
    if pixels > MAX_PIXELS:
        raise UserError(f"its pictures hold over {MAX_PIXELS:,} pixels in all; scale them down")
    for name, data in files.items():
        if any(fault.startswith(f"{name}:") for fault in faults):
            continue
        with _noting(faults, name):
            stem = PurePosixPath(name).stem
            if name.endswith(".png"):
                pack.sprites[stem] = Bitmap.from_png(data, pack.manifest.scaling == "pixel")
                continue
            pack.sprites[stem] = drawing = Drawing(data)
            # Our own drawings are checked by the tests, not at every start.
            if not pack.path.is_relative_to(ASSETS):
                drawing.check()


def _checked_sound(data: bytes) -> bytes:
    if len(data) > MAX_SOUND_BYTES:
        raise UserError(f"it is over {MAX_SOUND_BYTES // 2**20} MiB; shorten it")
    is_wav = data.startswith(b"RIFF") and data[8:12] == b"WAVE"
    if not (is_wav or data.startswith(b"OggS")):
        raise UserError("it is not a WAV or OGG sound; export it again as one")
    return data


def _checked_font(name: str, entries: dict[str, Entry]) -> bytes:
    entry = entries.get(name.lower().replace("\\", "/").removeprefix("./"))
    if entry is None:
        raise UserError(f"the pack has no such font; put the file beside {FILE_NAME}")
    data = entry.read()
    pygame.font.init()
    try:
        pygame.font.Font(io.BytesIO(data), 16).render("Mines 123", True, "white")
    except (pygame.error, OSError, ValueError) as error:
        raise UserError("it is not a TTF or OTF font; choose another") from error
    return data
