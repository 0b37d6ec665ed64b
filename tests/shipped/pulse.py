"""A private PulseAudio server whose only output goes nowhere, and can be listened to."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager

import numpy as np

from tests.desktop import until


def missing_tools():
    return [tool for tool in ("pulseaudio", "pactl", "parec") if not shutil.which(tool)]


class Pulse:
    def __init__(self, folder):
        self._folder = folder
        self.client = {"PULSE_SERVER": f"unix:{folder}/socket", "SDL_AUDIODRIVER": "pulseaudio"}
        private = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(folder / "home"))
        no_bus = {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus"}
        self._env = {"PATH": os.environ["PATH"], "LC_ALL": "C"} | private | no_bus | self.client
        (folder / "home").mkdir(0o700)

    def start(self):
        options = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]
        options += ["--disable-shm", "--realtime=no", "--high-priority=no"]
        socket = f"module-native-protocol-unix socket={self._folder}/socket auth-anonymous=1"
        modules = ["-L", "module-null-sink sink_name=null rate=44100", "-L", socket]
        words = ["pulseaudio", *options, *modules]
        self._server = subprocess.Popen(words, env=self._env, stderr=subprocess.DEVNULL)
        until(lambda: self.pactl("info"), "the sound server")

    def stop(self):
        self._server.terminate()
        self._server.wait()

    def pactl(self, *words):
        done = subprocess.run(["pactl", *words], env=self._env, capture_output=True, text=True)
        return done.stdout

    def streams(self):
        """The name that a system mixer shows for each."""
        inputs = json.loads(self.pactl("--format=json", "list", "sink-inputs"))
        return [stream["properties"]["application.name"] for stream in inputs]

    @contextmanager
    def listening(self):
        """Gives a function that says how loud it has been so far, from 0 to 1."""
        path = self._folder / "heard.raw"
        words = ["parec", "-d", "null.monitor", "--format=s16le", "--latency-msec=10"]
        with path.open("wb") as file, subprocess.Popen(words, env=self._env, stdout=file) as parec:
            try:
                until(lambda: path.stat().st_size, "the recording")
                yield lambda: np.abs(np.fromfile(path, np.int16) / 2**15).max()
            finally:
                parec.terminate()
