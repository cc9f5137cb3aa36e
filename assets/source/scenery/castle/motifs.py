"""What is drawn again and again in the castle: cranes, clouds, pines, lanterns and writing."""
from math import pi, sin
from random import Random

from pixels.noise import hash01
from pixels.picture import Picture, moved, put, stack
from scenery.castle.colours import GOLD, JADE
from scenery.castle.paper import box, brushed, fan, folded, line, oval, waves, within


def crane(scale: float, tones: str, lift: float = 1) -> Picture:
    """It faces right. `lift` runs from -1, with its wings down, to 1."""
    return folded(f"""1 -3,5 {3 + 2 * lift},{6 + 12 * lift} 6,5 | 2 -5,0 -21,10 -2,5 | 1 -5,0 -21,10 -6,2.5 -3,0 |
        3 1,4 16,12.5 17,11 5,0 | 2 5,0 16.5,11.5 5,2 | 3 15,11 16,13.5 23,7.5 | 2 -6,3 0,8 6,3 3,0 -3,0 |
        3 -6,3 {-6 - 2 * lift},{4 + 19 * lift} 0,3 | 4 0,3 {-6 - 2 * lift},{4 + 19 * lift} 3,{4 + 6 * lift} 5,3""",
                  scale, tones)


def cloud(half: int, thick: int, seed: int, tones: str) -> Picture:
    """A painted screen's cloud: rows of lobes with a raised rim, and a pattern pressed into its leaf."""
    rng = Random(seed)
    shape: Picture = {}
    lobe = max(4, thick * .5)
    for row, share in ((-1, .5), (0, 1), (1, .6)):
        reach, middle = half * share - lobe, rng.uniform(-1, 1) * half * (1 - share) * .5
        count = max(1, round(reach / lobe))
        for n in range(count + 1):
            across = 2 * n / count - 1
            size = lobe * rng.uniform(.9, 1.2) * (1.15 - abs(across) * .3)
            put(shape, oval("k", middle + reach * across, row * thick * .45 + rng.uniform(-2, 2), size * 1.35, size))
    return rimmed(shape, tones)


def rimmed(shape: Picture, tones: str) -> Picture:
    def tone(x: int, y: int) -> int:
        if (x, y + 1) not in shape:
            return 0
        if (x, y - 1) not in shape or (x + 1, y) not in shape:
            return 4
        if (x, y + 3) not in shape or (x - 1, y) not in shape:
            return 1
        if (x, y - 3) not in shape or (x + 2, y) not in shape:
            return 3
        return 3 if (x, y - 5) in shape and (x, y + 5) in shape and waves(x, y) else 2
    return {point: tones[tone(*point)] for point in shape}


def gold_cloud(half: int, thick: int, seed: int) -> Picture:
    return cloud(half, thick, seed, GOLD)


def pine(scale: float, lean: int, leaves: str = JADE, bark: str = "mno") -> Picture:
    """A trunk that is folded in a zigzag, under crowns that are pleated fans."""
    trunk = folded("""0 -7,0 6,22 -9,44 1,70 3,70 -3,44 13,22 6,0 | 1 0,0 9,22 13,22 6,0 | 2 9,22 -6,44 -3,44 13,22 |
        1 -6,44 2,70 3,70 -3,44 | 0 9,25 28,37 29,35 11,21 | 0 -6,42 -24,51 -23,53 -5,46 | 0 -2,54 16,59 16,57 -3,51""",
                   scale, bark)
    crowns = [fan(x * scale, -y * scale, 0, size * scale, (.02, .48), 9, leaves[1 + back:3 + back])
              for x, y, size, back in ((-8, 67, 12, 0), (36, 34, 10, 0), (-31, 49, 10, 0), (19, 56, 12, 0),
                                       (25, 34, 13, 1), (-20, 50, 13, 1), (4, 68, 15, 1))]
    hems = [{(x, y): leaves[0] if (x, y + 1) not in each else c for (x, y), c in each.items()} for each in crowns]
    return {(x * lean, y): c for (x, y), c in stack(trunk, *hems).items()}


def lantern(x: int, y: int, half: int, tones: str = "qrsy") -> Picture:
    """A ribbed paper globe about (x, y)."""
    tall = round(half * 1.3)
    globe = within(oval(tones[0], 0, 0, half, tall), oval(tones[1], .5, 0, half - 1, tall - 1),
                   oval(tones[2], .5, 0, half * .6, tall * .7), oval(tones[3], .5, 0, half * .3, tall * .4))
    ribs = {(i, j): tones[max(0, tones.index(c) - 1)] for (i, j), c in globe.items() if j % 3 == 0}
    caps = [box(":", -half // 2, top, half + half % 2, 2) for top in (-tall - 1, tall - 1)]
    return moved(stack(globe, ribs, *caps), x, y)


def writing(x: int, top: int, bottom: int, size: int, colour: str, seed: int) -> Picture:
    """A column of running script, which spells nothing."""
    rng = Random(seed)
    picture: Picture = {}
    weight = size / 9
    for y in range(top, bottom - size, size + size // 3):
        def at(across: float, down: float, radius: float, y: int = y) -> tuple[float, float, float]:
            return (x + (across + rng.uniform(-.12, .12)) * size, y + (down + rng.uniform(-.08, .08)) * size,
                    radius * weight)
        strokes = ((at(-.4, .25, 1), at(.4, .15, .6)), (at(0, 0, 1), at(0, .6, .8), at(-.3, 1, .3)),
                   (at(-.3, .55, .5), at(.3, .45, 1), at(.3, .85, .8), at(0, 1, .3)),
                   (at(-.35, .3, .9), at(-.4, .9, .4)), (at(.05, .5, .4), at(.45, 1, 1.1)))
        for stroke in rng.sample(strokes, 3):
            put(picture, brushed(colour, *stroke))
    return picture


def crest(x: int, y: int, radius: float, colour: str) -> Picture:
    """The castle's own: five petals."""
    petals = [oval(colour, x + sin(n * .4 * pi) * radius * .62, y - sin(n * .4 * pi + pi / 2) * radius * .62,
                   radius * .36) for n in range(5)]
    return stack(*petals, oval(colour, x, y, max(.8, radius * .16)))


def tassel(x: int, y: int, length: int, tones: str = "qr") -> Picture:
    return stack(line(tones[0], (x, y), (x, y + length)), box("Z", x - 1, y + length, 3, 2),
                 {(x + i, y + length + j): tones[i % 2] for i in range(-1, 2) for j in range(2, 7)})


def flecks(shape: Picture, colour: str, share: float, seed: int = 0) -> Picture:
    return {point: colour for point in shape if hash01(*point, seed) < share}
