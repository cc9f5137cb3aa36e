"""The score: an effect for each event of the rules, for footsteps, and for each step in a menu.

What is heard all the time is short, dry and quiet. What is rare or dangerous may ring.
"""
from typing import NamedTuple

from .instruments import bell, breath, bubble, burst, flute, in_, koto, phrase, scatter, taiko, wood, yo
from .samples import Placed, Signal, mix

TAKES = 4


class Effect(NamedTuple):
    peak_db: float
    wetness: float
    signal: Signal


def effect(peak_db: float, wetness: float, *parts: Placed) -> Effect:
    return Effect(peak_db, wetness, mix(*parts))


def chime(frequency: float) -> Signal:
    return bell(frequency, 0.45)


def pebble(frequency: float) -> Signal:
    return burst(0.04, frequency, sharpness=5)


def moves() -> dict[str, Effect]:
    return {
        "mount": effect(-10, 0.1, (0, 1, wood(yo(2), 0.14)), (0, 0.5, taiko(yo(-3), 0.14)),
                        (0.05, 0.6, wood(yo(5), 0.16))),
        "reins": effect(-13, 0.08, (0, 1, burst(0.03, 2600)), (0.01, 0.6, scatter(chime, 4, 0.1, yo(14), yo(17)))),
        "slam": effect(-7, 0.12, (0, 1, taiko(68, 0.32)), (0, 0.5, burst(0.18, 1100, 300, sharpness=0.8)),
                       (0.05, 0.3, scatter(pebble, 6, 0.22, 600, 2000))),
        "drop": effect(-13, 0.05, (0, 0.8, wood(yo(-1), 0.08)), (0.01, 1, breath(0.16, 1500, 450))),
        "dash": effect(-10, 0.1, (0, 1, breath(0.28, 500, 2600, 1500, 700, sharpness=1.4, crest=0.15)),
                       (0, 0.35, taiko(130, 0.1))),
        "plant": effect(-8, 0.14, (0, 1, wood(yo(-2), 0.2)), (0, 0.6, taiko(yo(-7), 0.2)),
                        (0.05, 0.45, phrase(wood, [yo(5), yo(8), yo(10)], 0.035))),
        "refuse": effect(-11, 0.02, (0, 1, wood(in_(-1), 0.07)), (0.075, 0.8, wood(in_(-2), 0.09))),
        "spring": effect(-8, 0.1, (0, 1, koto(yo(-5), 0.55, (1, 2.2, 1.8, 2.6, 2.3, 2.8, 2.6, 3, 2.9, 3))),
                         (0, 0.5, wood(yo(0)))),
    }


def fights() -> dict[str, Effect]:
    return {
        "hurt": effect(-4, 0.12, (0, 1, taiko(98, 0.3)), (0, 0.7, koto(in_(6), 0.4, (1, 0.8, 0.7))),
                       (0, 0.6, koto(in_(5), 0.4, (1, 0.8, 0.7))), (0, 0.6, burst(0.1, 2600, 900))),
        "return": effect(-14, 0.25, (0, 0.7, breath(0.26, 600, 3200, crest=0.75)), (0.18, 1, chime(yo(8)))),
        "death": effect(-3, 0.3, (0, 1, taiko(62, 0.9)), (0, 0.7, burst(0.25, 3000, 500)),
                        (0, 0.6, koto(in_(8), 0.5, (1, 0.7, 0.5))), (0, 0.35, bell(yo(-4), 1.0))),
        "rewind": effect(-11, 0.2, (0, 0.6, wood(yo(8), 0.04)), (0, 0.5, breath(0.5, 3000, 700, crest=0.2)),
                         (0, 1, phrase(lambda note: koto(note, 0.2)[::-1], [yo(n) for n in (8, 7, 5, 4, 3)], 0.08))),
        "retry": effect(-9, 0.2, (0, 0.8, wood(yo(9), 0.08)), (0.07, 1, phrase(koto, [yo(0), yo(3), yo(5)], 0.05))),
        "block": effect(-9, 0.15, (0, 1, bell(in_(11), 0.3)), (0, 0.7, bell(in_(13), 0.2)),
                        (0, 0.7, burst(0.03, 4200))),
        "defeat": effect(-8, 0.18, (0, 0.9, taiko(125, 0.2)), (0.01, 0.7, breath(0.3, 2200, 500, crest=0.1)),
                         (0.04, 0.6, phrase(wood, [yo(8), yo(5), yo(3)], 0.05))),
        "tame": effect(-8, 0.2, (0, 0.8, wood(yo(2), 0.12)), (0.06, 1, phrase(chime, [yo(12), yo(10)] * 2, 0.08))),
        "rouse": effect(-9, 0.15, (0, 1, phrase(lambda note: wood(note, 0.06), [in_(n) for n in range(7, 12)], 0.13))),
        "warn": effect(-10, 0.2, (0, 0.8, wood(in_(11), 0.07)), (0.1, 1, wood(in_(11), 0.09)),
                       (0, 0.25, flute(0.24, in_(8), in_(9)))),
        "attack": effect(-10, 0.1, (0, 1, breath(0.22, 420, 1500, 600, sharpness=3, crest=0.2)),
                         (0, 0.7, taiko(140, 0.14))),
        "crash": effect(-4, 0.2, (0, 1, taiko(56, 0.7)), (0, 0.7, burst(0.35, 1300, 250, sharpness=0.7)),
                        (0.05, 0.35, scatter(pebble, 9, 0.4, 500, 2200))),
    }


