"""The sea monk's animations, which are stacks of the parts in figure.py."""
from collections.abc import Callable, Sequence
from functools import partial

from actors.hazards import lightning
from actors.sea_monk import figure
from actors.sea_monk.skin import part
from actors.shapes import stretched
from pixels.atlas import Atlas
from pixels.picture import Picture, moved, stack

HEIGHT = 240  # of his box
FRAMES = 6
COLD, BURNING = "wFE", "ysr"
# Where the hat is, frame by frame: across, down and turned.
HAT_FALLS = ((0, -150, 0), (0, -96, 0), (0, -52, 0), (0, -20, 0), (0, 2, 0))
HAT_FLIES = ((-8, -22, -14), (-34, -62, -32), (-66, -104, -50), (-104, -150, -50))

PARTS: dict[str, Callable[[], Picture]] = {
    "halo": figure.halo,
    "robe": figure.robe,
    "head": lambda: stack(figure.head(), figure.scars()),
    "hat": figure.hat,
    "cord": figure.cord,
    "climb.0": partial(figure.arrow, 150, 180),
    "climb.1": partial(figure.arrow, 146, 180),
    "shut": partial(figure.shut_eyes, 5),
    "slit": partial(figure.eyes, COLD, .7, 0, (0, 0, 0)),
    "heavy": partial(figure.eyes, COLD, .4, 0, (4, 6, 4)),
    "round": partial(figure.eyes, COLD),
    "blank": partial(figure.eyes, COLD, 0, 0, (0, 0, 0)),
    "burning": partial(figure.eyes, BURNING, .2, .35, (4, 5, 4)),
    "blazing": partial(figure.eyes, "wys", .28, .5, (4, 6, 2.5)),
    "upward": partial(figure.eyes, COLD, 0, -.3, (1, -9, 3.5)),
    "wincing": figure.wincing_eyes,
    "grim": partial(figure.mouth, 0),
    "mild": partial(figure.mouth, 0, 15, 4),
    "hum": partial(figure.mouth, 3, 9),
    "chant": partial(figure.mouth, 6, 11),
    "gasp": partial(figure.mouth, 8, 7),
    "roar": partial(figure.mouth, 11, 25),
    **{f"runoff.{n}": partial(figure.runoff, n, FRAMES) for n in range(FRAMES)},
    **{f"spinning.{n}": partial(figure.spinning_eyes, figure.phase_of(n, FRAMES)) for n in range(FRAMES)},
    **{f"stars.{n}": partial(figure.stars, figure.phase_of(n, FRAMES) / 5) for n in range(FRAMES)},
    **{f"gold.{n}": partial(figure.soft_spot, n) for n in range(3)},
    **{f"shock.{n}": partial(figure.shock, n) for n in range(2)},
    "arrow.0": partial(figure.arrow, -8),
    "arrow.1": partial(figure.arrow, -12),
    "rod.0": lambda: stack(figure.ghost_stump(), figure.arrow(-30)),
    "rod.1": lambda: stack(figure.ghost_stump(), figure.arrow(-33)),
}


def at_crown(draw: Callable[[], Picture]) -> Picture:
    return moved(draw(), 0, -HEIGHT)


def loose_hat(x: int, y: int, degrees: int) -> Picture:
    return moved(figure.hat(degrees), x, y)


PARTS |= {f"hat.falls.{n}": partial(loose_hat, *place) for n, place in enumerate(HAT_FALLS)}
PARTS |= {f"hat.flies.{n}": partial(loose_hat, *place) for n, place in enumerate(HAT_FLIES)}


def add(atlas: Atlas, pose: str, frames: Sequence[str], ticks: int, once: bool = False) -> None:
    """Each frame names the parts that lie over his head."""
    for n, names in enumerate(frames):
        layers = ["halo", "robe", "head", f"runoff.{n % FRAMES}", *names.split()]
        atlas.frame(f"sea_monk.{pose}", [part(atlas, f"sea_monk.{name}", partial(at_crown, PARTS[name]))
                                         for name in layers], ticks, once)


def add_dressed(atlas: Atlas, prefix: str, dress: Sequence[str]) -> None:
    faces = {"watch": ["round grim"] * 9 + ["heavy grim", "shut grim", "heavy grim"],
             "frown": ["burning hum"] * 3 + ["burning chant"] * 3,
             "smite": ["blazing roar"] * 6}
    for pose, frames in faces.items():
        add(atlas, prefix + pose, [f"{face} {dress[n % len(dress)]}" for n, face in enumerate(frames)], 8)


def draw_all(atlas: Atlas) -> None:
    add_dressed(atlas, "", [""])
    add_dressed(atlas, "hat_", ["hat"])
    add_dressed(atlas, "storm_", [f"cord gold.{n % 3} rod.{n // 3} climb.{n // 3}" for n in range(FRAMES)])
    add(atlas, "rise", ["shut grim"] * 11 + ["slit grim", "heavy hum", "blank chant", "blank chant", "round grim"], 7,
        once=True)
    add(atlas, "hat_rise", [f"upward grim hat.falls.{n}" for n in range(4)] + ["shut grim hat.falls.4", "shut grim hat"]
        + ["heavy hum hat"] * 2 + ["burning chant hat"], 5, once=True)
    add(atlas, "storm_rise", ["blank chant"] * 3 + ["blank roar"] * 3, 8)
    add(atlas, "startled", [f"upward gasp gold.{n % 3} arrow.{n // 3}" for n in range(FRAMES)], 5)
    dazed = [f"spinning.{n % FRAMES} gasp stars.{n % FRAMES} gold.{n % 3} arrow.{n // 3 % 2}" for n in range(48)]
    add(atlas, "dazed", [f"wincing roar hat.flies.{n}" for n in range(len(HAT_FLIES))] + dazed, 5, once=True)
    add(atlas, "dread", [f"upward {'gasp' if n % 2 else 'hum'} cord gold.{n % 3}" for n in range(FRAMES)], 5)
    add(atlas, "reel", [f"wincing chant stars.{n}" for n in range(FRAMES)], 5)
    add(atlas, "hurt", ["wincing roar"], 60)
    add(atlas, "shocked", [f"blank roar shock.{n // 3}" for n in range(FRAMES)], 4)
    add(atlas, "beaten", ["heavy hum"] * 2 + ["slit hum"] * 2 + ["shut mild"], 9, once=True)
    add(atlas, "defeat", ["shut mild"], 60)
    atlas.animation("sea_monk.lurk", [{(0, 0): "L"}])
    atlas.animation("sea_monk.cloud", [lightning.cloud(n) for n in range(6)], 6)
    atlas.animation("sea_monk.sparks", [lightning.sparks(14, 4, n) for n in range(4)], 4)
    atlas.animation("sea_monk.burst", [lightning.sparks(30, 7, n) for n in range(3)], 4)
    atlas.animation("sea_monk.bolt", [lightning.bolt(n) for n in range(3)], 4)
    face = stack(figure.head(), figure.eyes(COLD), figure.mouth(0))
    atlas.sprite("sea_monk.portrait", stretched(moved(face, 0, -figure.HEAD_HEIGHT), .5, .5))  # for Tiled
