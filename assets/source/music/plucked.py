"""How the strings and the chimes are played."""
from collections.abc import Iterator
from functools import cache

import numpy as np

from sounds.instruments import modes
from sounds.samples import RATE, Placed, Signal, clock, glide
from sounds.strings import String, bent, pluck

from .score import Note, hertz

STRUM_GAP = 0.011
TREMOLO_GAP = 0.075


def damped(tone: Signal, seconds: float, release: float) -> Signal:
    tone = tone[:round((seconds + release) * RATE)]
    return tone * np.interp(clock(len(tone) / RATE), [seconds, seconds + release], [1, 0]) ** 2


def pressed(tone: Signal) -> Signal:
    """Oshide: plucked a half step flat, and pushed up to pitch behind the bridge."""
    return bent(tone, 2 ** (np.interp(clock(len(tone) / RATE), [0.03, 0.11], [-1, 0]) / 12))


def tremolo(string: String, note: Note) -> Iterator[Placed]:
    count = max(1, round(note.length / TREMOLO_GAP))
    for index in range(count):
        swell = 0.3 + 0.16 * np.sin(np.pi * index / count) - 0.08 * (index % 2)
        tone = damped(pluck(string, hertz(note.keys[0]), index % 2), TREMOLO_GAP, 0.1 if index < count - 1 else 0.5)
        yield note.start + index * note.length / count, note.force * (swell if index else 1), tone


def play_string(string: String, release: float, notes: list[Note]) -> Iterator[Placed]:
    """A note rings on for `release` seconds under the next."""
    for index, note in enumerate(notes):
        if note.ornament == "~":
            yield from tremolo(string, note)
            continue
        take = (note.force > 0.8) + (note.force > 1.15 or index % 3 == 0)
        for order, key in enumerate(note.keys):
            tone = damped(pluck(string, hertz(key), take), note.length, release)
            level = note.force / len(note.keys) ** 0.5
            yield note.start + order * STRUM_GAP, level, pressed(tone) if note.ornament == "/" else tone


@cache
def chime(key: int) -> Signal:
    """A tuned metal bar."""
    partials = [(1, 1, 1), (1.002, 0.3, 0.8), (2, 0.12, 0.5), (4, 0.2, 0.16), (6.3, 0.08, 0.05)]
    return modes(glide(2.2, hertz(key)), partials)


def play_chimes(notes: list[Note]) -> Iterator[Placed]:
    for note in notes:
        for key in note.keys:
            yield note.start, note.force, damped(chime(key), note.length, 0.8)
