"""Each enemy's own voice, which takes the place of an event's plain effect."""
from functools import partial

import numpy as np

from .effects import Effect, chime, effect, pebble
from .instruments import bell, breath, bubble, burst, flute, in_, phrase, scatter, taiko, wood, yo
from .samples import Placed, Signal, clock, filtered, glide, mix, noise, normalised, phase, resonance


def cry(seconds: float, pitches: tuple[float, ...], formants: tuple[float, ...], rattle: float) -> Signal:
    """A throat: a buzz, shaped by the mouth's resonances, and fluttering `rattle` times a second."""
    time = clock(seconds)
    angle = phase(glide(seconds, *pitches))
    buzz = 0.25 * noise(seconds, "cry", pitches)
    for number in range(1, int(5000 / max(pitches))):
        buzz += np.sin(number * angle) / number ** 0.8
    buzz *= 0.6 + 0.4 * np.cos(2 * np.pi * rattle * time)
    voice = np.sum([filtered(buzz, partial(resonance, centre=each, sharpness=5)) for each in formants], axis=0)
    return normalised(voice * np.interp(time / seconds, [0, 0.1, 0.55, 1], [0, 1, 0.8, 0]))


def croak(seconds: float, *pitches: float) -> Signal:
    return cry(seconds, pitches, (620, 1750), 42)


def caw(seconds: float, *pitches: float) -> Signal:
    return cry(seconds, pitches, (1250, 1700, 2900), 75)


def grunt(seconds: float, *pitches: float) -> Signal:
    return cry(seconds, pitches, (330, 780, 1500), 31)


def shout(seconds: float, *pitches: float) -> Signal:
    return cry(seconds, pitches, (680, 1080, 2550), 0)


def wingbeat(frequency: float) -> Signal:
    return breath(0.1, frequency, frequency / 2, sharpness=1.2)


def hoof(frequency: float) -> Signal:
    return taiko(frequency, 0.09)


def mounted(voice: Signal) -> Effect:
    """Every landing on a head starts with the same knock, so that it always reads as safe."""
    return effect(-8, 0.1, (0, 0.9, wood(yo(2), 0.1)), (0, 0.45, taiko(yo(-3), 0.12)), (0.03, 0.8, voice))


def beaten(voice: Signal) -> Effect:
    """And every defeat with the same puff."""
    return effect(-6, 0.18, (0, 0.7, taiko(125, 0.2)), (0.01, 0.5, breath(0.3, 2200, 500, crest=0.1)), (0.03, 1, voice))


def warning(*parts: Placed) -> Effect:
    """And every warning with the same clapper."""
    return effect(-7, 0.15, (0, 0.6, wood(in_(11), 0.06)), *parts)


def creatures() -> dict[str, Effect]:
    """By EVENT.KIND."""
    return {
        "mount.walker": mounted(phrase(lambda low: bubble(low, 0.13), [yo(-2), yo(0)], 0.06)),
        "defeat.walker": beaten(phrase(bubble, [yo(5), yo(3), yo(0), yo(-2)], 0.045)),

        "defeat.spiky": beaten(scatter(lambda high: wood(high, 0.04), 14, 0.3, 1100, 3000)),

        "warn.hopper": warning((0.02, 0.8, croak(0.1, 150, 170)), (0.15, 1, croak(0.17, 160, 230))),
        "attack.hopper": effect(-9, 0.1, (0, 1, bubble(190, 0.24)), (0, 0.6, croak(0.12, 200, 330))),
        "mount.hopper": mounted(croak(0.16, 210, 140)),
        "defeat.hopper": beaten(croak(0.36, 300, 260, 100)),

        "warn.flyer": warning((0.02, 0.9, caw(0.15, 480, 560, 470)), (0.2, 1, caw(0.2, 500, 580, 430))),
        "attack.flyer": effect(-8, 0.12, (0, 0.8, phrase(wingbeat, [1100, 1300], 0.08)),
                               (0.08, 1, breath(0.4, 3200, 800, sharpness=5))),
        "mount.flyer": mounted(mix((0, 1, caw(0.11, 620, 520)), (0.08, 0.7, phrase(wingbeat, [1200, 1000], 0.1)))),
        "defeat.flyer": beaten(mix((0, 1, caw(0.3, 760, 700, 380)), (0.1, 0.5, scatter(wingbeat, 5, 0.3, 900, 2200)))),

        "warn.charger": warning((0.02, 1, grunt(0.2, 75, 105, 70)), (0.2, 0.6, breath(0.14, 900, 500)),
                                (0.36, 0.7, breath(0.16, 1000, 500))),
        "attack.charger": effect(-6, 0.12, (0, 1, grunt(0.4, 90, 170, 150)),
                                 (0, 0.8, phrase(hoof, [120, 100, 135] * 2, 0.075))),
        "mount.charger": mounted(grunt(0.17, 130, 85)),
        "defeat.charger": beaten(cry(0.45, (420, 620, 480, 170), (900, 1900), 31)),

        "warn.spitter": warning((0, 0.6, scatter(pebble, 9, 0.25, 350, 800)),
                                (0.02, 0.8, breath(0.35, 300, 1000, sharpness=6, crest=0.8))),
        "attack.spitter": effect(-10, 0.12, (0, 1, bubble(330, 0.07)), (0, 0.7, burst(0.1, 900, 2200, sharpness=3))),
        "mount.spitter": mounted(scatter(pebble, 5, 0.1, 500, 1100)),
        "defeat.spitter": beaten(mix((0, 0.8, taiko(70, 0.4)), (0, 1, scatter(pebble, 16, 0.5, 350, 1800)))),
        "mount.seed": mounted(wood(yo(10), 0.08)),

        "mount.floater": mounted(mix((0, 0.6, burst(0.06, 3600)), (0, 0.8, flute(0.3, yo(3), yo(5), yo(5))))),
        "defeat.floater": beaten(mix((0, 0.8, scatter(pebble, 12, 0.15, 2500, 6000)),
                                     (0.03, 0.7, flute(0.5, in_(8), in_(7), in_(3))))),

        "warn.guard": warning((0.02, 0.9, shout(0.32, 130, 150, 215)), (0, 0.4, scatter(chime, 3, 0.1, 1800, 2600))),
        "attack.guard": effect(-7, 0.12, (0, 1, shout(0.14, 240, 170)), (0.02, 0.8, taiko(120, 0.16)),
                               (0.02, 0.4, bell(in_(3), 0.2))),
        "mount.guard": mounted(shout(0.13, 150, 190)),
        "defeat.guard": beaten(mix((0, 1, shout(0.36, 230, 200, 105)),
                                   (0.2, 0.5, phrase(chime, [700, 660, 690], 0.08)))),
    }
