"""How much of one piece's melody is another's, whatever its key, scale, tempo or order."""
from collections.abc import Iterator, Mapping

import numpy as np

from .score import Score

LEAD_LEVEL = -2  # a part this loud carries the melody
PHRASE_NOTES = 6  # one more than the motif, which any piece may quote
MOST_SHARED = 0.15
# Semitones as a second, a third and so on, so that a change of scale hides nothing.
DEGREES = (0, 1, 1, 2, 2, 3, 4, 4, 5, 5, 6, 6)

Phrase = tuple[int, ...]


def degrees(semitones: int) -> int:
    octaves, rest = divmod(abs(semitones), 12)
    return int(np.sign(semitones)) * (7 * octaves + DEGREES[rest])


def phrases(score: Score) -> set[Phrase]:
    """Each run of notes in a leading part, as the intervals between them."""
    found: set[Phrase] = set()
    for part in score.parts.values():
        if part.level >= LEAD_LEVEL and not part.rides:
            keys = [note.keys[-1] for note in part.notes if note.keys]
            intervals = [degrees(after - before) for before, after in zip(keys, keys[1:])]
            found.update(zip(*(intervals[first:] for first in range(PHRASE_NOTES - 1))))
    return found


def shares(name: str, scores: Mapping[str, Score]) -> dict[str, float]:
    """For each other looping piece, the share of this one's phrases that it has too."""
    own = phrases(scores[name])
    return {other: len(own & phrases(score)) / len(own)
            for other, score in scores.items() if other != name and score.loops}


def borrowings(name: str, scores: Mapping[str, Score]) -> Iterator[str]:
    def quotes(one: str, other: str) -> bool:
        return other in scores[one].settings.get("quotes", [])

    for other, share in shares(name, scores).items():
        if share > MOST_SHARED and scores[name].loops and not quotes(name, other) and not quotes(other, name):
            yield f"{share:.0%} of its phrases are in {other} too; rewrite them, or add 'quotes {other}'"
