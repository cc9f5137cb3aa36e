"""The tengu lord and his sky, on a sheet of their own."""
from pathlib import Path

from actors.tengu import flock, lord
from pixels.atlas import Atlas
from pixels.palette import PALETTE


def build(assets_dir: Path) -> None:
    atlas = Atlas({**PALETTE, **flock.SUNLIGHT}, 2048)
    lord.draw_all(atlas)
    flock.draw_all(atlas)
    atlas.save(assets_dir, "tengu_lord")
