"""The bone giant: dry bones, cold wind, and many thin voices at once."""
from .creatures import cry, warning
from .effects import Effect, effect
from .instruments import bell, breath, burst, flute, in_, phrase, scatter, taiko, wood, yo
from .samples import Signal, mix


def moan(seconds: float, *pitches: float) -> Signal:
    """He is made of many, so he speaks in a chord."""
    return mix(*((0.02 * n, 1 - 0.2 * n,
                  cry(seconds, tuple(step * pitch for pitch in pitches), (320, 700, 2400), 5 + n))
                 for n, step in enumerate((1, 1.19, 1.5, 2.01))))


def knock(frequency: float) -> Signal:
    return wood(frequency, 0.05)


def rattle(seconds: float, low: float = 400, high: float = 1500) -> Signal:
    return scatter(knock, round(36 * seconds), seconds, low, high)


def icicle(frequency: float) -> Signal:
    return bell(frequency, 0.2)


def bone_giant() -> dict[str, Effect]:
    """By EVENT.KIND, or EVENT.ATTACK."""
    return {
        "entrance.bone_giant": effect(-4, 0.3, (0, 0.7, bell(in_(-7), 1.6)), (0.1, 0.5, rattle(1.1)),
                                      (1.15, 1, moan(1.5, 70, 104, 98, 58))),
        "phase.bone_giant": effect(-4, 0.3, (0, 1, moan(1.5, 82, 140, 130, 75)), (0.1, 0.6, rattle(1.5))),
        "emerge.bone_giant": effect(-9, 0.2, (0, 1, moan(0.6, 90, 96, 128)), (0, 0.5, rattle(0.4))),
        "signal.bone_giant": effect(-8, 0.25, (0, 1, phrase(icicle, [yo(5), yo(7), yo(10)], 0.07))),
        "crash.bone_giant": effect(-4, 0.2, (0, 1, taiko(50, 0.6)), (0, 0.7, wood(320, 0.15)),
                                   (0.03, 0.6, rattle(0.35))),
        "hit.giant_ember": effect(-4, 0.25, (0, 1, bell(yo(5), 0.6)), (0, 0.7, taiko(90, 0.25)),
                                  (0.08, 0.7, moan(0.6, 160, 170, 95))),
        "block.giant_ember": effect(-9, 0.15, (0, 1, icicle(2300)), (0, 0.7, knock(900))),
        "warn.giant_slam": warning((0.03, 0.9, phrase(knock, [300 + 45 * n for n in range(12)], 0.06))),
        "attack.giant_slam": effect(-8, 0.12, (0, 1, breath(0.25, 1600, 300, crest=0.6))),
        "warn.giant_sweep": warning(*((0.05 + 0.24 * n, 0.9, burst(0.18, 700, 1900, sharpness=4)) for n in range(3))),
        "attack.giant_sweep": effect(-7, 0.12, (0, 1, breath(0.8, 500, 1300, 400)), (0, 0.7, rattle(0.8, 250, 700))),
        "warn.giant_frost": warning((0.03, 0.8, phrase(knock, [1150, 980] * 9, 0.045)),
                                    (0, 0.4, breath(0.8, 2500, 4200))),
        "attack.giant_frost": effect(-9, 0.2, (0, 1, scatter(icicle, 9, 0.14, 1800, 3800))),
        "warn.giant_weep": warning(*((0.03 + 0.3 * n, 1, moan(0.26, pitch, 0.8 * pitch))
                                     for n, pitch in enumerate((200, 185, 165)))),
        "attack.giant_weep": effect(-11, 0.25, (0, 1, flute(0.5, in_(10), in_(5)))),
        "warn.giant_bite": warning((0.02, 1, moan(0.9, 60, 85, 170))),
        "attack.giant_bite": effect(-6, 0.12, (0, 1, breath(0.22, 400, 2400, crest=0.7))),
        "warn.giant_collapse": warning((0.02, 1, rattle(1.4, 160, 520)), (0, 0.6, phrase(taiko, [58] * 7, 0.2))),
        "attack.giant_collapse": effect(-5, 0.3, (0, 1, taiko(44, 0.8)),
                                        (0, 0.8, phrase(knock, [1100 - 60 * n for n in range(14)], 0.05))),
    }
