"""What is heard in each place. Nothing here keeps a beat or a tune, since any piece may play over it."""
from collections.abc import Callable
from functools import partial

from music.studio import room_response
from sounds.instruments import bell, breath, bubble, burst, scatter, taiko, wood
from sounds.loops import Loop, drip, tick
from sounds.samples import Signal, convolved, mix

from .calls import chop, cicada, creak, cricket, footsteps, frog, lark, owl, sparrow, talk, trill, warbler


def distant(loop: Loop, sound: Signal, seconds: float, wetness: float) -> Signal:
    echo = convolved(sound, room_response(seconds, 0))
    return loop.place((0, 1, sound), (0, wetness, echo[:len(sound)]), (0, wetness, echo[len(sound):]))


def leaves(loop: Loop, centre: float, lag: float) -> Signal:
    rustle = loop.hiss(centre, .9) + 5 * loop.patter(tick, 50 * loop.seconds, .7 * centre, 1.8 * centre)
    gusts: Signal = rustle * loop.swell(.9, lag) ** 2
    return gusts


def water(loop: Loop, bubbles_a_second: int) -> Signal:
    count = bubbles_a_second * loop.seconds
    gurgle = loop.patter(partial(bubble, seconds=.06), count // 4, 260, 700) + .7 * loop.patter(drip, count, 600, 2400)
    return mix((0, 3, gurgle), (0, .3, loop.hiss(1900, 1.4)), (0, .25, loop.hiss(420, 1)))


def forest() -> Signal:
    loop = Loop(19)
    calls = loop.place((1, 4.5, cicada(4500)), (3.2, 2.5, cicada(4050)), (12.5, 4, cicada(4300)), (8.6, 2.2, owl(440)),
                       (16.4, 1.5, creak(.9, 22, 38, 27)), (7.1, 1, sparrow(3100)))
    return .18 * leaves(loop, 2600, .3) + .5 * loop.wind(230, 310, 420) + distant(loop, calls, 1.4, .6)


def caves() -> Signal:
    loop = Loop(17)
    drops = loop.patter(partial(bubble, seconds=.05), 22, 750, 2100) + .7 * loop.patter(bubble, 6, 340, 560)
    pebbles = loop.place((10.3, .2, scatter(partial(wood, seconds=.04), 7, .8, 900, 2200)))
    air = loop.hiss(105, .7) * loop.swell(.5, 0) + .35 * loop.wind(196, 294)
    return mix((0, 1, air), (0, 16, distant(loop, drops + pebbles, 3.2, 1.3)))


def summit() -> Signal:
    loop = Loop(20)
    whistling = loop.hiss(1175, .03) * loop.swell(1, .2) ** 3 + loop.hiss(880, .03) * loop.swell(1, .65) ** 3
    ice = loop.place((4.2, 1.6, scatter(partial(bell, seconds=.25), 5, .7, 3000, 5200)), (13, 2, creak(1.2, 14, 30, 9)))
    air = loop.wind(260, 350, 470, 630) + .12 * whistling + .2 * loop.hiss(2800, 1.1) * loop.swell(.9, .3)
    return mix((0, 1, air), (0, .4, loop.hiss(130, .8)), (0, 1, distant(loop, ice, 2.4, .8)))


def meadow() -> Signal:
    loop = Loop(17)
    sheep_bell = bell(880, .35)
    calls = loop.place((.8, 2, lark(4.6)), (9.5, 1.3, lark(3.4)), (6.4, 1.2, sheep_bell), (6.68, .7, sheep_bell),
                       (14.6, .9, sheep_bell), (7.4, .5, trill(1.6, 27, 6200)), (13.2, .4, trill(2.1, 27, 6400)))
    return .13 * leaves(loop, 3400, .55) + .35 * loop.wind(300, 410, 540) + distant(loop, calls, .8, .3)


def bamboo() -> Signal:
    loop = Loop(18)
    knocks = loop.patter(partial(wood, seconds=.16), 26, 380, 900) * loop.swell(.9, .1)
    calls = loop.place((9.4, 3, warbler(1175)), (2.4, 2.5, creak(1.1, 30, 70, 45)), (5.6, 1.8, creak(.7, 60, 34)),
                       (14.2, 1.5, breath(.7, 900, 1600)), (15, 9, wood(440, .22)), (15.21, 3, wood(440, .14)))
    return .35 * leaves(loop, 3800, .1) + .4 * loop.wind(330, 440) + distant(loop, 4 * knocks + calls, 1.5, .6)


def mill() -> Signal:
    loop = Loop(14)
    turns = [mix((0, 3, creak(1.1, 24 + 3 * n, 52 - 4 * n, 31)), (1.5, 4, taiko(92, .25)), (1.5, 2, chop(240)),
                 (2.1, 3, breath(1.1, 700, 1700, 1100, sharpness=.8))) for n in range(4)]
    wheel = loop.place(*((.4 + n * loop.seconds / len(turns), 1.5, turn) for n, turn in enumerate(turns)))
    return .7 * water(loop, 35) + .3 * loop.hiss(120, .6) + distant(loop, wheel, .7, .4)


def night() -> Signal:
    loop = Loop(16)
    insects = 1.3 * loop.patter(cricket, 20, 4200, 4400) + .4 * loop.patter(cricket, 30, 3500, 3800)
    calls = 1.3 * loop.patter(frog, 9, 620, 980) + loop.place((5.2, .6, owl(392)), (7, .4, owl(392)))
    chorus = .05 * loop.hiss(5200, .08) * loop.swell(.5, .4)
    return chorus + .1 * loop.wind(200, 280) + distant(loop, insects + calls, 1.2, .5)


def fire() -> Signal:
    loop = Loop(13)
    crackle = 7 * loop.patter(tick, 420, 1400, 6000) + 12 * loop.patter(partial(burst, .035), 30, 600, 2400)
    timber = loop.place((6.8, 4, creak(.9, 18, 55)), (7.7, 8, scatter(chop, 8, .7, 170, 520)),
                        (7.8, 5, breath(1.8, 300, 900, 400, sharpness=.7)))
    flutter = 1 + .3 * loop.hiss(7, 1)
    roar = (loop.hiss(125, 1) + .4 * loop.hiss(520, 1.2)) * flutter * loop.swell(.5, .35)
    return mix((0, 1, roar + crackle), (0, 1, distant(loop, timber, 1.2, .5)))


def stream() -> Signal:
    loop = Loop(12)
    return distant(loop, water(loop, 110) * loop.swell(.2, 0), .5, .3)


def festival() -> Signal:
    loop = Loop(16)
    crowd = loop.patter(talk, 70, 105, 150) + .8 * loop.patter(talk, 60, 190, 300)
    bells = scatter(partial(bell, seconds=.3), 12, .25, 3900, 6400)
    firework = mix((0, 1, taiko(60, .7)), (.45, .25, scatter(tick, 40, 1.1, 1500, 4500)))
    sounds = loop.place((1.5, .7, footsteps(1050)), (11, .5, footsteps(900)), (5.8, .5, bells), (14.3, .35, bells),
                        (8.4, 1.6, firework))
    return .06 * loop.hiss(480, 1.1) + distant(loop, crowd + sounds, 1.3, .9)


def village() -> Signal:
    loop = Loop(19)
    wind_bell = bell(2349, 1.4)
    sounds = loop.place((2.1, .7, wind_bell), (2.6, .4, wind_bell), (12.9, .55, wind_bell), (5, 1.4, chop(330)),
                        (7.3, 1.2, chop(310)), (9.9, 1.5, chop(345)), (14.5, .7, footsteps(980)))
    life = .9 * loop.patter(sparrow, 15, 3000, 3900) + .8 * loop.patter(talk, 9, 115, 260)
    return .13 * loop.wind(270, 360, 480) + .06 * water(loop, 15) + distant(loop, sounds + life, .9, .5)


def town() -> Signal:
    loop = Loop(13)
    sounds = loop.place((1.2, 1, footsteps(1150)), (8.1, .6, footsteps(930)), (5.6, .5, bell(2093, 1.2)),
                        (10.9, 1.6, breath(1.6, 2600, 4200, 3000, sharpness=.8)))
    return .3 * water(loop, 40) + distant(loop, sounds + .5 * loop.patter(talk, 10, 110, 250), 1.3, .7)


def baths() -> Signal:
    loop = Loop(12)
    pails = loop.place((2.3, 3, wood(520, .2)), (2.46, 1.2, wood(545, .14)), (8.8, 2.2, wood(430, .2)),
                       (5.4, 2.5, breath(1.1, 900, 1900, 1100, sharpness=.8)))
    return distant(loop, .3 * water(loop, 50) + 1.6 * pails + 1.5 * loop.patter(drip, 9, 900, 1900), 2.6, 1.1)


def springs() -> Signal:
    loop = Loop(12)
    mud = loop.patter(partial(bubble, seconds=.13), 70, 110, 330)
    vents = .3 * loop.hiss(3400, .8) * loop.swell(.7, .2) + .3 * loop.hiss(700, 1.2) + .3 * loop.hiss(130, .7)
    return mix((0, 1, vents), (0, 1, distant(loop, 4 * mud, .7, .3)))


def castle() -> Signal:
    loop = Loop(13)
    flutter: Signal = loop.hiss(2300, 1) * (1 + .8 * loop.hiss(13, .3)) * loop.swell(1, .3) ** 3
    kite = mix((0, 1, loop.hiss(147, .02) * loop.swell(1, .7) ** 2),
               (0, .4, loop.hiss(294, .02) * loop.swell(1, .75) ** 2))
    sounds = loop.place((2.2, 1.6, bell(1568, 1.6)), (2.7, .9, bell(2093, 1.3)), (8.8, 3, breath(.5, 1500, 3200)),
                        (10.4, 3, scatter(partial(burst, .04), 9, .6, 1500, 4200)))
    return mix((0, .7, loop.wind(290, 390, 520)), (0, .05, flutter), (0, .16, kite),
               (0, 1, distant(loop, sounds, 2.2, .7)))


def parade() -> Signal:
    loop = Loop(13)
    rings = scatter(partial(bell, seconds=.3), 9, .3, 2600, 4600)
    march = .7 * loop.patter(footsteps, 9, 520, 1100) + .5 * loop.patter(talk, 14, 62, 95)
    sounds = loop.place((1, 1.1, creak(1.3, 16, 40, 22)), (7.4, .9, creak(1.1, 34, 15)), (4.1, .5, rings),
                        (10.6, .4, rings), (5.5, .9, bell(196, 3)))
    return .08 * loop.wind(180, 250, 340) + distant(loop, march + sounds, 2, 1)


# Each with its loudness in LUFS, which is about that of the gentler weathers.
PLACES: dict[str, tuple[float, Callable[[], Signal]]] = {
    "forest": (-39, forest),
    "caves": (-39, caves),
    "summit": (-39, summit),
    "meadow": (-39, meadow),
    "bamboo": (-38, bamboo),
    "mill": (-37, mill),
    "night": (-39, night),
    "fire": (-35, fire),
    "stream": (-36, stream),
    "festival": (-36, festival),
    "village": (-39, village),
    "town": (-39, town),
    "baths": (-37, baths),
    "springs": (-37, springs),
    "castle": (-39, castle),
    "parade": (-37, parade),
}
