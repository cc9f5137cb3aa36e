"""The bat, 24x24. Its wings end in pink points, because it is never a ride."""
from itertools import pairwise
from math import cos, hypot, radians, sin

from actors.enemies.beating import add_beating
from actors.shapes import around, leaned, paint, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, flip, grid, grids, moved, outline, put, recolour, sharp, stack

HEIGHT = 24
SHOULDER = (3, -9)

BODY = moved(grid("""
w............w
zz..........zz
t9z........z9t
t99t......t99t
ot99ttyytt99to
.ottyyyyyytto.
.otyyyyyyyyto.
otyyyyyyyyyyto
otyyyyyyyyyyto
.otyyyqqyyyto.
..ottyyyytto..
...wottttow...
...ewwwwwwe...
....oewweo....
....nooeon....
.....nnnn.....
.....s..s.....
"""), -7, -19)
OPEN, ANGRY, SQUEEZED, CROSSED = (moved(eyes, -5, -13) for eyes in grids("""
.kk....kk. kk......kk .k......k. .k.k..k.k.
.wkk..wkk. rrkk..kkrr ..kk..kk.. ..k....k..
.kkk..kkk. .rwr..rwr. .k......k. .k.k..k.k.
"""))
FANGS, SHRIEK = (moved(mouth, -3, -9) for mouth in grids("""
.kkkk. kkkkkk
.w..w. kwppwk
...... .krrk.
...... ..kk..
"""))
# Upside down, and wrapped in its wings. It is wider than its head, or the ears would read as legs.
HANGING = moved(grid("""
.......s..s.......
.......s..s.......
......nooooon.....
.....9qqqppp8.....
....9qqqq9ppp8....
...9qq8qq9pp7p8...
..9qqq8qqq9pp7p8..
..9qq8qqqq9pp7p8..
.9qqq8qqq9pppp7p8.
.9qq8qqq9ewpppp78.
z9qq8qq9wwwwppp78z
z99q899otwwto8888z
zz.99otwyyyywto.zz
w...otykkkkkkyto.w
....otyyyqqyyyto..
....oyyyyyyyyyyo..
....otyyyyyyyyto..
....ot9tyyyyt9to..
....t99t....t99t..
....t9z......z9t..
....zz........zz..
....w..........w..
"""), -9, -HEIGHT)
ASLEEP, PEEPING = (moved(eyes, -5, 15 - HEIGHT) for eyes in grids("""
kkk....kkk kkk....wkk
.......... .......kkk
"""))

Place = tuple[float, float]


def membrane(wrist: Place, one: Place, other: Place, colour: str) -> Picture:
    """The skin between two fingers, with a scallop bitten out of its edge."""
    middle = (one[0] + other[0]) / 2, (one[1] + other[1]) / 2
    bite = middle[0] + (middle[0] - wrist[0]) * .2, middle[1] + (middle[1] - wrist[1]) * .2
    radius = hypot(one[0] - other[0], one[1] - other[1]) * .45

    def colour_at(x: float, y: float) -> str:
        sides = [(b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]) > 0
                 for a, b in pairwise((wrist, one, other, wrist))]
        return colour if len(set(sides)) == 1 and hypot(x - bite[0], y - bite[1]) > radius else ""
    return paint(0, -32, 24, 12, colour_at)


def wing(lift: int, span: float = 1) -> Picture:
    """The right wing, raised by so many degrees."""
    def toward(start: Place, degrees: float, length: float) -> Place:
        return start[0] + cos(radians(degrees)) * length * span, start[1] - sin(radians(degrees)) * length * span

    wrist = toward(SHOULDER, 25 + lift * .6, 7.5)
    tips = [toward(wrist, lift + turn, length) for turn, length in ((0, 10), (-42, 9.5), (-85, 9))]
    picture = membrane(wrist, (2, -3), SHOULDER, "p")
    for (one, other), colour in zip(pairwise([*tips, (2, -3)]), "qqp"):
        put(picture, membrane(wrist, one, other, colour))
    for tip in tips:
        point = wrist[0] + (tip[0] - wrist[0]) * .7, wrist[1] + (tip[1] - wrist[1]) * .7
        put(picture, stroke("8", (*wrist, .3), (*point, .3)))
        put(picture, stroke("z", (*point, .8), (*tip, .3)))
    knuckle = (wrist[0] + tips[0][0]) / 2, (wrist[1] + tips[0][1]) / 2
    put(picture, stroke("9", (*SHOULDER, .8), (*wrist, .7), (*knuckle, .4)))
    return sharp(put(picture, {(int(x // 1), int(y // 1)): "w" for x, y in tips}))


def face(eyes: Picture, mouth: Picture) -> Picture:
    ears = {point: c for point, c in BODY.items() if point[1] < -17}
    return stack(sharp(ears), outline({point: c for point, c in BODY.items() if point not in ears}), ears, eyes, mouth)


def flying(lift: int, eyes: Picture = OPEN, mouth: Picture = FANGS, span: float = 1) -> Picture:
    """The body bobs against the beat of the wings."""
    right = wing(lift, span)
    return moved(stack(right, flip(right), face(eyes, mouth)), 0, round(lift / 45) - 2)


def diving(lift: int) -> Picture:
    """Head first, with both wings swept back."""
    near = flip(wing(lift))
    far = moved(recolour(flip(wing(lift + 35, .95)), "q89", "p78"), 5, -1)
    return moved(stack(far, near, leaned(face(ANGRY, SHRIEK), .3, -9)), 3, -2)


def hanging(eyes: Picture, sway: float = 0) -> Picture:
    points = {point: c for point, c in HANGING.items() if c == "w" and (point[1] > -4 or abs(point[0] + .5) > 8)}
    body = outline({point: c for point, c in HANGING.items() if point not in points})
    return leaned(stack(body, points, eyes), sway, -HEIGHT)


def draw_all(atlas: Atlas) -> None:
    beat = (55, 25, -20, -50, -15, 30)
    atlas.animation("bat.hang", [*(hanging(ASLEEP, sway) for sway in (0, .06, 0, -.06)), hanging(PEEPING)],
                    (30, 24, 30, 24, 36))
    atlas.animation("bat.hover", [flying(lift) for lift in beat], 4)
    atlas.animation("bat.fly", [leaned(flying(lift), .15, -10) for lift in beat], 3)
    atlas.animation("bat.warn", [flying(lift, ANGRY, SHRIEK, 1.15) for lift in (48, 30)], 4)
    atlas.animation("bat.swoop", [diving(lift) for lift in (50, 20, -10, 20)], 3)
    # It folds its wings and pops up over the charm.
    atlas.animation("bat.dodge", [moved(flying(-50, SQUEEZED, FANGS, .7), 0, -rise) for rise in (9, 14)], 2, once=True)
    # One that is coming back is a harmless shadow, which grows.
    shades = [recolour(flying(lift, span=span), "wzyt9eosq8prn", "7655644445333")
              for lift, span in ((40, .5), (-30, .7), (40, .9), (-30, 1))]
    atlas.animation("bat.arrive", shades, 7, once=True)
    # A few motes mark the roost that it will come back to.
    atlas.animation("bat.gone", [{(round(x), round(y) - 10): "8" for x, y in around(3, 4, n * .52)}
                                 for n in range(4)], 8)
    add_beating(atlas, "bat", [flying(lift, SQUEEZED, SHRIEK) for lift in (60, 20)],
                [flying(lift, CROSSED, SHRIEK, .8) for lift in (-50, -20)])
