"""The HUD's icons and digits, and the frames of menus and speech."""
from math import pi

from actors.shapes import centred, flame
from pixels.atlas import Atlas
from pixels.picture import Picture, bounds, crop, grid, grids, moved, outline

HEART, LEAF, BELL, COIN = grids("""
.ss...ss. .....ijjj ...rrr... ..wwwyy..
swws.ssrr ...iijjji ...wyt... .wyyyyyt.
swssrrrrr ..iijjhih ..wwyyt.. wyyyyyyyt
ssrrrrrrq .hijjhiih ..wyyyt.. wyynnnyyt
rrrrrrrrq .hijhiih. ..srrrq.. wyynkmwyo
.rrrrrrq. .hihiihg. .wwyyyto. yyynmmwyo
..rrrqq.. ..hhhgg.. wwyyyytto yyyywwyto
...rqq... .h....... .nnmymnn. .tyyyyto.
....q.... h........ ....t.... ..ttooo..
""")
DIGITS = grids("""
.www. ..ww. wwww. wwww. ww.ww wwwww .www. wwwww .www. .www.
ww.ww .www. ...ww ...ww ww.ww ww... ww... ...ww ww.ww ww.ww
ww.ww ..ww. ...ww ...ww ww.ww wwww. wwww. ...ww ww.ww ww.ww
ww.ww ..ww. .www. .www. wwwww ...ww ww.ww ..ww. .www. .wwww
yy.yy ..yy. yy... ...yy ...yy ...yy yy.yy ..yy. yy.yy ...yy
yy.yy ..yy. yy... ...yy ...yy ...yy yy.yy .yy.. yy.yy ...yy
.yyy. ..yy. yyyyy yyyy. ...yy yyyy. .yyy. .yy.. .yyy. .yyy.
""")
CURSOR, PANEL_CORNER, BUBBLE_CORNER = grids("""
ww.... .kkkkkkk ..kk
wyyy.. kwyyyytk .kww
wyyyyy kytttook kwww
yyyytt kytkkkkk kwww
yttt.. kytknnnn ....
tt.... kyokn111 ....
...... ktokn111 ....
...... kkkkn111 ....
""")
PANEL_EDGE = ".krqkn11"  # from the outside in; the gilt corners stand proud
BUBBLE_EDGE = "kwww"
BUBBLE_TAIL = grid("""
kwwwwwk
.kwwwk.
..kwk..
...k...
""")
KEY_CAP = grid("""
.kkkkkkkkkkkkkkkk.
kwwwwwwwwwwwwwwwwk
kwwwwwwwwwwwwwwwwk
kwwwwwwwwwwwwwwwek
kwwwwwwwwwwwwwwwek
kwwwwwwwwwwwwwwwek
kwwwwwwwwwwwwwwwek
kwwwwwwwwwwwwwwwek
kwwwwwwwwwwwwwwwek
kwwwwwwwwwwwwwwwek
kwwwwwwwwwwwwwwwek
kwwwwwwwwwwwwwwwek
kwwwwwwwwwwwwwwwek
kwwwwwwwwwwwwwwwek
kwwwwwwwwwwwwwwwek
keeeeeeeeeeeeeeeek
kddddddddddddddddk
.kkkkkkkkkkkkkkkk.
""")
PAD_BUTTON = grid("""
....kkkkkkkkkk....
..kkxxxxxxxxxxkk..
.kxxuuuuuuuuuuvvk.
.kxuuuuuuuuuuuuvk.
kxuuuuuuuuuuuuuuvk
kxuuuuuuuuuuuuuuvk
kxuuuuuuuuuuuuuuvk
kxuuuuuuuuuuuuuuvk
kxuuuuuuuuuuuuuuvk
kxuuuuuuuuuuuuuuvk
kxuuuuuuuuuuuuuuvk
kxuuuuuuuuuuuuuuvk
kvuuuuuuuuuuuuuuvk
kvuuuuuuuuuuuuuuvk
.kvuuuuuuuuuuuuvk.
.kvvuuuuuuuuuuvvk.
..kkvvvvvvvvvvkk..
....kkkkkkkkkk....
""")


def emptied(icon: Picture) -> Picture:
    """The socket that an icon leaves: dark, with a rim that shows on any background."""
    return {(x, y): "2" if {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} <= icon.keys() else "5" for x, y in icon}


def framed(corner: Picture, edge: str) -> Picture:
    """A square of three corners' width, the same on every side."""
    size = len(edge)
    last = 3 * size - 1
    frame: Picture = {}
    for x in range(last + 1):
        for y in range(last + 1):
            i, j = min(x, last - x), min(y, last - y)
            frame[x, y] = corner.get((i, j), ".") if max(i, j) < size else edge[min(i, j, size - 1)]
    return {point: c for point, c in frame.items() if c != "."}


def add_nine_slice(atlas: Atlas, name: str, frame: Picture) -> None:
    size = bounds(frame)[2] // 3
    for n in range(9):
        x, y = n % 3 * size, n // 3 * size
        atlas.sprite(f"{name}.{n}", moved(crop(frame, x, y, size, size), -x, -y), (0, 0, size, size))


def draw_all(atlas: Atlas) -> None:
    for name, icon in (("heart", HEART), ("leaf", LEAF), ("bell", BELL)):
        atlas.animation(f"hud.{name}", [centred(outline(icon))])
        atlas.animation(f"hud.{name}_empty", [centred(outline(emptied(icon)))])
    atlas.animation("hud.coin", [centred(outline(COIN))])
    atlas.animation("hud.flame", [moved(outline(flame(9, 12, n * pi / 2)), 0, 5) for n in range(4)], 5)
    for n, digit in enumerate(DIGITS):
        atlas.sprite(f"hud.digit.{n}", moved(outline(digit), 1, 1), (0, 0, 7, 9))
    atlas.animation("ui.cursor", [moved(centred(outline(CURSOR)), x, 0) for x in (0, 1, 2, 1)], (14, 5, 10, 5))
    add_nine_slice(atlas, "ui.panel", framed(PANEL_CORNER, PANEL_EDGE))
    add_nine_slice(atlas, "ui.bubble", framed(BUBBLE_CORNER, BUBBLE_EDGE))
    add_nine_slice(atlas, "ui.key", KEY_CAP)
    add_nine_slice(atlas, "ui.pad", PAD_BUTTON)
    atlas.sprite("ui.bubble.tail", BUBBLE_TAIL)
