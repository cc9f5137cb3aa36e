"""Turns a score into recordings: the players, their places, the room and the master."""
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from sounds.samples import (RATE, Placed, Signal, clock, convolved, filtered, gain, high_pass, loudness, low_pass, mix,
                            noise, smoothed)
from sounds.strings import BASS, BIWA, DULCIMER, KOTO, SHAMISEN, TAISHOGOTO

from .drums import play_drums
from .ensembles import CHOIR, ROWERS, STRINGS, play_ensemble
from .plucked import CHIMES, CRYSTAL, MARIMBA, MUSIC_BOX, PAILS, TEMPLE_BELL, play_bars, play_string
from .score import Note, Part, Score, ScoreError
from .winds import CLARINET, CONCH, HICHIRIKI, KOKYU, NOHKAN, OCARINA, SHAKUHACHI, SHINOBUE, TUBA, play_flute, play_sho

LOUDNESS = -18.0  # LUFS
CEILING_DB = -3.0  # leaves room for what the encoder adds
LAYER_LOUDNESS = -22.0  # of a riding layer in both ears
JOINT_CEILING_DB = -2.6  # of a piece and its layer together
LEAD_IN = 0.06  # room for a player who comes in early
TAIL = 4.0
LOOSENESS = 0.004  # how far off the beat a player may be, in seconds

# How each is played, and how much of it goes into the room.
INSTRUMENTS: dict[str, tuple[Callable[[list[Note]], Iterator[Placed]], float]] = {
    "shakuhachi": (partial(play_flute, SHAKUHACHI), 1.2),
    "shinobue": (partial(play_flute, SHINOBUE), 1.2),
    "nohkan": (partial(play_flute, NOHKAN), 1.3),
    "ocarina": (partial(play_flute, OCARINA), 1.1),
    "hichiriki": (partial(play_flute, HICHIRIKI), 1.2),
    "conch": (partial(play_flute, CONCH), 1.3),
    "kokyu": (partial(play_flute, KOKYU), 1.2),
    "clarinet": (partial(play_flute, CLARINET), 1.0),
    "tuba": (partial(play_flute, TUBA), 0.4),
    "rowers": (partial(play_ensemble, ROWERS), 1.3),
    "choir": (partial(play_ensemble, CHOIR), 1.8),
    "strings": (partial(play_ensemble, STRINGS), 1.3),
    "sho": (play_sho, 2.0),
    "koto": (partial(play_string, KOTO, 0.7), 1.0),
    "shamisen": (partial(play_string, SHAMISEN, 0.14), 0.8),
    "biwa": (partial(play_string, BIWA, 0.25), 0.8),
    "taishogoto": (partial(play_string, TAISHOGOTO, 0.22), 0.9),
    "dulcimer": (partial(play_string, DULCIMER, 0.6), 1.1),
    "bass": (partial(play_string, BASS, 0.1), 0.25),
    "chimes": (partial(play_bars, CHIMES), 1.8),
    "crystal": (partial(play_bars, CRYSTAL), 1.8),
    "marimba": (partial(play_bars, MARIMBA), 1.0),
    "pails": (partial(play_bars, PAILS), 1.8),
    "music_box": (partial(play_bars, MUSIC_BOX), 1.4),
    "temple_bell": (partial(play_bars, TEMPLE_BELL), 1.2),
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


def limited(sound: Signal, headroom: Signal) -> Signal:
    """Leans on the few drum strokes that pass their sample's headroom. It looks round the ends, as a loop does."""
    reach = round(0.006 * RATE)
    allowed = np.pad((headroom / np.maximum(np.abs(sound), headroom)).min(axis=0), 3 * reach, "wrap")
    lowest = allowed.copy()
    for index in np.flatnonzero(allowed < 1):
        near = lowest[max(0, index - reach):index + reach]
        np.minimum(near, allowed[index], out=near)
    return sound * smoothed(lowest, 2 * reach / RATE)[3 * reach:-3 * reach]


def perform(score: Score, rides: bool) -> Signal:
    """The piece's players or the layer's, in two rows: left and right."""
    samples = round((score.seconds + TAIL) * RATE)
    sound, send = np.zeros((2, samples)), np.zeros(samples)
    for name, part in score.parts.items():
        if part.rides == rides:
            track = record_part(name, part, samples)
            angle = (part.pan + 1) * np.pi / 4
            sound[0] += np.cos(angle) * track
            sound[1] += np.sin(angle) * track
            send += INSTRUMENTS[part.instrument][1] * track
    seconds, wetness = map(float, score.settings["room"])
    for side in range(2):
        sound[side] += wetness * convolved(send, room_response(seconds, side))[:samples]
    return wrapped(sound, round(score.seconds * RATE)) if score.loops else trimmed(sound)


def record(score: Score) -> Signal:
    sound = perform(score, rides=False)
    return limited(sound * gain(LOUDNESS - loudness(sound)), np.array(gain(CEILING_DB)))


def record_layer(score: Score, piece: Signal) -> Signal:
    """One row, which gives way wherever it would push either ear of the piece past the ceiling."""
    layer = perform(score, rides=True)[[0, 0]]
    layer *= gain(LAYER_LOUDNESS - loudness(layer))
    return limited(layer, gain(JOINT_CEILING_DB) - np.sign(layer) * piece)[:1]
