"""The catfish: a deep wet throat, and a great deal of water."""
from .creatures import cry, warning
from .effects import Effect, effect, pebble
from .instruments import bell, breath, bubble, burst, in_, phrase, scatter, taiko, wood, yo
from .samples import Signal, mix


def groan(seconds: float, *pitches: float) -> Signal:
    return cry(seconds, pitches, (260, 560, 1100), 17)


def bubbling(count: int, seconds: float, low: float) -> Signal:
    return scatter(bubble, count, seconds, low, 3 * low)


def surf(seconds: float) -> Signal:
    return mix((0, 1, breath(seconds, 2400, 1200, 450, sharpness=0.7, crest=0.08)),
               (0.1, 0.3, bubbling(8, seconds / 2, 400)))


def catfish() -> dict[str, Effect]:
    drum_roll = phrase(lambda low: taiko(low, 0.2), [70, 76, 83, 90, 98, 107, 117], 0.11)
    gurgle = phrase(lambda low: bubble(low, 0.16), [in_(n) for n in range(-5, 1)], 0.11)
    return {
        "warn.catfish_quake": warning((0.02, 1, drum_roll),
                                      (0.1, 0.4, scatter(pebble, 14, 0.7, 350, 1200))),
        "attack.catfish_quake": effect(-5, 0.15, (0, 1, taiko(52, 0.6)),
                                       (0.02, 0.8, breath(0.55, 700, 3200, crest=0.2))),
        "warn.catfish_wave": warning((0, 1, breath(1.0, 250, 600, 2200, sharpness=1.2, crest=0.85)),
                                     (0.05, 0.5, bell(in_(-2), 0.8))),
        "attack.catfish_wave": effect(-6, 0.15, (0, 0.9, burst(0.09, 1500, 600)),
                                      (0, 1, breath(1.0, 900, 500, 700, sharpness=0.7, crest=0.2))),
        "warn.catfish_gulp": warning((0.02, 1, gurgle),
                                     (0.05, 0.5, groan(0.7, 60, 95))),
        "attack.catfish_gulp": effect(-5, 0.15, (0, 1, groan(0.3, 130, 70)), (0, 0.6, surf(0.4)),
                                      (0.26, 1, wood(150, 0.15))),
        "crash.catfish": effect(-11, 0.1, (0, 1, taiko(58, 0.35))),
        "crash.catfish_surge": effect(-5, 0.15, (0, 0.8, wood(yo(-2), 0.2)), (0, 1, surf(0.7))),
        "emerge.catfish": effect(-8, 0.12, (0, 0.7, groan(0.15, 90, 150)),
                                 (0.1, 1, phrase(bubble, [yo(2), yo(4), yo(5)], 0.08))),
        "switch.catfish": effect(-7, 0.15, (0, 0.6, burst(0.15, 5000, 900, sharpness=4)),
                                 (0.05, 1, phrase(lambda high: bell(high, 0.4), [yo(8), yo(10), yo(13)], 0.06))),
        "hit.catfish": effect(-5, 0.15, (0, 0.8, burst(0.05, 3200)), (0.03, 1, groan(0.55, 150, 240, 90))),
        "drop.catfish": effect(-5, 0.2, (0, 1, groan(0.9, 170, 120, 50)), (0.4, 0.6, bubbling(10, 0.5, 200))),
    }
