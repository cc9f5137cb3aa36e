"""The floater: the ghost of a paper lantern, 20x24."""
from math import pi, sin

from actors.enemies.beating import add_beating
from actors.shapes import ball, flame, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, grid, grids, moved, outline, put, recolour, stack

HEIGHT = 24
GLOWING, BLAZING, RAGING, DIM = "wyyts", "wwwys", "yssrq", "w9987"

LID = moved(grid("""
wwwwwwwwwwwwwwwwww
bccddccccccccccbba
.aabbbbbbbbbbbaaa.
"""), -9, 0)
FOOT = moved(grid("""
bccddccccbba
.abbbbbbbaa.
"""), -6, 21)
STARING, GLARING, RAISED, DROOPING, SHUT, CROSSED = (moved(eye, -2, 5) for eye in grids("""
..kkkkk.. kkk...... ..kkkkk.. ......... ......... .........
.kwwwwwk. .kkkkk..k .kwwkkwk. ......... .kkk..... ..kk.kk..
kwwwukkwk kwwwrkkkk kwwukkuwk .kkkkkkk. ...kkkk.. ...kkk...
kwwwukkwk kwwwrkrwk kwwwuuwwk kkkkkkkkk .....kkk. ...kkk...
.kwwwuuk. .kwwwrrk. .kwwwwwk. .kwwkkwk. .kkkkk... ..kk.kk..
..kkkkk.. ..kkkkk.. ..kkkkk.. ..kkkkk.. ......... .........
"""))
GRIN, GAPE = (moved(mouth, -5, 13) for mouth in grids("""
k............. kk.kkk.kkk.kkk
kkk.kkk.kkk.kk kpkpppkpppkppk
.kpkpppkpppkpk .kpppppppppppk
..kkppppppppk. .kpppppppppppk
....kkkkkkkk.. ..kpkpppkpppk.
.............. ...k.kkk.kkk..
"""))


def paper(tones: str) -> Picture:
    """The shade: bamboo ribs a step darker than the paper, and a red band at each end."""
    shade = {(x, y): c for (x, y), c in ball(0, 12, 10.4, 11.5, tones).items() if 3 <= y <= 20}
    ribs = recolour(shade, tones[:-1], tones[1:])
    return {(x, y): "rq"[x > 3] if y in (3, 4, 20) else ribs[x, y] if y % 3 == 1 else c for (x, y), c in shade.items()}


def lantern(eye: Picture, mouth: Picture, tones: str, phase: float, fire: int) -> Picture:
    """`fire` is the length of the ghost flame that holds it up."""
    wag = sin(phase) * 1.5
    lick = (4, 16.5, 1.6), (8, 17.5, 2), (10 + wag / 2, 20, 1.9), (10 + wag, 22.5, 1.2)
    tongue = stack(stroke("r", *lick), stroke("s", *((x, y - .5, .4) for x, y, _ in lick[:3])))
    picture = {(x, 21 - y): c for (x, y), c in recolour(flame(8, fire, phase, -2), "ysr", "xvu").items()}
    put(picture, outline(stack(paper(tones), LID, FOOT, eye, mouth)))
    return moved(put(picture, outline(tongue, "p")), 0, -HEIGHT)


def draw_all(atlas: Atlas) -> None:
    for name, eye, mouth, tones, fire, ticks in (
            ("drift", STARING, GRIN, GLOWING, 8, 8), ("ridden", RAISED, GRIN, BLAZING, 15, 3),
            ("tired", DROOPING, GRIN, DIM, 4, 12)):
        atlas.animation(f"floater.{name}", [lantern(eye, mouth, tones, n * pi / 2, fire) for n in range(4)], ticks)
    atlas.animation("floater.warn", [moved(lantern(GLARING, GAPE, RAGING, n * pi / 2, 11), n % 2, 0)
                                     for n in range(4)], 3)
    gushing = [recolour(lantern(eye, GAPE, tones, n * pi / 2, fire), "xvu", "ysr") for n, (eye, tones, fire) in
               enumerate(((SHUT, BLAZING, 3), (GLARING, RAGING, 22), (GLARING, RAGING, 15)))]
    spent = [lantern(DROOPING, GRIN, DIM, 0, 4), lantern(RAISED, GRIN, GLOWING, 2, 9)]
    atlas.animation("floater.flame", gushing + spent, (3, 4, 4, 7, 6), once=True)
    atlas.animation("floater.stunned", [lantern(CROSSED, GRIN, DIM, n * pi / 2, 4) for n in range(4)], 10)
    add_beating(atlas, "floater", [lantern(SHUT, GAPE, BLAZING, phase, 3) for phase in (0, 2)],
                [lantern(CROSSED, GAPE, DIM, phase, 2) for phase in (1.5, 4.5)])
