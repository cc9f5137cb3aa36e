"""Plucked strings. A wave runs round the string and loses its treble on each trip; that loop is
solved for all frequencies at once, which is quick and exactly in tune."""
from functools import cache
from typing import NamedTuple

import numpy as np

from .samples import RATE, Signal, Spectrum, clock, high_pass, low_pass, noise, normalised, resonance

SAMPLES = 1 << 17
FREQUENCIES = np.fft.rfftfreq(SAMPLES, 1 / RATE)


class String(NamedTuple):
    ring: float  # the seconds in which middle C falls by 60 dB
    damping: float  # how much sooner the treble does
    position: float  # of the pluck, as a share of the length
    brightness: float  # Hz
    warmth: float  # the added level of the fundamental
    body: tuple[tuple[float, float, float], ...]  # resonances: Hz, sharpness, level
    knock: float  # the plectrum meeting wood or skin
    buzz: float  # sawari: the string grazing the neck
    twang: float  # how sharp the note starts, while the pluck still stretches the string


KOTO = String(4.2, 0.75, 0.11, 4600, 1.2,
              ((210, 4, 0.7), (480, 5, 0.6), (1150, 4, 0.7), (2500, 3, 0.6)), 0.16, 0, 0.006)
SHAMISEN = String(1.3, 0.9, 0.16, 6000, 0.4, ((340, 3, 0.6), (820, 3, 1.4), (1900, 3, 1.3)), 0.42, 0.22, 0.012)
BIWA = String(2.2, 0.8, 0.09, 5200, 0.9, ((180, 3, 0.8), (520, 3, 1.1), (1400, 3, 1.0)), 0.45, 0.36, 0.012)
BASS = String(2.6, 6.0, 0.21, 1300, 3.0, ((110, 2, 0.5), (260, 3, 0.9), (620, 3, 0.8)), 0.06, 0, 0.004)
TAISHOGOTO = String(2.8, 0.3, 0.07, 6500, 0.7, ((420, 4, 0.7), (980, 4, 1.0), (2100, 4, 0.9)), 0.1, 0.08, 0.003)
DULCIMER = String(4.4, 0.4, 0.135, 3600, 0.8, ((300, 3, 0.5), (700, 3, 0.8), (1600, 3, 0.7)), 0.3, 0, 0.001)


def ringing(frequency: float, ring: float, damping: float) -> Spectrum:
    """Stiffness makes the high partials a little sharp."""
    decay_rate = 6.9 / ring + damping * (FREQUENCIES / 1000) ** 1.6
    partial = FREQUENCIES / frequency
    trip = np.exp(-decay_rate / frequency - 2j * np.pi * partial / (1 + 0.0002 * partial))
    response: Spectrum = 1 / (1 - trip)
    return response


@cache
def pluck(string: String, frequency: float, take: int = 0) -> Signal:
    """No two takes are plucked in quite the same place. Higher takes are plucked harder."""
    position = string.position * (1.12 - 0.09 * take)
    shape = (1 - np.exp(-2j * np.pi * FREQUENCIES * position / frequency)) * low_pass(FREQUENCIES, 1.5 * frequency)
    shape *= low_pass(FREQUENCIES, string.brightness * (0.6 + 0.3 * take)) * high_pass(FREQUENCIES, frequency / 2) ** 2
    body = 0.6 + sum(level * resonance(FREQUENCIES, centre, sharpness) for centre, sharpness, level in string.body)
    shape *= 1 + string.warmth * resonance(FREQUENCIES, frequency, 3)
    ring = min(4.5, string.ring * (262 / frequency) ** 0.35)
    # A string swings in two planes, one of which gives up its energy sooner.
    planes = ringing(frequency, ring, string.damping)
    planes += 0.7 * ringing(frequency * 1.001, ring / 4, 2 * string.damping)
    time = clock(SAMPLES / RATE)
    tone = normalised(np.fft.irfft(shape * planes * body))
    scrape = np.fft.rfft(noise(SAMPLES / RATE, "pluck", frequency, take) * np.exp(-time / 0.007))
    tone += string.knock * normalised(np.fft.irfft(scrape * body * low_pass(FREQUENCIES, 2500)))
    if string.buzz:
        graze = np.fft.irfft(shape * ringing(frequency, ring, 0.15) * resonance(FREQUENCIES, 3300, 2.5) ** 2)
        tone += string.buzz * normalised(graze) * (1 - np.exp(-time / 0.03))
    tone *= np.minimum(time / 0.0008, 1) * np.minimum(time[::-1] / 0.3, 1)
    return normalised(bent(tone, 1 + string.twang * np.exp(-time / 0.04)))


def bent(tone: Signal, speed: Signal) -> Signal:
    """Played at a changing speed, for as long as `speed` lasts."""
    return np.interp(np.cumsum(speed) - speed[0], np.arange(len(tone)), tone, right=0)
