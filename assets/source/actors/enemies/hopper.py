"""The hopper: a frog under a lily pad, 20x18."""
from actors.enemies.beating import add_beating
from actors.shapes import ball, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, crop, grid, grids, moved, outline, put, recolour, stack

HEIGHT = 18

LILY_PAD = moved(grid("""
.jjjjjjjjjjjjjjjjjjj.
hiiihiiiihiiiihiiihhg
.gg.gggg.............
"""), -11, 0)
BODY = moved(grid("""
........vvvv...vvvv..
.......vxxxxv.vxxxxv.
......vxxxxxxvxxxxxv.
....vvxxxxxxxxxxxxxxv
...vxxxvxxxxxxxxxxxxv
..vxuvvvvvvvvvvvvvuvv
.vvvvvvkvvvvvvvvvvvvv
.vuvvvvvkkkkkkkkkkkk.
.vvvvvvvveewwwwwwwe..
.uvvvvvvvewwwwwwwwe..
.uuvvvvvvewwwwwwwe...
..uuuvvvveewwwwee....
....uuuuuudeeeed.....
"""), -10, 3)
WIDE, NARROW, SHUT, CROSSED = grids("""
.yyy. .vvv. .vvv. .www.
ywkky kkkkv vxxxv wkwkw
yykky yykkk kxxxk wwkww
.ttt. .ttt. .kkk. .kwk.
""")
GAPE = moved(grid("""
kpppppppppk
.kprrrrppk.
..kkkkkkk..
"""), -1, 11)

# A hind leg's hip, knee, heel and toe, then the hand.
Limbs = tuple[tuple[float, float], ...]
FOLDED: Limbs = ((-7, 13), (-4, 11.5), (-8, 16), (-2, 16.4), (3, 16.4))
COILED: Limbs = ((-7, 12), (-8, 8), (-11, 16), (-5, 16.4), (7, 16.4))
KICKED: Limbs = ((-6, 13), (-8, 17), (-12, 21), (-14, 24), (-1, 18))
SPREAD: Limbs = ((-6, 13), (-10, 12), (-12, 16), (-16, 17), (8, 18))
TRAILING: Limbs = ((-6, 13), (-11, 14), (-16, 14), (-20, 16), (-1, 16))


def frog(eye: Picture, limbs: Limbs, throat: float = 0, gape: bool = False) -> Picture:
    hip, knee, heel, toe, (hand_x, hand_y) = limbs
    shin = stack(stroke("v", (*knee, 1.6), (*heel, 1.1)), stroke("x", (*heel, 1), (*toe, .8)))
    haunch = stack(stroke("x", (*hip, 2.8), (*knee, 2)), moved(stroke("v", (*hip, 2.5), (*knee, 1.7)), 0, 1))
    leg = stack(outline(shin), outline(haunch)) if limbs is FOLDED else outline(stack(shin, haunch))
    arm = stack(stroke("v", (0, 13, 1.2), (hand_x - 1, hand_y, .8)),
                stroke("x", (hand_x - 1, hand_y, .5), (hand_x + 1, hand_y, .5)))
    far_arm = moved(recolour(arm, "vx", "uv"), 5, 0)
    picture = stack(outline(far_arm), outline(BODY), moved(eye, -3, 3), moved(eye, 5, 3), GAPE if gape else {},
                    leg, crop(outline(arm), -10, 13, 30, 10))
    if throat:
        put(picture, outline(ball(6, 11 + throat * .7, throat * 1.6, throat * .8, "ww9")))
    return moved(put(picture, outline(LILY_PAD)), 0, -HEIGHT)


def lashing(steps: int) -> Picture:
    """Each step is half a cell. The tongue is red, since pink would mean that it hurts the hero."""
    picture = frog(NARROW, SPREAD, gape=True)
    if steps == 0:
        return picture
    tip = 7 + 12 * steps
    sag = 2 if steps < 6 else 0
    root, middle, end = (5, -5.5), ((5 + tip) / 2, -6.5 + sag), (tip, -8.5)
    tongue = stack(stroke("r", (*root, 1.1), (*middle, 1.1), (*end, 1.1)),
                   stroke("s", *((x, y - 1, .4) for x, y in (root, middle, end))), ball(*end, 3.6, 3.1, "9srq"))
    return put(picture, crop(outline(tongue, "p"), 5, -20, 100, 20))


def draw_all(atlas: Atlas) -> None:
    atlas.animation("hopper.sit", [frog(WIDE, FOLDED), frog(WIDE, FOLDED, 2.5), frog(WIDE, FOLDED), frog(SHUT, FOLDED)],
                    (28, 12, 28, 7))
    atlas.animation("hopper.crouch", [recolour(frog(NARROW, COILED, throat), "yt", "sr") for throat in (3.4, 4.2)], 4)
    atlas.animation("hopper.leap", [frog(WIDE, limbs, gape=True) for limbs in (SPREAD, KICKED)], 2, once=True)
    atlas.animation("hopper.fall", [frog(WIDE, limbs) for limbs in (TRAILING, SPREAD)], 5, once=True)
    atlas.animation("hopper.ridden", [frog(NARROW, FOLDED), frog(SHUT, FOLDED, 2.5)], (20, 10))
    atlas.animation("hopper.swim", [frog(WIDE, limbs) for limbs in (FOLDED, SPREAD, TRAILING)], (8, 6, 18))
    atlas.animation("hopper.gape", [lashing(0)])
    for steps in range(1, 7):
        atlas.animation(f"hopper.tongue_{steps}", [lashing(steps)])
    atlas.animation("hopper.stunned", [frog(CROSSED, FOLDED, throat, gape=True) for throat in (0, 2)], 16)
    add_beating(atlas, "hopper", [frog(SHUT, limbs, gape=True) for limbs in (SPREAD, COILED)],
                [frog(CROSSED, limbs, gape=True) for limbs in (SPREAD, KICKED)])
