"""Every tile but rock, and the ramps that the game paints rock in. A tile's origin is its cell's top left."""
from math import cos, pi, sin
from random import Random

from pixels.atlas import Atlas
from pixels.noise import hash01, noise
from pixels.picture import Picture, crop, flip, grid, moved, outline, put, rect, sharp, stack
from scenery.trees import bark, bough, sacred_rope

CELL = 24
LEFT, RIGHT, ABOVE, BELOW = 1, 2, 4, 8  # the sides on which a tile has a neighbour of its own sort
WAVE_FRAMES = 8
BORDER_WIDTH, BORDER_HEIGHT = 160, 240

BARBS = grid("""
....w...................
....9...................
....9..............w....
...9zq.............9....
...9zq.......w....9z....
...9zq......9.....9zq...
w..9zq.....9z....9zzq..w
.9.9zqp...9zq....9zqq.9.
.9zzzqp...9zq....9zqqzq.
..9zqqp..9zzq...9zzqqq..
..zzqqp..zzqqp..zzqqpp..
..zqqqpp.zqqqp..zqqqpp..
.zqqqppp.qqqppp.qqqppp..
.qqqpppp.qqpppp.qqppppp.
.qppppp..pppppp.ppppppp.
""")
BREAKABLE = grid("""
.wyyyyyyyyyyywyyyyyyyyt.
wytttttttttmytttttttttto
ytooooooooomtooooooooonn
ytotttoooomtooooottooonn
ytottooooomtoooooooooonn
ytooooooooommooooooooonn
ytoooooooooomtoooooommmm
ytooooooooomkmooooomtttn
mmmooooooomktnmmoomtoonn
yttmmoooomktoottmmtooonn
ytottmmmmkktoooottoooonn
ytooottttmkkoooooooooonn
ytooooooonmkmooooooonnnn
ytooooooonmtkkmooooooonn
ytoooooonmtoomkmmooooonn
ytoonooomtoooottkmmooonn
ytoooooomtoooooomttmmonn
ytoooooomtoooooomtottmmm
ytooooomtooooooomtooootn
ytoooomtoooonnomtooooonn
ytooonmtooooooomtooonnnn
tonnnnmonnnnnnnmonnnnnnn
onnnnmonnnnnnnnnmonnnnnm
.mmmmmmmmmmmmmmmmmmmmmm.
""")
CRUMBLING = grid("""
.wwwwww.wwwwwwwww.wwwww.
weeeeeedweeeeeeeedweeeed
eeddddc1edddddddc1eddddc
eddddcc1ddddcdddc1dddddc
dddcdcb1.ddddddcb1ddcdcc
cccccb1ee1cccccb11cccccb
.bbbb1edde1bbbb1ee1bbbb.
.1111edddde1111edde111..
.eee1ddddddc1eeddddc1ee.
eddde1ddcdcc1dddddcc1ddc
ddddc1cccccb1ddcddcb1dcc
dcdcc11bbbb11cccccb11ccb
ccccb1ee111ee1bbbb1ee1b.
.bbb1edde1edde1111edde..
..111dddc1ddddc1e1dddcc.
..ed1ddcc1dcdcc1dc1dccb.
.eddc1ccb1ccccb1cb1ccb..
.ddcc1bb.11bbb11b1.bb...
.cccb1..eed111ed1.......
..bb....ddcc1edcc..dc...
........dccb.dccb..cb...
...dc....bb..ccb........
...cb.........b.........
........................
""")


