"""How the strings and the tuned bars are played."""
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from sounds.instruments import modes
from sounds.samples import RATE, Placed, Signal, clock, glide
from sounds.strings import String, bent, pluck

from .score import Note, hertz

STRUM_GAP = 0.011
TREMOLO_GAP = 0.075


class Bar(NamedTuple):
    partials: tuple[tuple[float, float, float], ...]  # as `modes` takes them
    seconds: float
    release: float  # how long it rings on under the next note


CHIMES = Bar(((1, 1, 1), (1.002, 0.3, 0.8), (2, 0.12, 0.5), (4, 0.2, 0.16), (6.3, 0.08, 0.05)), 2.2, 0.8)
CRYSTAL = Bar(((1, 1, 1), (0.9985, 0.4, 1), (1.003, 0.3, 0.9), (3, 0.2, 0.45), (5.4, 0.09, 0.15)), 3.4, 0.7)
MARIMBA = Bar(((1, 1, 1), (3, 0.22, 0.3), (3.98, 0.35, 0.16), (9.2, 0.12, 0.04)), 0.6, 0.35)
PAILS = Bar(((1, 1, 1), (2, 0.3, 0.5), (2.92, 0.4, 0.25), (5.1, 0.25, 0.1)), 0.35, 0.25)
# The tooth of a comb is held at one end, which puts its overtones far above it.
MUSIC_BOX = Bar(((1, 1, 1), (2, 0.16, 0.6), (6.27, 0.3, 0.14), (17.5, 0.12, 0.03)), 1.6, 0.6)
# Its lowest modes are close pairs, whose slow beat is the bell's groan.
TEMPLE_BELL = Bar(((0.5, 0.5, 1), (0.506, 0.3, 1), (1, 1, 0.9), (1.003, 0.4, 0.9), (2, 0.6, 0.6), (2.006, 0.3, 0.6),
                   (2.98, 0.5, 0.35), (4.07, 0.35, 0.2), (5.43, 0.3, 0.1), (6.8, 0.2, 0.05), (8.9, 0.15, 0.02)), 8, 3.6)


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
def struck(bar: Bar, key: int) -> Signal:
    return modes(glide(bar.seconds, hertz(key)), bar.partials)


def play_bars(bar: Bar, notes: list[Note]) -> Iterator[Placed]:
    for note in notes:
        for key in note.keys:
            yield note.start, note.force, damped(struck(bar, key), note.length, bar.release)
