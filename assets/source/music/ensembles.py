"""Several singers or players to a note, none quite with the others."""
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sounds.samples import Placed, Signal, clock, low_pass, phase, resonance

from .score import Note, hertz
from .winds import wander

TOP_HERTZ = 6000
CYCLE = np.linspace(0, 2 * np.pi, 2048, endpoint=False)
# Which way each is out of tune, and how loud. The leader outweighs the rest, so that they never cancel a note.
PLAYERS = ((0, 1), (-1, 0.36), (1.3, 0.3))


class Ensemble(NamedTuple):
    formants: tuple[tuple[float, float, float], ...]  # Hz, sharpness, level
    brightness: float  # Hz
    attack: float  # seconds
    release: float
    spread: float  # semitones
    vibrato: float  # semitones
    vibrato_hertz: float


ROWERS = Ensemble(((480, 4, 3.0), (850, 6, 3.0), (2600, 9, 2.2)), 1800, 0.07, 0.14, 0.09, 0.14, 5.0)  # men, on "o"
CHOIR = Ensemble(((780, 4, 2.6), (1180, 6, 2.0), (2900, 8, 1.6)), 2200, 0.16, 0.3, 0.07, 0.2, 5.4)  # women, on "a"
STRINGS = Ensemble(((290, 3, 1.0), (520, 4, 0.9), (1300, 3, 0.6), (2600, 2.5, 1.2)), 3400, 0.06, 0.18, 0.07, 0.12, 5.8)


def waveform(ensemble: Ensemble, key: int) -> Signal:
    """One cycle of a sawtooth, as the throat or the body shapes it. Every key's has the same power."""
    numbers = np.arange(1, TOP_HERTZ // hertz(key) + 1, dtype=np.float64)
    partials = numbers * hertz(key)
    body = 0.4 + sum(level * np.abs(resonance(partials, centre, sharp)) for centre, sharp, level in ensemble.formants)
    levels = body * np.abs(low_pass(partials, ensemble.brightness)) ** 2 / numbers
    cycle: Signal = levels @ np.sin(np.outer(numbers, CYCLE) + numbers[:, None] ** 2)
    return cycle / float(cycle.std())


@lru_cache(maxsize=256)
def unison(ensemble: Ensemble, key: int, length: float, slides: bool) -> Signal:
    seconds = length + ensemble.release
    time, cycle = clock(seconds), waveform(ensemble, key)
    tone = np.zeros(len(time))
    for side, level in PLAYERS:
        vibrato = np.sin(2 * np.pi * ensemble.vibrato_hertz * (1 + 0.09 * side) * time + 2 * side)
        semitones = side * ensemble.spread + ensemble.vibrato * np.minimum(time / 0.4, 1) * vibrato
        semitones += 0.04 * wander(seconds, 9, "unison", key, side) - 1.5 * slides * np.exp(-(time / 0.09) ** 2)
        tone += level * np.interp(phase(hertz(key) * 2 ** (semitones / 12)) % (2 * np.pi), CYCLE, cycle)
    attack = min(ensemble.attack, length / 3)
    swell: Signal = np.interp(time, [0, attack, 0.6 * length, length, seconds], [0, 0.9, 1, 0.8, 0]) ** 2
    return tone * swell


def play_ensemble(ensemble: Ensemble, notes: list[Note]) -> Iterator[Placed]:
    for note in notes:
        for key in note.keys:
            tone = unison(ensemble, key, round(note.length, 3), note.ornament == "/")
            yield note.start - ensemble.attack / 5, note.force / len(note.keys) ** 0.5, tone