def bosses() -> dict[str, Effect]:
    return {
        "arena": effect(-6, 0.3, (0, 1, taiko(58, 0.8)), (0, 0.7, breath(0.7, 220, 1500, 600, sharpness=1)),
                        (0.05, 0.4, bell(in_(0), 1.2))),
        "entrance": effect(-4, 0.35, (0, 0.5, flute(1.3, in_(8), in_(10), in_(10), in_(11))),
                           *[(1.0 - 0.72 ** beat, 0.5 + 0.05 * beat, taiko(84, 0.25)) for beat in range(8)],
                           (1.05, 1.3, taiko(52, 1.1)), (1.05, 0.7, wood(in_(11), 0.12))),
        "phase": effect(-4, 0.3, (0, 1, taiko(66, 0.5)), (0.18, 1, taiko(52, 0.9)), (0.18, 0.6, bell(in_(-4), 1.4)),
                        (0.18, 0.5, koto(in_(1), 0.8, (1, 1.06, 1, 1.06, 1)))),
        "triumph": effect(-3, 0.4, (0, 1, taiko(48, 1.3)), (0, 0.7, burst(0.5, 4200, 400)),
                          (0, 0.7, bell(yo(-5), 2.4)), (0.5, 0.4, scatter(chime, 22, 1.9, yo(10), yo(19)))),
    }


def things() -> dict[str, Effect]:
    return {
        "break": effect(-6, 0.14, (0, 0.8, taiko(110, 0.18)), (0, 1, burst(0.14, 2400, 700)),
                        (0.02, 0.6, scatter(wood, 9, 0.3, 420, 1500))),
        "crack": effect(-13, 0.08, (0, 1, scatter(pebble, 10, 0.34, 700, 2800)), (0, 0.4, breath(0.36, 260, 180))),
        "switch": effect(-10, 0.1, (0, 0.7, wood(yo(8), 0.04)), (0.045, 1, wood(yo(0), 0.14))),
        "gate": effect(-10, 0.18, (0, 0.7, taiko(70, 0.25)), (0, 0.6, breath(0.55, 170, 300, 200, sharpness=3)),
                       (0.04, 0.5, phrase(wood, [yo(-3), yo(-2)] * 4, 0.055))),
        "emerge": effect(-13, 0.1, (0, 0.7, scatter(pebble, 6, 0.16, 400, 1400)), (0.1, 1, bubble(230, 0.18))),
    }


