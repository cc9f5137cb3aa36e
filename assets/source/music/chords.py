"""A chord's name as its notes, so that one figure of accompaniment serves every chord."""
import re
from typing import NamedTuple

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"#": 1, "": 0, "b": -1}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "6": (0, 4, 7, 9),
             "m6": (0, 3, 7, 9), "m7b5": (0, 3, 6, 10), "dim": (0, 3, 6), "dim7": (0, 3, 6, 9), "aug": (0, 4, 8),
             "sus2": (0, 2, 7), "sus4": (0, 5, 7), "5": (0, 7)}
CHORD = re.compile(rf"([A-G])([#b]?)({'|'.join(QUALITIES)})(?:/([A-G])([#b]?))?")


class Chord(NamedTuple):
    tones: frozenset[int]  # semitones above C
    bass: int


class Voicing(NamedTuple):
    lowest: int  # a MIDI key
    from_bass: bool


def read_chord(name: str) -> Chord | None:
    if not (match := CHORD.fullmatch(name)):
        return None
    root = SEMITONES[match[1]] + ACCIDENTALS[match[2]]
    bass = SEMITONES[match[4]] + ACCIDENTALS[match[5]] if match[4] else root
    return Chord(frozenset((root + above) % 12 for above in QUALITIES[match[3]]), bass % 12)


def chord_key(chord: Chord, voicing: Voicing, number: int) -> int:
    """Counting from 1, upward. Voicings that share their lowest note move little from chord to chord."""
    key = voicing.lowest
    if voicing.from_bass:
        key += (chord.bass - key) % 12
        number -= 1
    else:
        key -= 1
    while number:
        key += 1
        number -= key % 12 in chord.tones
    return key
