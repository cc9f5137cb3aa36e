"""What stands along the way: the lantern, the sign, the burrow and the goal's torii."""
from math import pi, sin

from actors.shapes import flame, footed, leaned, star
from pixels.atlas import Atlas
from pixels.picture import Picture, crop, flip, grid, grids, moved, outline, put, recolour, rect, stack

LANTERN_HALF = grid("""
...........e
..........ed
..........dd
...........c
........hiij
......hiiihi
e...hiihddhd
deeehhddddcd
.cdddddccccc
..bbbbbaaaaa
.....dcccccc
.....db11111
.....db11111
.....db11111
.....db11111
.....db11111
.....db11111
.....cb11122
...eeeeeeeee
...cdddddddd
....bbcccccc
........bbbb
........dccc
........ddcd
........dddd
........cdcd
........hddd
.......hicdc
.....eiihdee
.....dhgdddd
....cccccccc
""")
SIGN = grid("""
.......ccdddc.......
...cccdddccccbbbb...
cddddccbbbbbbbbbbbba
.bbbbmmmmmmmmmmaaaa.
.otttttttttttttttton
.oyyyyyyyyyyyyyyyyon
.oymmmymmmmymmmmyyon
.oyyyyyyyyyyyyyyyton
.oymmmmmymmymmmyyton
.oyyyyyyyyyyyyyyyton
.oymmymmmmyyyyrryton
.otyyyyyyyyyytrrtton
.nnnnnnnnnnnnnnnnnnm
........mmmm........
........onnm........
........tonm........
........tonm........
........tonm........
........onnm........
.....i..tonm..i.....
......h.tonm.h......
.....hihhonhih......
""")
MOUND = grid("""
..........ijji............
.......hiiihhiiih.j.......
.....ohhgtthgtoghho.......
....ottoottoooooonon......
...otooonmkkkkkkmnoon.....
..otoeonmkkkkkkkkmnonn....
..ooodcnkkkkkkkkkknonnn...
.otoonnmkkkkkkkkkkmnndcn..
.ooonnomkkkkkkkkkkmnnnnnm.
oonoonnmkk111111kkmnnmnnmm
nnnnnmmm1122222211mmmmmmmm
""")
EYES, EYES_ASIDE = grids("""
yy..yy. .yy..yy
yw..yw. .wy..wy
""")
PLAQUE_WRITING = grid("""
yy
.y
yy
..
y.
yy
.y
""")


def lantern(phase: float | None) -> Picture:
    """The stone lantern, dark when there is no phase for its flame."""
    stone = stack(recolour(flip(LANTERN_HALF, 23), "edcih", "dcbhg"), LANTERN_HALF)
    if phase is not None:
        put(stone, recolour(crop(stone, 0, 9, 23, 10), "12abce", "sonoty"))
        put(stone, crop(moved(recolour(flame(9, 10, phase), "ysr", "wyy"), 11, 18), 7, 11, 9, 7))
    return footed(stone)


def torii() -> Picture:
    """72 wide and 84 tall, from its top left."""
    picture: Picture = {}
    for y in range(10, 84):
        tones = "abbaa1" if y > 74 else "pqqqpp" if y in (10, 11, 12, 23, 24) else "yyyyto" if y == 74 else "srrrqq"
        put(picture, {(x + i, y): c for x in (13, 53) for i, c in enumerate(tones)})
    for x in range(72):
        lift = round(abs(x - 35.5) ** 2.4 / 1100)
        put(picture, {(x, 3 + j - lift): c for j, c in enumerate("dbbaqrrq") if min(x, 71 - x) >= j * .7})
        if 5 < x < 66:
            put(picture, {(x, 19 + j): c for j, c in enumerate("srrq")})
    rect(picture, 32, 10, 8, 11, "t")
    rect(picture, 33, 11, 6, 9, "1")
    return put(picture, PLAQUE_WRITING, 35, 12)


def goal(phase: float) -> Picture:
    """The torii, with paper streamers swaying on its rope and motes rising through it."""
    picture = torii()
    streamer = {(j // 2 % 2 + i, j): "we"[i] for j in range(7) for i in (0, 1)}
    for x in range(19, 53):
        y = 26 + round(5 * sin((x - 19) / 33 * pi))
        put(picture, {(x, y + j): "yto"[(x + j) % 3] for j in (0, 1)})
        if x in (25, 35, 45):
            put(picture, leaned(streamer, .25 * sin(phase + x)), x, y + 2)
    picture = outline(picture)
    for n, x in enumerate((25, 43, 31, 47, 37)):
        climb = (phase / 2 / pi + n * .37) % 1
        put(picture, star(round(1.8 * sin(climb * pi))), x, round(80 - n * 5 - climb * 16))
    return moved(picture, -36, -84)


def draw_all(atlas: Atlas) -> None:
    atlas.animation("lantern.unlit", [lantern(None)])
    atlas.animation("lantern.lit", [lantern(n * pi / 2) for n in range(4)], 6)
    atlas.animation("goal.idle", [goal(n * pi / 4) for n in range(8)], 8)
    atlas.animation("sign.idle", [moved(footed(SIGN), 0, 1)])
    mound = moved(footed(MOUND), 0, 1)
    atlas.animation("burrow.idle", [mound])
    atlas.animation("burrow.stir", [
        stack(leaned(mound, shake * .12), moved(eyes, -3, -5), {(-9 - n, -13 - n % 3): "t", (7 + n, -15 + n): "o"})
        for n, (shake, eyes) in enumerate(((1, EYES), (0, EYES), (-1, EYES_ASIDE), (0, EYES_ASIDE)))], 4)
