"""What a fight leaves about: loot, a floater's flame, the stars of a stun, and the notes of a whistle."""
from math import pi, sin

from actors.pickups import HEART
from actors.shapes import around, ball, centred, flame
from pixels.atlas import Atlas
from pixels.picture import Picture, grids, moved, outline, put, stack

SMALL_COINS = grids("""
..wwy.. .wwy. wy .wyt.
.wyyyt. wyyyt wy yyyto
wyynyyt wynyt wt yynto
wynkwyt wykwt wt yykto
yyywyto yywyo yt ytyto
.tyyto. yyyto yo tttoo
..too.. .too. to .too.
""")
NEAR_STAR, FAR_STAR = grids("""
...w... .......
..wwy.. ...y...
wwwyyyy .yyyyt.
.wyyyy. ..ytt..
..yyy.. ..t.t..
.yy.yt. .......
""")
NOTE, PAIR = grids("""
..ww. ..wwwww
..www ..wwwww
..w.w ..w...w
..w.. ..w...w
www.. www.www
www.. www.www
""")


def stun(turn: float) -> Picture:
    """Those at the front of the ring are larger."""
    picture: Picture = {}
    for x, y in sorted(around(3, 11, turn), key=lambda point: point[1]):
        put(picture, centred(outline(NEAR_STAR if y > -3 else FAR_STAR, "m")), round(x), -9 + round(y / 3))
    return picture


def whistle(age: int) -> Picture:
    """Two notes that rise from the hero's lips."""
    picture = moved(outline(NOTE), 8 + age + round(sin(age)), -36 - 2 * age)
    if age >= 2:
        put(picture, outline(PAIR), -12 - age + round(sin(age)), -32 - 2 * age)
    return picture


def draw_all(atlas: Atlas) -> None:
    atlas.animation("loot.coin", [moved(centred(outline(coin)), 0, -5) for coin in SMALL_COINS], (12, 4, 4, 4))
    atlas.animation("loot.heart", [moved(centred(outline(HEART)), 0, -5)])
    phases = [n * pi / 2 for n in range(4)]
    core = ball(0, -6, 6, 6, "wwyys")
    atlas.animation("fireball.fall", [outline(stack(moved(flame(13, 24, phase), 0, -3), core), "p")
                                      for phase in phases], 3)
    atlas.animation("fireball.burn", [outline(stack(moved(flame(8, 12, phase + 2), -6, 0),
                                                    moved(flame(8, 14, phase + 4), 6, 0), flame(12, 21, phase)), "p")
                                      for phase in phases], 5)
    atlas.animation("fx.stun", [stun(n * pi / 9) for n in range(6)], 4)
    atlas.animation("fx.whistle", [whistle(age) for age in range(8)], 4, once=True)
