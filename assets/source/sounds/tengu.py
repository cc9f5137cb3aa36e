"""The tengu lord's voice, his wind and his flock."""
from .creatures import caw, mounted, shout, warning, wingbeat
from .effects import Effect, chime, effect
from .instruments import bell, breath, burst, flute, in_, phrase, scatter, taiko, yo
from .samples import Signal, mix


def swish(frequency: float) -> Signal:
    return breath(0.16, frequency, frequency / 2.5, sharpness=6, crest=0.15)


def tengu() -> dict[str, Effect]:
    """Each warning is of another stuff: ringing steel, indrawn air, a war cry, a falling flute."""
    return {
        "warn.tengu_feathers": warning((0.02, 0.9, phrase(chime, [in_(n) for n in (10, 11, 12, 13, 15)], 0.08))),
        "attack.tengu_feathers": effect(-7, 0.12, (0, 1, phrase(swish, [5200, 4300, 4800], 0.05))),
        "warn.tengu_gust": warning((0, 1, breath(0.75, 220, 500, 1700, sharpness=7, crest=0.85))),
        "attack.tengu_gust": effect(-6, 0.12, (0, 0.6, taiko(85, 0.25)),
                                    (0, 1, breath(0.8, 1500, 500, 900, 350, sharpness=5, crest=0.12))),
        "warn.tengu_dive": warning((0.02, 1, shout(0.7, 95, 105, 150, 200)),
                                   (0, 0.6, phrase(lambda low: taiko(low, 0.15), [100, 110, 125, 140], 0.17))),
        "attack.tengu_dive": effect(-6, 0.12, (0, 1, shout(0.2, 220, 140)),
                                    (0.03, 0.9, breath(0.55, 3400, 500, sharpness=4))),
        "warn.tengu_rain": warning((0.02, 0.8, flute(0.7, in_(13), in_(15), in_(13), in_(11)))),
        "attack.tengu_rain": effect(-7, 0.12, (0, 1, scatter(swish, 7, 0.35, 3000, 6000))),
        "entrance.tengu_lord": effect(-5, 0.2, (0, 0.5, flute(0.8, in_(5), in_(6), in_(6))), (0.8, 1, taiko(62, 0.6)),
                                      (0.85, 0.9, phrase(lambda low: shout(0.19, low, low * 0.8),
                                                         [170, 155, 140, 118], 0.21))),
        "hit.tengu_lord": effect(-5, 0.12, (0, 1, burst(0.07, 2800, 900)), (0, 0.8, taiko(110, 0.2)),
                                 (0.03, 0.9, shout(0.26, 190, 160, 100))),
        "crash.tengu_lord": effect(-5, 0.15, (0, 1, taiko(70, 0.4)), (0, 0.7, scatter(chime, 7, 0.25, 1500, 4200))),
        "emerge.sunbeam": effect(-7, 0.2, (0, 1, phrase(lambda high: bell(high, 0.6),
                                                        [yo(n) for n in (5, 8, 7, 8, 10)], 0.08))),
        "mount.white_crow": mounted(mix((0, 0.7, caw(0.08, 820, 740)), (0.06, 0.7, wingbeat(1400)))),
        "mount.tengu_lord": mounted(shout(0.2, 110, 170)),
    }
