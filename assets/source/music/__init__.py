"""Plays each of scores/NAME.txt into assets/music/NAME.ogg, and its riding layer into NAME.ride.ogg."""
from collections.abc import Mapping
from pathlib import Path

from sounds.loops import save_loop
from sounds.samples import save

from .likeness import borrowings
from .review import faults
from .score import Score, ScoreError, read_score
from .studio import record, record_layer

SCORES = Path(__file__).parent / "scores"
# Each is a Vorbis quality and the top of the treble in kHz. They are as high as the limit on size allows.
PIECE_ENCODING = (-0.5, 11)
LAYER_ENCODING = (-1, 7)


def read_scores() -> dict[str, Score]:
    scores = {}
    for path in sorted(SCORES.rglob("*.txt")):
        try:
            scores[path.relative_to(SCORES).with_suffix("").as_posix()] = read_score(path)
        except ScoreError as error:
            raise SystemExit(f"{path}: {error}") from error
    return scores


def build_piece(name: str, scores: Mapping[str, Score], assets_dir: Path) -> None:
    score, path = scores[name], SCORES / f"{name}.txt"
    try:
        piece = record(score)
        layer = record_layer(score, piece) if any(part.rides for part in score.parts.values()) else None
        if found := [*faults(score), *borrowings(name, scores)]:
            raise ScoreError(f"\n{path}: ".join(found))
    except ScoreError as error:
        raise SystemExit(f"{path}: {error}") from error
    folder = assets_dir.parent / "stages" if name.startswith("examples/") else assets_dir / "music"
    write = save_loop if score.loops else save
    if score.quality is None:
        write(piece, folder / f"{name}.ogg", *PIECE_ENCODING)
    else:
        write(piece, folder / f"{name}.ogg", score.quality)
    if layer is not None:
        write(layer, folder / f"{name}.ride.ogg", *LAYER_ENCODING)


def build(assets_dir: Path) -> None:
    scores = read_scores()
    for name in scores:
        build_piece(name, scores, assets_dir)
