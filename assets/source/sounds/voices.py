"""The blip that each face makes as its words come out. Three takes in turn give it a lilt."""
from collections.abc import Callable

import numpy as np

from .effects import Effect, effect
from .instruments import bubble, flute, koto, wood, yo
from .samples import Signal, decay, filtered, glide, normalised, phase, resonance

SECONDS = .075
LILT = (0, 1, -1)  # steps of the scale


def vowel(low: float, high: float) -> Callable[[float], Signal]:
    """A sung syllable, with formants at the two frequencies."""
    def sing(frequency: float) -> Signal:
        angle = phase(glide(SECONDS, frequency * 1.04, frequency))
        buzz = np.sum([np.sin(n * angle) / n for n in range(1, 20)], axis=0)
        voiced = filtered(buzz, lambda hertz: resonance(hertz, low, 4) + .5 * resonance(hertz, high, 6))
        return normalised(voiced * decay(SECONDS, .008, 3))
    return sing


# Each with its step of the yo scale. The plain one is for a face that has none of its own.
VOICES: dict[str, tuple[Callable[[float], Signal], int]] = {
    "voice": (lambda frequency: koto(frequency, SECONDS), 2),
    "voice.kodama": (lambda frequency: wood(frequency, SECONDS), 8),
    "voice.hero": (vowel(700, 1700), 0),
    "voice.elder": (vowel(450, 900), -6),
    "voice.maiden": (lambda frequency: flute(SECONDS, frequency), 6),
    "voice.woodcutter": (vowel(650, 1100), -8),
    "voice.granny": (vowel(850, 2300), 1),
    "voice.child": (lambda frequency: bubble(frequency, SECONDS), 4),
    "voice.monk": (vowel(340, 750), -4),
    "voice.shepherd": (vowel(950, 2800), 5),
    "voice.hunter": (vowel(400, 1900), -7),
    "voice.bamboo_cutter": (vowel(560, 2100), -2),
    "voice.miller": (vowel(520, 820), -5),
    "voice.watchman": (vowel(780, 1300), -1),
    "voice.boar": (vowel(260, 620), -13),
    "voice.lamplighter": (vowel(880, 2000), 3),
    "voice.ferryman": (vowel(480, 1400), -6),
    "voice.gem_cutter": (vowel(420, 2600), 4),
    "voice.miner": (vowel(600, 950), -9),
    "voice.shrine_keeper": (vowel(360, 1500), -3),
    "voice.well_digger": (vowel(820, 1500), 2),
    "voice.catfish": (vowel(300, 480), -11),
    "voice.sea_monk": (vowel(330, 640), -13),
    "voice.lantern_maker": (vowel(900, 2500), 4),
    "voice.stone_carver": (vowel(540, 1000), -7),
    "voice.porter": (vowel(740, 1150), -3),
    "voice.ice_cutter": (vowel(620, 2400), 2),
    "voice.stargazer": (vowel(380, 2300), 0),
    "voice.mountain_guide": (vowel(580, 1600), -5),
    "voice.weaver": (vowel(760, 2700), 3),
    "voice.tengu": (vowel(680, 1050), -10),
    "voice.umbrella_maker": (vowel(860, 2150), 3),
    "voice.noodle_seller": (vowel(800, 1250), 0),
    "voice.bath_keeper": (vowel(470, 780), -6),
    "voice.innkeeper": (vowel(640, 2550), 1),
    "voice.egg_boiler": (vowel(920, 1850), 2),
    "voice.stoker": (vowel(570, 880), -10),
    "voice.pearl_diver": (vowel(830, 2650), 4),
    "voice.carp_keeper": (vowel(980, 2250), 5),
    "voice.shipwright": (vowel(660, 1220), -7),
    "voice.lighthouse_keeper": (vowel(410, 1150), -5),
    "voice.sea_princess": (lambda frequency: koto(frequency, SECONDS), 8),
    "voice.fisherman": (vowel(720, 1450), -4),
    "voice.kite_maker": (vowel(770, 1950), 2),
    "voice.cart_driver": (vowel(380, 700), -8),
    "voice.scribe": (vowel(330, 2150), -1),
    "voice.paper_folder": (vowel(450, 2900), 6),
    "voice.cook": (vowel(880, 1380), -1),
    "voice.lantern_bearer": (vowel(500, 1750), 1),
    "voice.old_lantern": (vowel(1050, 1550), -2),
    "voice.kettle": (vowel(520, 820), -4),
    "voice.giant": (vowel(320, 700), -12),
}


def voices() -> dict[str, Effect]:
    return {f"{name}.{take + 1}" if take else name: effect(-17, .03, (0, 1, play(yo(step + lilt))))
            for name, (play, step) in VOICES.items() for take, lilt in enumerate(LILT if "." in name else LILT[:1])}
