"""Synthesises assets/sounds."""
from pathlib import Path

from .catfish import catfish
from .creatures import creatures
from .effects import plain_effects
from .samples import in_the_woods, mastered, save
from .tengu import tengu

QUALITY = 5


def build(assets_dir: Path) -> None:
    for name, effect in (plain_effects() | creatures() | catfish() | tengu()).items():
        sound = mastered(in_the_woods(effect.signal, effect.wetness), effect.peak_db)
        save(sound, assets_dir / "sounds" / f"{name}.ogg", QUALITY)
