"""The flutes, reeds and fiddle, which play each run of notes in one breath or bow, and the sho, a mouth organ."""
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from sounds.samples import RATE, Placed, Signal, clock, filtered, low_pass, noise, phase, resonance, smoothed

from .score import Note, hertz

RELEASE = 0.12


class Flute(NamedTuple):
    harmonics: tuple[float, ...]
    breath: float
    hiss_hertz: float
    attack: float  # seconds
    slur: float  # seconds from one pitch to the next
    scoop: float  # semitones
    vibrato: float  # semitones
    vibrato_hertz: float


SHAKUHACHI = Flute((1, 0.32, 0.36, 0.11, 0.09, 0.035, 0.02), 0.1, 1900, 0.07, 0.035, 1.2, 0.24, 4.9)
SHINOBUE = Flute((1, 0.2, 0.17, 0.045, 0.025), 0.075, 3400, 0.035, 0.016, 0.9, 0.16, 5.9)
NOHKAN = Flute((1, 0.3, 0.3, 0.12, 0.06), 0.14, 2800, 0.025, 0.014, 1.6, 0.28, 6.6)
OCARINA = Flute((1, 0.07, 0.1, 0.02), 0.045, 1300, 0.04, 0.02, 0.7, 0.1, 5.2)
HICHIRIKI = Flute((0.9, 0.5, 0.9, 0.4, 0.45, 0.2, 0.18, 0.08, 0.05), 0.022, 2400, 0.05, 0.055, 1.7, 0.08, 4.4)
CONCH = Flute((1, 0.9, 0.7, 0.5, 0.32, 0.2, 0.11, 0.06), 0.035, 900, 0.045, 0.028, 2.0, 0.06, 5.0)
KOKYU = Flute((1, 0.7, 0.42, 0.4, 0.27, 0.17, 0.13, 0.08, 0.05, 0.03), 0.025, 3000, 0.06, 0.036, 1.0, 0.22, 6.1)
CLARINET = Flute((1, 0.08, 0.62, 0.12, 0.34, 0.09, 0.14, 0.04, 0.05), 0.02, 2200, 0.03, 0.018, 1.4, 0.13, 5.6)
TUBA = Flute((0.7, 1, 0.85, 0.65, 0.45, 0.3, 0.2, 0.12, 0.07, 0.04), 0.015, 500, 0.03, 0.02, 1.5, 0.05, 4.6)


def breaths(notes: list[Note]) -> list[list[Note]]:
    runs: list[list[Note]] = []
    for note in notes:
        if not runs or note.start > runs[-1][-1].end + 1e-6:
            runs.append([])
        runs[-1].append(note)
    return runs


def pitch_curve(flute: Flute, note: Note, time: Signal, finger_strike: bool) -> Signal:
    """In semitones. The vibrato waits until the note has settled."""
    depth = flute.vibrato * np.clip((time - 0.25) / 0.5, 0, 1)
    curve: Signal = note.keys[0] + depth * np.sin(2 * np.pi * flute.vibrato_hertz * time * (1 + 0.03 * time))
    if note.ornament == "/":
        curve -= flute.scoop * np.exp(-(time / 0.085) ** 2)
    elif finger_strike:
        curve += 2 * (time < 0.035)
    return curve


def force_curve(note: Note, time: Signal) -> Signal:
    """A note dips as the fingers move. A long one swells, and then gives way."""
    swell = min(note.length, 1.2) * np.interp(time / note.length, [0, 0.4, 1], [-0.08, 0.12, -0.25])
    curve: Signal = note.force ** 0.8 * (1 + swell) * (1 - 0.5 * np.exp(-time / 0.02))
    return curve


def wander(seconds: float, hertz_limit: float, *seed: object) -> Signal:
    """Noise that moves no faster than the limit, between -1 and 1."""
    points = noise((seconds * hertz_limit + 2) / RATE, *seed)
    return np.interp(clock(seconds) * hertz_limit, np.arange(len(points)), points)


def blow(flute: Flute, run: list[Note]) -> Signal:
    start = run[0].start
    seconds = run[-1].end - start + RELEASE
    time = clock(seconds)
    pitch, force, chiff = np.zeros((3, len(time)))
    for index, note in enumerate(run):
        first = round((note.start - start) * RATE)
        since = time[:len(time) - first]
        # These flutes are not tongued: a grace note from above parts two notes, or opens a long one.
        strike = index > 0 and (note.keys == run[index - 1].keys or (note.length > 0.6 and index % 2 == 1))
        pitch[first:] = pitch_curve(flute, note, since, strike)
        force[first:] = force_curve(note, since)
        chiff[first:] = (2.2 if index == 0 or note.ornament else 0.7) * np.exp(-since / 0.07)
    pitch = smoothed(pitch, flute.slur) + 0.04 * wander(seconds, 7, "pitch", start)
    force = smoothed(force, 0.015) * (1 + 0.07 * wander(seconds, 11, "force", start))
    force *= np.sin(np.pi / 2 * np.interp(time, [0, flute.attack, seconds - 1.6 * RELEASE, seconds], [0, 1, 1, 0])) ** 2
    angle = phase(440 * 2 ** ((pitch - 69) / 12))
    tone = np.zeros(len(time))
    for number, level in enumerate(flute.harmonics, 1):
        # Blowing harder brightens the tone, and the air's turbulence roughens each harmonic.
        rough = level + 0.7 * flute.breath * level ** 0.5 * wander(seconds, 260, "air", number, start)
        tone += rough * force ** (0.3 * (number - 1)) * np.sin(number * angle)
    hiss = filtered(noise(seconds, "hiss", start), lambda f: resonance(f, flute.hiss_hertz, 1.1) * low_pass(f, 6000))
    air = 2 * flute.breath * (1 + smoothed(chiff, 0.01)) * hiss * (1 + 0.4 * np.sin(angle))
    sound: Signal = force * (tone + air)
    return sound


def play_flute(flute: Flute, notes: list[Note]) -> Iterator[Placed]:
    for run in breaths(notes):
        yield run[0].start - flute.attack / 4, 1, blow(flute, run)


@cache
def reed(key: int, seconds: float) -> Signal:
    """Two pipes a hair apart, swelling as the player breathes."""
    time = clock(seconds + 0.25)
    tone = np.zeros(len(time))
    for detune, share in ((0.999, 1), (1.0015, 0.45)):
        for number, level in enumerate((1, 0.5, 0.3, 0.24, 0.1, 0.09), 1):
            tone += share * level * np.sin(2 * np.pi * number * hertz(key) * detune * time + key * number)
    tone *= np.interp(time, [0, 0.2 * seconds, 0.65 * seconds, seconds - 0.05, seconds + 0.25], [0, 0.7, 1, 0.6, 0])
    return tone


def play_sho(notes: list[Note]) -> Iterator[Placed]:
    for note in notes:
        for key in note.keys:
            yield note.start, note.force, reed(key, round(note.length, 3))
