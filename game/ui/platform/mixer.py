"""SDL_mixer, through ctypes.

pygame's own `mixer.init` holds the GIL, so a device that is slow to open would stop the frame loop
from any thread. A call through ctypes lets go of it.
"""

import ctypes
import sys
from ctypes import POINTER, byref, c_char_p, c_int, c_uint8, c_uint32, c_void_p

import numpy as np
import pygame
from msgspec import Struct
from numpy.typing import NDArray

from game.ui.platform.quiet import stderr_silenced

Samples = NDArray[np.int16]
"""A row for each instant, with a column for each ear."""

RATE = 44100
CEILING = 0.95
"""The most that everything together may reach. The rest is for the system's resampler."""
_BUFFER = 512
_SIGNED_16_BITS = 0x8010
_AUDIO_SUBSYSTEM = 0x10
_CHANNELS = 8
_FULL_VOLUME = 128
_GIVE_WAY_MS = 50
_MUSIC_FADE_IN_MS, _MUSIC_FADE_OUT_MS = 60, 900


class _Chunk(ctypes.Structure):
    _fields_ = (("owned", c_int), ("start", c_void_p), ("size", c_uint32), ("volume", c_uint8))


class _Voice(Struct):
    part: str
    """Only one sound of a part is heard at a time. It is empty while this one gives way."""
    samples: Samples
    chunk: _Chunk
    peak: float
    gain: float


def _libraries() -> tuple[ctypes.CDLL, ctypes.CDLL]:
    if sys.platform == "win32":
        return ctypes.CDLL("SDL2.dll"), ctypes.CDLL("SDL2_mixer.dll")  # pygame has loaded them.
    # A library's handle also finds the symbols of the libraries that it links.
    both = ctypes.CDLL(pygame.mixer.__file__)
    return both, both


class Mixer:
    """Any call may block, and all but `open` and `close` need it to be open."""

    def __init__(self) -> None:
        self._sdl, self._mix = sdl, mix = _libraries()
        sdl.SDL_RWFromConstMem.restype = mix.Mix_LoadMUS_RW.restype = c_void_p
        sdl.SDL_GetCurrentAudioDriver.restype = c_char_p
        mix.Mix_LoadWAV_RW.restype = POINTER(_Chunk)
        self.is_open = False
        self._voices: dict[int, _Voice] = {}
        self._music: tuple[c_void_p, bytes] | None = None
        self._music_gain = 0.0

    def open(self) -> bool:
        sdl = self._sdl
        sdl.SDL_SetHint(b"SDL_AUDIO_DEVICE_APP_NAME", b"Naval Minesweeper")
        sdl.SDL_SetHint(b"SDL_AUDIO_DEVICE_STREAM_NAME", b"Naval Minesweeper")
        with stderr_silenced():
            if sdl.SDL_InitSubSystem(_AUDIO_SUBSYSTEM):
                return False
            if self._mix.Mix_OpenAudioDevice(RATE, _SIGNED_16_BITS, 2, _BUFFER, None, 0):
                sdl.SDL_QuitSubSystem(_AUDIO_SUBSYSTEM)
                return False
        # While a sound server restarts, SDL would otherwise take the card from under it.
        sdl.SDL_SetHint(b"SDL_AUDIODRIVER", sdl.SDL_GetCurrentAudioDriver())
        self.is_open = True
        return True

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._drop_music()
            self._mix.Mix_HaltChannel(-1)
            self._voices.clear()
            self._mix.Mix_CloseAudio()
            self._sdl.SDL_QuitSubSystem(_AUDIO_SUBSYSTEM)

    def _reader(self, file: bytes) -> c_void_p:
        return c_void_p(self._sdl.SDL_RWFromConstMem(file, len(file)))

    def decode(self, file: bytes) -> Samples | None:
        if not (chunk := self._mix.Mix_LoadWAV_RW(self._reader(file), True)):
            return None
        data = ctypes.string_at(chunk.contents.start, chunk.contents.size)
        self._mix.Mix_FreeChunk(chunk)
        return np.frombuffer(data, np.int16).reshape(-1, 2) if data else None

    @property
    def is_sounding(self) -> bool:
        return self.is_open and (bool(self._mix.Mix_Playing(-1)) or self.has_music)

    def hush(self, part: str) -> None:
        mix = self._mix
        self._voices = {at: voice for at, voice in self._voices.items() if mix.Mix_Playing(at)}
        for channel, voice in self._voices.items():
            if voice.part == part:
                voice.part = ""
                mix.Mix_FadeOutChannel(channel, _GIVE_WAY_MS)

    def play(self, part: str, samples: Samples, gain: float) -> None:
        self.hush(part)
        if len(self._voices) == _CHANNELS:
            self._stop(next(iter(self._voices)))
        channel = min(set(range(_CHANNELS)) - set(self._voices))
        chunk = _Chunk(False, samples.ctypes.data, samples.nbytes, _FULL_VOLUME)
        peak = max(int(samples.max()), -int(samples.min())) / 2**15
        self._voices[channel] = _Voice(part, samples, chunk, peak, gain)
        self._keep_headroom()
        self._mix.Mix_PlayChannelTimed(channel, byref(chunk), 0, -1)

    def _stop(self, channel: int) -> None:
        self._mix.Mix_HaltChannel(channel)
        del self._voices[channel]

    def _keep_headroom(self) -> None:
        """Turn the effects down together if their peaks could ever add up to a clip."""
        room = CEILING - (self._music_gain if self.has_music else 0)

        def worst() -> float:
            return sum(voice.peak * voice.gain for voice in self._voices.values())

        if worst() > room:
            # SDL sets the volume of a fading sound itself, so that one cannot be turned down.
            for channel in [at for at, voice in self._voices.items() if not voice.part]:
                self._stop(channel)
        share = room / max(worst(), room)
        for channel, voice in self._voices.items():
            voice.gain *= share
            if voice.part:
                self._mix.Mix_Volume(channel, int(voice.gain * _FULL_VOLUME))

    @property
    def has_music(self) -> bool:
        """Music that is fading out counts."""
        return bool(self._mix.Mix_PlayingMusic())

    def loop_music(self, file: bytes) -> None:
        """It is decoded as it plays. A file that will not decode is silent."""
        self._drop_music()
        if music := c_void_p(self._mix.Mix_LoadMUS_RW(self._reader(file), True)):
            self._music = (music, file)
            self._mix.Mix_FadeInMusic(music, -1, _MUSIC_FADE_IN_MS)
            self._keep_headroom()

    def set_music_gain(self, gain: float) -> None:
        self._music_gain = gain
        self._keep_headroom()
        self._mix.Mix_VolumeMusic(int(gain * _FULL_VOLUME))

    def fade_music_out(self) -> None:
        self._mix.Mix_FadeOutMusic(_MUSIC_FADE_OUT_MS)

    def _drop_music(self) -> None:
        if self._music:
            self._mix.Mix_HaltMusic()
            self._mix.Mix_FreeMusic(self._music[0])
            self._music = None
