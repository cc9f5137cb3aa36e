"""The hats as the hero's portrait wears them, seen from the front, about the middle of its face."""
from actors.faces import both, straw_hat
from actors.shapes import ball, paint, stroke
from pixels.picture import Picture, outline, rect, stack


def above(picture: Picture, row: int) -> Picture:
    return {(x, y): c for (x, y), c in picture.items() if y < row}


def headband() -> Picture:
    topknot = stack(ball(0, -19, 3.5, 3, "321"), rect({}, -2, -16, 4, 2, "r"))
    ends = stack(stroke("e", (12, -8, 1.5), (19, -4, 1.8)), stroke("w", (12, -8, 1.5), (17, -11, 2), (21, -10, 1)))
    band = stack(rect({}, -13, -10, 26, 4, "w"), rect({}, -13, -6, 26, 1, "e"), ball(0, -8, 2.5, 2.2, "r"))
    return stack(outline(topknot), outline(ends), outline(band))


def leaf() -> Picture:
    blade = {(x, y): c for (x, y), c in ball(0, -5, 19, 12, "iiihh").items()
             if y < -9 + abs(x) * .3 + abs(x) % 5 * .4 + max(0, 4 - abs(x))}
    veins = both(stack(stroke("j", (0, -16, .5), (-.5, -7, .5)), stroke("j", (0, -15, .5), (-7, -8, .5)),
                       stroke("j", (0, -16, .5), (-8, -13, .5), (-15, -7, .5))))
    return outline(stack(blade, veins, stroke("h", (0, -16, 1.2), (1, -20, 1), (4, -22, 1))))


def mushroom() -> Picture:
    cap = above(ball(0, -7, 20, 14, "srrrq"), -7)
    spots = stack(*(ball(x, y, size, size * .7, "wwe")
                    for x, y, size in ((-7, -16, 3.6), (7, -17, 2.6), (1, -11, 3), (-15, -10, 2.4), (13, -11, 3))))
    gills = paint(-18, -7, 18, -5, lambda x, _: "wwe"[int(x + 18) % 3])
    return outline(stack(cap, {point: c for point, c in spots.items() if point in cap}, gills))


def fox() -> Picture:
    ears = both(stack(stroke("w", (-6, -15, 3.5), (-9, -22, .7)), stroke("r", (-6.5, -16, 1.4), (-8, -19, .5))))
    mask = stack(ears, ball(0, -12, 10, 5.5, "wwwe"), stroke("w", (0, -10, 5), (0, -6, 2)))
    marks = both(stack(stroke("k", (-7, -13, .5), (-3, -11, .6)), stroke("r", (-7, -14, .5), (-4, -13, .5)),
                       stroke("r", (-8, -10, .5), (-5, -9, .5)), rect({}, -1, -16, 1, 3, "r"),
                       rect({}, -1, -6, 1, 2, "1")))
    return stack(outline(both(stroke("r", (-9, -11, .8), (-13, -5, .8), (-14, 1, 1)))), outline(stack(mask, marks)))


def tengu() -> Picture:
    locks = ((-11, -8, -21, -7), (-13, -4, -21, 2), (-14, 0, -19, 10), (-6, -12, -17, -16), (-8, -9, -10, -2),
             (-3, -10, -4, -4))
    mane = stack(above(ball(0, -5, 15, 11, "wwwe"), -7),
                 both(stack(*(stack(stroke("e", (x, y + 1, 2.8), (i, j + 1, .5)), stroke("w", (x, y, 2.6), (i, j, .5)))
                              for x, y, i, j in locks))))
    cap = stack(paint(-6, -21, 6, -12, lambda x, y: "4332"[int(x + 6) // 3] if y > -21 + abs(x) * .7 else ""),
                rect({}, -6, -13, 12, 2, "y"))
    feather = stack(stroke("r", (-6, -14, .6), (-12, -19, 2), (-18, -21, .6)),
                    stroke("s", (-7, -15, .5), (-13, -20, .5)))
    return stack(outline(mane), outline(feather), outline(cap))


def kabuto() -> Picture:
    guard = both(paint(-21, -7, -11, 6, lambda x, y: "" if x < -15 - (y + 7) * .5 else
                       "t" if y > 5 else "b" if int(y + 7) % 3 == 2 else "rs"[int(-x) % 2]))
    bowl = stack(above(ball(0, -6, 14, 12, "dccba"), -7), rect({}, -16, -7, 32, 1, "y"), rect({}, -16, -6, 32, 1, "t"))
    horn = stroke("y", (-2, -11, 1.6), (-8, -14, 1.5), (-10, -19, 1.3), (-13, -22, 1.6))
    crest = stack(both(horn), ball(0, -11, 3.5, 3.5, "yyt"), ball(0, -11, 1.8, 1.8, "r"))
    return stack(outline(guard), outline(bowl), outline(crest))


HATS = {"straw": straw_hat(-20, 22, 1), "headband": headband(), "leaf": leaf(), "mushroom": mushroom(),
        "fox": fox(), "tengu": tengu(), "kabuto": kabuto()}
