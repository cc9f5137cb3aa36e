"""The tengu lord's poses, each stacked from sprites that the others share: wings, figure, ward and crown."""
from collections.abc import Sequence
from math import cos, hypot, pi, sin
from typing import NamedTuple

from actors.moods import dizzy, sweat_drop
from actors.shapes import leaned, paint, star, stroke
from actors.spirit import stump
from actors.tengu import parts
from actors.tengu.flock import small_crow
from actors.tengu.parts import GRIM, REELING, ROARING, SHUT, STERN, WEARY, WRATHFUL, Place, quill, wings
from pixels.atlas import Atlas
from pixels.noise import hash01, noise
from pixels.picture import Picture, crop, grid, moved, outline, put, recolour, stack

Layers = list[Picture]

MIDDLE = -28
BEAT = (62, 48, 22, 0, 16, 42)
SLOW_BEAT = (-8, -14, -22, -28, -22, -14)
FRAMES = range(len(BEAT))
GLOWING = "wyts"
LANE_LENGTH = 330

CHARM = grid("""
wwwwwwwwwwww
wrwwrrwrwrrw
wrrwwrwrrwrw
wrwwrrwrwrrw
wwwwwwwwwwww
""")


class Stance(NamedTuple):
    eyes: Picture
    mouth: Picture
    fan_hand: Place
    fan_degrees: float
    free_hand: Place
    fan_tones: str = "jihg"
    trail: float = 0


PROUD = Stance(STERN, GRIM, (22, -22), 42, (-17, -19))
AIMING = Stance(WRATHFUL, GRIM, (-24, -24), 200, (28, -33), trail=3)
WINDING = Stance(WRATHFUL, ROARING, (-24, -47), 115, (21, -27), GLOWING, -3)
CALLING = Stance(WRATHFUL, ROARING, (25, -41), 72, (-25, -46), "wxvu")
SWEEPING = Stance(WRATHFUL, ROARING, (27, -27), -12, (-24, -34), trail=5)
SPENT = Stance(WEARY, ROARING, (17, -15), -62, (-15, -14))
STUNNED = Stance(REELING, ROARING, (19, -16), -75, (-19, -15))
STRUCK = Stance(REELING, ROARING, (25, -40), 50, (-26, -42), trail=-5)
SERENE = Stance(SHUT, GRIM, (4, -20), -90, (1, -22))


def figure(stance: Stance, frame: int) -> Picture:
    sway = frame * 2 * pi / len(BEAT)
    far, near = sorted((stance.fan_hand, stance.free_hand), reverse=True)
    fan = parts.fan(stance.fan_hand, stance.fan_degrees + sin(sway) * 5, stance.fan_tones)
    return stack(parts.mane(sway), parts.legs(stance.trail + sin(sway) * 1.4), parts.torso(), fan,
                 parts.arm((9, -34), far), parts.arm((-10, -34), near), parts.head(stance.eyes, stance.mouth, sway))


def ward(frame: int, faltering: bool) -> Picture:
    """A ball of wind. While it falters it has gaps, and shows the charm that will burst it."""
    picture: Picture = {}
    for n in range(4):
        start = (n + frame / len(BEAT)) * pi / 2
        arc = .6 if faltering else 1.4
        knots = [(cos(a) * (36 + t * 5), MIDDLE + sin(a) * (42 + t * 5), .4 + sin(t ** 2 * pi) * 1.5)
                 for t in (i / 12 for i in range(13)) for a in [start + t * arc]]
        put(picture, outline(stroke("x", *knots), "v"))
        put(picture, stroke("w", *((x, y, .3) for x, y, _ in knots[6:])))
    if faltering:
        put(picture, outline(outline(outline(CHARM), "y"), "t"), 33 + (0, 1, 2, 3, 2, 1)[frame], -17)
    return picture


def stars(frame: int, height: int) -> Picture:
    return dizzy(0, height, 21, frame * 2 * pi / 3 / len(BEAT))


