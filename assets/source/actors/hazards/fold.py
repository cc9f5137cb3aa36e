"""The folding panel: gold leaf in a lacquer frame. The game lays its pieces along the line from its hinge."""
from actors.shapes import ball
from pixels.atlas import Atlas
from pixels.picture import Picture, moved, outline, put, rect, stack

PIECE = 24


def piece(length: int, glowing: bool = False) -> Picture:
    """It runs to the right from the origin, which is in the middle of its thickness."""
    picture = rect(rect({}, 0, -5, length, 10, "k"), 0, -4, length, 8, "s" if glowing else "q")
    rect(rect(picture, 0, -4, length, 1, "w"), 0, 3, length, 1, "p")
    for x in range(2, length - 1):
        for y in range(-2, 2):
            picture[x, y] = ("wy" if glowing else "yt")[(x + y) // 4 % 2]
    return picture


def hinge() -> Picture:
    return put(outline(ball(0, 0, 5, 5, "edcb")), outline(rect({}, -1, -1, 2, 2, "y"), "a"))


def draw_all(atlas: Atlas) -> None:
    for suffix, glowing in (("", False), ("_warn", True)):
        atlas.animation(f"fold.piece{suffix}", [piece(PIECE, glowing)])
        atlas.animation(f"fold.tip{suffix}", [rect(piece(PIECE - 4, glowing), PIECE - 4, -4, 1, 8, "k")])
    atlas.animation("fold.hinge", [hinge()])
    # These stand for it in a palette.
    for pose in ("idle", "tremble", "swing"):
        atlas.animation(f"fold.{pose}", [moved(stack(piece(PIECE - 4, pose != "idle"), hinge()), -8, -12)])
