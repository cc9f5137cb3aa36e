"""The characters, things, effects, font and interface."""
from pathlib import Path

from actors import font, hero, interface
from pixels.atlas import Atlas

# Each atlas, and the modules that draw on it.
ATLASES = {
    "hero": (hero,),
    "font": (font,),
    "interface": (interface,),
}


def build(assets_dir: Path) -> None:
    for name, modules in ATLASES.items():
        atlas = Atlas()
        for module in modules:
            module.draw_all(atlas)
        atlas.save(assets_dir, name)
