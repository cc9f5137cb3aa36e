"""The voices of the kappa and the koi, and the dangers of the storm coast."""
from .boar_lord import rubble
from .creatures import beaten, cry, mounted, warning
from .effects import Effect, effect, pebble
from .instruments import bell, breath, bubble, burst, in_, phrase, scatter, taiko, wood
from .samples import Signal, mix
from .wild import rousing, won


def quack(seconds: float, *pitches: float) -> Signal:
    return cry(seconds, pitches, (950, 2300), 38)


def gulp(frequency: float) -> Signal:
    return bubble(frequency, 0.14)


def slosh(seconds: float, *centres: float) -> Signal:
    return mix((0, 1, breath(seconds, *centres, sharpness=1.1, crest=0.2)),
               (0.02, 0.5, scatter(bubble, 7, seconds * 0.8, 350, 1300)))


def swimmers() -> dict[str, Effect]:
    """By EVENT.KIND."""
    return {
        "warn.kappa": warning((0.03, 0.9, phrase(lambda low: quack(0.11, low, 1.2 * low), [260, 300, 350], 0.13)),
                              (0.05, 0.4, scatter(bubble, 6, 0.35, 400, 1000))),
        "attack.kappa": effect(-7, 0.12, (0, 1, slosh(0.28, 500, 1700)), (0, 0.7, quack(0.18, 420, 300))),
        "grab.kappa": effect(-6, 0.15, (0, 0.8, wood(330, 0.06)), (0.03, 1, phrase(gulp, [520, 430, 350, 280], 0.09)),
                             (0.1, 0.6, phrase(lambda low: quack(0.08, low, 0.9 * low), [400, 380, 360], 0.11))),
        "mount_attack.kappa": effect(-7, 0.12, (0, 1, slosh(0.3, 400, 2200, 900)), (0, 0.7, taiko(140, 0.1))),
        "jump.kappa": effect(-10, 0.1, (0, 1, quack(0.13, 300, 430)), (0, 0.6, slosh(0.18, 900, 2000))),
        "tame.kappa": won(mix((0, 1, quack(0.3, 460, 380, 200)), (0, 0.6, bell(in_(12), 0.15)))),
        "rouse.kappa": rousing(quack(0.5, 170, 220, 360)),
        "mount.kappa": mounted(quack(0.12, 330, 440)),
        "defeat.kappa": beaten(mix((0, 1, quack(0.36, 480, 400, 170)),
                                   (0.15, 0.5, scatter(bubble, 7, 0.3, 400, 1000)))),

        "warn.koi": warning((0.03, 1, phrase(gulp, [240, 290, 350, 430, 520], 0.09))),
        "attack.koi": effect(-7, 0.15, (0, 1, slosh(0.35, 700, 2800)), (0, 0.7, gulp(220))),
        "mount_attack.koi": effect(-7, 0.12, (0, 1, phrase(lambda centre: slosh(0.12, centre, 2 * centre),
                                                           [900, 1200, 1000], 0.09)), (0, 0.7, burst(0.04, 1500))),
        "jump.koi": effect(-10, 0.15, (0, 1, breath(0.4, 700, 3000, sharpness=3, crest=0.2)),
                           (0, 0.7, phrase(gulp, [330, 495, 660], 0.05))),
        "tame.koi": won(phrase(gulp, [560, 440, 330], 0.07)),
        "rouse.koi": rousing(scatter(gulp, 10, 0.55, 200, 600)),
        "mount.koi": mounted(phrase(gulp, [300, 450], 0.06)),
        "defeat.koi": beaten(mix((0, 1, phrase(gulp, [600, 480, 360, 240], 0.07)), (0, 0.5, slosh(0.3, 1800, 700)))),
    }


def coast_dangers() -> dict[str, Effect]:
    """By EVENT.KIND."""
    return {
        "swell.wave": effect(-10, 0.25, (0, 0.6, phrase(lambda note: bell(note, 0.6), [in_(5), in_(5)], 0.28)),
                             (0, 1, breath(1.3, 200, 600, 1300, sharpness=0.9, crest=0.7))),
        "attack.breaker": effect(-6, 0.15, (0, 1, slosh(0.6, 1600, 500)), (0, 0.7, taiko(80, 0.25))),
        "splash.breaker": effect(-8, 0.2, (0, 0.7, taiko(65, 0.3)),
                                 (0, 1, breath(0.9, 900, 2800, 3600, sharpness=0.7, crest=0.12))),
        # It crackles and rises for as long as the column is marked.
        "warn.lightning": warning((0.02, 0.8, breath(0.95, 900, 1800, 4800, sharpness=8, crest=0.9)),
                                  (0.1, 0.6, scatter(pebble, 22, 0.85, 2500, 6500))),
        "crash.lightning": effect(-3, 0.3, (0, 1, burst(0.16, 5200, 1400, sharpness=0.6)), (0.01, 0.9, taiko(52, 0.8)),
                                  (0.06, 0.7, rubble(0.9)),
                                  (0.1, 0.6, breath(1.3, 190, 80, sharpness=1.2, crest=0.15))),
    }
