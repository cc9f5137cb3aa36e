"""The birds, insects, people and timbers that are heard in the background. Each has its peak at 1."""
from functools import partial

import numpy as np

from sounds.instruments import burst, phrase, wood
from sounds.loops import chances
from sounds.samples import (RATE, Signal, Spectrum, clock, filtered, glide, low_pass, mix, noise, normalised, phase,
                            resonance)

VOWELS = ((750, 1200), (320, 2200), (360, 1300), (500, 1850), (480, 850))  # the first two formants of a i u e o


def arch(seconds: float) -> Signal:
    level: Signal = np.sin(np.pi * clock(seconds) / seconds) ** .7
    return level


def whistle(seconds: float, *frequencies: float) -> Signal:
    angle = phase(glide(seconds, *frequencies))
    return normalised((np.sin(angle) + .08 * np.sin(2 * angle)) * arch(seconds))


def trill(seconds: float, rate: float, *frequencies: float) -> Signal:
    """A wing drawn over a file, `rate` times a second."""
    tone: Signal = whistle(seconds, *frequencies) * np.sin(np.pi * rate * clock(seconds)) ** 2
    return tone


def warbler(frequency: float) -> Signal:
    """The uguisu: one long note, and a flourish."""
    def note(seconds: float, *ratios: float) -> Signal:
        return whistle(seconds, *(frequency * ratio for ratio in ratios))

    return mix((0, .6, note(1.1, .96, 1, 1.02)), (1.2, .8, note(.13, 1.7, 1.9)), (1.37, .9, note(.08, 3, 2.5)),
               (1.49, 1, note(.28, 2.9, 2.1, 1.9)))


def cicada(frequency: float) -> Signal:
    """The higurashi, which sings at dusk. Its pulses slow, sink and fade."""
    return normalised(mix(*((.13 * n + .0012 * n * n, min(n + 1, 4) * .9 ** n,
                             trill(.11, 190, frequency * .996 ** n, frequency * .996 ** n * .95))
                            for n in range(26))))


def sparrow(frequency: float) -> Signal:
    return phrase(lambda each: whistle(.07, each, 1.3 * each, .85 * each), [frequency, 1.05 * frequency], .17)


def lark(seconds: float) -> Signal:
    notes = chances(round(seconds / .085), 3, "lark", seconds)
    song = mix(*((.085 * n, .3 + level, whistle(.06, 2800 + 2200 * start, 2800 + 2200 * end))
                 for n, (start, end, level) in enumerate(notes)))
    return normalised(song * arch(len(song) / RATE))


def owl(frequency: float) -> Signal:
    hoot = whistle(.26, .92 * frequency, frequency, .9 * frequency)
    return mix((0, .8, hoot), (.45, 1, hoot))


def cricket(frequency: float) -> Signal:
    """The bell cricket."""
    return trill(.42, 43, .98 * frequency, frequency, frequency)


def frog(frequency: float) -> Signal:
    croak = phrase(partial(wood, seconds=.02), [frequency] * 7, .014)
    return mix((0, .8, croak), (.19, 1, croak), (.38, .7, croak))


def creak(seconds: float, *rates: float) -> Signal:
    """Wood that sticks and slips, at a changing rate."""
    slips = np.diff(np.floor(phase(glide(seconds, *rates)) / (2 * np.pi)), prepend=0)
    slips *= arch(seconds) * (1 + .5 * noise(seconds, "creak", rates))
    return normalised(filtered(slips, lambda f: resonance(f, 520, 14) + .6 * resonance(f, 1170, 18)))


def footsteps(frequency: float) -> Signal:
    """Wooden clogs that pass by."""
    steps = phrase(partial(wood, seconds=.06), [frequency, .84 * frequency] * 4, .43)
    return normalised(steps * arch(len(steps) / RATE))


def chop(frequency: float) -> Signal:
    return normalised(mix((0, 1, wood(frequency, .1)), (0, .7, burst(.06, 4 * frequency, frequency))))


def mouth(vowel: tuple[int, int], hertz: Signal) -> Spectrum:
    return (resonance(hertz, vowel[0], 5) + .5 * resonance(hertz, vowel[1], 7)) * low_pass(hertz, 1500)


def talk(frequency: float) -> Signal:
    """A sentence of no words, whose pitch sinks toward its end."""
    syllables = []
    start = 0.0
    for index, (vowel, length, stress) in enumerate(chances(9, 3, "talk", frequency)):
        seconds = .09 + .13 * length
        pitch = frequency * (1.1 + .25 * stress - .03 * index)
        angle = phase(glide(seconds, pitch, pitch * (.85 + .2 * length)))
        throat = mix(*((0, 1 / n, np.sin(n * angle)) for n in range(1, 14))) + .4 * noise(seconds, "talk", pitch)
        voiced = filtered(throat * arch(seconds), partial(mouth, VOWELS[int(vowel * len(VOWELS))]))
        syllables.append((start, .5 + stress, voiced))
        start += seconds + .02
    return normalised(mix(*syllables))
