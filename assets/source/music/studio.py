"""Turns a score into a stereo recording: the players, their places, the room and the master."""
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from sounds.samples import (RATE, Placed, Signal, clock, convolved, filtered, gain, high_pass, loudness, low_pass, mix,
                            noise, smoothed)
from sounds.strings import BASS, KOTO, SHAMISEN

from .drums import play_drums
from .plucked import play_chimes, play_string
from .score import Note, Part, Score, ScoreError
from .winds import SHAKUHACHI, SHINOBUE, play_flute, play_sho

LOUDNESS = -18.0  # LUFS
CEILING_DB = -3.0  # leaves room for what the encoder adds
LEAD_IN = 0.06  # room for a player who comes in early
TAIL = 4.0
LOOSENESS = 0.004  # how far off the beat a player may be, in seconds

# How each is played, and how much of it goes into the room.
INSTRUMENTS: dict[str, tuple[Callable[[list[Note]], Iterator[Placed]], float]] = {
    "shakuhachi": (partial(play_flute, SHAKUHACHI), 1.2),
    "shinobue": (partial(play_flute, SHINOBUE), 1.2),
    "sho": (play_sho, 2.0),
    "koto": (partial(play_string, KOTO, 0.7), 1.0),
    "shamisen": (partial(play_string, SHAMISEN, 0.14), 0.8),
    "bass": (partial(play_string, BASS, 0.1), 0.25),
    "chimes": (play_chimes, 1.8),
    "drums": (play_drums, 0.9),
}


def record_part(name: str, part: Part, samples: int) -> Signal:
    if part.instrument not in INSTRUMENTS:
        raise ScoreError(f"'{part.instrument}' is not an instrument; they are {', '.join(INSTRUMENTS)}")
    played = list(INSTRUMENTS[part.instrument][0](part.notes))
    slips = noise(2 * len(played) / RATE, name).reshape(-1, 2).tolist()
    track = mix(*((LEAD_IN + start + LOOSENESS * late, level * (1 + 0.08 * harder), tone)
                  for (start, level, tone), (late, harder) in zip(played, slips)))
    track = np.pad(track, (0, samples - len(track)))
    return track * gain(LOUDNESS + part.level - loudness(track))


def room_response(seconds: float, side: int) -> Signal:
    """Noise that dies by 60 dB in `seconds`, its treble sooner. Each ear has its own."""
    time = clock(seconds)
    source = noise(seconds, "room", side)
    dark = filtered(source, lambda f: high_pass(f, 220) ** 2 * low_pass(f, 1600) ** 2) * np.exp(-6.9 * time / seconds)
    bright = filtered(source, lambda f: high_pass(f, 1600) * low_pass(f, 5000) ** 2) * np.exp(-16 * time / seconds)
    response: Signal = (dark + 0.6 * bright) * np.clip((time - 0.015) / 0.02, 0, 1)
    # Scaled to pass the range of the melodies at its own level, so that a room's wetness means what it says.
    hertz = np.fft.rfftfreq(len(response), 1 / RATE)
    return response / float(np.sqrt(np.mean(np.abs(np.fft.rfft(response)[(hertz > 300) & (hertz < 1500)]) ** 2)))


def wrapped(sound: Signal, samples: int) -> Signal:
    """What rings past the end of a loop is heard under its start. The cut is just before the first
    drum stroke, which hides the faint step that an encoder's errors leave between a file's two ends."""
    loop = sound[:, :samples].copy()
    loop[:, :sound.shape[1] - samples] += sound[:, samples:]
    return np.roll(loop, -round((LEAD_IN - 1.5 * LOOSENESS) * RATE), axis=1)


def trimmed(sound: Signal) -> Signal:
    sound = sound[:, :np.flatnonzero(np.abs(sound).max(axis=0) > gain(-50))[-1]]
    fade: Signal = np.minimum(clock(sound.shape[1] / RATE)[::-1] / 0.2, 1)
    return sound * fade


def limited(sound: Signal) -> Signal:
    """Leans on the few drum strokes that pass the ceiling. It looks round the ends, as a loop does."""
    reach = round(0.006 * RATE)
    allowed = np.pad(gain(CEILING_DB) / np.maximum(np.abs(sound).max(axis=0), gain(CEILING_DB)), 3 * reach, "wrap")
    lowest = allowed.copy()
    for index in np.flatnonzero(allowed < 1):
        near = lowest[max(0, index - reach):index + reach]
        np.minimum(near, allowed[index], out=near)
    return sound * smoothed(lowest, 2 * reach / RATE)[3 * reach:-3 * reach]


def record(score: Score) -> Signal:
    """Two rows: left and right."""
    samples = round((score.seconds + TAIL) * RATE)
    sound, send = np.zeros((2, samples)), np.zeros(samples)
    for name, part in score.parts.items():
        track = record_part(name, part, samples)
        angle = (part.pan + 1) * np.pi / 4
        sound[0] += np.cos(angle) * track
        sound[1] += np.sin(angle) * track
        send += INSTRUMENTS[part.instrument][1] * track
    seconds, wetness = map(float, score.settings["room"])
    for side in range(2):
        sound[side] += wetness * convolved(send, room_response(seconds, side))[:samples]
    sound = wrapped(sound, round(score.seconds * RATE)) if score.loops else trimmed(sound)
    return limited(sound * gain(LOUDNESS - loudness(sound)))
