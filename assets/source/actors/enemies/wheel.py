"""The wheel, 46x46: an ox cart's wheel in flames, with a monk's head for a hub.

Put out, it has a board on top to land on. With a rider inside, the head is pushed out to the front of the rim.
"""
from math import atan2, cos, hypot, pi, sin

from actors.enemies.beating import add_beating
from actors.enemies.wild import speed_lines, stars
from actors.joints import Joint, rounded, within
from actors.shapes import around, ball, paint, stretched
from pixels.atlas import Atlas
from pixels.picture import Picture, flip, grids, moved, outline, put, rect, stack

RADIUS = 23
SPOKES = 8
TURNS = 4  # frames from one spoke to the next

EYES = dict(zip(("glare", "fury", "wince", "dazed", "weary", "keen"), grids("""
kkk.... kkk.... ....... ....... ....kkk .kkkk..
kkkkk.. kkkkkk. kkk.... .kkkk.. .kkkk.. k....k.
.wkkkkk .yykkkk ..kkk.. kwwwwk. kk..... .wwww..
.wwwkwk .yyyrrk ....kk. kwkkwk. .kkkkk. .wwkkw.
.wwwkw. .yyyrr. ..kkk.. kwwkwk. .wwkww. .wwkkw.
..ooo.. ..yyy.. .kk.... .kkkk.. ..ooo.. ..www..
"""), strict=True))
MOUTHS = dict(zip(("glare", "fury", "wince", "dazed", "weary", "keen"), grids("""
.kkkkkkk. kkkkkkkkk ..kkkkk.. ......... ..kkkkk.. k.......k
kwwkwkwwk kwkwwwkwk .kpppppk. .kk.k.kk. .kpppppk. kkkkkkkkk
kk.....kk kpppppppk .kp888pk. k..k.k..k .kkk88kk. .kwwwwwk.
......... kwpsrspwk ..kkkkk.. ......... ....88... ..kkkkk..
......... .kkkkkkk. ......... ......... ....88... .........
"""), strict=True))
SMALL_FACES = dict(zip(("sulk", "keen", "fury"), grids("""
kkk..kkk kk....kk kk....kk
.wk...wk .kkk.kkk .kkk.kkk
.wk...wk .wwk.wwk .yyr.yyr
....oo.. ....oo.. ....oo..
........ ..kkkkk. ..kkkkk.
..kkkk.. ..kwwwk. ..kwpwk.
.k....k. ...kkk.. ..kkkkk.
"""), strict=True))


def cartwheel(turn: float, wood: str, spoke: str) -> Picture:
    """Centred on the origin. `turn` counts spokes, clockwise."""
    def colour_at(x: float, y: float) -> str:
        radius = hypot(x, y)
        part = (atan2(y, x) / (2 * pi) * SPOKES - turn) % 1
        aside = min(part, 1 - part) * 2 * pi / SPOKES * radius
        lit = (x + 1.4 * y) / RADIUS
        if radius > RADIUS - 1:
            return ""
        if radius > RADIUS - 3:
            return "y" if aside < 1.3 else "d" if lit < -.7 else "c" if lit < .7 else "b"
        if radius > RADIUS - 6.5:
            return "m" if abs(part - .5) < .045 else wood[0] if lit < -.5 else wood[1] if lit < .8 else wood[2]
        return spoke[part < .5] if aside < 1.3 else ""
    return outline(paint(-RADIUS, -RADIUS, RADIUS, RADIUS, colour_at))


def head(face: str, skin: str = "99to") -> Picture:
    """Shaven and bearded, centred on the origin and looking right."""
    skull = ball(0, -1, 11, 12, skin)
    beard = {(x, y): "3" if (x * 2 + y) % 5 == 0 else "1" for x, y in ball(0, 3, 12, 11, "1")
             if y > 6 - abs(x - 1) ** 2 / 14 + x % 2}
    whole = outline(stack(ball(-11, 0, 2, 3, "to"), skull, beard))
    put(whole, {(-5, -10): "w", (-4, -11): "w", (-3, -11): "w", (-6, -9): "w"})
    put(whole, EYES[face], -7, -6)
    put(whole, EYES[face] if face in ("keen", "dazed") else flip(EYES[face], 7), 3, -6)
    put(whole, {(1, -1): "o", (1, 0): "t", (2, 0): "t", (0, 1): "n", (1, 1): "o", (2, 1): "o", (3, 1): "n"})
    return put(whole, MOUTHS[face], -3, 3)


def figurehead(face: str, nod: int) -> Picture:
    beard = {(x, y): "1" for x, y in ball(0, 2, 7, 7, "1") if y > 3 - abs(x) ** 2 / 9}
    whole = outline(stack(ball(0, -1, 6.5, 7.5, "99to"), beard))
    put(whole, {(-3, -6): "w", (-2, -7): "w"})
    return moved(put(whole, SMALL_FACES[face], -3, -4), RADIUS - 6, nod - 4)


