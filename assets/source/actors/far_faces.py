"""The portraits of those who live on the far side of the mountain, and of the Parade's spokesman."""
from math import atan2, hypot

from actors.faces import (BRIGHT, CALM, FLAT, KEEN, SHUT, SKIN, SMILE, SMILING, Face, both, cheeks, expressions,
                          fringe, head, portrait, shoulders)
from actors.kettle_lord import parts as kettle_parts
from actors.shapes import around, ball, flame, paint, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, moved, outline, put, rect, stack


def band(colours: str, top: int = -9, half: int = 13) -> Picture:
    """A twisted cloth round the brow."""
    return outline({(x, y - (abs(x) < 8)): colours[(x + y) % len(colours)]
                    for x in range(-half, half) for y in range(top, top + 3)})


def brows(colour: str, slant: float = -1) -> Picture:
    return both(stroke(colour, (-3, -3.5, .8), (-8, -3.5 + slant, .9)))


def steam(x: int, y: int) -> Picture:
    return stroke("e", (x, y, .7), (x + 2, y - 3, .7), (x - 1, y - 6, .6), (x + 1, y - 9, .4))


def parted(half: float = 13.5, length: int = 8) -> Picture:
    return fringe("43221", lambda x: length if abs(x) > 10 else -10 + abs(x) * .55, half)


def umbrella_maker() -> Picture:
    """Under an open umbrella with a white ring."""
    def paper(x: float, y: float) -> str:
        out, rib = hypot(x, y), atan2(y, x) * 3.8 % 1 < .2
        return "" if out > 22 - rib else "ew"[not rib] if 16 < out < 19.5 else "57"[not rib]
    return stack(moved(outline(paint(-23, -23, 23, 23, paper)), 0, -1), shoulders("ihhg", "w", 16), head(11, 11.5),
                 cheeks(), outline(fringe("3221", lambda x: 7 if abs(x) > 10 else -7 + abs(x - 3) * .3)),
                 outline(stroke("o", (12, 24, .9), (15, 8, .9))))


def noodle_seller() -> Picture:
    bowls = [outline({(x, j): "w" if j == y and tones[0] != "w" else c
                      for (x, j), c in ball(17, y, 6.5, 5, tones).items() if j >= y})
             for y, tones in ((14, "srq"), (8, "wxv"), (2, "srq"), (-4, "wxv"))]
    return stack(shoulders("wwwe", "v", 18), head(11, 12.5), outline(fringe("321", lambda x: -8, 11.5, -4)),
                 band("wwrr", -9, 12), outline(stroke("w", (-12, -8, 1.5), (-18, -14, 1))), brows("1", .6), *bowls,
                 rect({}, 13, -6, 9, 1, "y"), steam(17, -9))


def bath_keeper() -> Picture:
    """Flushed from the bath, with a folded towel on his bald head."""
    robe = {(x, y): "v" if x % 5 == 0 and c in "we" and abs(x) > 7 else c
            for (x, y), c in shoulders("wwwe", "u", 23).items()}
    towel = {(x, y): "e" if y in (-15, -12) else "v" if x % 5 == 2 else "w"
             for x in range(-9, 9) for y in range(-18, -11)}
    return stack(robe, outline(ball(0, 5, 14.5, 10, SKIN)), head(13, 13), ball(0, 6, 13.5, 8, "999998"),
                 both(ball(-9, 5, 3, 2, "s")), outline(brows("w", 1), "8"), ball(0, 3, 2.4, 2, "88"), outline(towel),
                 steam(-18, -6), steam(17, -9))


def innkeeper() -> Picture:
    """With her hair dressed in wings, and a gold fan."""
    wings = outline(stack(both(ball(-12, -5, 7, 6, "3221")), ball(0, -17, 7, 5, "3221")))
    pins = both(stack(stroke("t", (-10, -11, .6), (-19, -18, .6)), ball(-19, -18, 1.6, 1.6, "y")))
    fan = paint(-12, -12, 12, 0, lambda x, y: "" if hypot(x, y) > 11 or abs(x) > -y * 1.4 else
                "r" if hypot(x, y + 7) < 2.4 else "yt"[int(atan2(y, x) * -5) % 2])
    return stack(pins, wings, shoulders("4332", "w", 17), head(10, 12), parted(12, -1),
                 outline(rect({}, -6, -15, 12, 2, "y")), {(-6, 7): "n"}, moved(outline(fan), 13, 23))


