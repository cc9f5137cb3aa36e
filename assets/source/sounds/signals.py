"""Keys, doors, and what a signal sets going or brings in."""
from .effects import Effect, chime, effect, pebble
from .instruments import bell, breath, burst, flute, in_, koto, phrase, scatter, taiko, wood, yo
from .samples import Signal


def clink(frequency: float) -> Signal:
    return bell(frequency, 0.09)


def signals() -> dict[str, Effect]:
    return {
        "signal": effect(-14, 0.25, (0, 0.6, wood(yo(7), 0.05)), (0.04, 1, phrase(chime, [yo(10), yo(13)], 0.07))),
        "appear": effect(-10, 0.3, (0, 1, breath(0.6, 300, 700, 2400, sharpness=3, crest=0.85)),
                         (0.05, 0.45, flute(0.55, in_(5), in_(6), in_(8)))),
        "arrive": effect(-9, 0.18, (0, 1, taiko(115, 0.2)), (0, 0.8, breath(0.25, 2400, 600, crest=0.08)),
                         (0, 0.5, wood(in_(8), 0.08))),
        "key": effect(-7, 0.28, (0, 0.6, scatter(clink, 5, 0.16, yo(15), yo(19))),
                      (0.05, 1, phrase(koto, [yo(5), yo(8), yo(7), yo(10)], 0.07)), (0.26, 0.5, bell(yo(15), 0.9))),
        "unlock": effect(-7, 0.2, (0, 0.5, breath(0.2, 1200, 3600, crest=0.7)), (0.2, 0.8, burst(0.03, 3400)),
                         (0.27, 1, wood(yo(2), 0.12)), (0.3, 0.5, scatter(clink, 7, 0.3, yo(12), yo(18))),
                         (0.36, 0.7, phrase(koto, [yo(8), yo(10)], 0.09))),
        "locked": effect(-10, 0.08, (0, 1, phrase(wood, [in_(-2), in_(-1), in_(-2)], 0.07)),
                         (0, 0.45, scatter(clink, 5, 0.2, in_(12), in_(16)))),
        "enter": effect(-12, 0.2, (0, 1, breath(0.28, 1900, 450, crest=0.4)),
                        (0, 0.6, phrase(wood, [yo(3), yo(2), yo(0)], 0.08))),
        "enter.door.caves": effect(-12, 0.45, (0, 1, breath(0.3, 900, 260, crest=0.4)),
                                   (0, 0.8, phrase(pebble, [1300, 1100, 900], 0.08))),
        "enter.door.summit": effect(-12, 0.25, (0, 1, breath(0.3, 3200, 1100, sharpness=1, crest=0.4)),
                                    (0.04, 0.35, scatter(chime, 3, 0.2, yo(14), yo(17)))),
        "enter.door.castle": effect(-12, 0.2, (0, 1, breath(0.28, 1800, 3600, sharpness=0.8, crest=0.6)),
                                    (0.26, 0.6, wood(yo(3), 0.08))),
        "door": effect(-12, 0.25, (0, 0.8, breath(0.24, 500, 2200, crest=0.3)), (0.06, 1, wood(yo(5), 0.12))),
        # A pickup is good news, so it does not arrive with an enemy's drum.
        **{f"{event}.{kind}": sound for kind in ("coin", "bell", "heart", "key") for event, sound in (
            ("appear", effect(-14, 0.3, (0, 1, phrase(chime, [yo(n) for n in range(10, 16)], 0.08)))),
            ("arrive", effect(-13, 0.25, (0, 1, bell(yo(15), 0.4)))))},
    }
