"""The sea monk: a chant from a very deep chest, a temple's block and bell, and the sea that he throws about."""
from .catfish import bubbling, surf
from .coast import slosh
from .creatures import cry, warning
from .effects import Effect, effect, pebble
from .instruments import bell, breath, bubble, burst, in_, phrase, scatter, taiko, wood, yo
from .samples import Signal


def chant(seconds: float, *pitches: float) -> Signal:
    return cry(seconds, pitches, (330, 640, 2300), 6)


def sea_monk() -> dict[str, Effect]:
    return {
        "warn.monk_fist": warning((0.02, 1, phrase(lambda low: wood(low, 0.14), [260, 260, 290, 330, 390], 0.17)),
                                  (0.05, 0.5, chant(0.9, 73, 73, 98))),
        "attack.monk_fist": effect(-8, 0.1, (0, 1, breath(0.2, 1800, 400, crest=0.6))),
        "crash.monk_fist": effect(-4, 0.2, (0, 1, taiko(56, 0.5)), (0, 0.8, wood(170, 0.15)), (0.03, 0.7, surf(0.5))),
        "warn.monk_pour": warning((0.02, 1, phrase(lambda note: bubble(note, 0.12),
                                                   [in_(n) for n in (9, 7, 5, 4, 2)], 0.15)),
                                  (0.02, 0.4, bell(in_(7), 0.7))),
        "attack.monk_pour": effect(-6, 0.15, (0, 1, slosh(0.7, 2200, 900, 600)), (0.1, 0.5, bubbling(9, 0.5, 250))),
        "warn.monk_scoop": warning((0.02, 0.7, wood(200, 0.12)), (0.05, 1, slosh(0.85, 300, 700, 1500))),
        "attack.monk_scoop": effect(-7, 0.12, (0, 1, breath(1.1, 900, 2600, 1400, sharpness=1, crest=0.45))),
        "warn.monk_bolt": warning((0.02, 0.8, breath(0.95, 900, 1800, 4800, sharpness=8, crest=0.9)),
                                  (0.1, 0.5, scatter(pebble, 22, 0.85, 2500, 6500)), (0, 0.5, chant(0.6, 98, 110))),
        "attack.monk_bolt": effect(-4, 0.3, (0, 1, burst(0.16, 5200, 1400, sharpness=0.6)), (0.01, 0.9, taiko(52, 0.8)),
                                   (0.1, 0.6, breath(1.0, 190, 80, sharpness=1.2, crest=0.15))),
        "emerge.sea_monk": effect(-6, 0.25, (0, 1, chant(1.5, 55, 65, 73, 73)),
                                  (0, 0.7, breath(1.5, 250, 900, 1600, sharpness=0.8, crest=0.5))),
        # His head rings like a temple bell.
        "hit.sea_monk": effect(-5, 0.25, (0, 0.7, burst(0.04, 2600)), (0, 1, bell(in_(-5), 1.2)),
                               (0.1, 0.5, chant(0.5, 130, 147, 82))),
        "crash.sea_monk": effect(-5, 0.15, (0, 1, wood(310, 0.14)), (0.05, 0.6, breath(0.4, 900, 3000, sharpness=4)),
                                 (0.1, 0.6, chant(0.4, 82, 130))),
        "drop.sea_monk": effect(-6, 0.3, (0, 1, chant(1.3, 110, 82, 55)), (0.3, 0.6, bell(in_(-5), 1.2))),
        "spring.skiff": effect(-6, 0.15, (0, 1, wood(220, 0.1)),
                               (0.02, 0.8, breath(0.45, 500, 3200, sharpness=5, crest=0.3))),
        "swell.novice": effect(-10, 0.12, (0, 1, cry(0.14, (330, 300), (600, 1200), 6)),
                               (0.18, 1, phrase(bubble, [yo(2), yo(4), yo(7)], 0.08))),
    }
