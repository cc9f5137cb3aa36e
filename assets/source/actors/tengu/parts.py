"""The tengu lord's parts. His box is 32x60: the hat is its top, and his legs hang below it."""
from functools import cache
from math import cos, hypot, pi, radians, sin

from actors.shapes import ball, paint, stroke
from pixels.picture import Picture, flip, grid, grids, moved, outline, put, recolour, rect, sharp, stack

Place = tuple[float, float]

TOP = -60

HAT = moved(grid("""
yyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyt
t344433333333333ytt333322222221o
.t3322222222222ytrto2222211111o.
..ottttttoooooootooooooonnnnnn..
"""), -16, TOP)
FACE = moved(grid("""
..ppqqqqqqqqqqqqp...............
.pqqqrrrrrrrrrrrqq..............
.qqrrrrssssrrrsssr..............
qqrrrrrrrrrrrrrrrr..............
qqrrrrrrrrrrrrrrrr..............
qqrrrrrrrrrrrrrrrr.........sss..
qqrrrrrrrrrrrrrrrrr..sssssswwsr.
qqrrrrrrrrrrrssssssssssrrrrrrrr.
qqrrsssrrrrrsrrrrrrrrrrrrrrrrrq.
pqrrssrrrrrrrrrrrrrrrrrrrqqqqq..
pqqrrrrrrrrqprrrrqqqqqqqq.......
.pqrrrrrrrrrqqqqqp..............
.pqqrrrrrrrrrrrrq...............
..pqqrrrrrrrrrrrq...............
..ppqqrrrrrrrrrqq...............
...ppqqrrrrrrrqq................
.....ppqqqqqqqq.................
"""), -7, TOP + 4)
STERN, WRATHFUL, WEARY, REELING, SHUT = (moved(eyes, -7, TOP + 4) for eyes in grids("""
www................ wwww..............w ................... ................... ...................
ewwwww..........www .wwwwww.........www .......www...ww.... ....wwwww....www... ...................
..ewwwwww....wwwwe. ...ewwwwww...wwwe.. ...wwwwwe....ewwww. ..wwe..........www. .wwwwwwww....wwwww.
....kkkewww.wwekk.. ...kkkkkeww.wwkkk.. wwwwe...........eww ....kk..kk...k..k.. wwe..............ew
....kyyykkk..kyk... ...kyywwykk..kwyk.. ....kkkkkk...kkkk.. .....kkkk.....kk... ....k....k...k..k..
....kyykyk...kkk... ...kyywwyk...kyyk.. ....kyykyk...kyk... .....kkkk.....kk... .....kkkk.....kk...
.....kkkk.......... ....kkkkk.......... .....qqqq.......... ....kk..kk......... ...................
"""))
GRIM, ROARING = (moved(mouth, -4, TOP + 14) for mouth in grids("""
....wwww........ ....wwww........
..wwwwwwwwwwwww. ..wwwwwwwwwwwww.
.wwwekkkkkkkeww. .wwwkwkwwwkwkww.
wwwe.kwkwwkw..ww wwwekkkkkkkkk.ww
ww....qqqqqq...w ww..kkppppkkk..w
w............... w...kpqrrqpk....
................ ....kwkwwkwk....
"""))
LEG = grid("""
...wwwwe...
...weeed...
...wwwwe...
...weeed...
...wwwwwe..
..wwwwrwwe.
yttttttttto
onnnnnnnnnm
....ton....
....ton....
....ton....
....onm....
""")


def toward(start: Place, degrees: float, length: float) -> Place:
    """0 degrees is to the right, and 90 straight up."""
    return start[0] + cos(radians(degrees)) * length, start[1] - sin(radians(degrees)) * length


def quill(root: Place, degrees: float, length: float, half: float, tones: str, tip: str = "") -> Picture:
    """A feather. `tones` is its lit edge, its two vanes and its shaded edge."""
    dx, dy = toward((0, 0), degrees, 1)
    end = toward(root, degrees, length)

    def colour_at(x: float, y: float) -> str:
        along = ((x - root[0]) * dx + (y - root[1]) * dy) / length
        across = (y - root[1]) * dx - (x - root[0]) * dy
        wide = half * sin(pi * along ** 1.45) ** .55 if 0 < along < 1 else 0
        if abs(across) >= wide:
            return ""
        if tip and along > .84 - abs(across) * .025:
            return tip[across > 0]
        return tones[0 if across < 1.1 - wide else 1 if across < 0 else 2 if across < wide - 1 else 3]
    (left, right), (top, bottom) = sorted((root[0], end[0])), sorted((root[1], end[1]))
    return paint(left - half, top - half, right + half, bottom + half, colour_at)


@cache
def wings(lift: int, spread: int = 100) -> Picture:
    """Both wings. `lift` is the angle of the arm, and `spread` how far the feathers fan out, out of 100."""
    shoulder = 7, -36
    wrist = toward(shoulder, lift, 10 + spread * .15)
    lead = -80 + (lift + 62) * spread / 100
    wing: Picture = {}
    for length, half, tones, tip in ((37, 3.7, "v321", "xv"), (23, 3.4, "vu32", ""), (12, 3, "xvu3", "")):
        for n in reversed(range(10)):
            inward = max(0, n - 4) / 6
            root = wrist[0] + (shoulder[0] - wrist[0]) * inward, wrist[1] + (shoulder[1] - wrist[1]) * inward
            feather = quill(root, lead + (-88 - lead) * n / 10, length * (1 - n * .035), half, tones, tip)
            put(wing, outline(feather, "1"))
    put(wing, stroke("x", (*shoulder, 3), (*wrist, 2.6), (*toward(wrist, lead, 9), .8)))
    put(wing, stroke("u", (*shoulder, 3), (*wrist, 2.4), (*toward(wrist, lead, 7), .8)), 0, 1)
    return outline(stack(wing, moved(flip(wing), -3, 0)))


