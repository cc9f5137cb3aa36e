"""A small shrine ensemble. Each instrument gives one note, with its peak at 1."""
from collections.abc import Callable, Sequence

import numpy as np

from .samples import RATE, Signal, band_pass, clock, decay, glide, mix, noise, normalised, phase
from .strings import KOTO, bent, pluck

# Semitones above D. The bright yo scale is for what helps the hero, the dark in scale for harm.
YO = (0, 2, 5, 7, 9)
IN = (0, 1, 5, 7, 8)
D4 = 293.66


def pitch(scale: Sequence[int], step: int) -> float:
    """Step 0 is the D above middle C, and 5 is an octave up."""
    octave, degree = divmod(step, len(scale))
    return float(D4 * 2 ** (octave + scale[degree] / 12))


def yo(step: int) -> float:
    return pitch(YO, step)


def in_(step: int) -> float:
    return pitch(IN, step)


def modes(frequency: Signal, partials: Sequence[tuple[float, float, float]]) -> Signal:
    """A struck body: for each mode, its frequency ratio, its level and its share of the ring."""
    seconds = len(frequency) / RATE
    result = np.zeros(len(frequency))
    for ratio, level, ring in partials:
        if ratio * frequency.max() < 0.4 * RATE:
            result += level * np.sin(ratio * phase(frequency)) * decay(seconds, ring=ring)
    return result


def burst(seconds: float, *centres: float, sharpness: float = 1.0) -> Signal:
    """The noise of a contact: a stick, a foot, a splinter."""
    source = noise(seconds, "burst", centres)
    return normalised(band_pass(source, glide(seconds, *centres), sharpness) * decay(seconds))


def breath(seconds: float, *centres: float, sharpness: float = 2.0, crest: float = 0.3) -> Signal:
    """Moving air, loudest at `crest` of the way through."""
    source = band_pass(noise(seconds, "breath", centres), glide(seconds, *centres), sharpness)
    swell = np.interp(clock(seconds), [0, crest * seconds, seconds], [0, 1, 0]) ** 2
    return normalised(source * swell)


def koto(frequency: float, seconds: float = 0.6, bend: Sequence[float] = (1,)) -> Signal:
    """Damped after `seconds`."""
    return normalised(bent(pluck(KOTO, frequency), glide(seconds, *bend)) * decay(seconds, ring=2))


def wood(frequency: float, seconds: float = 0.12) -> Signal:
    """A hollow block."""
    body = modes(frequency * glide(seconds, 1.03, 1, 1, 1), [(1, 1, 1), (2.57, 0.4, 0.45), (4.2, 0.2, 0.25)])
    return normalised(mix((0, 1, body), (0, 0.4, burst(0.015, 2.5 * frequency))))


def bell(frequency: float, seconds: float = 1.0) -> Signal:
    """A bronze bowl. Each mode is a close pair, which is what makes it shimmer."""
    partials = [(1, 1, 1), (1.004, 0.5, 1), (2.71, 0.45, 0.6), (2.722, 0.25, 0.6), (5.15, 0.2, 0.3), (8.3, 0.08, 0.15)]
    return normalised(mix((0, 1, modes(glide(seconds, frequency), partials)), (0, 0.2, burst(0.008, 6000))))


def taiko(frequency: float, seconds: float = 0.4) -> Signal:
    """A drum skin, which falls in pitch as it slackens. Driven, so that small speakers carry it."""
    sag = 1 + 0.7 * np.exp(-clock(seconds) / 0.025)
    skin = modes(frequency * sag, [(1, 1, 1), (1.59, 0.5, 0.55), (2.14, 0.4, 0.4), (2.65, 0.3, 0.3), (3.6, 0.2, 0.2)])
    return normalised(mix((0, 1, np.tanh(1.3 * skin)), (0, 0.45, burst(0.05, 1100, 500))))


def flute(seconds: float, *frequencies: float) -> Signal:
    """Bamboo: as much breath as tone, with a vibrato that grows."""
    time = clock(seconds)
    frequency = glide(seconds, *frequencies) * (1 + 0.012 * time * np.sin(2 * np.pi * 5.5 * time))
    angle = phase(frequency)
    tone = np.sin(angle) + 0.2 * np.sin(2 * angle) + 0.15 * np.sin(3 * angle)
    air = normalised(band_pass(noise(seconds, "flute", frequencies), 2 * frequency, 3))
    swell = np.interp(time, [0, 0.12 * seconds, 0.5 * seconds, seconds], [0, 1, 0.8, 0])
    return normalised((tone + 0.6 * air) * swell)


def bubble(frequency: float, seconds: float = 0.08) -> Signal:
    """A bubble rings higher as it nears the surface."""
    return normalised(np.sin(phase(glide(seconds, frequency, 2.2 * frequency))) * decay(seconds, 0.003))


def phrase(play: Callable[[float], Signal], frequencies: Sequence[float], gap: float) -> Signal:
    """One note after another."""
    return normalised(mix(*((index * gap, 1.0, play(each)) for index, each in enumerate(frequencies))))


def scatter(play: Callable[[float], Signal], count: int, seconds: float, low: float, high: float) -> Signal:
    """Debris: notes at chance times and pitches, thinning out."""
    chances = (noise(2 * count / RATE, "scatter", count, low).reshape(count, 2) + 1) / 2
    notes = ((seconds * ((index + late) / count) ** 1.5, 1 - 0.8 * index / count, play(low * (high / low) ** height))
             for index, (late, height) in enumerate(chances.tolist()))
    return normalised(mix(*notes))
