"""What every enemy does when it is struck."""
from collections.abc import Sequence

from pixels.atlas import Atlas
from pixels.picture import Picture

KICKS = 7  # which last until it has tumbled out of sight


def add_beating(atlas: Atlas, kind: str, wincing: Sequence[Picture], beaten: list[Picture]) -> None:
    """Adds KIND.hurt, and KIND.defeat, which starts with the same wince."""
    atlas.animation(f"{kind}.hurt", wincing, 5, once=True)
    atlas.animation(f"{kind}.defeat", [wincing[0], *beaten * KICKS], 5, once=True)