def mane(sway: float) -> Picture:
    picture: Picture = {}
    for n, (x, y) in enumerate(((-17, -24), (-23, -29), (-27, -36), (-28, -43), (-26, -50))):
        wave = sin(sway + n * 1.3) * 2
        knots = (-4, -47 - n, 5), (x * .62, (y - 49) / 2 - 3 - wave / 2, 3.6), (x, y + wave, .6)
        put(put(picture, stroke("d", *knots), 0, 1), stroke("w", *knots))
    return outline(picture)


def beard(sway: float) -> Picture:
    picture: Picture = {}
    for x, length in ((-3, 6), (8, 6), (0, 10), (5, 9), (3, 13)):
        knots = (x, -42, 2.6), (x, -42 + length * .55, 2), (x - 1 + sin(sway + x), -42 + length, .5)
        put(put(picture, stroke("d", *knots), 1, 0), stroke("w", *knots))
    return outline(picture)


def head(eyes: Picture, mouth: Picture, sway: float) -> Picture:
    return stack(beard(sway), outline(FACE), eyes, mouth, outline(HAT))


def legs(trail: float) -> Picture:
    """Wide trousers, and clogs of one tooth, which trail this far behind."""
    picture: Picture = {}
    for hip, knee, drop in ((4, 11, -4), (-5, -7, 0)):
        x = round(knee - trail)
        put(picture, outline(LEG), x - 6 - (drop != 0) * 2, 2 + drop)
        knots = (hip, -17, 6), (knee - trail / 2, -7 + drop, 7.2), (x - (drop != 0) * 2, drop - 1, 3.6)
        cloth = stroke("p", *knots)
        put(cloth, {p: c for p, c in moved(stroke("q", *knots), -2, -2).items() if p in cloth})
        put(cloth, {(i, j): "t" for i, j in cloth if (i + j // 5 * 3) % 6 == 0 and j % 5 == 0})
        put(picture, outline(cloth))
    return picture


def torso() -> Picture:
    """A white robe under a mountain priest's stole, with its pompoms."""
    robe = stroke("d", (0, -31, 11.5), (0, -20, 9))
    put(robe, {p: c for p, c in stroke("e", (-1, -32, 10.5), (-1, -21, 8)).items() if p in robe})
    put(robe, stroke("w", (-2, -33, 8), (-2, -23, 6)))
    for x in (-7, 5):
        rect(rect(robe, x, -39, 4, 21, "u"), x, -39, 1, 21, "v")
    rect(rect(rect(robe, -10, -18, 20, 4, "2"), -10, -18, 20, 1, "y"), -10, -15, 20, 1, "o")
    picture = outline(robe)
    for x, y in ((-5, -31), (7, -31), (-5, -23), (7, -23)):
        put(picture, outline(ball(x, y, 3, 3, "ysr"), "p"))
    return put(picture, outline(stack(rect({}, 0, -17, 4, 12, "t"), rect({}, 0, -17, 1, 12, "y"),
                                      rect({}, 0, -8, 4, 1, "o"))))


def arm(shoulder: Place, hand: Place) -> Picture:
    """A sleeve that hangs wide from the wrist, and a red fist."""
    reach = hypot(hand[0] - shoulder[0], hand[1] - shoulder[1])
    cuff = tuple(a + (b - a) * (1 - 5 / reach) for a, b in zip(shoulder, hand))
    knots = (*shoulder, 4), (cuff[0], cuff[1], 4.4), (cuff[0] * .9, cuff[1] + 7, 3.6), (*shoulder, 3)
    sleeve = stroke("d", *knots)
    for tone, shift in (("e", -1), ("w", -2)):
        put(sleeve, {p: c for p, c in moved(stroke(tone, *knots), shift // 2, shift).items() if p in sleeve})
    put(sleeve, {(x, y): "r" for x, y in sleeve if (x, y + 2) not in sleeve and y > cuff[1] + 5 and x % 3})
    return stack(outline(sleeve), outline(ball(*hand, 3.2, 3.2, "srq")))


def fan(hand: Place, degrees: float, tones: str = "jihg") -> Picture:
    """The fan of seven leaves that raises the wind."""
    hub = toward(hand, degrees, 6)
    picture: Picture = {}
    for n in (-3, 3, -2, 2, -1, 1, 0):
        put(picture, outline(quill(hub, degrees + n * 25, 20 - abs(n) * 2, 3.2, tones), "f"))
    put(picture, stroke("o", (*toward(hand, degrees, -5), 1), (*hub, 1)))
    return outline(put(picture, ball(*hub, 3.2, 3.2, "yto")))


def crown(gleam: int) -> Picture:
    """Spines on the hat, in the pink that means that only a pogo may touch them."""
    picture: Picture = {}
    for n, x in enumerate(range(-13, 14, 5)):
        tall = (8, 10, 13)[min(n, 5 - n)]
        for y in range(tall):
            half = round((1 - y / tall) * 2.4)
            for i in range(-half, half + 1):
                picture[x + i, TOP - 1 - y] = "w" if y >= tall - 3 - (n == gleam) * 3 else "z" if i < 1 else "q"
    return sharp(picture)


def saddle() -> Picture:
    """The pale line that says that the hat can be stood on."""
    return recolour({point: c for point, c in HAT.items() if point[1] == TOP}, "yt", "ww")
