"""Folded roofs, walls and footings, of which the towers near and far are stacked."""
from pixels.noise import hash01
from pixels.picture import Picture, moved, put, stack
from scenery.castle.colours import INDIGO
from scenery.castle.motifs import crest
from scenery.castle.paper import box, darker, facet, folded, line, mirrored, within


def roof(eaves: int, half: int, height: int, ridge: int, tones: str = INDIGO) -> Picture:
    """Pleats fan out from the ridge to a gilt edge, whose corners turn up."""
    pleats = max(4, half // 4)

    def foot(n: int) -> tuple[float, float]:
        return half * n / pleats, eaves - (n / pleats) ** 4 * height * .45 + n % 2

    def waist(n: int) -> tuple[float, float]:
        return (ridge + (half - ridge) * .42) * n / pleats, eaves - height * .5

    right = stack(*(facet(tones[2 + n % 2], (ridge * n / pleats, eaves - height), waist(n), foot(n), foot(n + 1),
                          waist(n + 1), (ridge * (n + 1) / pleats, eaves - height)) for n in range(pleats)))
    edge = line("Z", *map(foot, range(pleats + 1)))
    hip = line(tones[4], (ridge, eaves - height), waist(pleats), foot(pleats))
    return mirrored(stack(moved(dict.fromkeys(edge, tones[0]), -1, 2), moved(dict.fromkeys(edge, "S"), 0, 1), right,
                          hip, edge))


def gable(x: int, foot: int, half: int, tones: str = INDIGO) -> Picture:
    tall = half * .85
    right = folded(f"""{tones[3]} 0,{tall + 3} {half * .5 + 2},{tall * .4 + 2} {half + 4},1 {half},-1 0,0 |
        Z 0,{tall} {half * .5},{tall * .36} {half},0 0,0 | q 0,{tall - 2.5} {half * .45},{tall * .26} {half - 5},0 0,0
        """)
    return moved(stack(mirrored(right), crest(0, -round(tall * .3), half * .2, "y")), x, foot)


def wall(foot: int, half: int, height: int, band: str = ";") -> Picture:
    """Paper that is creased into bays, with a lit window in each and a dark skirt."""
    bays = max(1, round(half / 7))
    picture = box("^", -half, foot - height, 2 * half, height)
    for n in range(bays):
        left, right = (round(half * (2 * m / bays - 1)) for m in (n, n + 1))
        middle = (left + right) // 2
        put(picture, facet("_" if middle >= 0 else "]", (left, foot), (right, foot - height), (right, foot)))
        top, tall = foot - round(height * .68), max(3, round(height * .3))
        put(picture, stack(box(":", middle - 3, top - 1, 7, tall + 2),
                           *(box("y" if hash01(n, foot, half) < .7 else "S", middle + i, top, 2, tall)
                             for i in (-2, 1))))
    skirt = max(2, height // 4)
    put(picture, {(x, y): darker({(0, 0): band})[0, 0] if x % 4 == 0 else band
                  for x in range(-half, half) for y in range(foot - skirt, foot)})
    return stack(picture, box("[", -half, foot - height, 2 * half, 2 + height // 9))


def footing(half: int, height: int, top_half: int, tones: str = "[]^") -> Picture:
    """A flared base, creased into lozenges."""
    shape = mirrored(facet(tones[1], (0, 0), (half, 0), (top_half + (half - top_half) * .35, -height * .5),
                           (top_half, -height), (0, -height)))

    def tone(x: int, y: int) -> str:
        across, down = (x + y) % 14, (x - y) % 14
        return tones[min(2, (across > down) + (hash01((x + y) // 14, (x - y) // 14) < .5 + x / half * .5))]
    return {point: tone(*point) for point in shape}


def roof_fish(scale: float) -> Picture:
    """The gold fish of a ridge's end, small. It bites the ridge, to the left, and lifts its tail."""
    return folded("T -4,0 -3,4 1,5 2,9 5,7 5,2 3,0 | Z -3,4 1,5 2,9 3,4 | y 2,8 -1,13 3,11 6,14 5,7", scale)


def tower(halves: tuple[int, ...], storey: int, foot: int = 0, tones: str = INDIGO) -> list[Picture]:
    """Its parts from the bottom up, with a storey for each half width."""
    parts = []
    rise = round(storey * .62)
    for n, half in enumerate(halves):
        above = halves[n + 1] if n + 1 < len(halves) else round(half * .7)
        eaves = foot - storey + 1
        is_top = n + 1 == len(halves)
        tall = round(rise * 1.4) if is_top else rise
        parts += [wall(foot, half, storey), roof(eaves, half + round(storey * .62), tall, above, tones)]
        foot = eaves - tall + 1
        if is_top:
            fish = moved(roof_fish(storey / 17), above - 2, foot - 2)
            parts.append(mirrored(stack(box("Z", 0, foot - 2, above + 1, 2), fish)))
    gables = []
    for n, part in enumerate(parts[1:-2:2]):
        eaves = max(y for x, y in part if x == 0) - 3
        places = (-halves[n] // 2, halves[n] // 2) if n % 2 == 0 and halves[n] > storey * 1.5 else (0,)
        gables += [gable(x, eaves, round(storey * (1.05 - .2 * len(places))), tones) for x in places]
    return [*parts, *gables]


def pillar(height: int, half: int) -> Picture:
    """Vermilion lacquer with gilt bands."""
    shaft = {(x, y): "pqqrq"[(x + half) * 5 // (2 * half)] for x in range(-half, half) for y in range(-height, 0)}
    bands = {(x, y): "SSTZT"[(x + half) * 5 // (2 * half)] for x, y in shaft if -y % 72 < 6 + abs(x % 6 - 3)}
    return within(shaft, bands)
