"""A cell of sliding mats: woven rush and a brocade border, which pass over a row of rollers."""
from math import cos, pi, sin

from actors.shapes import ball
from pixels.atlas import Atlas
from pixels.picture import Picture, flip, moved, outline, put, rect

CELL = 24
PERIOD = 12  # the pattern repeats after this many pixels


def mats(shift: int, moving: bool = True) -> Picture:
    """It slides to the right, and the gold in its border points that way."""
    picture = rect(rect({}, 0, -1, CELL, CELL + 1, "k"), 0, 15, CELL, 8, "m")
    for x in range(CELL):
        along = (x - shift) % PERIOD
        for y in range(9):
            weave = "t" if y % 3 == 2 else "j" if (along + y // 3 * 2) % 4 == 0 else "y"
            picture[x, y] = "w" if y == 0 else "o" if along == 0 else weave
        for y in range(5):
            mark = (along + abs(y - 2)) % PERIOD in (5, 6, 7) if moving else abs(along - 6) + abs(y - 2) < 2
            picture[x, 9 + y] = "y" if mark and moving else "h" if mark else "f" if y > 3 else "g"
    for x in (6, 18):
        turn = shift * pi / PERIOD
        put(picture, outline(ball(x, 19, 3.6, 3.6, "ton")))
        put(picture, {(int(x + reach * cos(turn)), int(19 + reach * sin(turn))): "m" for reach in (-2, -1, 0, 1, 2)})
    return moved(picture, -CELL // 2, -CELL)


def draw_all(atlas: Atlas) -> None:
    atlas.animation("tatami.idle", [mats(0, False)])
    for way in ("left", "right"):
        frames = [atlas.sprite(f"tatami.{way}.{n}", flip(mats(n)) if way == "left" else mats(n)) for n in range(PERIOD)]
        for pose, stride in ((way, 1), (f"{way}_fast", 2)):
            for sprite in frames[::stride]:
                atlas.frame(f"tatami.{pose}", [sprite], 1)
