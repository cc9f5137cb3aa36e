"""What a teacher would mark in a score, and a tuner in its instruments."""
from collections.abc import Iterator
from itertools import combinations, product

import numpy as np

from sounds.samples import RATE, mix

from .score import Note, Score, hertz, key_of
from .studio import INSTRUMENTS

HARSH = (1, 13)  # a minor second and a minor ninth
PASSING_SECONDS = 0.3  # a harsh interval that is over sooner than this is a passing note
MOST_CENTS = 6


def pitched_notes(score: Score) -> list[Note]:
    return sorted((note for part in score.parts.values() for note in part.notes if note.keys), key=lambda n: n.start)


def strays(score: Score) -> Iterator[str]:
    allowed = {key_of(f"{name}4") % 12 for name in score.settings["scale"] + score.settings.get("borrows", [])}
    for note in pitched_notes(score):
        if any(key % 12 not in allowed for key in note.keys):
            yield f"{note.place}: {note.name} is not in the scale"


def clashes(score: Score) -> Iterator[str]:
    held = [note for note in pitched_notes(score) if note.length > PASSING_SECONDS]
    for first, second in combinations(held, 2):
        if min(first.end, second.end) - second.start > PASSING_SECONDS:
            if any(abs(a - b) in HARSH for a, b in product(first.keys, second.keys)):
                yield f"{first.place}: {first.name} clashes with {second.name} in {second.place}"


def cents_off(instrument: str, note: Note) -> float:
    """Plays the note alone, and finds the centre of the energy within a semitone or so of where it should be."""
    alone = Note(0.1, 1, note.name.split("+")[0], 1, "", note.place)
    tone = mix(*INSTRUMENTS[instrument][0]([alone]))[round(0.15 * RATE):RATE]
    power = np.abs(np.fft.rfft(tone * np.hanning(len(tone)), 4 * RATE))[1:] ** 2
    cents = 1200 * np.log2(np.fft.rfftfreq(4 * RATE, 1 / RATE)[1:] / hertz(alone.keys[0]))
    near = np.abs(cents) < 150
    return float(np.average(cents[near], weights=power[near]))


def mistunings(score: Score) -> Iterator[str]:
    for part in score.parts.values():
        notes = sorted((note for note in part.notes if note.keys), key=lambda note: note.keys)
        for note in notes[:1] + notes[-1:]:
            if abs(cents := cents_off(part.instrument, note)) > MOST_CENTS:
                yield f"{note.place}: the {part.instrument} plays {note.name} {cents:+.0f} cents out of tune"


def faults(score: Score) -> list[str]:
    return [*strays(score), *clashes(score), *mistunings(score)]
