"""The voices of the crab, the weasel and the oni."""
from .boar_lord import roar, rubble
from .creatures import beaten, cry, mounted, warning
from .effects import Effect, effect, pebble
from .instruments import bell, breath, bubble, burst, in_, phrase, scatter, taiko, wood, yo
from .samples import Signal, mix


def clack(frequency: float) -> Signal:
    """Shell on shell."""
    return mix((0, 1, wood(frequency, 0.04)), (0, 0.6, burst(0.02, 3 * frequency, sharpness=3)))


def chitter(seconds: float, *pitches: float) -> Signal:
    return cry(seconds, pitches, (1900, 3100), 26)


def whet(frequency: float) -> Signal:
    """One blade drawn along another."""
    return mix((0, 1, breath(0.14, frequency, 1.6 * frequency, sharpness=9, crest=0.7)),
               (0.09, 0.35, bell(frequency / 2, 0.25)))


def gust(frequency: float) -> Signal:
    return breath(0.11, frequency, 2 * frequency, frequency, sharpness=4, crest=0.5)


def won(voice: Signal) -> Effect:
    """Every wild enemy is won to the same dizzy chimes, which say that it is safe to land on."""
    return effect(-7, 0.18, (0, 1, voice),
                  (0.14, 0.55, phrase(lambda note: bell(note, 0.4), [yo(12), yo(10)] * 2, 0.08)))


def rousing(voice: Signal) -> Effect:
    """And turns wild again to the same rising knocks."""
    return effect(-8, 0.15, (0, 0.8, phrase(lambda note: wood(note, 0.06), [in_(n) for n in range(7, 12)], 0.14)),
                  (0.2, 1, voice))


def wild_enemies() -> dict[str, Effect]:
    """By EVENT.KIND, or EVENT.ATTACK."""
    return {
        "warn.crab": warning((0.04, 0.9, phrase(clack, [900, 1150] * 3, 0.06)),
                             (0.05, 0.4, scatter(bubble, 7, 0.35, 500, 1300))),
        "attack.crab": effect(-7, 0.1, (0, 0.6, breath(0.1, 900, 2600, crest=0.8)), (0.09, 1, clack(700)),
                              (0.09, 0.6, taiko(170, 0.08))),
        "mount_attack.crab": effect(-8, 0.1, (0, 1, phrase(gust, [700, 900, 800, 650], 0.09)),
                                    (0.02, 0.6, phrase(clack, [800, 950] * 2, 0.09))),
        "block.crab": effect(-9, 0.12, (0, 1, bell(in_(8), 0.14)), (0, 0.9, clack(1000))),
        "tame.crab": won(phrase(clack, [520, 640, 560, 700, 660], 0.045)),
        "rouse.crab": rousing(scatter(bubble, 12, 0.55, 400, 1300)),
        "mount.crab": mounted(phrase(clack, [600, 800], 0.05)),
        "jump.crab": effect(-10, 0.1, (0, 0.7, clack(500)), (0, 1, breath(0.35, 600, 2400, sharpness=3, crest=0.15))),
        "crash.crab": effect(-6, 0.15, (0, 1, wood(yo(-3), 0.2)), (0, 0.8, taiko(110, 0.2)),
                             (0.04, 0.5, scatter(clack, 5, 0.2, 600, 1200))),
        "defeat.crab": beaten(mix((0, 1, scatter(clack, 8, 0.25, 500, 1400)),
                                  (0.1, 0.6, scatter(bubble, 6, 0.3, 400, 900)))),

        "warn.weasel": warning((0.02, 0.9, phrase(whet, [3000, 3400, 3900], 0.14)),
                               (0.05, 0.5, chitter(0.3, 520, 760))),
        "attack.weasel": effect(-7, 0.12, (0, 1, phrase(gust, [900, 1100, 1300, 1200, 1000, 800], 0.065)),
                                (0, 0.4, bell(in_(13), 0.25))),
        "mount_attack.weasel": effect(-7, 0.12, (0, 1, phrase(whet, [3600, 2800], 0.07)), (0, 0.8, gust(1100))),
        "block.weasel": effect(-9, 0.15, (0, 1, bell(in_(14), 0.22)), (0, 0.6, burst(0.03, 5200)),
                               (0.07, 0.5, chitter(0.14, 800, 700))),
        "tame.weasel": won(chitter(0.26, 950, 1100, 500)),
        "rouse.weasel": rousing(chitter(0.5, 380, 480, 800)),
        "mount.weasel": mounted(chitter(0.12, 750, 1000)),
        "jump.weasel": effect(-10, 0.12, (0, 1, breath(0.4, 800, 3200, sharpness=5, crest=0.2)),
                              (0.03, 0.5, chitter(0.2, 700, 1150))),
        "crash.weasel": effect(-7, 0.12, (0, 1, taiko(120, 0.18)), (0.03, 0.6, chitter(0.14, 1000, 600))),
        "defeat.weasel": beaten(mix((0, 1, chitter(0.36, 1050, 900, 380)),
                                    (0.15, 0.4, scatter(whet, 2, 0.2, 2600, 3600)))),

        "warn.oni_club": warning((0.02, 1, roar(0.55, 80, 105, 170))),
        "attack.oni_club": effect(-6, 0.12, (0, 1, breath(0.16, 1300, 300, crest=0.3)), (0, 0.7, roar(0.18, 170, 110))),
        "warn.oni_leap": warning((0.02, 1, phrase(lambda low: roar(0.17, low, 1.3 * low), [95, 125], 0.2)),
                                 (0.1, 0.4, breath(0.36, 2400, 4200, sharpness=3, crest=0.7))),
        "attack.oni_leap": effect(-7, 0.12, (0, 1, roar(0.28, 110, 190)), (0, 0.7, taiko(90, 0.15))),
        "mount_attack.oni": effect(-7, 0.12, (0, 1, roar(0.24, 120, 175)), (0.2, 0.7, breath(0.14, 1800, 400))),
        "block.oni": effect(-8, 0.12, (0, 1, bell(in_(1), 0.25)), (0, 0.7, taiko(130, 0.1)), (0, 0.6, pebble(2000))),
        "hit.oni": effect(-5, 0.1, (0, 0.9, burst(0.07, 2800, 900)), (0, 1, taiko(120, 0.15)),
                          (0.03, 0.8, roar(0.2, 190, 130))),
        "tame.oni": won(mix((0, 1, roar(0.5, 170, 140, 60)), (0.1, 0.8, taiko(62, 0.4)))),
        "rouse.oni": rousing(roar(0.6, 55, 70, 120)),
        "mount.oni": mounted(roar(0.22, 85, 125)),
        "crash.oni": effect(-4, 0.2, (0, 1, taiko(50, 0.6)), (0, 0.5, bell(in_(-6), 0.3)), (0.04, 0.5, rubble(0.45))),
        "defeat.oni": beaten(roar(0.7, 210, 170, 55)),
    }
