"""The voices of the wheel and the cloth, and the sounds of the paper castle's dangers."""
from .creatures import beaten, cry, grunt, mounted, shout, warning
from .effects import Effect, effect, pebble
from .hazards import fire
from .instruments import bell, breath, burst, koto, phrase, scatter, taiko, wood, yo
from .samples import Signal, mix
from .wild import rousing, won


def spoke(frequency: float) -> Signal:
    return wood(frequency, 0.05)


def creak(seconds: float, *pitches: float) -> Signal:
    """A dry axle or hinge."""
    return cry(seconds, pitches, (900, 2100), 55)


def flap(frequency: float) -> Signal:
    return breath(0.06, frequency, 0.6 * frequency, sharpness=1.3, crest=0.15)


def rip(seconds: float, *centres: float) -> Signal:
    return mix((0, 1, breath(seconds, *centres, sharpness=3, crest=0.4)),
               (0, 0.6, scatter(pebble, 14, seconds, 2500, 5500)))


def wheel() -> dict[str, Effect]:
    return {
        "warn.wheel": warning((0.02, 0.9, phrase(spoke, [260 + 35 * n for n in range(9)], 0.052)),
                              (0.03, 0.7, grunt(0.45, 85, 100, 150))),
        "attack.wheel": effect(-7, 0.12, (0, 1, fire(0.6, 0)), (0, 0.6, shout(0.25, 150, 120)),
                               (0, 0.5, phrase(spoke, [420, 380] * 6, 0.045))),
        "mount_attack.wheel": effect(-7, 0.12, (0, 1, breath(0.35, 250, 1400, 600, sharpness=1.1, crest=0.15)),
                                     (0, 0.7, taiko(90, 0.15)), (0.05, 0.4, scatter(pebble, 9, 0.3, 1500, 5000))),
        "tame.wheel": won(mix((0, 0.8, breath(0.45, 5200, 3000, sharpness=2, crest=0.1)), (0, 1, grunt(0.3, 160, 80)))),
        "rouse.wheel": rousing(fire(0.6, 1)),
        "mount.wheel": mounted(creak(0.14, 240, 330)),
        "jump.wheel": effect(-9, 0.1, (0, 1, wood(300, 0.09)), (0.01, 0.7, breath(0.2, 500, 1700, crest=0.2))),
        "grab.wheel": effect(-9, 0.1, (0, 1, taiko(130, 0.1)), (0, 0.8, phrase(spoke, [340, 430], 0.04))),
        "crash.wheel": effect(-7, 0.12, (0, 1, wood(170, 0.2)), (0, 0.8, taiko(85, 0.2)),
                              (0.04, 0.5, creak(0.25, 300, 170))),
        "defeat.wheel": beaten(mix((0, 1, scatter(spoke, 9, 0.4, 220, 700)), (0, 0.7, grunt(0.4, 170, 140, 60)))),
    }


def cloth() -> dict[str, Effect]:
    return {
        "warn.cloth": warning((0.03, 1, phrase(flap, [900 + 130 * n for n in range(7)], 0.06))),
        "attack.cloth": effect(-8, 0.12, (0, 1, breath(0.3, 700, 2600, sharpness=3, crest=0.3)), (0, 0.8, flap(1200))),
        "grab.cloth": effect(-7, 0.1, (0, 1, phrase(flap, [1500, 1150, 850], 0.05)), (0.14, 0.5, creak(0.3, 300, 520))),
        "crack.cloth": effect(-9, 0.08, (0, 1, rip(0.11, 2200, 3600))),
        "mount_attack.cloth": effect(-7, 0.14, (0, 0.5, breath(0.07, 900, 3200, crest=0.9)),
                                     (0.06, 1, burst(0.04, 3400, 1800))),
        "tame.cloth": won(phrase(flap, [1500, 1200, 950, 700], 0.07)),
        "rouse.cloth": rousing(phrase(flap, [700 + 90 * n for n in range(8)], 0.07)),
        "mount.cloth": mounted(phrase(flap, [800, 1100], 0.06)),
        "arrive.cloth": effect(-10, 0.15, (0, 1, phrase(lambda note: koto(note, 0.25), [yo(7), yo(8), yo(10)], 0.05))),
        "pop.cloth": effect(-8, 0.15, (0, 1, rip(0.35, 3600, 1500)), (0.05, 0.5, koto(yo(5), 0.35, (1, 0.7)))),
        "defeat.cloth": beaten(rip(0.35, 1800, 4200)),
    }


def castle_dangers() -> dict[str, Effect]:
    return {
        "swell.flame": effect(-14, 0.1, (0, 1, phrase(pebble, [2600, 3000, 3400, 3900], 0.12)),
                              (0.1, 0.5, breath(0.45, 1500, 2800, sharpness=3, crest=0.8))),
        "attack.flame": effect(-10, 0.12, (0, 1, fire(0.8, 2)), (0, 0.6, taiko(80, 0.15))),
        "crack.fire": effect(-15, 0.1, (0, 1, scatter(pebble, 6, 0.25, 1800, 5200)),
                             (0, 0.5, breath(0.3, 500, 1100, sharpness=1))),
        "pop.fire": effect(-16, 0.1, (0, 1, breath(0.25, 900, 300, sharpness=1, crest=0.15))),
        "swell.fold": effect(-13, 0.1, (0, 1, creak(0.42, 210, 260, 380))),
        "attack.fold": effect(-9, 0.12, (0, 1, breath(0.2, 400, 1800, sharpness=1.5, crest=0.5)),
                              (0, 0.7, wood(240, 0.08))),
        "grab.fold": effect(-10, 0.15, (0, 1, wood(yo(3), 0.12)), (0, 0.7, flap(1300)), (0, 0.2, bell(yo(10), 0.15))),
        "attack.tatami": effect(-15, 0.1, (0, 1, breath(0.4, 900, 1500, sharpness=1.2, crest=0.3)),
                                (0, 0.7, phrase(spoke, [220, 250, 280], 0.08))),
    }


def castle() -> dict[str, Effect]:
    """By EVENT.KIND."""
    return wheel() | cloth() | castle_dangers()
