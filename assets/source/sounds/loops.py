"""Sound that loops. A background is filtered and placed round a circle, so that it has no seam."""
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .instruments import bubble, burst
from .samples import RATE, Placed, Signal, clock, gain, mix, noise, save

LOUDEST_SEAM_DB = -30.5
SHIFTS = range(0, 40, 4)  # in samples, so that a piece and its layer stay within a millisecond


def clicks(path: Path, channels: int) -> bool:
    """Whether the join is a loud kink in the waveform, or nearly the sharpest within 20 ms."""
    decoded = subprocess.check_output(["oggdec", "--quiet", "--raw", "--output=-", str(path)])
    frames = np.frombuffer(decoded, "<i2").reshape(-1, channels) / 32768
    reach = RATE // 50
    kinks = np.abs(np.diff(np.concatenate([frames[-reach:], frames[:reach]]), 2, axis=0)).max(axis=1)
    seam = kinks[reach - 2:reach].max()
    return bool(seam > gain(LOUDEST_SEAM_DB) or seam > gain(-1) * kinks.max())


def save_loop(sound: Signal, path: Path, quality: float, top_kilohertz: float | None = None) -> None:
    """The encoder's errors leave a step between a file's two ends. Cutting elsewhere gives other errors."""
    for shift in SHIFTS:
        save(np.roll(sound, shift, axis=-1), path, quality, top_kilohertz)
        if not clicks(path, len(np.atleast_2d(sound))):
            return
    raise SystemExit(f"{path}: it clicks where it loops; start it with a drum stroke, or raise its quality")


def chances(count: int, columns: int, *seed: object) -> list[list[float]]:
    """Rows of numbers between 0 and 1."""
    rows: list[list[float]] = ((noise(columns * count / RATE, *seed) + 1) / 2).reshape(count, columns).tolist()
    return rows


def tick(frequency: float) -> Signal:
    return burst(.012, frequency, sharpness=3)


def drip(frequency: float) -> Signal:
    return bubble(frequency, .03)


class Loop(NamedTuple):
    seconds: int

    def hiss(self, centre: float, octaves: float) -> Signal:
        """Noise in a band, with a power of 1."""
        hertz = np.maximum(np.fft.rfftfreq(self.seconds * RATE, 1 / RATE), 1)
        band = np.exp(-(np.log2(hertz / centre) / octaves) ** 2)
        signal = np.fft.irfft(np.fft.rfft(noise(self.seconds, "weather", centre)) * band)
        return signal / float(signal.std())

    def swell(self, depth: float, lag: float) -> Signal:
        """Gusts that come round with the loop."""
        turn = 2 * np.pi * (clock(self.seconds) / self.seconds - lag)
        level: Signal = 1 + depth * (.6 * np.sin(turn) + .3 * np.sin(2 * turn + 1) + .1 * np.sin(5 * turn))
        return level

    def wind(self, *centres: float) -> Signal:
        """Each band swells after the one below it, so that the pitch seems to rise and fall."""
        return mix(*((0, 1 / len(centres), self.hiss(centre, .16) * self.swell(.9, n * .09) ** 2)
                     for n, centre in enumerate(centres)))

    def place(self, *parts: Placed) -> Signal:
        """What rings past the end is heard under the start."""
        result = np.zeros(self.seconds * RATE)
        for start, level, sound in parts:
            result[(round(start * RATE) + np.arange(len(sound))) % len(result)] += sound * level
        return result

    def patter(self, play: Callable[[float], Signal], count: int, low: float, high: float) -> Signal:
        return self.place(*((when * self.seconds, level ** 2, play(low * (high / low) ** height))
                            for when, height, level in chances(count, 3, "patter", low)))
