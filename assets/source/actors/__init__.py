"""The characters, things, effects, font and interface."""
from pathlib import Path

from actors import (arena, boar_lord, doors, editor_icons, effects, font, hero, interface, landmarks, logo, machines,
                    pickups, spirit, tengu)
from actors import feedback, hero_life
from actors import doorways, signals
from actors import flow_icons, hero_climbing, secrets
from actors import bone_giant, hazards
from actors import kettle_lord, medals
from actors import sea_monk
from actors import fighting
from actors.catfish import fish, things
from actors.enemies import charger, floater, flyer, guard, hopper, spiky, spitter, walker
from actors.enemies import kappa, koi
from actors import amulets, brazier
from actors.enemies import cloth, wheel
from actors import faces, far_faces, people
from actors.enemies import bat, crab, monkey, oni, weasel, wisp
from actors.enemies import tanuki, umbrella
from pixels.atlas import Atlas, save_png

# Each atlas, and the modules that draw on it.
ATLASES = {
    "hero": (hero, spirit),
    "hero_life": (hero_life,),
    "feedback": (feedback,),
    "enemies": (walker, spiky, hopper, flyer, charger, spitter, floater, guard),
    "monkey": (monkey,),
    "bat": (bat,),
    "wisp": (wisp,),
    "kappa": (kappa,),
    "koi": (koi,),
    "crab": (crab,),
    "umbrella": (umbrella,),
    "tanuki": (tanuki,),
    "weasel": (weasel,),
    "oni": (oni,),
    "brazier": (brazier,),
    "wheel": (wheel,),
    "cloth": (cloth,),
    "amulets": (amulets,),
    "fighting": (fighting,),
    "boar_lord": (boar_lord,),
    "catfish": (fish, things),
    "kettle_lord": (kettle_lord,),
    "things": (pickups, landmarks, machines),
    "door": (doorways,),
    "signals": (signals,),
    "hero_climbing": (hero_climbing,),
    "secrets": (secrets,),
    "medals": (medals,),
    "flow_icons": (flow_icons,),
    "speaker": (people,),
    "faces": (faces, far_faces),
    "effects": (effects, arena),
    "font": (font,),
    "editor": (editor_icons,),
    "interface": (interface, logo, doors),
}


def build(assets_dir: Path) -> None:
    for name, modules in ATLASES.items():
        atlas = Atlas()
        for module in modules:
            module.draw_all(atlas)
        atlas.save(assets_dir, name)
    tengu.build(assets_dir)
    bone_giant.build(assets_dir)
    sea_monk.build(assets_dir)
    hazards.build(assets_dir)
    save_png(assets_dir / "icon.png", logo.icon(), logo.ICON_SIZE, logo.ICON_SIZE)
