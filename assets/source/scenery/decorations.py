"""The decorations that a stage's [layer] can name, each at three depths, and decorations.csv."""
from collections.abc import Callable, Mapping
from pathlib import Path
from random import Random

from pixels.atlas import Atlas, save_csv
from pixels.noise import streak
from pixels.palette import PALETTE
from pixels.picture import Picture, bounds, moved, recolour, stack, swap
from scenery import plants, props, trees
from scenery.backdrop import cloud
from scenery.tiles import CELL

Frames = list[Picture]
Dressing = Mapping[str, Mapping[str, int]]  # for each place, the chance in 100 of each decoration

HAZES = {"mid": "234", "far": "345"}
FRAME_TICKS = {"waterfall": 4, "banner": 10, "vines": 22}
AFLOAT = {"vines", "rope", "bough", "waterfall", "cloud"}
TREE_HEIGHT = 60


def still(*variants: Picture) -> list[Frames]:
    return [[picture] for picture in variants]


def cycle(frame: Callable[[float], Picture], count: int = 6) -> Frames:
    return [frame(n / count) for n in range(count)]


def hanging_vines(seed: int) -> Frames:
    return cycle(lambda phase: moved(plants.vines(seed, phase), 0, -CELL), 4)


def cloud_bank(half: int) -> Picture:
    picture: Picture = {}
    cloud(picture, 0, -half // 8, half, "87")
    return picture


def catalogue() -> dict[str, list[Frames]]:
    """Every name's variants. The game picks one by the cell."""
    boughs = [stack(*(moved(trees.bough(reach, c, Random(reach)), 0, y) for reach in (-size, size)
                      for c, y in (("g", -17), ("f", -16)))) for size in (38, 48)]
    return {
        "cedar": still(*map(trees.cedar, (112, 132, 150))),
        "pine": still(trees.pine(1), trees.pine(-1)),
        "maple": still(trees.maple(1), trees.maple(-1)),
        "trunk": still(trees.giant_trunk(12), trees.giant_trunk(15)),
        "bamboo": still(*map(trees.bamboo, (1, 2, 3))),
        "reeds": still(*(plants.grass(size, size) for size in (9, 11, 13, 16))),
        "fern": still(plants.fern(14, 1), plants.fern(18, 2)),
        "bush": still(plants.bush(9, 1), plants.bush(12, 4)),
        "rock": still(plants.rocks(6), plants.rocks(9)),
        "jizo": still(props.jizo(1), props.jizo(2)),
        "shrine": still(props.shrine()),
        "fence": still(props.fence()),
        "banner": [cycle(props.banner)],
        "flowers": still(plants.flowers("cde", 1), plants.flowers("uvx", 2), plants.flowers("678", 3)),
        "mushrooms": still(plants.mushrooms((-6, 2, -9)), plants.mushrooms((-1, -7, 7))),
        "vines": [hanging_vines(seed) for seed in (1, 2, 3)],
        "rope": still(moved(trees.sacred_rope(CELL // 2, "ton", "e"), 0, -CELL)),
        "bough": still(*boughs),
        "grass": still(*(plants.grass(size, size, "k1") for size in (20, 26, 32))),
        "log": still(props.log()),
        "pagoda": still(props.pagoda()),
        "waterfall": [cycle(props.waterfall)],
        "cloud": still(cloud_bank(34), cloud_bank(50)),
    }


def hazed(name: str, picture: Picture, tones: str) -> Picture:
    """Flattens it into three steps of the dusk ramp. A tree gets a knoll, so that it stands over a pit too."""
    if name in ("cloud", "waterfall"):  # pale things keep their lightness
        return recolour(picture, "87xvu", "87765" if tones == HAZES["mid"] else "76665")
    lightness = {c: r * .3 + g * .6 + b * .1 for c, (r, g, b) in PALETTE.items()}
    flat = swap(picture, {c: tones[(light > 35) + (light > 68)] for c, light in lightness.items()})
    if name in AFLOAT or bounds(picture)[3] < TREE_HEIGHT:
        return flat
    knoll = {(x, y): tones[1] for x in range(-44, 45) for y in range(-2, 40)
             if x * x / 70 - 2 < y < 28 + streak(x, y) * 24}
    return stack(flat, knoll)


def draw(atlas: Atlas, dressing: Dressing, folder: Path) -> None:
    rows: list[tuple[str, int, str, int]] = []
    for name, variants in catalogue().items():
        ticks = FRAME_TICKS.get(name, 60)
        for n, frames in enumerate(variants):
            atlas.animation(f"{name}.{n}.near", frames, ticks)
            for depth, tones in HAZES.items():
                atlas.animation(f"{name}.{n}.{depth}", [hazed(name, frame, tones) for frame in frames], ticks)
        grows = next((place for place, chances in dressing.items() if name in chances), "nowhere")
        rows.append((name, len(variants), grows, dressing.get(grows, {}).get(name, 0)))
    save_csv(folder / "decorations.csv", ("decoration", "variants", "grows", "chance"), rows)
