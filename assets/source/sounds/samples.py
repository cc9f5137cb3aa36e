"""Sound as an array of samples, and the plain things that are done to one."""
import subprocess
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Spectrum = NDArray[np.complex128]
Placed = tuple[float, float, Signal]  # start in seconds, level, sound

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


def mix(*parts: Placed) -> Signal:
    result = np.zeros(max(round(start * RATE) + len(signal) for start, _, signal in parts))
    for start, level, signal in parts:
        first = round(start * RATE)
        result[first:first + len(signal)] += level * signal
    return result


def quick_size(least: int) -> int:
    """A length that the Fourier transform is quick at."""
    return min(factor << (least // factor).bit_length() for factor in (1, 3, 5, 7, 9))


def convolved(signal: Signal, response: Signal) -> Signal:
    length = len(signal) + len(response)
    size = quick_size(length)
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size), size)[:length]


def low_pass(frequencies: Signal, corner: float) -> Spectrum:
    return np.asarray(1 / (1 + 1j * frequencies / corner), np.complex128)


def high_pass(frequencies: Signal, corner: float) -> Spectrum:
    return 1 - low_pass(frequencies, corner)


def resonance(frequencies: Signal, centre: float, sharpness: float) -> Spectrum:
    ratio = 1j * frequencies / centre
    return np.asarray(ratio / (ratio + sharpness * (1 + ratio * ratio)), np.complex128)


def filtered(signal: Signal, response: Callable[[Signal], Spectrum]) -> Signal:
    """Through a fixed filter, given as what it does to each frequency."""
    size = quick_size(len(signal) + RATE // 10)
    return np.fft.irfft(np.fft.rfft(signal, size) * response(np.fft.rfftfreq(size, 1 / RATE)), size)[:len(signal)]


def smoothed(signal: Signal, seconds: float) -> Signal:
    """A moving average."""
    half = round(seconds * RATE / 2)
    sums = np.cumsum(np.pad(signal, half, "edge"))
    return (sums[2 * half:] - sums[:-2 * half]) / (2 * half)


def loudness(sound: Signal) -> float:
    """In LUFS, close to ITU-R BS.1770: weighted as the ear is, and leaving out the pauses."""
    block = RATE // 10
    rows = np.atleast_2d(sound)
    blocks = rows[:, :rows.shape[1] // block * block].reshape(len(rows), -1, block)
    hertz = np.fft.rfftfreq(block, 1 / RATE)
    shelf = (hertz / 1680) ** 4
    weights = np.abs(high_pass(hertz, 38)) ** 4 * (1 + gain(8) * shelf) / (1 + shelf)
    power = (np.abs(np.fft.rfft(blocks)) ** 2 * weights).sum(axis=(0, 2)) * 2 / block ** 2
    power = np.convolve(power, np.full(4, 0.25), "valid")
    power = power[power > gain(2 * -70)]
    return float(10 * np.log10(power[power > power.mean() / 10].mean()) - 0.691)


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


def save(sound: Signal, path: Path, quality: float, top_kilohertz: float | None = None) -> None:
    """As Ogg Vorbis, from one row of samples or two. A fixed serial number keeps the bytes the same."""
    path.parent.mkdir(parents=True, exist_ok=True)
    rows = np.atleast_2d(sound)
    command = ["oggenc", "--quiet", "--raw", f"--raw-chan={len(rows)}", f"--raw-rate={RATE}", "--serial=1",
               f"--quality={quality}", f"--output={path}", "-"]
    if top_kilohertz:
        command += ["--advanced-encode-option", f"lowpass_frequency={top_kilohertz}"]
    try:
        subprocess.run(command, input=np.round(rows.T * 32767).astype("<i2").tobytes(), check=True, capture_output=True)
    except subprocess.CalledProcessError as error:
        raise SystemExit(f"{path}: {error.stderr.decode()}") from error
    except FileNotFoundError as error:
        raise SystemExit(f"{path}: cannot encode it without oggenc, which is in the package vorbis-tools") from error
