"""Synthesises assets/sounds."""
from pathlib import Path

from .amulets import amulets
from .boar_lord import boar_lord
from .castle import castle
from .bone_giant import bone_giant
from .catfish import catfish
from .coast import coast_dangers, swimmers
from .creatures import creatures
from .effects import plain_effects
from .elements import climbing, flows, secrets
from .fighting import fighting
from .hunters import hunters
from .hazards import hazards
from .kettle_lord import kettle_lord
from .samples import in_the_woods, mastered, save
from .sea_monk import sea_monk
from .signals import signals
from .tengu import tengu
from .town import town_dangers, town_rides
from .voices import voices
from .wild import wild_enemies

QUALITY = 5
ROUGH_QUALITY = 0  # for roars and rubble, which are long and mostly noise


def build(assets_dir: Path) -> None:
    rough = boar_lord() | bone_giant() | flows() | hazards()
    rough |= town_dangers() | kettle_lord()
    rough |= sea_monk()
    effects = plain_effects() | creatures() | fighting() | rough | catfish() | tengu() | signals()
    effects |= hunters() | wild_enemies()
    effects |= swimmers() | coast_dangers()
    effects |= town_rides()
    effects |= climbing() | secrets() | castle()
    effects |= voices() | amulets()
    for name, effect in effects.items():
        sound = mastered(in_the_woods(effect.signal, effect.wetness), effect.peak_db)
        save(sound, assets_dir / "sounds" / f"{name}.ogg", ROUGH_QUALITY if name in rough else QUALITY)
