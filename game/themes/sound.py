"""Checking a pack's sound without decoding it."""

import struct

from game.errors import UserError
from game.language import _
from game.themes.files import Entry

MAX_SOUND_BYTES = 16 * 2**20
MAX_SOUND_SECONDS = 60


def checked_sound(data: bytes) -> bytes:
    _check_size(len(data))
    if _seconds(data) > MAX_SOUND_SECONDS:
        raise UserError(_("it lasts over {most} seconds; shorten it", most=MAX_SOUND_SECONDS))
    return data


def checked_music(entry: Entry) -> bytes:
    """Music is decoded as it plays, so it may last as long as it likes."""
    _check_size(entry.size)
    if _seconds(data := entry.read()) < 1:
        raise UserError(_("it lasts under a second, which is too short to loop; lengthen it"))
    return data


def _check_size(size: int) -> None:
    if size > MAX_SOUND_BYTES:
        raise UserError(_("it is over {most} MiB; shorten it", most=MAX_SOUND_BYTES // 2**20))


def _seconds(data: bytes) -> float:
    try:
        return _stated_seconds(data)
    except (ValueError, struct.error, ZeroDivisionError) as error:
        raise UserError(_("it is not a WAV or Ogg Vorbis sound; export it again as one")) from error


def _stated_seconds(data: bytes) -> float:
    """From the headers, because sounds are unpacked whole and a small file can hold hours."""
    if data.startswith(b"OggS"):
        (rate,) = struct.unpack_from("<I", data, data.index(b"\x01vorbis") + 12)
        (samples,) = struct.unpack_from("<q", data, data.rindex(b"OggS") + 6)
        return float(samples / rate)
    fields = struct.unpack_from(
        "<2xHI6xH", data, data.index(b"fmt ", data.index(b"WAVE", 8, 12)) + 8
    )
    channels, rate, bits = fields
    sound_bytes = len(data) - data.index(b"data") - 8
    return float(8 * sound_bytes / (channels * rate * bits))
