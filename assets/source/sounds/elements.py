"""Climbing, moving air and water, and secrets."""
import numpy as np

from .effects import Effect, chime, effect, pebble
from .instruments import bell, breath, bubble, burst, flute, phrase, scatter, taiko, wood, yo
from .samples import Signal, band_pass, clock, glide, noise, normalised

# A flow is heard every 1.5 seconds, and each sound fades into the next.
FLOW_SECONDS = 2.1
FADE_SECONDS = .6


def rush(*centres: float, sharpness: float) -> Signal:
    """Steady noise, whose fades add up to an even power."""
    source = band_pass(noise(FLOW_SECONDS, "rush", centres), glide(FLOW_SECONDS, *centres), sharpness)
    times = [0, FADE_SECONDS, FLOW_SECONDS - FADE_SECONDS, FLOW_SECONDS]
    return normalised(source * np.sqrt(np.interp(clock(FLOW_SECONDS), times, [0, 1, 1, 0])))


def clink(frequency: float) -> Signal:
    return bell(frequency, .09)


def climbing() -> dict[str, Effect]:
    return {
        "grab": effect(-12, .05, (0, 1, burst(.05, 1500, 800)), (0, .7, wood(yo(-1), .08))),
        "climb": effect(-18, .03, (0, 1, wood(yo(1), .05)), (0, .5, burst(.03, 1800))),
        "climb.2": effect(-19, .03, (0, 1, wood(yo(0), .05)), (0, .5, burst(.03, 1500))),
    }


def flows() -> dict[str, Effect]:
    gurgle = scatter(bubble, 12, 1.8, 250, 800)
    return {
        "swell": effect(-12, .2, (0, 1, breath(.7, 300, 900, 1700, sharpness=4, crest=.85)),
                        (0, .5, scatter(chime, 4, .4, yo(12), yo(15)))),
        "swell.current": effect(-13, .15, (0, 1, phrase(bubble, [220, 300, 260, 380, 340, 480], .09))),
        "swell.waterfall": effect(-12, .2, (0, 1, scatter(bubble, 9, .6, 700, 1600)),
                                  (0, .6, breath(.7, 500, 1800, sharpness=.8, crest=.9))),
        "swell.flood": effect(-8, .25, (0, 1, taiko(52, .7)), (0, .7, breath(.8, 120, 320, crest=.7)),
                              (.1, .6, phrase(bubble, [160, 210, 190, 280, 250, 340], .09))),
        "flow": effect(-21, .15, (0, 1, rush(450, 700, 520, 820, 450, sharpness=3)),
                       (0, .3, rush(1300, 1900, 1400, sharpness=9))),
        "flow.updraft": effect(-22, .15, (0, 1, rush(600, 900, 1200, sharpness=2)),
                               (0, .4, rush(900, 1300, 1800, sharpness=10))),
        "flow.current": effect(-22, .1, (0, 1, rush(260, 340, 260, sharpness=1.5)), (.1, .6, gurgle)),
        "flow.waterfall": effect(-22, .15, (0, 1, rush(1500, 1600, sharpness=.5)),
                                 (0, .8, rush(280, 300, sharpness=1))),
        "flow.flood": effect(-15, .2, (0, 1, rush(180, 300, 220, sharpness=1.2)), (.1, .7, gurgle)),
    }


def secrets() -> dict[str, Effect]:
    return {
        "secret": effect(-11, .4, (0, 1, phrase(chime, [yo(n) for n in (8, 10, 9, 13)], .085)),
                         (.2, .3, flute(.6, yo(8)))),
        "open": effect(-8, .12, (0, 1, wood(yo(-3), .16)), (0, .6, taiko(150, .12)),
                       (.05, .6, scatter(clink, 6, .22, 2600, 4400))),
        "open.pot": effect(-8, .12, (0, 1, burst(.07, 2600, 1400)), (0, .6, wood(yo(3), .07)),
                           (.02, .8, scatter(clink, 9, .3, 1500, 3800)), (.03, .4, scatter(pebble, 6, .3, 900, 2400))),
    }
