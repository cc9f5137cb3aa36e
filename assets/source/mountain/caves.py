"""The mountain's waist: drowned hollows and crystals, at night."""
from math import cos, hypot, pi, sin

from actors.shapes import ball, flame, paint, stroke
from mountain import sheets
from mountain.props import add_cycle, add_variants, add_wanderer, peak, shadowed
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, moved, outline, put, recolour, stack
from scenery import cave_things
from scenery.colours import AMBER_GLOW, COLD_GLOW
from scenery.shapes import above_ground, halo, lathe


def mouth(half: int, tall: int, phase: float) -> Picture:
    """A hole in a cliff, with teeth, a rope across it, and something that blinks inside."""
    def colour_at(x: float, y: float) -> str:
        reach = hypot(x / half, y / tall) + hash01(x // 3, y // 4) * .09
        tooth = reach > .8 - hash01(x // 3, half) * .3 * (x // 1 % 3 == 1) and y < -tall * .5
        return "" if reach > 1.2 else "cd"[x > 0] if reach > 1.02 else "b" if tooth else "k1"[reach > .78]
    picture = outline(paint(-half * 2, -tall * 2, half * 2, 0, colour_at), "k")
    rope = {(x, round(-tall * .62 + cos(x / half * 1.7) * 3)): "yt"[x % 2] for x in range(1 - half, half - 1)}
    put(picture, rope)
    put(picture, {(x + j // 2 % 2, y + 1 + j): "w" for x, y in rope if x % 7 == 3 for j in range(4)})
    return put(picture, {(x, -5): "j" for x in (-3, -2, 1, 2) if phase < .5})


def mushrooms(tall: int, side: int) -> Picture:
    picture = halo(0, -tall, 17, COLD_GLOW)
    for x, share, radius in ((0, 1, 8), (7, .4, 4)):
        put(picture, outline(cave_things.toadstool(int(tall * share), radius, 2 * side, "EFIIJ", "678"), "1"), x * side)
    return picture


def drowned_gate(phase: float) -> Picture:
    ripples = {(side * 8 + x, 1): "X" for side in (-1, 1) for x in range(-5, 5) if abs(abs(x + .5) - 2 - phase * 3) < 1}
    return stack(ripples, above_ground(outline(cave_things.gateway(22, .1, "pqr"), "1")))


def catfish(phase: float) -> Picture:
    """Only its shadow, circling under the water."""
    def at(lag: float, out: float = 0) -> tuple[float, float]:
        turn = phase * 2 * pi - lag
        return cos(turn) * (17 + out), sin(turn) * (8 + out) - 5
    body = stroke("T", *((*at(n * .3), radius) for n, radius in enumerate((4.5, 5, 4, 3, 2, 1.2, 2.6))))
    for out in (-1, 1):
        put(body, stroke("T", (*at(-.15), .5), (*at(-.1, out * 7), .5), (*at(.2, out * 9), .5)))
        x, y = at(-.05, out * 2.5)
        body[round(x), round(y)] = "y"
    return body


def lamp(phase: float) -> Picture:
    post = stack(lathe(20, lambda _: 1, "mn"), {(x, -20): "n" for x in range(6)})
    paper = ball(5 + round(sin(phase * 2 * pi) * .7), -14.5, 3, 4, "wyts")
    return stack(halo(4, -11, 18, AMBER_GLOW), outline(stack(post, paper), "1"))


def moon() -> Picture:
    disc = {(x, y): "98"[sheets.blots(x + 32, y + 32, 8, 8, 64, 3) > .62 or hypot(x - 4, y + 3) > 18]
            for x, y in ball(0, 0, 17, 17, "9")}
    return moved(stack(halo(0, 0, 38, COLD_GLOW), disc), 0, -20)


def draw_all(atlas: Atlas) -> None:
    sheets.add_sheet(atlas, "caves.cliff", [sheets.cliff("kDabc", "gh")], sheets.LAND)
    sheets.add_sheet(atlas, "caves.ground", [sheets.terrace("345", "4gh", sheets.tufts("22g6", .45))], sheets.LAND)
    sheets.add_sheet(atlas, "caves.water", sheets.water("ab2", "UUVX"), sheets.SMALL, 14)
    sheets.add_path(atlas, "caves.path", sheets.flagstones("acd"))
    sheets.add_path(atlas, "caves.stairs", sheets.stairs("kcde"))
    sheets.add_path(atlas, "caves.bridge", sheets.bridge("no", "mt"))
    add_variants(atlas, "spire", [shadowed(cave_things.stalagmites(tall, n))
                                  for n, tall in enumerate((16, 24, 30, 20))])
    add_variants(atlas, "crystals", [cave_things.crystals(tall, n) for n, tall in enumerate((11, 15, 20))])
    add_variants(atlas, "fungus", [mushrooms(12, 1), mushrooms(16, -1)], 2)
    add_variants(atlas, "glowcaps", [cave_things.glowcaps(n) for n in (1, 2)], 2)
    add_variants(atlas, "night_peak", [peak(half, half * 3 // 2, "1222", "3444", 0, half) for half in (22, 30)], 0)
    add_cycle(atlas, "mouth", lambda phase: moved(mouth(12, 22, phase), 0, 3), 2, 130)
    add_cycle(atlas, "deep_mouth", lambda phase: moved(mouth(19, 32, phase), 0, 3), 2, 170)
    add_cycle(atlas, "drowned_gate", drowned_gate, 4, 14)
    add_cycle(atlas, "catfish", catfish, 48, 7)
    add_cycle(atlas, "lamp", lamp, 4, 16)
    atlas.animation("moon", [moon()])
    add_wanderer(atlas, "wisp", [stack(halo(0, -3, 9, COLD_GLOW), recolour(flame(6, 10, n * pi / 2), "wysr", "wJXV"))
                                 for n in range(4)], 9, 3, 14)
