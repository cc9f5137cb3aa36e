"""The themes: each is a folder of atlases and tables under assets/themes."""
from pathlib import Path

from pixels.atlas import Atlas
from scenery import air, backdrop, decorations, stones, tiles
from scenery.themes import THEMES


def build(assets_dir: Path) -> None:
    for theme in THEMES:
        folder = assets_dir / "themes" / theme.name
        atlas = Atlas(theme.palette)
        tiles.draw(atlas)
        air.draw(atlas, theme.air, folder)
        decorations.draw(atlas, theme.dressing, folder)
        atlas.save(folder, "things")
        backdrop.save(theme.backdrop(), theme.palette, folder)
        stones.save(theme.stone_size, folder)
