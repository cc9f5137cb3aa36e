"""Mono sound as an array of samples, and the plain things that are done to one."""
import wave
import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44100
SILENCE_DB = -50.0
DRIVE = 1.2  # rounds off the first spike of a strike, which leaves room for its body


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def normalised(signal: Signal) -> Signal:
    return signal / float(np.abs(signal).max())


def decay(seconds: float, attack: float = 0.001, ring: float = 1.0) -> Signal:
    """The loudness of something struck. It is damped to nothing by its end, and dies sooner with less ring."""
    time = clock(seconds)
    loudness: Signal = np.minimum(time / attack, 1.0) * np.exp(-3.2 * time / (seconds * ring)) * (1 - time / seconds)
    return loudness


def glide(seconds: float, *points: float) -> Signal:
    """A frequency that passes through evenly spaced points."""
    time = clock(seconds)
    return np.exp(np.interp(time, np.linspace(0, seconds, len(points)), np.log(points)))


def phase(frequency: Signal) -> Signal:
    return 2 * np.pi * np.cumsum(frequency) / RATE


def noise(seconds: float, *seed: object) -> Signal:
    """White noise, always the same for the same seed."""
    source = np.random.RandomState(zlib.crc32(repr(seed).encode()))
    return source.uniform(-1, 1, len(clock(seconds)))


def band_pass(signal: Signal, centre: Signal, sharpness: float) -> Signal:
    """A state-variable filter, whose centre may move."""
    result = np.empty_like(signal)
    band_state = low_state = 0.0
    for index, (sample, tilt) in enumerate(zip(signal.tolist(), np.tan(np.pi * centre / RATE).tolist())):
        band = (band_state + tilt * (sample - low_state)) / (1 + tilt * (tilt + 1 / sharpness))
        band_state = 2 * band - band_state
        low_state += 2 * tilt * band
        result[index] = band
    return result


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Adds up (start in seconds, level, signal)."""
    result = np.zeros(max(round(start * RATE) + len(signal) for start, _, signal in parts))
    for start, level, signal in parts:
        first = round(start * RATE)
        result[first:first + len(signal)] += level * signal
    return result


def convolved(signal: Signal, response: Signal) -> Signal:
    size = len(signal) + len(response)
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size), size)


def in_the_woods(signal: Signal, wetness: float) -> Signal:
    """A short dark reverberation, which puts every sound in the same place."""
    seconds = 0.6
    response = band_pass(noise(seconds, "woods"), glide(seconds, 2400, 700), 0.6) * decay(seconds, 0.02)
    response /= float(np.sqrt(np.sum(response ** 2)))
    return mix((0, 1, signal), (0.012, wetness, convolved(signal, response)))


def mastered(signal: Signal, peak_db: float) -> Signal:
    """With no rumble, offset or silent tail, starting and ending at zero, at the given peak."""
    signal = np.tanh(DRIVE * normalised(signal))
    frequency = np.fft.rfftfreq(2 * len(signal), 1 / RATE)
    tone = frequency ** 2 / (frequency ** 2 + 40 ** 2) / (1 + (frequency / 11000) ** 4)
    signal = normalised(np.fft.irfft(np.fft.rfft(signal, 2 * len(signal)) * tone)[:len(signal)])
    signal = signal[:np.flatnonzero(np.abs(signal) > gain(SILENCE_DB))[-1]]
    time = clock(len(signal) / RATE)
    edges = np.minimum(time / 0.001, 1.0) * np.minimum(time[::-1] / 0.02, 1.0)
    return normalised(signal * edges) * gain(peak_db)


def save(signal: Signal, path: Path) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(signal * 32767).astype("<i2").tobytes())
