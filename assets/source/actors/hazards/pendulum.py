"""The pendulum, 24x24: a staked log on a rope, an iron ball on a chain, or a ball of ice on a red cord."""
from math import atan2, cos, hypot, pi, sin

from actors.hazards.looks import CASTLE, CAVES, COAST, FOREST, SUMMIT
from actors.shapes import around, ball, bevel, centred, paint
from pixels.atlas import Atlas
from pixels.picture import Picture, grids, moved, outline, put, rect, sharp, stack

SPIKES = 8
TURNS = 4

LINKS = grids("""
.ty. .ed. .sr. .wM. .ed.
tyto e..c srrq wMrq eddc
toon d..b wwwe MLrq dccb
.on. .cb. .rq. .qq. .cb.
""")


def spikes(turn: float) -> Picture:
    picture: Picture = {}
    for dx, dy in around(SPIKES, 1, turn):
        def colour_at(x: float, y: float, dx: float = dx, dy: float = dy) -> str:
            out, aside = x * dx + y * dy, x * dy - y * dx
            if not 7 < out < 16.5 or abs(aside) > (17.6 - out) * .36:
                return ""
            lit = aside * (dy - dx) < 0
            return "w" if out > 14.2 else "9" if lit and abs(aside) > .9 else "z" if lit or abs(aside) < 1.2 else "q"
        put(picture, paint(-17, -17, 17, 17, colour_at))
    return sharp(picture)


def log(turn: float) -> Picture:
    """Its sawn end, with a crack that shows it turning."""
    def colour_at(x: float, y: float) -> str:
        out = hypot(x, y)
        if out > 7.6:
            return "" if out > 9.6 else "n" if x + y < 0 else "m"
        return ("ot" if x + y > 4 else "oy" if x + y < -2 else "ot")[int(hypot(x + .7, y + .5)) % 3 != 1]
    return put(paint(-10, -10, 10, 10, colour_at),
               {(round(cos(turn + 1) * n - .5), round(sin(turn + 1) * n - .5)): "m" for n in range(2, 8)})


def iron(turn: float) -> Picture:
    rivets = {(round(x - .5), round(y - .5) + j): c for x, y in around(SPIKES, 6, turn) for j, c in enumerate("ta")}
    return stack(ball(0, 0, 9.6, 9.6, "eddccba"), rivets, rect({}, -3, -4, 2, 2, "w"))


def ice(_: float) -> Picture:
    """Facets round a flat face."""
    def colour_at(x: float, y: float) -> str:
        if hypot(x + 1, y + 1) < 4:
            return "M" if x + y < -3 else "x"
        return "xMxvPuPv"[int((atan2(y, x) + pi) / (2 * pi) * 8) % 8] if hypot(x, y) < 9.6 else ""
    return paint(-10, -10, 10, 10, colour_at)


def temari(_: float) -> Picture:
    """A ball that is wound with thread into a star."""
    def colour_at(x: float, y: float) -> str:
        ring = hypot(x, y) + abs((atan2(y, x) / pi * 4) % 1 - .5) * 4
        return "" if hypot(x, y) > 9.6 else "yyyrwuOy2"[min(8, int(ring * .8))]
    return paint(-10, -10, 10, 10, colour_at)


def glass_float(_: float) -> Picture:
    """A fisherman's, in its net."""
    return {(x, y): "t" if (x + y) % 7 == 0 or (x - y) % 7 == 0 else c
            for (x, y), c in ball(0, 0, 9.6, 9.6, "wIHGGF").items()}


def draw_all(atlas: Atlas) -> None:
    atlas.animation("pendulum.bead", [rect({}, -1, -1, 2, 2, "S")])
    for (theme, core, tones), link in zip(((FOREST, log, "ytonm"), (CAVES, iron, "edcba"), (SUMMIT, ice, "ssrqp"),
                                           (CASTLE, temari, "ytonm"), (COAST, glass_float, "edcba")), LINKS,
                                          strict=True):
        turns = [2 * pi * n / SPIKES / TURNS for n in range(TURNS)]
        frames = [moved(stack(spikes(turn), outline(core(turn if core is iron else 0))), 0, -12) for turn in turns]
        atlas.animation(f"pendulum.idle{theme}", frames, 6)
        atlas.animation(f"pendulum.tremble{theme}", [moved(frames[0], x, 0) for x in (-1, 1)], 3)
        atlas.animation(f"pendulum.link{theme}", [outline(centred(link))])
        # It is square and dull, because a round, bright one looks like a coin.
        hub = put(outline(bevel(rect({}, -4, -4, 8, 8, tones[3]), tones[2], tones[4])), ball(0, 0, 2, 2, "ed"))
        atlas.animation(f"pendulum.hub{theme}", [hub])
        post = {(x, y): tones[1 + (x + 2) * 3 // 4] for x in range(-2, 2) for y in range(-12, 0)}
        atlas.animation(f"pendulum.hanger{theme}", [outline(rect(post, -6, -12, 12, 2, tones[2]))])