def egg_boiler() -> Picture:
    """In a yellow kerchief, with one of the valley's black eggs."""
    cloth = {(x, y): "o" if x % 6 == y // 4 % 2 * 3 and y % 4 == 0 else c
             for (x, y), c in ball(0, -1, 14, 15, "yyto").items()}
    lines = stack(rect({}, -3, -5, 6, 1, "8"), both({(-5, 6): "8", (-6, 7): "8", (-6, 8): "8"}))
    return stack(outline(stroke("o", (-24, 15, 1.4), (24, 15, 1.4))), shoulders("onnm", "w", 16), outline(cloth),
                 outline(both(stroke("t", (0, 15, 1.8), (-6, 19, 1.4)))), outline(ball(0, 2, 10.5, 10, SKIN), "o"),
                 fringe("wed", lambda x: -7 + abs(x) * .4, 9, 4), both(rect({}, -9, 4, 3, 2, "s")), lines,
                 outline(ball(17, 17, 4, 3, "98")), outline(ball(17, 10, 4, 5.5, "5322")), steam(17, 1))


def stoker() -> Picture:
    """Sooty, with goggles pushed up into hair like a fire."""
    hair = stack(*(stroke("rs"[n % 2], (x * .8, -10, 3.5), (x * 1.2, -21 + abs(x) * .35, .6))
                   for n, x in enumerate(range(-12, 13, 4))))
    goggles = both(stack(rect({}, -13, -10, 13, 2, "n"), outline(ball(-5.5, -9, 4.5, 4, "yto")),
                         ball(-5.5, -9, 3, 2.5, "wxv")))
    jaw = {(x, y): "1" for x, y in ball(0, 2, 12.5, 12.5, "1") if y > 11 - max(0., abs(x + .5) - 5) * 1.1}
    return stack(shoulders("9988", "n", 23), rect({}, -8, 19, 16, 6, "n"), outline(hair), head(12.5, 12), jaw,
                 both(stroke("6", (-10, 4, .9), (-6, 4, .7))), goggles)


def pearl_diver() -> Picture:
    """In a white hood, with her glass on her brow and a pearl in its shell."""
    shell = stack(ball(16, 12, 6, 6, "876"), outline(ball(16, 18, 7, 3, "876")),
                  outline(ball(16, 14, 3, 3, "wwx"), "6"))
    return stack(shoulders("wwwe", "v", 17), outline(ball(0, -1, 14, 15.5, "wwe")),
                 outline(ball(0, 2, 10.5, 10.5, SKIN), "d"), cheeks(), fringe("321", lambda x: -5 + x % 4 * .4, 9, 4),
                 rect({}, -13, -11, 26, 2, "n"), outline(ball(0, -13, 8.5, 6, "yto")), ball(0, -13, 6.5, 4, "wxxv"),
                 outline(shell))


def carp_keeper() -> Picture:
    """A boy whose carp streamer flies over his head."""
    carp = {(x, y): "w" if y > -16 else "s" if (x + y % 2 * 2) % 4 == 0 else c
            for (x, y), c in stroke("r", (15, -18, 3.5), (3, -18, 4), (-13, -17, 1.6)).items()}
    put(carp, stack(stroke("r", (-19, -21, 1), (-13, -17, 1.6), (-19, -13, 1)), ball(12, -19, 2.4, 2.4, "w"),
                    ball(12, -19, 1.1, 1.1, "k")))
    return stack(outline(stroke("o", (20, 24, .9), (20, -23, .9))), shoulders("xvvu", "w", 14), head(11.5, 10.5),
                 cheeks(), outline(fringe("321", lambda x: -7, 11.5, 1)), band("xvvu", -7, 12), outline(carp),
                 rect({}, -2, 2, 4, 2, "w"))


