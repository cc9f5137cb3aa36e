"""The spiky: a chestnut glaring out of a dark husk, 20x20. Thin straight spines keep it from being a flower."""
from math import cos, pi, sin

from actors.enemies.beating import add_beating
from actors.shapes import ball
from pixels.atlas import Atlas
from pixels.picture import Picture, grids, moved, outline, put, sharp

SPINES = 16

GLARING, SQUINTING, BURNING, WINCING, BEATEN = grids("""
.....ttt..... .....ttt..... .....ttt..... .....ttt..... .....ttt.....
...ttyyytt... ...ttyyytt... ...ttyyytt... ...ttyyytt... ...ttyyytt...
..tyyyyytto.. ..tyyyyytto.. .ktyyyyyttok. ..tyyyyytto.. ..tyyyyytto..
.kktyytttokk. .ottyyytttoo. .kkkyytttkkk. .okyyyyttkoo. .tyyyyyytyto.
ookkktttokkkn okkkttttokkkn owwkkktkkkwwn ottkkytkkttoo otkykyytkykon
oowwkktokkwwn ookkkktokkkkn owwrrktkrrwwn otkyyttttkton ottkytttykton
oowwwkookwwkn oowwwkookwwkn oowrrooorrwon ootttttttooon otktktttktkon
noowwkooowwkn noooooooooonn nookkkkkkkonn noookkkkkoonn nootttttooonn
.noooooooonn. .noooooooonn. .nokwkwkwknn. .nookrrrkonn. .noookkkoonn.
..nookkkknn.. ..nookkkknn.. ..nokkkkknn.. ..nookkkonn.. ..nookrkonn..
....nnnnn.... ....nnnnn.... ....nnnnn.... ....nnnnn.... ....nnnnn....
""")


def spiky(nut: Picture, roll: float, reach: int = 12, hop: int = 0) -> Picture:
    """`roll` turns the husk by that many spines."""
    husk = ball(.5, .5, 8.3, 8.3, "p")
    for n in range(SPINES):
        angle, tip = (n + roll) * 2 * pi / SPINES, (reach - n % 2) * 2
        for step in range(12, tip + 1):
            point = round(cos(angle) * step / 2), round(sin(angle) * step / 2)
            husk[point] = "w" if step > tip - 3 else "9" if step > tip - 5 else "z" if step > 12 else "q"
    return moved(put(sharp(husk), outline(nut, "p"), -6, -5), 0, -11 - hop)


def draw_all(atlas: Atlas) -> None:
    atlas.animation("spiky.walk", [spiky(GLARING, n / 3, hop=int(n % 3 == 1)) for n in range(6)], 4)
    atlas.animation("spiky.stand", [spiky(GLARING, 0), spiky(GLARING, 0, 13), spiky(GLARING, 0), spiky(SQUINTING, 0)],
                    (30, 8, 30, 8))
    atlas.animation("spiky.walk.alert", [spiky(BURNING, n / 3, 13, int(n % 3 == 1)) for n in range(6)], 4)
    atlas.animation("spiky.stand.alert", [spiky(BURNING, 0, 13), spiky(BURNING, 0)], 12)
    atlas.animation("spiky.stunned", [spiky(BEATEN, roll, 10) for roll in (0, .25, 0, -.25)], 9)
    add_beating(atlas, "spiky", [spiky(WINCING, .5, 10, 2), spiky(WINCING, 0, 11, 1)],
                [spiky(BEATEN, roll, 10) for roll in (0, .5)])
