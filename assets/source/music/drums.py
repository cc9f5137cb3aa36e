"""Percussion. A stroke is written as the syllable that a drummer would sing for it."""
from collections.abc import Callable, Iterator
from functools import cache

from sounds.instruments import bell, breath, bubble, burst, modes, scatter, taiko, wood
from sounds.samples import Placed, Signal, glide, mix, normalised

from .score import Note, ScoreError

TAKES = 3


def great_drum(tuning: float, seconds: float) -> Signal:
    return mix((0, 1, taiko(73.4 * tuning, seconds)), (0, 0.45, burst(seconds / 3, 260 * tuning, 150, sharpness=1.5)))


def tight_drum(tuning: float, seconds: float) -> Signal:
    """The shime-daiko."""
    skin = modes(glide(seconds, 470 * tuning, 440 * tuning),
                 [(1, 1, 1), (1.59, 0.7, 0.7), (2.14, 0.6, 0.5), (2.9, 0.4, 0.4)])
    return mix((0, 0.5, skin), (0, 0.8, burst(seconds / 2, 2800 * tuning, 1500)))


def shoulder_drum(tuning: float) -> Signal:
    """The tsuzumi, whose pitch drops as the player lets its cords go."""
    skin = modes(tuning * glide(0.32, 330, 294, 280, 262), [(1, 1, 1), (2.02, 0.35, 0.5), (3.1, 0.15, 0.25)])
    return mix((0, 1, skin), (0, 0.35, burst(0.02, 1500 * tuning)))


def hip_drum(tuning: float) -> Signal:
    """The otsuzumi, whose dry skin cracks."""
    skin = modes(glide(0.11, 880 * tuning), [(1, 1, 1), (1.6, 0.8, 0.6), (2.3, 0.6, 0.4)])
    return mix((0, 1, skin), (0, 1.2, burst(0.025, 3200 * tuning, 1800)))


def clappers(tuning: float) -> Signal:
    """Hyoshigi: two sticks of hard wood, which never meet quite flat."""
    return mix((0, 1, wood(1760 * tuning, 0.12)), (0.002, 0.7, wood(1976 * tuning, 0.1)))


def cymbals(tuning: float) -> Signal:
    """Chappa."""
    partials = [(1, 0.5, 1), (1.47, 0.6, 0.9), (2.09, 0.6, 0.8), (2.56, 0.5, 0.7), (3.39, 0.5, 0.6), (4.13, 0.4, 0.5)]
    return mix((0, 0.4, modes(glide(0.6, 1320 * tuning), partials)), (0, 1, burst(0.5, 6000 * tuning, 4500)))


def great_gong(tuning: float) -> Signal:
    """The dora. Its wash of overtones blooms after the blow."""
    partials = [(1, 1, 1), (1.51, 0.7, 0.9), (2.02, 0.6, 0.8), (2.74, 0.5, 0.6), (3.43, 0.4, 0.5), (4.9, 0.3, 0.4)]
    return mix((0, 1, modes(glide(2.8, 110), partials)), (0, 0.7, breath(2.2, 700 * tuning, 1600, 900, crest=0.1)))


def hand_gong(tuning: float, seconds: float) -> Signal:
    """The atarigane."""
    bronze = modes(glide(seconds, 1480),
                   [(1, 1, 1), (1.72, 0.7, 0.8), (2.43, 0.7, 0.6), (3.31, 0.5, 0.5), (4.6, 0.3, 0.3)])
    return mix((0, 1, bronze), (0, 1, burst(0.015, 5000 * tuning)))


def jingles(tuning: float) -> Signal:
    """Suzu: a tree of small bells, shaken once."""
    return scatter(lambda frequency: bell(frequency, 0.3), 12, 0.1, 3900 * tuning, 6400)


def pail(tuning: float) -> Signal:
    """A wooden pail, set down on the tiles of a bath."""
    return mix((0, 0.6, wood(784 * tuning, 0.05)), (0.03, 1, wood(523 * tuning, 0.28)))


def breaker(tuning: float) -> Signal:
    """A wave falls, and hisses up the shingle."""
    return mix((0, 1, breath(1.3, 300 * tuning, 900, 500, sharpness=0.7, crest=0.15)),
               (0.15, 0.45, breath(2.2, 1800 * tuning, 3200, sharpness=0.8, crest=0.2)))


def rattle(tuning: float) -> Signal:
    """Dry bones, which knock together three times."""
    return mix(*((0.024 * knock, 0.75 ** knock, wood(hertz * tuning, 0.04))
                 for knock, hertz in enumerate((1430, 1130, 1690))))


# Each stroke's level, and its sound for a tuning near 1.
STROKES: dict[str, tuple[float, Callable[[float], Signal]]] = {
    "don": (1.0, lambda tuning: great_drum(tuning, 0.75)),
    "dom": (1.15, lambda tuning: great_drum(0.75 * tuning, 1.1)),
    "do": (0.6, lambda tuning: great_drum(1.1 * tuning, 0.35)),
    "ka": (0.5, lambda tuning: mix((0, 1, wood(1250 * tuning, 0.05)), (0, 0.8, burst(0.03, 2600 * tuning)))),
    "ten": (1.0, lambda tuning: tight_drum(tuning, 0.14)),
    "te": (0.6, lambda tuning: tight_drum(tuning, 0.08)),
    "pon": (0.5, shoulder_drum),
    "ta": (0.7, hip_drum),
    "chon": (0.7, clappers),
    "sha": (0.4, lambda tuning: breath(0.09, 5200 * tuning, 6500, sharpness=1.5, crest=0.2)),
    "jan": (0.7, cymbals),
    "goan": (1.0, great_gong),
    "ko": (0.9, lambda tuning: wood(659 * tuning, 0.09)),
    "ki": (0.7, lambda tuning: wood(988 * tuning, 0.07)),
    "chan": (0.7, lambda tuning: hand_gong(tuning, 0.25)),
    "chi": (0.45, lambda tuning: hand_gong(tuning, 0.07)),
    "shan": (0.8, jingles),
    "rin": (0.7, lambda _: bell(1174.7, 3.0)),
    "gon": (1.0, lambda _: bell(220, 3.0)),
    "pi": (0.9, lambda tuning: bubble(1100 * tuning ** 6, 0.06)),
    "po": (1.0, lambda tuning: bubble(620 * tuning ** 6, 0.09)),
    "kon": (0.9, pail),
    "shu": (0.4, lambda tuning: breath(0.45, 2600 * tuning, 4400, sharpness=1.6, crest=0.12)),
    "zan": (0.6, breaker),
    "pan": (0.9, lambda tuning: mix((0, 1, burst(0.05, 1500 * tuning, 900)), (0.008, 0.6, burst(0.07, 2600 * tuning)))),
    "sa": (0.4, lambda tuning: breath(0.13, 1700 * tuning, 3600, sharpness=1.2, crest=0.35)),
    "kara": (0.8, rattle),
}


@cache
def stroke(name: str, take: int) -> Signal:
    level, play = STROKES[name]
    return level * normalised(play(1 + 0.012 * (take - 1)))


def play_drums(notes: list[Note]) -> Iterator[Placed]:
    for index, note in enumerate(notes):
        if note.name not in STROKES:
            raise ScoreError(f"{note.place}: '{note.name}' is not a stroke; they are {', '.join(STROKES)}")
        yield note.start, note.force, stroke(note.name, index % TAKES)
