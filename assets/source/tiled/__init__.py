"""Tilesets and a starter map for the Tiled editor, cut from the game's finished atlases."""
from pathlib import Path

from tiled import starter, tilesets


def build(assets_dir: Path) -> None:
    folder = assets_dir / "tiled"
    folder.mkdir(exist_ok=True)
    sets = tilesets.make(assets_dir)
    for tileset in sets:
        tileset.save(folder)
    starter.save(sets, folder)