def sweat(frame: int) -> Picture:
    return stack(sweat_drop(17 + frame * 2, -56 + frame * frame // 3), sweat_drop(-17 - frame * 2, -58 + frame))


def swirl(frame: int) -> Picture:
    """Air drawn in to the raised fan."""
    picture: Picture = {}
    for n in range(3):
        turns = [(n + frame / len(BEAT)) * 2 * pi / 3 + i * .25 for i in range(8)]
        put(picture, stroke("w", *((-30 + cos(a) * (27 - i * 1.5), -62 + sin(a) * (22 - i), .4 + i * .1)
                                   for i, a in enumerate(turns))))
    return picture


def glints(frame: int) -> Picture:
    picture: Picture = {}
    for n, (x, y) in enumerate(((-34, -88), (-52, -66), (31, -88), (49, -66))):
        put(picture, star(3 + (frame + n * 2) % 4, "wwz"), x, y)
    return picture


def slipstream(frame: int) -> Picture:
    picture: Picture = {}
    for n, y in enumerate(range(-52, 4, 9)):
        start = -34 - hash01(n, frame) * 16
        put(picture, stroke("xw"[n % 2], (start, y, 1), (start - 22 - hash01(frame, n) * 22, y, .3)))
    return picture


def lane(frame: int) -> Picture:
    """The line of the dive, with the ghost of a stump that would stop it."""
    picture: Picture = {}
    for x in range(44 + frame * 4, LANE_LENGTH, 24):
        put(picture, outline(stroke("s", (x, -34, .8), (x + 5, -29, 1.3), (x, -24, .8)), "p"))
    ghost = {point: "g" if c in "km" else "i" if c in "no" else "j" for point, c in stump().items()
             if c == "k" or sum(point) % 2 == 0}
    return put(picture, ghost, 80, 2)


def cocoon(frame: int) -> Picture:
    """Asleep in the air, wrapped in his wings."""
    cloak = crop(wings(-30, 12), -60, -39, 120, 80)
    closed = {(x + (11 if x < -1 else -11), y): c for (x, y), c in cloak.items()}
    sway = frame * 2 * pi / len(BEAT)
    return stack(parts.mane(sway), parts.legs(0), parts.torso(), closed, parts.head(SHUT, GRIM, sway))


def bleached(picture: Picture, radius: float) -> Picture:
    """The night goes out of his wings, from the heart outward."""
    pale = recolour(picture, "123uvx", "otywww")
    return {(x, y): pale[x, y] if hypot(x, y - MIDDLE) + noise(x / 3, y // 3) * 10 < radius else c
            for (x, y), c in picture.items()}


class Glare(Picture):
    """A layer that is left out for a player who wants no flashes."""


def rays(reach: float, turn: float) -> Picture:
    picture = Glare()
    for n in range(10):
        put(picture, quill((0, MIDDLE), turn + n * 36, reach * (1 - n % 2 * .3), 1.8, "ywwy"))
    return picture


def scattering(whole: Picture, share: float) -> Picture:
    """He comes apart from the feet up, into white crows that make for the sun."""
    def kept(x: float, y: float) -> str:
        margin = (16 - y) / 110 + noise(x / 5, y // 4) * .25 - share * 1.7
        colour = whole.get((int(x // 1), int(y // 1)), "")
        return colour and ("" if margin < 0 else "w" if margin < .04 else "y" if margin < .08 else colour)
    picture = paint(-70, -100, 70, 20, kept)
    for n in range(13):
        age = share - n * .045
        if age > 0:
            x = (hash01(n, 3) - .5) * (70 + age * 150)
            bird = small_crow(int(share * 18 + n) % 2 == 0, x < 0)
            put(picture, bird if age < .8 else star(2), round(x), round(4 - n * 5 - age * 90))
    return picture


def defeat() -> tuple[list[Layers], list[int]]:
    writhing = [[rays(50 + n * 5, n * 5), bleached(wings((62, 48)[n % 2]), n * 9), figure(STRUCK, n % 2 * 3)]
                for n in range(10)]
    at_peace = [[bleached(wings(lift), 200), figure(SERENE, 0)] for lift in (22, 0, 16, 42, 62)]
    whole = stack(*at_peace[-1])
    leaving = [[scattering(whole, n / 18)] for n in range(1, 25)]
    return [*writhing, *at_peace, *leaving, [{(0, MIDDLE): "w"}]], [7] * 10 + [9] * 5 + [5] * 24 + [1]


class Wardrobe:
    """Adds animations whose frames are layers, and stores each picture once."""

    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas
        self.names: dict[frozenset[object], str] = {}

    def sprite(self, picture: Picture) -> str:
        key: frozenset[object] = frozenset(picture.items())
        if key not in self.names:
            self.names[key] = self.atlas.sprite(f"tengu_lord.part.{len(self.names)}", picture)
        return ("glare:" if isinstance(picture, Glare) else "") + self.names[key]

    def pose(self, name: str, frames: Sequence[Layers], ticks: int | Sequence[int], once: bool = False) -> None:
        for n, layers in enumerate(frames):
            self.atlas.frame(f"tengu_lord.{name}", [self.sprite(layer) for layer in layers],
                             ticks if isinstance(ticks, int) else ticks[n], once)

    def guises(self, name: str, frames: Sequence[Layers], ticks: int, faltering: bool = False) -> None:
        """The pose as it is in each phase."""
        self.pose(name, frames, ticks)
        self.pose(f"{name}_warded", [[*frames[n], ward(n, faltering)] for n in FRAMES], ticks)
        self.pose(f"{name}_crowned", [[*frames[n], ward(n, faltering), parts.crown(n)] for n in FRAMES], ticks)


def draw_all(atlas: Atlas) -> None:
    def flying(stance: Stance, lifts: Sequence[int], spread: int = 100) -> list[Layers]:
        figures = [figure(stance, n * 2) for n in range(3)]
        return [[wings(lifts[n % len(lifts)], spread), figures[n // 2]] for n in FRAMES]

    wardrobe = Wardrobe(atlas)
    spent, stunned = flying(SPENT, SLOW_BEAT, 70), flying(STUNNED, SLOW_BEAT, 70)
    roaring = flying(CALLING, (62, 56))
    wardrobe.pose("wait", [[cocoon(n * 2)] for n in range(3)], 14)
    wardrobe.pose("unfurl", [[cocoon(0)], [stack(cocoon(0), WRATHFUL)],
                             *([wings(lift, spread), figure(SERENE._replace(eyes=WRATHFUL), 0)]
                               for lift, spread in ((-22, 30), (-14, 70), (0, 100), (22, 100), (48, 100))),
                             *roaring * 3, *flying(PROUD, BEAT)],
                  [24, 22, 4, 4, 4, 4, 4, *[4] * 18, *[7] * 6], once=True)
    wardrobe.pose("rage", [[rays(70 + n % 3 * 4, n * 6), *roaring[n]] for n in FRAMES], 5)
    wardrobe.guises("hover", flying(PROUD, BEAT), 5)
    wardrobe.guises("warn_feathers", [[*each, glints(n)] for n, each in enumerate(flying(AIMING, (74, 70)))], 4)
    wardrobe.guises("warn_gust", [[*each, swirl(n)] for n, each in enumerate(flying(WINDING, (16, 22)))], 3)
    wardrobe.pose("warn_rain", [[*roaring[n], ward(n, False), parts.crown(n)] for n in FRAMES], 4)
    wardrobe.guises("sweep", flying(SWEEPING, (22, 0, -14, -22, -14, 0)), 4)
    wardrobe.guises("winded", [[*each, sweat(n)] for n, each in enumerate(spent)], 7, faltering=True)
    wardrobe.pose("warn_dive", [[lane(n), *(leaned(layer, -.14, MIDDLE) for layer in each), ward(n, False)]
                                for n, each in enumerate(flying(WINDING._replace(fan_tones="jihg"), (74, 70), 70))], 3)
    wardrobe.pose("dive", [[slipstream(n), moved(leaned(wings(62, 45), -.5, MIDDLE), -6, 0),
                            leaned(figure(SWEEPING._replace(trail=9), n % 2 * 3), .45, MIDDLE), ward(n, False)]
                           for n in FRAMES], 2)
    wardrobe.pose("dazed", [[*each, stars(n, -66)] for n, each in enumerate(stunned)], 6)
    wardrobe.pose("bowed", [[*each, parts.crown(n)] for n, each in enumerate(stunned)], 6)
    wardrobe.pose("tame", [[*each, parts.saddle(), stars(n, -50)] for n, each in enumerate(stunned)], 6)
    wardrobe.pose("ridden", [[*each, parts.saddle()] for each in flying(STRUCK._replace(eyes=WRATHFUL),
                                                                        (22, 0, -14, -22, -14, 0))], 3)
    atlas.sprite("tengu_lord.portrait", moved(cocoon(0), 0, -15))
    wardrobe.pose("hurt", [[wings(lift), figure(STRUCK, n * 3)] for n, lift in enumerate((62, 48))], 8, once=True)
    wardrobe.pose("defeat", *defeat(), once=True)