def rewards() -> dict[str, Effect]:
    return {
        "heart": effect(-9, 0.25, (0, 1, phrase(koto, [yo(5), yo(7), yo(9)], 0.06)), (0.18, 0.5, bell(yo(10), 0.7))),
        "lantern": effect(-8, 0.3, (0, 0.7, breath(0.35, 300, 1400, 700, sharpness=1)), (0.08, 1, bell(yo(5), 1.4)),
                          (0.24, 0.6, bell(yo(8), 1.2))),
        "bell": effect(-6, 0.3, (0, 0.6, scatter(chime, 9, 0.35, yo(14), yo(18))),
                       (0.04, 1, phrase(bell, [yo(8), yo(10), yo(13)], 0.13)), (0.04, 0.4, bell(yo(0), 1.6))),
        "equip": effect(-7, 0.25, (0, 0.7, taiko(yo(-7), 0.3)), (0.04, 1, phrase(koto, [yo(3), yo(5), yo(8)], 0.08)),
                        (0.28, 0.6, koto(yo(10), 0.9)), (0.28, 0.4, bell(yo(10), 1.0))),
        "learn": effect(-6, 0.35, (0, 1, phrase(koto, [yo(n) for n in range(9)], 0.045)),
                        (0.36, 0.4, flute(1.0, yo(9), *[yo(10)] * 7)), (0.4, 0.4, bell(yo(5), 1.4))),
        "flare": effect(-6, 0.25, (0, 0.9, breath(0.7, 250, 1800, 900, sharpness=0.9, crest=0.2)),
                        (0, 0.8, taiko(yo(-10), 0.45)), (0.06, 0.9, phrase(koto, [yo(n) for n in range(5, 11)], 0.04))),
        "flare_low": effect(-13, 0.15, (0, 0.6, scatter(pebble, 9, 0.6, 1500, 3800)),
                            (0, 1, phrase(koto, [yo(10), yo(8), yo(7)], 0.2))),
        "flare_out": effect(-13, 0.15, (0, 1, breath(0.35, 2400, 350, crest=0.1)), (0.02, 0.6, koto(yo(0), 0.3))),
        "clear": effect(-8, 0.3, (0, 0.6, breath(0.5, 900, 4200, crest=0.15)),
                        (0, 1, scatter(chime, 12, 0.4, yo(14), yo(19)))),
    }


def medal(peak_db: float, *steps: int) -> Effect:
    """It lands with a drum, and a better one climbs higher before it rings."""
    gap = 0.075
    top = gap * (len(steps) - 1)
    return effect(peak_db, 0.3, (0, 0.7, taiko(120, 0.2)), (0, 0.8, phrase(koto, [yo(step) for step in steps], gap)),
                  (top, 0.7, bell(yo(steps[-1]), 1.1)), (top + gap, 0.35, bell(yo(steps[-1] + 5), 0.9)))


def menus() -> dict[str, Effect]:
    return {
        "menu_move": effect(-12, 0.06, (0, 1, wood(yo(8), 0.07))),
        "menu_confirm": effect(-8, 0.18, (0, 0.8, koto(yo(5), 0.25)), (0.055, 1, koto(yo(8), 0.45))),
        "menu_back": effect(-10, 0.12, (0, 1, koto(yo(3), 0.18)), (0.055, 0.9, koto(yo(0), 0.3))),
        "menu_pause": effect(-11, 0.25, (0, 1, wood(yo(9), 0.07)), (0.09, 0.9, wood(yo(9), 0.1)),
                             (0.09, 0.3, bell(yo(5), 0.6))),
        "menu_tally": effect(-14, 0.15, (0, 1, wood(yo(10), 0.05)), (0, 0.4, bell(yo(13), 0.2))),
        "medal_bronze": medal(-9, 3, 5),
        "medal_silver": medal(-8, 3, 5, 8),
        "medal_gold": medal(-7, 3, 5, 7, 8, 10),
        "menu_error": effect(-9, 0.1, (0.08, 1, koto(in_(-4), 0.2)), (0.2, 1, koto(in_(-5), 0.4)),
                             (0.2, 0.5, wood(in_(-2)))),
    }


