"""Synthesises assets/ambience: a quiet loop for each place."""
from pathlib import Path

from sounds.loops import save_loop
from sounds.samples import gain, loudness

from .places import PLACES
from .sea import SEA_PLACES

QUALITY = -1
TOP_KILOHERTZ = 10


def build(assets_dir: Path) -> None:
    for name, (lufs, play) in {**PLACES, **SEA_PLACES}.items():
        sound = play()
        sound *= gain(lufs - loudness(sound))
        save_loop(sound, assets_dir / "ambience" / f"{name}.ogg", QUALITY, TOP_KILOHERTZ)