def plank(joined: int) -> Picture:
    """A deck with a pale top; an end with no neighbour is capped, and lashed with rope."""
    deck: Picture = {}
    for x in range(-CELL if joined & LEFT else 0, 2 * CELL if joined & RIGHT else CELL):
        for y, c in enumerate("yyoooon"):
            grain = 2 < y < 6 and hash01((x + y * 3) // 6, y, 5) < .3
            seam = x % CELL == CELL - 1 and (x < 0 or joined & RIGHT)
            deck[x, y] = "ttmmmmm"[y] if seam else "tnt"[y - 3] if grain else c
    for x, side in ((2, LEFT), (20, RIGHT)):
        if joined & side:
            put(deck, {(x, 3): "e", (x, 4): "m"})
        else:
            put(deck, {(i, j): "mwtm"[i] if j % 2 else "mtym"[i] for i in range(4) for j in range(2, 8)},
                3 if side == LEFT else 17)
    left, right = 0 if joined & LEFT else -1, CELL if joined & RIGHT else CELL + 1
    return crop(outline(deck), left, -1, right - left, CELL)


def supports() -> dict[str, Picture]:
    """What holds a plank up. It is in background colours because it is not solid."""
    post = {(x - 2, y): c for x, c in enumerate("2334") for y in range(CELL)}
    rope = {(x - 1, y): "342"[(x + y) % 3] for x in range(2) for y in range(CELL)}
    return {
        "post": post,
        "brace": {(y + i, y): "34"[i] for y in range(CELL) for i in (0, 1)},
        "bracket": stack({(17 - y + i, y + 6): "2334"[i] for y in range(18) for i in range(4)},
                         {(x, y): "234"[x] for x in range(3) for y in range(6, 27)}),
        "rope": rope,
    }


def thorns(variant: int) -> Picture:
    """Danger-pink barbs in a tangle of dark canes, which runs on into the next cell."""
    canes: Picture = {}
    for x, tall in ((-1, 10 + variant * 3), (7, 13 - variant * 3)):
        for n in range(61):
            i, j = round(x + 9 - cos(n * pi / 60) * 8), round(-2 - sin(n * pi / 60) * tall)
            put(canes, {(i, j): "p", (i, j + 1): "k"})
    picture = put(canes, sharp(BARBS), 0, variant - 16)
    for phase, tones in ((pi, "pm"), (0, "qp")):
        stem = {(x, round(-2.4 + 1.6 * sin(x * pi / 12 + phase)) + j): c
                for x in range(CELL) for j, c in enumerate(tones)}
        put(picture, crop(outline(stem), 0, -CELL, CELL, 2 * CELL))
    return moved(picture, 0, CELL + 1)


def corners() -> Picture:
    """Marks where a crumbled cell will come back."""
    marks = [*range(1, 5), *range(CELL - 5, CELL - 1)]
    return {point: "7" for a in marks for b in (1, CELL - 2) for point in ((a, b), (b, a))}


def ice(joined: int) -> Picture:
    picture: Picture = {}
    for x in range(CELL):
        for y in range(CELL):
            glint = (x + y) % CELL
            picture[x, y] = "x" if glint in (9, 10, 11, 14) and 2 < y < 19 else "v"
            if x + y * 1.5 > 41 + (x + y) % 2 * 4 or x == CELL - 1 or y == CELL - 1:
                picture[x, y] = "u" if (x + y) % 2 or max(x, y) == CELL - 1 else "v"
            elif x == 0 or y == 0:
                picture[x, y] = "x"
    put(picture, {(17, 6): "w", (16, 7): "x", (5, 17): "x"})
    if not joined & ABOVE:
        for x in range(CELL):
            rect(picture, x, 0, 1, 3 + (0, 1, 3, 1, 0, 0, 2, 0)[x % 8], "x")
        rect(picture, 0, 0, CELL, 2, "w")
    if not joined & BELOW:
        for x, length in ((3, 4), (10, 2), (17, 5)):
            put(picture, outline({(i, j): "xv"[i] for j in range(length) for i in range(1 + (j < length - 2))}),
                x, CELL + 1)
    for side, edge in ((LEFT, (-1, 0, 1, CELL)), (RIGHT, (CELL, 0, 1, CELL)), (ABOVE, (0, -1, CELL, 1)),
                       (BELOW, (0, CELL, CELL, 1))):
        if not joined & side:
            rect(picture, *edge, "k")
    return picture


def water(frame: int, surface: bool) -> Picture:
    """Opaque here; the game draws it translucent."""
    phase = frame / WAVE_FRAMES * 2 * pi
    picture: Picture = {}
    for x in range(CELL):
        top = round(2.5 + sin(x / CELL * 2 * pi - phase) * .9) if surface else 0
        for y in range(top, CELL):
            ripple = y % 8 == 5 and (x + y * 5 + round(2 * sin(phase + y))) % CELL < 4 + y // 8
            shallow = surface and y - top < 6 + y % 2 * 4 * noise(x / 6 % 4, y)
            picture[x, y] = "v" if ripple or shallow else "u"
        if surface:
            put(picture, {(x, top): "w", (x, top + 1): "x"})
    return picture


def border() -> Picture:
    """A thicket that shuts in a stage narrower than the view. It repeats downward, left of its origin."""
    picture = rect(rect({}, -BORDER_WIDTH, 0, BORDER_WIDTH - 20, BORDER_HEIGHT, "2"), -66, 0, 46, BORDER_HEIGHT, "4")
    rect(picture, -118, 0, 52, BORDER_HEIGHT, "3")
    for cx, half, tones in ((-40, 3, "333"), (-93, 3, "222"), (-140, 11, "112"), (-112, 8, "112"), (-66, 11, "123"),
                            (-15, 15, "123")):
        put(picture, bark(half, BORDER_HEIGHT, tones, cx), cx)
    rng = Random(1)
    for x, y, reach in ((-26, 12, -60), (-26, 44, -48), (-70, 28, -54), (-70, 66, -40), (-120, 50, 36)):
        put(picture, bough(reach, "1", rng), x, y)
    put(picture, sacred_rope(16, "543", "5"), -16, 150)
    return picture


def draw(atlas: Atlas) -> None:
    for name, letters in (("rock", "k1abcd"), ("moss", "fghij")):
        atlas.sprite(f"ramp.{name}", {(x, 0): c for x, c in enumerate(letters)})
    for joined in range(4):
        atlas.sprite(f"plank.{joined}", plank(joined))
    for name, picture in supports().items():
        atlas.sprite(f"plank.{name}", picture)
    for variant in range(2):
        atlas.sprite(f"thorns.{variant}", thorns(variant))
    for joined in range(16):
        atlas.sprite(f"ice.{joined}", ice(joined))
    for variant, picture in enumerate((BREAKABLE, {(y, x): c for (x, y), c in BREAKABLE.items()})):
        top = crop(BREAKABLE, 0, 0, CELL, 2)
        atlas.sprite(f"breakable.{variant}", outline(stack(picture, top)))
    atlas.sprite("crumbling.0", outline(CRUMBLING))
    atlas.sprite("crumbling.1", outline(flip(CRUMBLING, CELL)))
    atlas.sprite("crumbling.gone", corners())
    for name, surface in (("body", False), ("surface", True)):
        frames = [water(frame, surface) for frame in range(WAVE_FRAMES)]
        atlas.animation(f"water.{name}", frames, 9)
        atlas.animation(f"water.{name}.slope_up",
                        [{(x, y): c for (x, y), c in f.items() if x + y < CELL - 1} for f in frames], 9)
        atlas.animation(f"water.{name}.slope_down",
                        [{(x, y): c for (x, y), c in f.items() if x > y} for f in frames], 9)
    atlas.sprite("border", border())