def shipwright() -> Picture:
    plank = {(x, y - x // 8): "o" if y == 9 or (x + y * 9) % 17 < 4 and y % 3 == 0 else "yt"[y > 1]
             for x in range(-24, 24) for y in range(10)}
    beard = {(x, y): "32"[(x + y) % 3 > 0] for x, y in ball(0, 3, 12, 14, "2") if y > 10 - max(0., abs(x + .5) - 4)}
    return stack(outline(plank), shoulders("ddcb", "w", 22), outline(ball(0, -17, 3, 4, "32")), head(12, 13), beard,
                 both(rect({}, -12, -6, 2, 6, "2")), band("srrq"), brows("1"),
                 outline(stroke("y", (11, -2, .7), (18, -11, .7))))


def lighthouse_keeper() -> Picture:
    """In oilskins, with his beard blown sideways."""
    beard = stack(*(stroke(c, (x, 10, 5), (x - 9, 14 + drop, 3.5), (-22, 9 + drop * 2, .6))
                    for c, x, drop in (("e", 4, 4), ("w", 2, 1), ("w", -3, -2))))
    hat = stack({at: c for at, c in ball(0, -8, 12, 12, "yyto").items() if at[1] < -8},
                stroke("t", (-19, -3, 1.2), (-8, -8, 2), (8, -9, 2), (17, -11, 1.2)))
    lamp = stack(rect({}, 13, 8, 9, 13, "m"), ball(17.5, 14.5, 3.6, 5, "wwyt"), rect({}, 16, 5, 3, 3, "m"))
    return stack(shoulders("yyto", "n", 19), head(10.5, 12), outline(beard, "d"), ball(0, 3, 2.2, 2.4, "s8"),
                 outline(brows("w", 1), "8"), outline(hat), outline(lamp))


def sea_princess() -> Picture:
    """With looped hair, a crown of coral, and a scarf that floats."""
    scarf = paint(-24, -24, 24, 24, lambda x, y: "xv"[hypot(x, y) < 20] if 18.5 < hypot(x, y) < 21.5 else "")
    loops = both(paint(-13, -23, 0, -10, lambda x, y: "2" if 2 < hypot(x + 6.5, y + 17) < 4.8 else ""))
    coral = both(stack(stroke("s", (0, -12, 1), (0, -20, .6)), stroke("s", (0, -15, .6), (-3, -19, .5))))
    pearls = stack(*(ball(x, 19 - x * x / 16, 1.3, 1.3, "wx") for x in range(-9, 10, 3)))
    return stack(scarf, outline(loops), outline(rect({}, -13, -2, 26, 22, "1")), shoulders("ssrq", "w", 16), pearls,
                 head(10.5, 11.5), cheeks(), parted(13, 12), outline(stack(coral, rect({}, -5, -13, 10, 2, "y"))),
                 ball(0, -7, 1.3, 1.3, "x"))


def fisherman() -> Picture:
    """Unshaven, with a sea bream on his line."""
    bream = stack(ball(17, 4, 4.5, 8, "wssrq"), stroke("r", (13, 17, .8), (17, 12, 1.4), (21, 17, .8)),
                  ball(16, -1, 1.6, 1.6, "w"), {(16, -1): "k"})
    stubble = {(x, y): "d" for x, y in ball(0, 0, 11, 12, "d") if y > 5 and (x + y * 2) % 3 == 0}
    cap = {at: c for at, c in ball(-2, -9, 12, 10, "5443").items() if at[1] < -8}
    return stack(outline(stroke("o", (-19, 24, 1), (-18, -8, .8), (-6, -21, .6), (17, -21, .5))),
                 rect({}, 17, -20, 1, 17, "e"), shoulders("vvuu", "w", 19), head(11, 12), stubble, outline(cap),
                 band("wwv", -9, 12), brows("1", 1), outline(bream))


def kite_maker() -> Picture:
    kite = paint(-24, -24, 24, 24, lambda x, y: "" if abs(x) + abs(y) > 24 else "o" if min(abs(x), abs(y)) < 1 else
                 "r" if y < -15 else "v" if abs(x) > 16 else "we"[x > 0])
    hair = fringe("4321", lambda x: 2 if abs(x) > 10.5 else -5 + (x + 1) % 5 * .5, 12.5, 0)
    reel = stack(rect({}, 13, 13, 8, 7, "w"), rect({}, 12, 12, 10, 2, "t"), rect({}, 12, 19, 10, 2, "t"))
    return stack(outline(kite), shoulders("ihhg", "w", 16), head(11, 11), cheeks(), outline(hair), band("yyyt", -8, 12),
                 outline(reel))


def cart_driver() -> Picture:
    """In a hat with an ox's horns, chewing a straw."""
    horns = both(stroke("w", (-10, -12, 2.8), (-17, -14, 2.2), (-19, -21, .6)))
    hat = stack({at: c for at, c in ball(0, -6, 13, 11, "toon").items() if at[1] < -6},
                stroke("n", (-15, -6, 1.2), (15, -6, 1.2)))
    return stack(shoulders("7665", "w", 22), head(13, 12), outline(horns), outline(hat), ball(0, 3, 3, 2, "88"),
                 both(stroke("1", (-1, 6, 1), (-6, 6.5, 1.3), (-7, 12, .8))), stroke("y", (4, 9, .4), (17, 5, .4)),
                 stroke("y", (17, 5, 1.2), (21, 6, .6)))


def scribe() -> Picture:
    """With ink on his cheek, and a brush as tall as he is."""
    tuft = {(x, y): "21"[x > 17] if y < -11 + x % 2 else "we"[x > 18]
            for x, y in stroke("w", (17, -2, 3), (17, -8, 4.2), (19, -21, .5))}
    cap = stack(stroke("2", (0, -11, 6), (-2, -17, 4.5), (-10, -21, 2.5)), rect({}, -10, -11, 20, 4, "2"),
                stroke("4", (-2, -12, .5), (-5, -19, .5)))
    return stack(outline(stack(stroke("q", (17, 24, 2), (17, 0, 2)), tuft, rect({}, 14, 0, 6, 2, "t"))),
                 shoulders("wwwe", "v", 16), head(9.5, 13), outline(cap), both(ball(-4, -5, 1.6, 1, "2")),
                 both(stroke("1", (-2, 5.5, .4), (-7, 7, .4))), stroke("1", (0, 12, 1), (0, 16, .5)),
                 stroke("3", (6, 3, .8), (8, 4, .5)))


def paper_folder() -> Picture:
    """A girl in a folded helmet, with a gold crane."""
    helmet = paint(-20, -23, 20, -5, lambda x, y: "" if abs(x) > (y + 23) * 1.1 else "sq"[x > 0] if y > -8 else
                   "rq"[x > 0] if abs(x) < y + 16 else "we"[x > 0])
    horns = both(paint(-17, -22, -3, -9, lambda x, y: "w" if abs(x + 15 - (y + 22) * .7) < (y + 23) * .28 else ""))
    crane = stack(stroke("t", (17, 17, 2.4), (21, 7, .5)), stroke("y", (16, 17, 2.6), (14, 7, .5)),
                  stroke("y", (15, 18, 1.2), (10, 13, .6), (8, 15, .4)))
    return stack(shoulders("jjih", "w", 14), head(11.5, 10.5), both(rect({}, -10, 4, 3, 2, "s")),
                 fringe("3221", lambda x: 8 if abs(x) > 10 else -3 - (round(x) % 3 == 0), 13.5, 0), outline(helmet),
                 outline(horns), outline(crane))


def cook() -> Picture:
    """She wears her pot, and never puts down her ladle."""
    pot = stack({at: c for at, c in ball(0, -8, 13.5, 12, "dccba").items() if at[1] < -8},
                stroke("b", (-17, -8, 1.2), (17, -8, 1.2)), both(rect({}, -7, -21, 2, 3, "b")))
    ladle = stack(stroke("o", (19, 24, 1), (19, 8, 1)), ball(19, 4, 4.5, 5, "edc"), ball(19, 3, 3, 2.6, "yt"))
    return stack(shoulders("wwwe", "r", 23), outline(both(ball(-13, -3, 3, 4, "on"))),
                 outline(ball(0, 6, 13.5, 9.5, SKIN)), head(12.5, 12), ball(0, 6, 12.5, 8, "999998"),
                 both(ball(-9, 5, 2.6, 2, "s")), rect({}, -4, 12, 8, 1, "8"), rect({}, -1, 3, 2, 2, "8"), outline(pot),
                 outline(ladle))


def lantern_bearer() -> Picture:
    """Behind the parted veil of a travelling hat."""
    veil = both({(x, y): "r" if y in (12, 13) else "xwxv"[x % 4] for y in range(-9, 22)
                 for x in range(-21, -12 - max(0, min(y, 12) // 4))})
    hat = paint(-22, -22, 22, -7, lambda x, y: "yyto"[min(3, int((x + 22) / 12) + (y > -9))]
                if y > -14 + abs(x) * .22 or abs(x) < 3.5 + (y + 22) * .15 else "")
    lantern = stack(rect({}, 13, 7, 6, 17, "m"), ball(16, 15.5, 6, 7, "wwye"), ball(16, 15, 2.8, 2.8, "r"),
                    ball(16, 15, 1.2, 1.2, "y"))
    return stack(outline(rect({}, -12, -6, 24, 24, "1")), shoulders("7665", "w", 16), head(10, 11.5), parted(12, 12),
                 outline(veil), outline(hat), outline(lantern))


def old_lantern(lid: int, gape: int) -> Picture:
    """Its one eye is shut `lid` rows down, and the tear that is its mouth is `gape` rows wide."""
    paper = {(x, y): "o" if (y + x * x // 110) % 4 == 0 and c != "w" else c
             for (x, y), c in ball(0, 0, 16, 18, "wyytto").items() if abs(y + .5) < 16}
    put(paper, {(x, y): "d" if x in (7, 12) or y in (-11, -7) else "e" for x in range(7, 13) for y in range(-11, -6)})
    put(paper, stroke("m", (-13, -7, .5), (-11, -3, 1.2), (-13, 1, .5)))
    tear = {(x, 7 - x * x // 50 + j - x % 3 // 2): "m" for x in range(-11, 11)
            for j in range(1 + gape * (12 - abs(x)) // 9)}
    ember = {at: c for at, c in moved(flame(5, 7, 0), -3, 8 + gape).items() if at in tear}
    tongue = outline(stroke("r", (3, 7 + gape, 2), (5, 12 + gape, 2.4), (4, 15 + gape, 1.2)), "p")
    eye = {(x, y): "t" if y < lid - 11 else "m" if y == lid - 11 else c for (x, y), c in
           stack(ball(-1, -4, 6.5, 6, "wwwe"), ball(-1, -3, 3.4, 3.6, "uk"), rect({}, -3, -5, 2, 2, "w")).items()}
    hoops = stack(*(rect(rect({}, -9, y, 18, 3, "2"), -8, y, 5, 1, "4") for y in (-18, 15)))
    handle = {(round(x), round(y) - 18): "d" for x, y in around(24, 4.5) if y < 0}
    return stack(handle, outline(stack(paper, hoops)), tear, ember, tongue, outline(eye, "m"))


def giant(droop: float, gape: int) -> Picture:
    """The bone giant's skull, with rime on its crown."""
    def teeth(y: int) -> Picture:
        return outline({(x, y + j): "we"[j // 2] if x % 3 else "c" for x in range(-8, 8) for j in range(3)})
    dome = stack(ball(0, 6, 11, 6, "weed"), both(ball(-13, 3, 5, 4, "weed")), ball(0, -7, 18, 14, "weeed"))
    rime = {(x, y): "x" for x, y in dome if (x, y - 2 - x % 3) not in dome and y < -14}
    socket = {(x, y): c for (x, y), c in ball(-8, -3, 5.6, 5.6, "k").items() if y > -9 + droop - (x + 8) * .5}
    light = {at: c for at, c in ball(-8, -1, 2.2, 2.2, "wxv").items() if at in socket}
    chin = outline(both(stroke("e", (-13, 5, 1.6), (-10, 14 + gape, 2.2), (0, 17 + gape, 2.4))))
    return stack(rect({}, -11, 6, 22, 10 + gape, "k"), chin, teeth(13 + gape), outline(dome), rime, teeth(9),
                 both(stack(socket, light, stroke("k", (-.5, 2, .5), (-1.5, 5, 1.2)))),
                 stroke("t", (0, -17, .4), (-1, -14, .9), (1, -12, .9), (0, -9, .4)))


FAR_FACES = {
    "umbrella_maker": Face(umbrella_maker, "23", BRIGHT, SMILE, 6),
    "noodle_seller": Face(noodle_seller, "mn", BRIGHT, SMILE),
    "bath_keeper": Face(bath_keeper, "gh", SMILING, SMILE, 8),
    "innkeeper": Face(innkeeper, "pq", CALM, SMILE),
    "egg_boiler": Face(egg_boiler, "bc", SMILING, SMILE),
    "stoker": Face(stoker, "23", KEEN, FLAT),
    "pearl_diver": Face(pearl_diver, "uv", BRIGHT, SMILE),
    "carp_keeper": Face(carp_keeper, "gh", BRIGHT, SMILE, 6),
    "shipwright": Face(shipwright, "2u", KEEN, FLAT),
    "lighthouse_keeper": Face(lighthouse_keeper, "ab", CALM, FLAT, 8),
    "sea_princess": Face(sea_princess, "fg", BRIGHT, SMILE),
    "fisherman": Face(fisherman, "bc", CALM, SMILE),
    "kite_maker": Face(kite_maker, "no", BRIGHT, SMILE, 6),
    "cart_driver": Face(cart_driver, "2u", CALM, FLAT, 8),
    "scribe": Face(scribe, "no", KEEN, FLAT, 8),
    "paper_folder": Face(paper_folder, "45", BRIGHT, SMILE, 6),
    "cook": Face(cook, "pq", SMILING, SMILE),
    "lantern_bearer": Face(lantern_bearer, "23", SHUT, SMILE),
}


def kettle(mood: str) -> Picture:
    """The kettle lord, looking out of his iron."""
    return stack(ball(0, 8, 30, 28, kettle_parts.IRON), moved(kettle_parts.face(mood), 0, 3),
                 moved(kettle_parts.lid(kettle_parts.BRONZE), 0, 39))


def sea_monk(lid: int, gape: float) -> Picture:
    """His head fills the frame, and his eyes are lamps."""
    dome = outline(outline(ball(0, 6, 20, 24, "21kk"), "c"), "e")
    lamps = {(x, y): c for (x, y), c in both(stack(ball(-8.5, 0, 6, 6, "wwwx"), ball(-8, 1, 1.8, 1.8, "k"))).items()
             if y >= lid - 6}
    return stack(dome, lamps, outline(ball(0, 14, 5, gape, "k"), "b"), stroke("c", (-13, -9, .4), (-7, -14, .8)))


def add_layered_face(atlas: Atlas, name: str, calm: Picture, *others: Picture) -> None:
    """Faces are always in memory, so each expression keeps only what differs from the calm one."""
    base = [atlas.sprite(f"face.{name}.0", calm)]
    changes = ({at: c for at, c in other.items() if calm[at] != c} for other in others)
    blink, ajar, wide = ([*base, atlas.sprite(f"face.{name}.{part}", change)] if change else base
                         for part, change in zip(("blink", "ajar", "wide"), changes))
    for layers, ticks in ((base, 150), (blink, 8)):
        atlas.frame(f"face.{name}", layers, ticks)
    for layers, ticks in ((ajar, 5), (wide, 7), (ajar, 5), (base, 6)):
        atlas.frame(f"face.{name}.talk", layers, ticks)


def draw_all(atlas: Atlas) -> None:
    for name, face in FAR_FACES.items():
        add_layered_face(atlas, name, *expressions(face))
    add_layered_face(atlas, "kettle", *(portrait(Face(dict, "pq", {}, {}), kettle(mood), {}, {})
                                        for mood in ("smug", "calm", "smug", "proud")))
    # It has one eye, so it cannot be posed as the others are.
    frame = Face(dict, "1u", {}, {})
    add_layered_face(atlas, "old_lantern", *(portrait(frame, old_lantern(*pose), {}, {})
                                             for pose in ((3, 1), (10, 1), (2, 3), (1, 5))))
    add_layered_face(atlas, "giant", *(portrait(frame, giant(*pose), {}, {})
                                       for pose in ((2, 0), (8, 0), (2, 2), (1, 4))))
    add_layered_face(atlas, "sea_monk", *(portrait(Face(dict, "bc", {}, {}), sea_monk(*pose), {}, {})
                                          for pose in ((0, .6), (10, .6), (0, 2), (0, 3.5))))
