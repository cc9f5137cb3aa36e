"""The things that move and hurt. A name that ends in a theme is for that theme, and the rest are the forest's."""
import numpy as np

from .boar_lord import rubble
from .creatures import grunt, warning
from .effects import Effect, chime, effect, pebble
from .instruments import bell, breath, bubble, burst, in_, phrase, scatter, taiko, wood, yo
from .samples import Signal, clock, mix, normalised

ROAR_SECONDS = 1.1  # one starts every half second, so that they run together
TAKES = 3


def clink(frequency: float) -> Signal:
    return bell(frequency, 0.09)


def tick(frequency: float) -> Signal:
    return wood(frequency, 0.03)


def crinkle(frequency: float) -> Signal:
    return burst(0.035, frequency, 1.5 * frequency, sharpness=1.5)


def grind(seconds: float, *centres: float) -> Signal:
    """Stone on stone."""
    return normalised(breath(seconds, *centres, crest=0.7) * (1.2 + np.sin(2 * np.pi * 27 * clock(seconds))))


def fire(seconds: float, take: int) -> Signal:
    return mix((0, 1, breath(seconds, 130 + take, 210, 140, sharpness=1.1, crest=0.45)),
               (0, 0.4, breath(seconds, 600 + take, 1100, 700, sharpness=0.9, crest=0.5)),
               (0.1, 0.4, scatter(pebble, 13 + take, seconds * 0.8, 1500, 5200)))


def water(seconds: float, take: int) -> Signal:
    return mix((0, 0.9, breath(seconds, 180 + take, 300, 170, sharpness=1, crest=0.45)),
               (0, 0.6, breath(seconds, 900 + take, 2400, 1300, sharpness=0.7, crest=0.5)),
               (0.1, 0.25, scatter(bubble, 11 + take, seconds * 0.8, 250, 900)))


def great_wave(seconds: float, take: int) -> Signal:
    return mix((0, 1, breath(seconds, 80 + take, 150, 90, sharpness=1.2, crest=0.45)), (0, 0.8, water(seconds, take)))


def snow(seconds: float, take: int) -> Signal:
    return mix((0, 1, breath(seconds, 95 + take, 160, 100, sharpness=1.4, crest=0.45)),
               (0, 0.3, breath(seconds, 2600 + take, 3800, 2800, sharpness=0.8, crest=0.5)),
               (0.1, 0.45, scatter(lambda low: taiko(low, 0.16), 6 + take, seconds * 0.7, 60, 130)))


def steam(seconds: float, take: int) -> Signal:
    return mix((0, 0.8, breath(seconds, 3000 + take, 4600, 3300, sharpness=1, crest=0.45)),
               (0, 0.9, breath(seconds, 150 + take, 240, 160, sharpness=1.2, crest=0.5)),
               (0, 0.25, breath(seconds, 1500 + 90 * take, 1900, 1700, sharpness=22, crest=0.55)))


def chase() -> dict[str, Effect]:
    effects = {}
    for element, rush in (("", fire), (".water", water), (".wave", great_wave), (".snow", snow), (".steam", steam)):
        effects[f"surge{element}"] = effect(-3, 0.25, (0, 0.9, taiko(50, 0.9)), (0.22, 0.7, taiko(62, 0.6)),
                                            (0, 0.35, bell(in_(-9), 1.6)), (0, 1, rush(1.8, TAKES)))
        for take in range(TAKES):
            name = f"roar{element}.{take + 1}" if take else f"roar{element}"
            effects[name] = effect(-7, 0.15, (0, 1, rush(ROAR_SECONDS, take)))
    return effects


def hazards() -> dict[str, Effect]:
    """By EVENT.KIND or EVENT.KIND.THEME; a chase's are by EVENT.ELEMENT."""
    effects = chase()
    materials = (("", tick, 500, 1500), (".caves", pebble, 700, 2400), (".coast", tick, 1300, 3400),
                 (".summit", clink, 2000, 4600), (".town", clink, 900, 2300),
                 (".castle", crinkle, 1300, 3800))
    for theme, chip, low, high in materials:
        effects |= {
            f"crack.falling_stone{theme}": warning((0.02, 0.8, burst(0.05, high, sharpness=3)),
                                                   (0.05, 0.7, phrase(chip, [low, high * 0.7] * 4, 0.045))),
            f"crash.falling_stone{theme}": effect(-7, 0.15, (0, 0.8, taiko(low / 12 + 70, 0.16)),
                                                  (0, 1, scatter(chip, 12, 0.3, low, high))),
            f"warn.pendulum{theme}": warning((0.03, 0.8, phrase(chip, [low * 1.09 ** n for n in range(9)], 0.045))),
            f"attack.pendulum{theme}": effect(-15, 0.1, (0, 1, breath(0.34, 500, 900, 260, crest=0.25)),
                                              (0.04, 0.22, scatter(chip, 4, 0.2, low, high))),
            f"crash.crusher{theme}": effect(-4, 0.2, (0, 1, taiko(54, 0.5)), (0, 0.6, burst(0.14, 1200, 300)),
                                            (0.03, 0.4, rubble(0.3)), (0.03, 0.35, scatter(chip, 8, 0.35, low, high))),
            f"crack.phantom_block{theme}": effect(-14, 0.1, (0, 1, phrase(chip, [low * 1.5, low * 1.25, low], 0.2))),
            f"arrive.phantom_block{theme}": effect(-13, 0.15, (0, 1, chip(low)), (0.01, 0.7, chime(yo(5)))),
        }
    return effects | {
        "block.pendulum": effect(-8, 0.12, (0, 1, wood(in_(0), 0.16)), (0, 0.7, taiko(140, 0.12))),
        "block.pendulum.caves": effect(-8, 0.2, (0, 1, bell(in_(4), 0.3)), (0, 0.7, pebble(2200))),
        "block.pendulum.summit": effect(-8, 0.2, (0, 1, bell(yo(0), 0.9)), (0, 0.5, clink(yo(12)))),
        "block.pendulum.castle": effect(-8, 0.15, (0, 1, taiko(210, 0.14)), (0, 0.6, crinkle(2600))),
        "warn.crusher": warning((0.02, 0.9, grind(0.45, 260, 520)), (0.05, 0.7, grunt(0.4, 55, 70, 95))),
        "attack.crusher": effect(-11, 0.1, (0, 1, breath(0.2, 900, 300, crest=0.6))),
        "pop.phantom_block": effect(-17, 0.15, (0, 1, breath(0.18, 2200, 700, crest=0.15))),
    }