def frequent(take: int) -> dict[str, Effect]:
    """What is heard so often that one recording would grate. The tuned ones keep to the scale."""
    shade = (1, 1.09, 0.93, 1.04)[take]
    return {
        "jump": effect(-11, 0.05, (0, 1, koto(yo((0, 1, 0, -1)[take]), 0.2, (1, 1.4 * shade, 1.5, 1.5))),
                       (0, 0.5, breath(0.14, 700 * shade, 2400 * shade))),
        "land": effect(-11, 0.03, (0, 1, taiko(105 * shade, 0.11)), (0, 0.7, burst(0.09, 1800 * shade, 700))),
        "step": effect(-21, 0.02, (0, 0.7, taiko(150 * shade, 0.04)), (0, 1, burst(0.06, 1500 * shade, 900))),
        "step.caves": effect(-21, 0.3, (0, 1, burst(0.035, 1100 * shade, sharpness=3)),
                             (0.012, 0.4, bubble(900 * shade ** 3, 0.035))),
        "step.coast": effect(-22, 0.02, (0, 1, burst(0.075, 2600 * shade, 1200, sharpness=0.9)),
                             (0, 0.5, taiko(115 * shade, 0.045)), (0.02, 0.2, bubble(1300 * shade ** 3, 0.025))),
        "step.summit": effect(-22, 0.02, (0, 1, scatter(pebble, 6, 0.06, 1500 * shade, 4200)),
                              (0, 0.5, taiko(130 * shade, 0.04))),
        "step.town": effect(-22, 0.04, (0, 1, wood(820 * shade ** 2, 0.035)),
                            (0.008, 0.45, burst(0.05, 3400 * shade, 1900)),
                            (0, 0.4, taiko(160 * shade, 0.03))),
        "step.inn": effect(-21, 0.08, (0, 1, wood(270 * shade, 0.06)), (0, 0.6, taiko(120 * shade, 0.06))),
        "step.castle": effect(-22, 0.04, (0, 1, burst(0.05, 3400 * shade, 2200, sharpness=0.8)),
                              (0, 0.6, taiko(190 * shade, 0.035))),
        "slash": effect(-8, 0.06, (0, 1, breath(0.15, 1800 * shade, 5200 * shade, 1700, sharpness=3, crest=0.2)),
                        (0.015, 0.1, bell(yo(14 + take), 0.2))),
        "pogo": effect(-7, 0.1, (0, 0.8, wood(yo(7) * shade, 0.07)),
                       (0, 1, koto(yo((3, 4, 3, 5)[take]), 0.32, (1, 1.9, 2, 2, 2)))),
        "throw": effect(-11, 0.06, (0, 1, scatter(pebble, 5, 0.09, 2800 * shade, 5200)),
                        (0, 0.8, breath(0.17, 3000 * shade, 1400))),
        "hit": effect(-5, 0.08, (0, 1, burst(0.07, 3200 * shade, 1100)), (0, 0.9, taiko(165 * shade, 0.13)),
                      (0, 0.6, wood(yo(7) * shade, 0.06)), (0.008, 0.6, taiko(78 * shade, 0.17)),
                      (0.02, 0.14, bell(yo(12 + take), 0.2))),
        "pop": effect(-15, 0.1, (0, 1, bubble(620 * shade ** 2, 0.07)), (0, 0.4, burst(0.04, 2400 * shade))),
        "splash": effect(-10, 0.14, (0, 1, breath(0.34, 2800 * shade, 1300, sharpness=0.8, crest=0.08)),
                         (0.02, 0.7, scatter(bubble, 8, 0.3, 380 * shade, 1200))),
        # Taken in turn, a row of coins plays the end of the music's motif.
        "coin": effect(-11, 0.12, (0, 0.6, bell(yo(10), 0.1)), (0.04, 1, bell(yo((13, 12, 13, 15)[take]), 0.4))),
    }


def plain_effects() -> dict[str, Effect]:
    """A second take of NAME is NAME.2."""
    takes = {f"{name}.{take + 1}" if take else name: each
             for take in range(TAKES) for name, each in frequent(take).items()}
    return moves() | fights() | bosses() | things() | rewards() | menus() | takes
