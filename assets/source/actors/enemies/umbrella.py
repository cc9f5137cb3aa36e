"""The umbrella, 28x28: red paper with a pale ring, one eye, a long tongue, and one leg in a clog.

Wild, it is a cone whose ribs end in points. Won, it spreads flat, and its crown is the seat.
"""
from dataclasses import dataclass, replace
from math import cos, pi, sin

from actors.enemies.beating import add_beating
from actors.enemies.wild import point, speed_lines, stars
from actors.joints import Joint
from actors.shapes import paint, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, grid, grids, moved, outline, put, rect, stack

HEIGHT = 28
RIBS = 7

EYES = dict(zip(("glare", "blink", "fury", "wince", "dazed", "keen", "glad", "down"), grids("""
kk....... ......... kk....... ......... ..kkkkk.. ..kkkkk.. ......... ..kkkkk..
.kkkkk... ......... .kkkk.... .kk...... .kwwwwwk. .kwwwwwk. ...kkk... .kwwwwwk.
kwwwkkkkk ......... kyyykkkkk ...kkk... kwwkkkwwk kwwwwkkwk .kkwwwkk. kwwwwwwwk
kwwwwkkwk kk.....kk kyyyyrryk ......kkk kwkwwwkwk kwwwwkkwk kww...wwk kwwwkkwwk
kwwwwkkwk .kkkkkkk. kyyyyrryk ...kkk... kwkwkkwwk kwwwwkkwk k.......k kwwwkkwwk
.kwwwwwk. ..k.k.k.. .kyyyyyk. .kk...... .kwkwwwk. .kwwwwwk. ......... .kwwkkwk.
..kkkkk.. ......... ..kkkkk.. ......... ..kkkkk.. ..kkkkk.. ......... ..kkkkk..
"""), strict=True))
CLOG = grid("""
.999r99..
ttttttttt
.n....n..
""")
DROPS = grids("""
...w... ...w...
...z... ...z...
..zzz.. ..zzz..
..zxz.. .zzxzz.
.zxwxz. .zwxxz.
zxwxxvz zxwxxvz
zxxxxvz zxxxvvz
.zxvvz. .zxvvz.
..zzz.. ..zzz..
""")


@dataclass(frozen=True)
class Pose:
    eye: str = "glare"
    top: float = -28  # the canopy's crown and hem, and half of its width at each
    hem: float = -9
    crown: float = 2
    rim: float = 12
    lean: float = 0  # degrees, about the crown
    spin: float = 0  # in ribs
    foot: tuple[float, float] = (0, 0)
    knee: float = 0
    tongue: tuple[float, float] = (5, 7)  # where its tip is, from the mouth
    tame: bool = False

    def half(self, down: float) -> float:
        """The canopy's half width, this share of the way down. It bulges as it opens."""
        bulge = 1 if self.rim < 15 else .6
        return self.crown + (self.rim - self.crown) * float(max(down, 0) ** bulge)

    def at(self, across: float, down: float) -> tuple[float, float]:
        rise = (self.hem - self.top) * down
        return across * self.half(down) - rise * sin(self.lean * pi / 180), self.top + rise


def canopy(pose: Pose) -> Picture:
    def colour_at(x: float, y: float) -> str:
        down = (y - pose.top) / (pose.hem - pose.top)
        across = (x - pose.at(0, down)[0]) / pose.half(min(down, 1))
        # The ribs fan out from a point, even under a flat crown.
        fanned = across * pose.half(min(down, 1)) / (pose.rim * (.3 + .7 * max(down, 0)))
        panel = ((fanned if pose.rim > 14 else across) + 1) / 2 * (RIBS - 1) + pose.spin
        if abs(across) > 1 or down < 0 or y > pose.hem - 3 * sin(panel % 1 * pi) + 1:
            return ""
        if pose.tame and y < pose.top + 2:
            return "w" if y < pose.top + 1 else "y"
        tones = "wyt" if .45 < down < .62 else "srq"
        shade = (across > .45) + (across > -.55)
        on_rib = min(panel % 1, 1 - panel % 1) * pose.half(down) < 2
        return (tones + ("o" if tones == "wyt" else "p"))[shade + on_rib]
    return outline(paint(-30, pose.top, 30, pose.hem + 1, colour_at))


