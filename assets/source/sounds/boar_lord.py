"""The great boar's voice, and that of what it sends out."""
from .creatures import beaten, cry, grunt, hoof, mounted, warning
from .effects import Effect, effect, pebble
from .instruments import bell, breath, burst, in_, phrase, scatter, taiko, wood
from .samples import Signal, mix


def roar(seconds: float, *pitches: float) -> Signal:
    """Two throats a little apart, which is what makes it large."""
    return mix((0, 1, cry(seconds, pitches, (260, 560, 1150), 23)),
               (0.01, 0.7, cry(seconds, tuple(1.48 * pitch for pitch in pitches), (420, 900), 29)))


def squeal(seconds: float, *pitches: float) -> Signal:
    return cry(seconds, pitches, (1400, 2500), 38)


def quill(frequency: float) -> Signal:
    return wood(frequency, 0.03)


def rubble(seconds: float) -> Signal:
    return scatter(pebble, round(30 * seconds), seconds, 300, 1600)


def boar_lord() -> dict[str, Effect]:
    """By EVENT.KIND, or EVENT.ATTACK."""
    rattle = [1300 + 70 * n + n % 2 * 300 for n in range(17)]
    return {
        "entrance.boar_lord": effect(-4, 0.25, (0.35, 0.4, grunt(0.3, 60, 80, 50)), (0.8, 0.6, hoof(70)),
                                     (1, 0.4, breath(0.2, 800, 400)), (1.25, 1, roar(1.4, 55, 100, 92, 48))),
        "emerge.boar_lord": effect(-4, 0.2, (0, 1, roar(1.3, 70, 125, 115, 60))),
        "warn.boar_charge": warning((0.02, 1, grunt(0.3, 55, 85, 50)), (0.3, 0.8, breath(0.2, 700, 300)),
                                    (0.62, 0.9, breath(0.22, 850, 320))),
        "attack.boar_charge": effect(-5, 0.12, (0, 1, roar(0.45, 70, 125, 110)),
                                     (0, 0.9, phrase(hoof, [85, 70, 95] * 3, 0.085))),
        "warn.boar_stamp": warning((0.02, 1, roar(0.85, 55, 80, 130, 190))),
        "attack.boar_stamp": effect(-4, 0.2, (0, 1, taiko(52, 0.7)), (0.03, 0.7, taiko(78, 0.3)),
                                    (0.05, 0.5, rubble(0.6))),
        "warn.boar_call": warning((0.02, 0.9, roar(0.22, 150, 200)), (0.3, 1, roar(0.5, 160, 240, 230, 170))),
        "attack.boar_call": effect(-8, 0.12, *((0.5 * n, 1, squeal(0.16, pitch, 1.4 * pitch, pitch))
                                               for n, pitch in enumerate((620, 700, 780)))),
        "warn.boar_buck": warning((0.02, 1, phrase(lambda low: grunt(0.13, low, 1.4 * low), [90, 120, 160], 0.18))),
        "attack.boar_buck": effect(-6, 0.12, (0, 1, breath(0.25, 400, 2200, crest=0.2)), (0, 0.8, roar(0.2, 190, 120)),
                                   (0.22, 0.9, hoof(75))),
        "warn.boar_bristle": warning((0.03, 0.7, phrase(quill, rattle, 0.045))),
        "attack.boar_bristle": effect(-10, 0.12, (0, 1, burst(0.16, 2500, 6000, sharpness=3)),
                                      (0, 0.6, scatter(quill, 8, 0.08, 1800, 3400))),
        "block.boar_lord": effect(-8, 0.12, (0, 1, bell(in_(6), 0.16)), (0, 0.9, pebble(2400)),
                                  (0, 0.7, taiko(150, 0.1))),
        "mount.boar_lord": mounted(grunt(0.28, 70, 115, 60)),
        "crash.boar_lord": effect(-3, 0.22, (0, 1, taiko(48, 0.8)), (0, 0.7, burst(0.25, 1400, 300)),
                                  (0.04, 0.6, rubble(0.7)), (0.12, 0.7, roar(0.6, 230, 260, 90))),
        "defeat.boar_lord": beaten(roar(0.7, 200, 150, 50)),
        "mount.piglet": mounted(squeal(0.12, 700, 950)),
        "defeat.piglet": beaten(squeal(0.28, 900, 1150, 520)),
        "crack.boulder": effect(-12, 0.15, (0, 1, burst(0.05, 1100, sharpness=3)), (0.04, 0.6, rubble(0.4))),
    }
