"""Synthesises assets/sounds."""
from pathlib import Path

from .effects import all_effects
from .samples import in_the_woods, mastered, save


def build(assets_dir: Path) -> None:
    folder = assets_dir / "sounds"
    folder.mkdir(exist_ok=True)
    for name, effect in all_effects().items():
        save(mastered(in_the_woods(effect.signal, effect.wetness), effect.peak_db), folder / f"{name}.wav")