def leg(pose: Pose) -> Picture:
    hip, (x, y) = pose.at(0, .8), pose.foot
    knee = ((hip[0] + x) / 2 + pose.knee, (pose.hem + y - 3) / 2)
    shin = stroke("9", (*hip, 1.2), (*knee, 1.6), (x - 1, y - 4, 1.1))
    shin = {(i, j): c if (i + 1, j) in shin else "8" for (i, j), c in shin.items()}
    return outline(stack(shin, moved(CLOG, round(x) - 4, round(y) - 4)))


def tongue(pose: Pose) -> Picture:
    x, y = pose.at(.25, .92)
    across, down = pose.tongue
    knots = ((x, y, 1.2), (x + across * .6, y + down * .35 + 1, 1.7), (x + across, y + down, 1.4))
    return stack(rect({}, round(x) - 3, round(y) - 2, 7, 2, "k"), outline(stroke("s", *knots)),
                 stroke("q", *((i, j, .3) for i, j, _ in knots[:2])))


def points(pose: Pose) -> Picture:
    ribs = (point(Joint(*pose.at(side * .92, down), side * angle), length, 2.4)
            for side in (-1, 1) for down, angle, length in ((.9, 100, 7), (.5, 52, 9)))
    return stack(*ribs, point(Joint(0, pose.top, pose.lean), 8, 2.8))


def umbrella(pose: Pose) -> Picture:
    x, y = pose.at(.2, .5)
    tie = {} if pose.tame else outline(rect({}, -3, round(pose.top), 6, 2, "u"))
    return stack({} if pose.tame else points(pose), leg(pose), canopy(pose), tie, tongue(pose),
                 moved(EYES[pose.eye], round(x) - 4, round(y) - 3))


def hopping(rest: Pose, frame: int, height: float) -> Picture:
    """One of six frames. A tame one keeps its seat level, and only its leg works."""
    lift = (0, 0, .6, 1, .9, .4)[frame] * height
    sink = (1, 3, 0, 0, 0, 0)[frame]
    body = 0 if rest.tame else sink - lift
    return umbrella(replace(rest, top=rest.top + body, hem=rest.hem + body - (frame == 4),
                            rim=rest.rim + (1, 2, -1, -1, 1, 1)[frame], knee=(2, 4, 0, 1, 3, 1)[frame],
                            foot=((2, -1, -5, -3, 1, 4)[frame], -lift), spin=frame / 6 * rest.tame,
                            tongue=(rest.tongue[0], rest.tongue[1] + (1, 2, 2, 0, -4, -3)[frame])))


def spray(frame: int) -> Picture:
    """What a twirl flings from its rim."""
    drops = (outline(stroke("x", (side * reach, y, .5), (side * (reach + 3), y, 1.2)), "u")
             for side in (-1, 1) for n, y in enumerate((-20, -13, -6)) for reach in (22 + (frame * 4 + n * 5) % 12,))
    return stack(*drops)


