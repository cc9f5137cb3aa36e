"""A loop for each weather, and thunder."""
from functools import partial
from pathlib import Path

import numpy as np

from sounds.instruments import bubble, burst
from sounds.loops import Loop, drip, tick
from sounds.samples import (Signal, band_pass, decay, gain, glide, in_the_woods, loudness, mastered, mix, noise,
                            normalised, save, smoothed)

SECONDS = 5
QUALITY = -1


def loops() -> dict[str, tuple[float, Signal]]:
    """Each with its loudness in LUFS, which is well under the music's."""
    loop = Loop(SECONDS)
    hiss, swell, wind, patter = loop.hiss, loop.swell, loop.wind, loop.patter
    rain = hiss(3200, 1.6) + .5 * hiss(700, 1.2) + 6 * patter(tick, 400, 1800, 6000) + 2 * patter(drip, 40, 900, 2200)
    return {
        "rain": (-33, rain),
        "storm": (-29, rain * swell(.3, 0) + 1.2 * wind(240, 330, 450) + hiss(110, .8)),
        "snow": (-40, wind(300, 400, 520) + .15 * hiss(1500, 1.4)),
        "blizzard": (-30, wind(380, 520, 700, 930) + .5 * hiss(2600, 1.3) * swell(.6, .2) + .6 * hiss(160, .9)),
        "mist": (-41, hiss(210, .7) * swell(.4, 0) + .3 * wind(440, 587) + 2.5 * patter(drip, 5, 1100, 1900)),
        "leaves": (-37, (hiss(4200, .9) + 7 * patter(tick, 500, 2500, 7000)) * swell(.8, .1) + wind(310, 420)),
        "petals": (-40, .6 * hiss(2400, 1.1) * swell(.8, .1) + wind(350, 470, 620)),
        "scraps": (-40, (.3 * hiss(3600, .9) + 7 * patter(partial(burst, .04), 60, 1700, 5200)) * swell(.7, .1)
                   + wind(330, 440, 590)),
        "embers": (-34, hiss(140, 1) * swell(.3, 0) + .2 * hiss(900, 1.4) + 8 * patter(tick, 70, 900, 4800)),
        "spray": (-34, wind(280, 390, 540) + (.5 * hiss(3600, 1) + 4 * patter(tick, 260, 2200, 6500)) * swell(.9, .3)),
        "bubbles": (-39, 4 * patter(bubble, 34, 240, 620) + 2 * patter(drip, 50, 600, 1500) + .2 * hiss(150, .8)),
    }


def thunder() -> Signal:
    seconds = 3.2
    roll = band_pass(noise(seconds, "thunder"), glide(seconds, 420, 130, 90, 60), .8)
    lumps = normalised(np.abs(smoothed(noise(seconds, "lumps"), .09)))
    return mix((0, .5, burst(.3, 2200, 500)), (.03, 1, normalised(roll * (.35 + lumps) * decay(seconds, .04, 1.6))))


def save_all(assets_dir: Path) -> None:
    for name, (lufs, signal) in loops().items():
        save(signal * gain(lufs - loudness(signal)), assets_dir / "weather" / "sounds" / f"{name}.ogg", QUALITY)
    save(mastered(in_the_woods(thunder(), .3), -9), assets_dir / "sounds" / "thunder.ogg", QUALITY)
