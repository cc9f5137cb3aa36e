"""Every decoration's name and variants. All themes have all the names, so a stage can change its theme."""
from collections.abc import Callable
from functools import cache, partial
from random import Random

from pixels.picture import Picture, moved, stack
from scenery import cave_things, plants, props, summit_things, trees, walls
from scenery.backdrop import cloud
from scenery.shapes import CELL, snowed

Frames = list[Picture]
Catalogue = dict[str, list[Frames]]

FRAME_TICKS = {"waterfall": 4, "banner": 10, "vines": 22, "lamp": 24, "lamppost": 24, "glowworms": 30, "weeds": 16,
               "candles": 10, "flags": 10, "flagpole": 10, "brazier": 8}
HANGING = {"vines", "rope", "bough", "stalactite", "lamp", "shaft", "roots", "glowworms", "icicles", "flags"}


def still(*variants: Picture) -> list[Frames]:
    return [[picture] for picture in variants]


def cycle(frame: Callable[[float], Picture], count: int = 4) -> Frames:
    return [frame(n / count) for n in range(count)]


def cycles(frame: Callable[[int, float], Picture], *variants: int) -> list[Frames]:
    return [cycle(partial(frame, variant)) for variant in variants]


def cloud_bank(half: int) -> Picture:
    picture: Picture = {}
    cloud(picture, 0, -half // 8, half, "87")
    return picture


def of_the_forest() -> Catalogue:
    boughs = [stack(*(moved(trees.bough(reach, c, Random(reach)), 0, y) for reach in (-size, size)
                      for c, y in (("g", 7), ("f", 8)))) for size in (38, 48)]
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
        "banner": [cycle(props.banner, 6)],
        "flowers": still(plants.flowers("cde", 1), plants.flowers("uvx", 2), plants.flowers("678", 3)),
        "mushrooms": still(plants.mushrooms((-6, 2, -9)), plants.mushrooms((-1, -7, 7))),
        "vines": cycles(plants.vines, 1, 2, 3),
        "rope": still(trees.sacred_rope(CELL // 2, "ton", "e")),
        "bough": still(*boughs),
        "grass": still(*(plants.grass(size, size, "k1") for size in (20, 26, 32))),
        "log": still(props.log()),
        "pagoda": still(props.pagoda()),
        "waterfall": [cycle(props.waterfall, 6)],
        "cloud": still(cloud_bank(34), cloud_bank(50)),
    }


def of_the_caves() -> Catalogue:
    return {
        "stalagmite": still(*map(cave_things.stalagmites, (22, 34, 44), (1, 2, 3))),
        "spire": still(*map(cave_things.stalagmites, (76, 96, 118), (4, 5, 6))),
        "column": still(cave_things.column(13), cave_things.column(17)),
        "crystals": still(*map(cave_things.crystals, (12, 15, 18), (1, 2, 3))),
        "geode": still(cave_things.crystals(36, 4), cave_things.crystals(44, 5)),
        "fungus": still(cave_things.fungus(52, 1), cave_things.fungus(66, -1)),
        "glowcaps": still(*map(cave_things.glowcaps, (1, 2, 5))),
        "weeds": cycles(cave_things.weeds, 1, 2),
        "ruin": still(cave_things.ruin(.13), cave_things.ruin(-.1)),
        "urns": still(cave_things.urns(1), cave_things.urns(-1)),
        "candles": [cycle(cave_things.candles)],
        "lamppost": [cycle(cave_things.lamp_post)],
        "lamp": cycles(cave_things.lamp, 8, 18),
        "stalactite": still(*map(cave_things.stalactites, (22, 30, 40), (7, 8, 9))),
        "roots": still(*map(cave_things.roots, (1, 2, 3))),
        "glowworms": cycles(cave_things.glowworms, 1, 2),
        "shaft": still(cave_things.shaft(14), cave_things.shaft(22)),
    }


def of_the_summit() -> Catalogue:
    return {
        "fir": still(*map(summit_things.fir, (78, 100, 124))),
        "sapling": still(*map(summit_things.fir, (24, 32))),
        "snag": still(summit_things.snag(1), summit_things.snag(-1)),
        "drift": still(*map(summit_things.drift, (12, 15, 20), (5, 7, 9))),
        "cairn": still(*map(summit_things.cairn, (3, 4, 5), (1, 2, 3))),
        "toro": still(summit_things.toro(True), summit_things.toro(False)),
        "stupa": still(summit_things.stupa()),
        "fox": still(summit_things.fox(1), summit_things.fox(-1)),
        "railing": still(summit_things.railing()),
        "plaques": still(summit_things.plaques()),
        "brazier": [cycle(summit_things.brazier)],
        "belfry": still(summit_things.belfry()),
        "hall": still(summit_things.hall()),
        "flagpole": [cycle(summit_things.flagpole)],
        "flags": cycles(summit_things.flags, 0, 2, 4),
        "icicles": still(*map(summit_things.icicles, (1, 2, 3))),
    }


@cache
def everything() -> Catalogue:
    """Each rooted at the middle of its cell's bottom edge."""
    backs = {name: still(picture) for name, picture in walls.swatches().items()}
    return {name: [[moved(frame, 0, -CELL) for frame in frames] for frames in variants] if name in HANGING else variants
            for name, variants in {**of_the_forest(), **of_the_caves(), **of_the_summit(), **backs}.items()}


def under_snow() -> Catalogue:
    depths = {"pine": 5, "bush": 4, "rock": 4, "jizo": 3, "shrine": 4, "fence": 2, "log": 3, "pagoda": 4, "bough": 4,
              "trunk": 4, "urns": 2, "ruin": 3}
    return {**everything(), **{name: [[snowed(frame, depth) for frame in frames] for frames in everything()[name]]
                               for name, depth in depths.items()}}