def flames(frame: int, length: float, wind: float, tones: str = "yszw") -> Picture:
    """Tongues all round the rim, which rise and blow back. Their tips are pink while they hurt the hero."""
    layers: list[Picture] = [{}, {}, {}]
    for n, (x, y) in enumerate(around(13, RADIUS - 3, frame * 2 * pi / 13 / TURNS)):
        flicker = .8 + .3 * sin(n * 2.4 + frame * pi / 2)
        way_x, way_y = x / RADIUS - wind, y / RADIUS - .55
        reach = length * flicker * min(1.25, hypot(way_x, way_y) + .25)
        tongue = Joint(x, y, atan2(way_x, -way_y) * 180 / pi)
        curl = 2.2 * sin(n * 1.7 + frame * pi / 2)
        for layer, size, colour in zip(layers, (1.25, 1.02, .7), (tones[2], tones[1], tones[0]), strict=True):
            put(layer, tongue.line(colour, (0, 0, 4.6 * size), (curl / 2, -reach * size * .5, 2.9 * size),
                                   (-curl * size, -reach * size, .4)))
        tip = tongue(-curl * 1.25, -reach * 1.25)
        put(layers[2], {(int(tip[0] // 1), int(tip[1] // 1)): tones[3]})
    fire = {point: c for point, c in stack(*layers).items() if hypot(point[0] + .5, point[1] + .5) > RADIUS - 4}
    return {(x, y): c for (x, y), c in outline(fire, "p").items() if y < RADIUS + 2}


def standing(*parts: Picture) -> Picture:
    return moved(stack(*parts), 0, -RADIUS)


def burning(frame: int, face: str, way: int = 1, length: float = 9, wind: float = .25, sink: int = 0) -> Picture:
    glow = ball(0, 0, RADIUS - 5, RADIUS - 5, "q")
    return standing(flames(frame, length, wind), glow, cartwheel(way * frame / TURNS, "ton", "tn"),
                    moved(head(face), 0, sink))


def smoke(frame: int) -> Picture:
    picture: Picture = {}
    for n, (x, y) in enumerate(((-24, -6), (24, -2), (-21, 10))):
        rise = (frame + n * 2) % 6
        put(picture, ball(x + 2 * sin(rise + n), y - rise * 2, 3 - rise * .35, 3 - rise * .35, "ed"))
    return picture


def put_out(face: str, sink: int = 0) -> Picture:
    """The board is what is left of the cart."""
    board = rect(rect(rect({}, -22, -RADIUS, 44, 2, "w"), -22, 2 - RADIUS, 44, 1, "y"), -21, 3 - RADIUS, 42, 1, "o")
    return stack(cartwheel(.5, "yto", "yt"), moved(head(face), 0, sink), outline(board))


def ridden(turn: float, face: str, nod: int = 0) -> Picture:
    """It is dark within the rim, so that the rider stands out."""
    return stack(ball(0, 0, RADIUS - 5, RADIUS - 5, "2"), cartwheel(turn, "yto", "on"), figurehead(face, nod))


def beaten(frame: int) -> Picture:
    """It has lost a piece of its rim."""
    whole = cartwheel(frame / 2, "onm", "on")
    bite = Joint(0, 0, frame * 20).shape("k", *rounded((4, -6), (14, -34), (34, -10)))
    return standing({point: c for point, c in whole.items() if point not in within(bite, whole)}, head("dazed"))


def draw_all(atlas: Atlas) -> None:
    frames = range(TURNS)
    for suffix, way in (("", 1), ("_back", -1)):
        atlas.animation(f"wheel.burn{suffix}", [burning(n, "glare", way, sink=n // 2) for n in frames], 4)
        atlas.animation(f"wheel.creep{suffix}", [standing(ridden(way * n / TURNS, "sulk", n // 2)) for n in frames], 3)
        atlas.animation(f"wheel.race{suffix}",
                        [standing(ridden(way * n / TURNS, "keen", n // 4 % 2),
                                  {(round(26 * cos(turn)), round(26 * sin(turn))): "we"[i % 2] for i in range(14)
                                   if (turn := pi + way * (n % 4 * .25 - .9 + i * .045)) and i % 7 < 5})
                         for n in range(2 * TURNS)], 1)
        atlas.animation(f"wheel.blaze{suffix}",
                        [standing(flames(n, 12, .9, "wysy"), ridden(way * n / TURNS, "fury")) for n in frames], 2)
    atlas.animation("wheel.warn", [moved(burning(n, "fury", length=13 + 2 * (n % 2), wind=0), -1 - n % 2, 0)
                                   for n in frames], 2)
    atlas.animation("wheel.rush", [stack(speed_lines(-34, -36, 6, n), burning(n, "fury", length=13, wind=1.1))
                                   for n in frames], 2)
    atlas.animation("wheel.spent", [standing(smoke(n), flames(n, 4.5, 0), cartwheel(.5, "onm", "on"),
                                             moved(head("weary"), 0, (0, 1, 2, 2, 1, 0)[n])) for n in range(6)], 6)

    atlas.animation("wheel.stunned", [standing(smoke(n), put_out("dazed", n // 3), stars(0, -30, 12, n))
                                      for n in range(6)], 5)
    atlas.animation("wheel.stunned.hurt", [stretched(standing(put_out("wince")), across, 1) for across in (.88, 1.08)],
                    5, once=True)
    embers = [{(round(x), round(y)): "ys"[n % 2] for x, y in around(9, RADIUS + 1 + n, n) if y > -18} for n in frames]
    atlas.animation("wheel.rouse", [moved(standing(put_out("fury"), outline(embers[n], "r")), (-1, 0, 1, 0)[n], 0)
                                    for n in frames], 3)
    atlas.animation("wheel.ridden", [standing(put_out(face, sink)) for face, sink in
                                     (("keen", 0), ("keen", 1), ("keen", 0), ("wince", 0))], (24, 24, 24, 6))
    atlas.animation("wheel.reined", [standing(ridden(0, "sulk", nod)) for nod in (0, 1)], 24)
    add_beating(atlas, "wheel", [stretched(burning(n, "wince", length=6), across, 1) for n, across in
                                 enumerate((.88, 1.08))], [beaten(n) for n in range(2)])
