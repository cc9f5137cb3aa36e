"""What marks a place as shut, open or cleared, and the flourishes of a way that opens."""
from math import hypot, pi, sin

from actors.shapes import around, ball, flame, paint, star
from mountain.props import add_cycle
from pixels.atlas import Atlas
from pixels.picture import Picture, moved, outline, put, recolour, rect, stack
from scenery.colours import AMBER_GLOW
from scenery.shapes import halo, lathe

STONE, VERMILION, CURSED = "abcd", "1qrs", "k234"
GOLD = "1oty"


def ring(radius: float, colour: str) -> Picture:
    return paint(-radius - 1, -radius - 4, radius + 1, radius,
                 lambda x, y: colour if abs(hypot(x, (y + 3) * 1.6) - radius) < .9 else "")


def dais(tones: str) -> Picture:
    """`tones` is its side, its rim and its top."""
    return outline(stack(ball(0, -1.5, 10, 6, tones[0]), ball(0, -3.5, 10, 6, tones[1]),
                         ball(0, -3.5, 7.5, 4, tones[2])))


def torii(half: int, tall: int, tones: str) -> Picture:
    """`tones` is its cap, then dark to light."""
    picture: Picture = {}
    for x in (-half - 1, half - 2):
        put(picture, {(x + i, -5 - j): tones[0 if j < 3 else 1 + i] for i in range(3) for j in range(tall)})
    put(picture, {(x, 1 - tall + j): tones[2 - j] for x in range(-half - 3, half + 3) for j in (0, 1)})
    for x in range(-half - 6, half + 6):
        lift = round((abs(x + .5) / (half + 6)) ** 3 * 2.4)
        put(picture, {(x, j - tall - 7 - lift): c for j, c in enumerate("c" + tones[0] + tones[3] + tones[1])})
    return outline(rect(picture, -1, -3 - tall, 2, 4, "y" if tones == VERMILION else tones[2]))


def fire(width: int, phase: float) -> Picture:
    return stack(halo(0, -width // 2, width * 1.7 + sin(phase * 2 * pi), AMBER_GLOW),
                 outline(flame(width, width * 1.5, phase * 2 * pi), "q"))


def beckoning(phase: float, colour: str) -> Picture:
    return ring(11 + phase * 8, colour if phase < .6 else "M")


def cursed_gate(phase: float) -> Picture:
    picture = stack(beckoning(phase, "r"), torii(13, 33, CURSED), dais("1pq"))
    for side in (-1, 1):
        wisp = outline(recolour(flame(7, 12, phase * 4 * pi + side), "wysr", "wxvu"), "2")
        put(picture, wisp, side * 22, round(sin(phase * 2 * pi + side) * 2) - 17)
        put(picture, {(side * (3 + i) - (side < 0), -24 - i // 2 + j): "ry"[i == 1] for i in range(4) for j in (0, 1)})
    return picture


def challenge_gate(tones: str, floor: str, swing: float = 0) -> Picture:
    """It is opened by bells, so one hangs in it."""
    bell = stack(ball(0, 0, 4.5, 4.5, "wyyto"), rect({}, -3, 1, 6, 1, "n"), rect({}, -1, 1, 2, 3, "m"),
                 rect({}, -1, -7, 2, 3, "r"))
    return stack(torii(12, 33, tones), moved(outline(bell), round(swing), -24), dais(floor))


def brazier(phase: float | None) -> Picture:
    bowl = outline(stack(lathe(12, lambda t: 6 if t < .2 else 2 if t < .55 else 4 + t * 4, "noty")))
    picture = stack(dais("bed"), moved(bowl, 0, -20))
    return picture if phase is None else stack(moved(fire(15, phase), 0, -32), picture)


def lit_lantern(phase: float) -> Picture:
    """A lantern in a bubble, which points at the gate of a stage that can be resumed."""
    stone: Picture = {}
    for top, half, colour in ((-16, 1, "e"), (-15, 2, "d"), (-14, 4, "d"), (-13, 5, "c"), (-12, 3, "b"),
                              (-11, 3, "b"), (-10, 3, "b"), (-9, 3, "b"), (-8, 3, "b"), (-7, 4, "d"),
                              (-6, 1, "b"), (-5, 1, "c"), (-4, 1, "c"), (-3, 1, "c"), (-2, 3, "d"), (-1, 3, "c")):
        put(stone, {(x, top): colour for x in range(-half, half)})
    put(stone, {(x, y): "y" for x in range(-2, 2) for y in range(-12, -7)})
    put(stone, {(x, y): "w" for x in (-1, 0) for y in range(-11 if phase < .5 else -10, -8)})
    bubble = stack(ball(0, -8, 12, 12, "y"), {(x - 11, 3 - y): "y" for y in range(7) for x in range(y // 3, y + 1)})
    return moved(stack(outline(bubble), ball(0, -8, 10.5, 10.5, "1"), stone), 23, -30 - (phase < .5))


def spark(age: int) -> Picture:
    picture = halo(0, -5, 13 - age * 2, AMBER_GLOW)
    put(picture, star((6, 4, 2, 1, 0, 0)[age]) if age < 4 else {}, 0, -6 - age)
    return put(picture, {(round(x), round(y * .7) - 6 - age * 2): "wy"[age > 2]
                         for x, y in around(5, 3 + age * 2, age / 4)})


def burst(age: int) -> Picture:
    reach = 30 * (1 - .72 ** (age + 1))
    picture = ring(reach, "wwyyttBB"[age])
    for x, y in around(8, reach, age / 9):
        put(picture, star(max(1, 4 - age // 2)), round(x), round(y * .8) - 18 - age)
    return picture


def draw_all(atlas: Atlas) -> None:
    for name, half, tall in (("gate", 11, 26), ("lair", 13, 33)):
        atlas.animation(f"{name}.shut", [stack(torii(half, tall, STONE), dais("abc"))])
        lit = stack(torii(half, tall, VERMILION), dais("nty"))
        atlas.animation(f"{name}.cleared", [stack(moved(fire(8, n / 4), 0, -tall - 7), lit) for n in range(4)], 6)
    add_cycle(atlas, "gate.open", lambda t: stack(beckoning(t, "w"), torii(11, 26, VERMILION), dais("uvx")), 8, 7)
    add_cycle(atlas, "lair.open", cursed_gate, 8, 7)
    atlas.animation("challenge.shut", [challenge_gate(STONE, "abc")])
    add_cycle(atlas, "challenge.open",
              lambda t: stack(beckoning(t, "y"), challenge_gate(GOLD, "uvx", sin(t * 2 * pi) * 1.5)), 8, 7)
    add_cycle(atlas, "challenge.cleared", lambda t: stack(moved(fire(8, t), 0, -40), challenge_gate(GOLD, "nty")), 4, 6)
    atlas.animation("dais", [dais("bed")])
    atlas.animation("hidden_dais.shut", [{}])
    atlas.animation("hidden_dais", [dais("nty")])
    atlas.animation("beacon.shut", [brazier(None)])
    add_cycle(atlas, "beacon", brazier, 6, 5)
    add_cycle(atlas, "lit_lantern", lit_lantern, 4, 9)
    atlas.animation("shadow", [ball(0, -1.5, 6, 2.5, "T")])
    atlas.animation("spark", [*map(spark, range(6)), {}], 5, once=True)
    atlas.animation("burst", [*map(burst, range(8)), {}], 4, once=True)
