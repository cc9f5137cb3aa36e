"""The bone giant and all his bones, on a sheet of their own."""
from pathlib import Path

from actors.bone_giant import body, ember, hands, platforms, skull
from actors.bone_giant.relief import COLOURS
from pixels.atlas import Atlas
from pixels.palette import PALETTE


def build(assets_dir: Path) -> None:
    atlas = Atlas({**PALETTE, **COLOURS}, 1024)
    for module in (skull, body, hands, platforms, ember):
        module.draw_all(atlas)
    atlas.save(assets_dir, "bone_giant")
