"""A loop for each weather, and thunder. All is filtered round a circle, so that a loop has no seam."""
from collections.abc import Callable
from pathlib import Path

import numpy as np

from sounds.instruments import bubble, burst
from sounds.samples import (RATE, Signal, band_pass, clock, decay, gain, glide, in_the_woods, loudness, mastered, mix,
                            noise, normalised, save, smoothed)

SECONDS = 5
QUALITY = -1


def hiss(centre: float, octaves: float) -> Signal:
    """Noise in a band, with a power of 1."""
    hertz = np.maximum(np.fft.rfftfreq(SECONDS * RATE, 1 / RATE), 1)
    band = np.exp(-(np.log2(hertz / centre) / octaves) ** 2)
    signal = np.fft.irfft(np.fft.rfft(noise(SECONDS, "weather", centre)) * band)
    return signal / float(signal.std())


def swell(depth: float, lag: float) -> Signal:
    """Gusts that come round with the loop."""
    turn = 2 * np.pi * (clock(SECONDS) / SECONDS - lag)
    level: Signal = 1 + depth * (.6 * np.sin(turn) + .3 * np.sin(2 * turn + 1) + .1 * np.sin(5 * turn))
    return level


def wind(*centres: float) -> Signal:
    """Each band swells after the one below it, so that the pitch seems to rise and fall."""
    return mix(*((0, 1 / len(centres), hiss(centre, .16) * swell(.9, n * .09) ** 2)
                 for n, centre in enumerate(centres)))


def patter(play: Callable[[float], Signal], count: int, low: float, high: float) -> Signal:
    result = np.zeros(SECONDS * RATE)
    for when, height, level in ((noise(3 * count / RATE, "patter", low) + 1) / 2).reshape(count, 3).tolist():
        note = play(low * (high / low) ** height) * level ** 2
        result[(round(when * len(result)) + np.arange(len(note))) % len(result)] += note
    return result


def tick(frequency: float) -> Signal:
    return burst(.012, frequency, sharpness=3)


def drip(frequency: float) -> Signal:
    return bubble(frequency, .03)


def loops() -> dict[str, tuple[float, Signal]]:
    """Each with its loudness in LUFS, which is well under the music's."""
    rain = hiss(3200, 1.6) + .5 * hiss(700, 1.2) + 6 * patter(tick, 400, 1800, 6000) + 2 * patter(drip, 40, 900, 2200)
    return {
        "rain": (-33, rain),
        "storm": (-29, rain * swell(.3, 0) + 1.2 * wind(240, 330, 450) + hiss(110, .8)),
        "snow": (-40, wind(300, 400, 520) + .15 * hiss(1500, 1.4)),
        "blizzard": (-30, wind(380, 520, 700, 930) + .5 * hiss(2600, 1.3) * swell(.6, .2) + .6 * hiss(160, .9)),
        "mist": (-41, hiss(210, .7) * swell(.4, 0) + .3 * wind(440, 587) + 2.5 * patter(drip, 5, 1100, 1900)),
        "leaves": (-37, (hiss(4200, .9) + 7 * patter(tick, 500, 2500, 7000)) * swell(.8, .1) + wind(310, 420)),
        "petals": (-40, .6 * hiss(2400, 1.1) * swell(.8, .1) + wind(350, 470, 620)),
        "embers": (-34, hiss(140, 1) * swell(.3, 0) + .2 * hiss(900, 1.4) + 8 * patter(tick, 70, 900, 4800)),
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
