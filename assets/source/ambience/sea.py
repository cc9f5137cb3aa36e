"""What is heard by the sea, in a wreck, under a waterfall and on the seabed."""
from functools import partial

from sounds.instruments import bell, breath, bubble, taiko
from sounds.loops import Loop, drip, tick
from sounds.samples import Signal, mix

from .calls import creak, whistle
from .places import distant, water


def gull(frequency: float) -> Signal:
    """The black-tailed gull, which mews like a cat."""
    return mix(*((0, 1 / n, whistle(.42, *(n * frequency * bend for bend in (.8, 1.1, 1, .72)))) for n in (1, 2, 3)))


def breaker(loop: Loop, start: float, level: float) -> Signal:
    """It gathers, falls, and hisses back through the shingle."""
    return loop.place((start, level * .6, breath(2.4, 180, 520, sharpness=.7, crest=.85)),
                      (start + 1.8, level, breath(2.6, 900, 420, sharpness=.6, crest=.12)),
                      (start + 2.4, level * .45, breath(4.2, 2200, 4200, sharpness=.7, crest=.25)))


def coast() -> Signal:
    loop = Loop(13)
    surf = breaker(loop, .3, 9) + breaker(loop, 7.2, 7)
    gulls = loop.place((5.2, .6, gull(880)), (5.8, .45, gull(840)), (11.4, .3, gull(990)))
    return mix((0, 1, surf), (0, .3, loop.hiss(170, 1)), (0, .08, loop.hiss(1400, 1.4)),
               (0, 1, distant(loop, gulls, 1.2, .5)))


def wreck() -> Signal:
    loop = Loop(12)
    timbers = loop.place((1, 3, creak(1.8, 14, 34, 19)), (4.4, 2, creak(1.1, 44, 22)), (8.2, 3, creak(2.2, 11, 27, 40)),
                         (11, 1.6, creak(.8, 52, 30)), (6, .5, bell(311, 2.4)), (3.1, 1.5, taiko(70, .3)),
                         (10.4, 1.2, taiko(64, .3)))
    lapping = .3 * water(loop, 9) * loop.swell(.9, .2) + breaker(loop, 5, 1.2)
    return lapping + .25 * loop.wind(190, 260) + distant(loop, timbers, 1.8, .7)


def falls() -> Signal:
    loop = Loop(12)
    roar = loop.hiss(210, 1.1) + .7 * loop.hiss(950, 1.3) + .3 * loop.hiss(3400, 1)
    roar += 3 * loop.patter(tick, 300, 1500, 5000)
    gulls = loop.place((3, 1.1, gull(930)), (8.7, .8, gull(820)))
    return mix((0, 1, roar * loop.swell(.15, 0)), (0, .8, water(loop, 40)), (0, 1, distant(loop, gulls, 1, .5)))


def seabed() -> Signal:
    loop = Loop(18)
    whales = loop.place((2, .7, whistle(2.8, 150, 260, 330, 240)), (5.3, .4, whistle(1.5, 420, 300, 190)),
                        (12, .5, whistle(3.2, 280, 210, 130)))
    bubbles = 2 * loop.patter(partial(bubble, seconds=.09), 22, 150, 420) + .5 * loop.patter(drip, 24, 500, 1100)
    shrimps = .5 * loop.patter(tick, 90, 1500, 3200) + loop.place((.005, .6, tick(2400)))
    return .45 * loop.hiss(120, .9) * loop.swell(.6, 0) + shrimps + distant(loop, whales + bubbles, 2.6, .9)


# Each with its loudness in LUFS.
SEA_PLACES = {"coast": (-35, coast), "wreck": (-38, wreck), "falls": (-36, falls), "seabed": (-38, seabed)}
