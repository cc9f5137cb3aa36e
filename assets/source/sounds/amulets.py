"""What each amulet sounds like as it acts. Most are heard over the move's own sound, so they are light."""
from .effects import Effect, chime, effect, pebble
from .instruments import bell, breath, bubble, burst, flute, in_, koto, phrase, scatter, taiko, wood, yo
from .samples import Signal


def small_bell(frequency: float) -> Signal:
    return bell(frequency, 0.3)


def amulets() -> dict[str, Effect]:
    return {
        "amulet": effect(-14, 0.25, (0, 1, phrase(small_bell, [yo(12), yo(15)], 0.05))),
        "amulet.twin": effect(-12, 0.2, (0, 1, phrase(wood, [yo(8), yo(13)], 0.06)), (0.06, 0.4, chime(yo(13)))),
        "amulet.spring": effect(-9, 0.15, (0, 0.7, wood(yo(0), 0.08)),
                                (0.01, 1, koto(yo(0), 0.4, (1, 1.7, 1.5, 2.1, 1.9, 2)))),
        "amulet.sickle": effect(-11, 0.15, (0, 1, breath(0.16, 6000, 2400, sharpness=5, crest=0.15)),
                                (0.01, 0.5, small_bell(in_(16)))),
        "amulet.swallow": effect(-14, 0.2, (0, 1, flute(0.07, yo(14), yo(17))),
                                 (0.08, 0.9, flute(0.1, yo(15), yo(18), yo(16)))),
        "amulet.leaf": effect(-13, 0.2, (0, 1, bubble(190, 0.07)),
                              (0.02, 0.8, breath(0.5, 900, 2200, 1500, crest=0.15)),
                              (0.04, 0.2, scatter(pebble, 6, 0.3, 3000, 5500))),
        "amulet.quake": effect(-7, 0.2, (0, 1, taiko(70, 0.4)), (0.03, 0.5, scatter(pebble, 12, 0.35, 300, 1200))),
        "amulet.guardian": effect(-7, 0.3, (0, 0.6, burst(0.03, 2200)), (0, 1, bell(yo(0), 0.9)),
                                  (0.02, 0.5, bell(yo(3), 0.7))),
        "amulet.gallop": effect(-9, 0.12, (0, 1, phrase(wood, [yo(-1), yo(1), yo(3)], 0.055)),
                                (0.2, 0.8, phrase(wood, [yo(0), yo(2), yo(4)], 0.055)),
                                (0, 0.6, breath(0.35, 500, 2000))),
        "amulet.ember": effect(-13, 0.2, (0, 0.8, breath(0.3, 400, 1400, sharpness=0.9, crest=0.2)),
                               (0.02, 1, scatter(pebble, 8, 0.3, 2200, 5200))),
        "amulet.fortune": effect(-15, 0.35, (0, 1, scatter(small_bell, 4, 0.14, yo(17), yo(19)))),
    }
