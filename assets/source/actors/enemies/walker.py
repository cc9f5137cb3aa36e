"""The walker: a flat-capped mushroom, 20x20."""
from actors.enemies.beating import add_beating
from actors.shapes import ball, leaned, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, flip, grid, grids, moved, outline, put, stack

HEIGHT = 20

CAP = moved(grid("""
.wwwwwwwwwwwwwwwwwwww.
.yyyyyyyyyyyyyyyyyyyt.
.sssssssssssssssssoon.
ssswwssssssssssssyooon
sssyyssssswwsssssoooon
sssssssssssysssooooonn
nooooooooooooooooonnnn
..mmnmnmnmnmnmnmnmmm..
"""), -11, 0)
PARACHUTE = moved(grid("""
.....wwwwwwwwwwwwwwwwwwwwww.....
...ssyyyyyyyyyyyyyyyyyyyyyyto...
..sssswwsssssssssssssssyssooon..
.ssssssyyssssswwwssssssssoooonn.
sswssssssssssssyysssssooooooonnn
sssooooooooooooooooooooooooonnnn
soonmnmnmnmnmnmnmnmnmnmnmnmmmnnn
on...mm...mnmmnmmnmmnm...mm...nn
"""), -16, 0)
STEM = moved(grid("""
..dddddddddd..
.ewwwwwwwwwwe.
ewwwwwwwwwwwwe
ewwwwwwwwwwwwe
ewwwwwwwwwwwwe
ewwwwwwwwwwwwe
dewwwwwwwwwwed
.ddeeeeeeeedd.
"""), -7, 8)
GRUMPY, SNARLING, BURDENED, EAGER, CALM, WINCING, BEATEN = (moved(face, -5, 10) for face in grids("""
.kk.....kk. .kk.....kk. ..k.....k.. .kk.....kk. ..kk...kk.. ..k......k. .k.k...k.k.
..kk...kk.. ..kkk.kkk.. ..k.....k.. ..kk...kk.. .k..k.k..k. ...kk..kk.. ..k.....k..
..kk...kk.. ..rr...rr.. 88.......88 ........... 88.......88 ..k......k. .k.k...k.k.
........... ...kkkkk... ....kkk.... ...kkkkk... .....k..... .....kk.... ....kkk....
....kkk.... ...kwkwk... ........... ....krk.... ........... .....kk.... .....rr....
"""))
*STEPS, PLANTED, DANGLING = (moved(feet, -9, 16) for feet in grids("""
...no.......mn.nn. .....no...mn...... ...mn.......no.oo. .....mn...no...... ....no.....mn..... .....no...mn......
..noo.......mnnn.. .....noo..mnnn.... ..mnn.......nooo.. .....mnn..nooo.... ....noo....mnn.... .....no...mn......
..nooo.......nn... .....nooo......... ..mnnn.......oo... .....mnnn......... ....nooo...mnnn... .....oo....nn.....
"""))


def walker(face: Picture, feet: Picture, arms: int, cap: Picture = CAP, lean: float = 0) -> Picture:
    """`arms` is how far the hands hang below the shoulders."""
    arm = stroke("e", (7, 12.5, .5), (8.6, 12.5 + arms, .5))
    return moved(outline(put(leaned(stack(arm, flip(arm), STEM, face, feet), lean, 9), cap)), 0, -HEIGHT)


PUFFED, BLOWING = (moved(face, -6, 10) for face in grids("""
..kk.....kk.. ...kk....kk..
...kk...kk... ....kk..kk...
.99.......99. ...kk....kk..
9889..k..9889 .99.......kk.
.99.......99. .........kppk
"""))
# Each billow of the spores: where it ends up, and how large it grows.
BILLOWS = ((-16, -12, 6), (17, -11, 6), (26, -12, 10), (31, -26, 9), (39, -12, 12), (44, -28, 11), (51, -15, 9))


def spores(spread: float, thinning: float) -> Picture:
    """One cloud, with no outline as it is no body. It is shaded from below, and thins into specks."""
    shape: Picture = {}
    for x, y, size in BILLOWS:
        radius = size * (.45 + .55 * spread)
        put(shape, ball((8 if x > 0 else -8) * (1 - spread) + x * spread, -10 + (y + 10) * spread - 6 * thinning,
                        radius, radius * .8, "j"))
    cloud: Picture = {}
    for x, y in shape:
        chance = (x * 7 + y * 13 + x * y * 5) % 23 / 23
        at_edge = any((x + i, y + j) not in shape for i, j in ((2, 0), (-2, 0), (0, 2), (0, -2)))
        if thinning < .3 and not at_edge or (x + y) % 2 == 0 and chance >= thinning:
            cloud[x, y] = "w" if chance > .9 or (x, y - 3) not in shape else "y" if (x + 1, y + 4) in shape else "t"
    return cloud


def puff() -> list[Picture]:
    breathing_in = walker(PUFFED, PLANTED, -3, lean=-.15)
    stages = ((.35, 0), (.7, 0), (.92, 0), (1, .12), (1.03, .32), (1.05, .6), (1.06, .85))
    return [breathing_in, *(stack(spores(*stage), walker(BLOWING if n < 4 else EAGER, STEPS[n % 4], -2, PARACHUTE
                                                         if n < 3 else CAP, .15)) for n, stage in enumerate(stages))]


def draw_all(atlas: Atlas) -> None:
    swings = (1, 0, -1, 0)
    atlas.animation("walker.walk", [walker(GRUMPY, feet, arms) for feet, arms in zip(STEPS, swings)], 7)
    atlas.animation("walker.walk.alert", [walker(SNARLING, feet, arms - 2) for feet, arms in zip(STEPS, swings)], 7)
    atlas.animation("walker.stand", [walker(GRUMPY, PLANTED, 1), walker(GRUMPY, PLANTED, 2)], 24)
    atlas.animation("walker.glide", [walker(CALM, DANGLING, -2, PARACHUTE, lean) for lean in (.15, 0, -.15, 0)], 9)
    atlas.animation("walker.ridden", [walker(BURDENED, feet, -3) for feet in STEPS], 7)
    atlas.animation("walker.spurred", [walker(EAGER, feet, 2 * arms, lean=.12) for feet, arms in zip(STEPS, swings)], 3)
    atlas.animation("walker.swim", [walker(CALM, feet, 2 * arms - 1, lean=.15)
                                    for feet, arms in zip(STEPS, swings)], 10)
    atlas.animation("walker.puff", puff(), (2, 2, 3, 4, 5, 4, 4, 4), once=True)
    atlas.animation("walker.stunned", [walker(BEATEN, PLANTED, 3, lean=lean) for lean in (.2, 0, -.2, 0)], 9)
    add_beating(atlas, "walker", [walker(WINCING, feet, -3) for feet in (DANGLING, PLANTED)],
                [walker(BEATEN, STEPS[0], -2), walker(BEATEN, STEPS[2], 0)])