def wild(atlas: Atlas) -> None:
    rest = Pose()
    atlas.animation("umbrella.stand", [umbrella(rest), umbrella(replace(rest, lean=4, tongue=(6, 6), knee=1)),
                                       umbrella(rest), umbrella(replace(rest, eye="blink", lean=-4, tongue=(4, 8)))],
                    (20, 12, 20, 8))
    atlas.animation("umbrella.hop", [hopping(rest, n, 5) for n in range(6)], 4)
    atlas.animation("umbrella.warn", [
        moved(umbrella(Pose("fury", -22 + n // 2, -6, 2, 13 + n % 2, knee=5, tongue=(8, -2 - n % 2 * 2))), n % 2, 0)
        for n in range(4)], 4)
    atlas.animation("umbrella.leap", [umbrella(Pose("fury", -31, -9, 2, 8 + n, 8, foot=(-5, 2), tongue=(1 - n, 9)))
                                      for n in range(2)], 5)
    spread = Pose("down", -28, -14, 3, 19)
    atlas.animation("umbrella.drip", [
        umbrella(replace(spread, spin=n / 6, foot=(3 * sin(n * pi / 3), 0), knee=-cos(n * pi / 3),
                         lean=-5 * sin(n * pi / 3), tongue=(3 + 2 * cos(n * pi / 3), 8))) for n in range(6)], 5)
    atlas.animation("umbrella.rest", [umbrella(Pose("blink", -25 + n % 2, -7, 2, 12 + n % 2, -6, n / 2, knee=4,
                                                    tongue=(8 + n % 2, 4))) for n in range(4)], 8)
    add_beating(atlas, "umbrella", [umbrella(Pose("wince", rim=rim, tongue=(9, -3))) for rim in (9, 15)],
                [umbrella(Pose("dazed", -26, -12, 15, 5, foot=(x, -1), knee=-x, tame=True)) for x in (-4, 4)])


def tame(atlas: Atlas) -> None:
    flat = Pose("keen", -HEIGHT, -15, 10, 22, tame=True)
    turns = [n * pi / 3 for n in range(6)]
    atlas.animation("umbrella.stunned", [
        stack(umbrella(replace(flat, eye="dazed", knee=3 * sin(turn), lean=8 * sin(turn), tongue=(3, 9))),
              stars(0, -34, 10, n)) for n, turn in enumerate(turns)], 5)
    atlas.animation("umbrella.stunned.hurt", [umbrella(replace(flat, eye="wince", rim=rim, tongue=(9, -2)))
                                              for rim in (15, 23)], 5, once=True)
    atlas.animation("umbrella.rouse", [moved(umbrella(replace(flat, eye="fury", rim=22 - n % 2 * 4, knee=n % 2 * 3)),
                                             (-1, 0, 1, 0)[n], 0) for n in range(4)], 3)
    atlas.animation("umbrella.ridden", [umbrella(replace(flat, eye=eye, knee=knee, tongue=(4 + knee, 7)))
                                        for eye, knee in (("keen", 1), ("keen", 2), ("keen", 1), ("glad", 0))], 12)
    atlas.animation("umbrella.reined", [umbrella(replace(flat, eye="glare", knee=3 + n, spin=n / 2))
                                        for n in range(2)], 8)
    atlas.animation("umbrella.skip", [hopping(replace(flat, tongue=(-4, 6)), n, 5) for n in range(6)], 3)
    atlas.animation("umbrella.hover", [
        umbrella(replace(flat, spin=n / 6, foot=(3 * sin(turn), 0), knee=-cos(turn),
                         tongue=(4 + cos(turn), 6))) for n, turn in enumerate(turns)], 5)
    atlas.animation("umbrella.glide", [
        stack(speed_lines(-26, -25, 3, n),
              umbrella(replace(flat, eye="glare", spin=n / 3, lean=14, foot=(-13, -4 + sin(turn)), knee=2,
                               tongue=(-5, 3 + 1.5 * sin(turn * 2))))) for n, turn in enumerate(turns)], 3)
    atlas.animation("umbrella.soar", [
        umbrella(replace(flat, eye="glad", spin=n / 3, rim=24 + n % 2, hem=-17, lean=-8, foot=(5, -1 - n % 2),
                         knee=3, tongue=(3 + n % 2, 10))) for n in range(3)], 4)
    atlas.animation("umbrella.plunge", [
        stack(*(rect({}, side * 17, -30 + (n * 5 + side * 4) % 14, 1, 9, "w") for side in (-1, 1)),
              umbrella(replace(flat, eye="fury", hem=-7, crown=13, rim=5, spin=n / 3, foot=(0, 5), tongue=(9, -9))))
        for n in range(3)], 2)
    atlas.animation("umbrella.twirl", [
        stack(umbrella(replace(flat, eye="glad", spin=n / 2, rim=24, hem=-17, knee=(-2, 0, 2, 0)[n],
                               tongue=((12, 2, -14, -2)[n], 3))), spray(n)) for n in range(4)], 3)


def draw_all(atlas: Atlas) -> None:
    wild(atlas)
    tame(atlas)
    atlas.animation("drip.idle", [put({}, outline(drop), -3, -10) for drop in DROPS], 8)
