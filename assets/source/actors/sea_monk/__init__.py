"""The sea monk, his hands, his beads, his boats and his novice."""
from pathlib import Path

from actors.sea_monk import boats, hands, poses
from actors.sea_monk.skin import SEA_PALETTE
from pixels.atlas import Atlas


def build(assets_dir: Path) -> None:
    atlas = Atlas(SEA_PALETTE)
    for module in (poses, hands, boats):
        module.draw_all(atlas)
    atlas.save(assets_dir, "sea_monk")
