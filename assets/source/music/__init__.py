"""Plays each of scores/NAME.txt into assets/music/NAME.ogg."""
from pathlib import Path

from sounds.samples import save

from .review import faults
from .score import ScoreError, read_score
from .studio import record

QUALITY = 2.5


def build(assets_dir: Path) -> None:
    scores = Path(__file__).parent / "scores"
    for path in sorted(scores.rglob("*.txt")):
        try:
            score = read_score(path)
            sound = record(score)
            if found := faults(score):
                raise ScoreError(f"\n{path}: ".join(found))
        except ScoreError as error:
            raise SystemExit(f"{path}: {error}") from error
        save(sound, assets_dir / "music" / path.relative_to(scores).with_suffix(".ogg"), QUALITY)
