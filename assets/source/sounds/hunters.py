"""The voices of the monkey, the bat and the wisp."""
from .creatures import beaten, cry, mounted, warning, wingbeat
from .effects import Effect, chime, effect, pebble
from .instruments import bell, breath, bubble, burst, flute, in_, phrase, scatter, taiko, wood, yo
from .samples import Signal, mix


def screech(seconds: float, *pitches: float) -> Signal:
    return cry(seconds, pitches, (1100, 2300, 3300), 58)


def hoot(frequency: float) -> Signal:
    return cry(0.1, (frequency, frequency * 1.35), (480, 900), 0)


def chatter(frequency: float) -> Signal:
    return screech(0.06, frequency, frequency * 1.25)


def squeak(frequency: float) -> Signal:
    return cry(0.05, (frequency, frequency * 0.72), (2400, 3600), 120)


def flutter(beats: int) -> Signal:
    return phrase(wingbeat, [1900 - 120 * (beat % 3) for beat in range(beats)], 0.05)


def monkey() -> dict[str, Effect]:
    """It hoots before a lob, and chatters before a leap."""
    return {
        "warn.monkey": warning((0.02, 0.3, phrase(hoot, [330, 370, 440], 0.13))),
        "attack.monkey": effect(-9, 0.1, (0, 0.9, screech(0.11, 820, 1050)), (0.02, 0.8, breath(0.25, 900, 2400))),
        "warn.monkey_leap": warning((0.02, 1, phrase(chatter, [700, 760, 700, 800, 880], 0.065))),
        "attack.monkey_leap": effect(-9, 0.1, (0, 0.7, bubble(240, 0.16)), (0, 1, screech(0.24, 620, 980, 1100))),
        "steal": effect(-7, 0.15, (0, 0.6, wood(in_(2), 0.1)),
                        (0.04, 1, phrase(chatter, [1100, 920, 1040, 860, 960, 760], 0.08))),
        "tame.monkey": effect(-6, 0.15, (0, 1, wood(yo(0), 0.16)), (0.03, 0.8, screech(0.3, 1050, 900, 420)),
                              (0.22, 0.5, phrase(chime, [yo(n) for n in (10, 12, 13)], 0.07))),
        "rouse.monkey": warning((0.02, 0.6, scatter(pebble, 7, 0.3, 600, 1300)),
                                (0.1, 0.6, phrase(hoot, [260, 280, 320, 400], 0.12))),
        "mount.monkey": mounted(phrase(hoot, [420, 520], 0.09)),
        "mount_attack.monkey": effect(-9, 0.1, (0, 0.8, hoot(520)), (0.02, 1, breath(0.18, 1400, 3200, sharpness=4))),
        "defeat.monkey": beaten(mix((0, 1, screech(0.36, 1150, 1000, 380)),
                                    (0.1, 0.5, scatter(pebble, 8, 0.3, 500, 1400)))),
        "block.chestnut": effect(-6, 0.15, (0, 1, wood(yo(8), 0.14)), (0, 0.6, burst(0.04, 3200)),
                                 (0.03, 0.6, flute(0.22, yo(8), yo(13)))),
        "pop.chestnut": effect(-14, 0.1, (0, 1, wood(yo(3), 0.06)), (0.01, 0.7, scatter(pebble, 4, 0.1, 1200, 2600))),
    }


def bat() -> dict[str, Effect]:
    return {
        "warn.bat": warning((0.02, 0.7, phrase(squeak, [2000, 2200, 2400], 0.08)), (0, 0.5, flutter(5))),
        "attack.bat": effect(-10, 0.12, (0, 0.6, squeak(2400)), (0, 1, flutter(6)),
                             (0.05, 0.7, breath(0.3, 3600, 1400, sharpness=5))),
        "defeat.bat": beaten(mix((0, 0.7, phrase(squeak, [2400, 1900, 1400], 0.05)), (0.05, 0.5, flutter(4)))),
        "leap": effect(-11, 0.12, (0, 0.8, taiko(yo(-3), 0.12)), (0.01, 1, flute(0.2, yo(5), yo(10)))),
    }


def wisp() -> dict[str, Effect]:
    """A ghost comes on to a wavering flute and a soft roll of the drum, as it does in the theatre."""
    roll = phrase(lambda low: taiko(low, 0.14), [92, 86] * 5, 0.07)
    return {
        "rouse.wisp": effect(-12, 0.3, (0, 1, flute(0.9, in_(8), in_(11), in_(10), in_(11), in_(8))),
                             (0.15, 0.4, roll)),
        "warn.wisp": warning((0.02, 0.25, flute(0.45, in_(6), in_(8), in_(11))),
                             (0, 0.6, breath(0.48, 300, 1300, sharpness=3, crest=0.85))),
        "attack.wisp": effect(-8, 0.2, (0, 1, breath(0.45, 1500, 350, sharpness=1.5, crest=0.12)),
                              (0, 0.5, scatter(pebble, 8, 0.35, 2500, 6000))),
        "defeat.wisp": beaten(0.4 * flute(0.3, in_(11), in_(6))),
        "tame.wisp": effect(-9, 0.3, (0.12, 1, phrase(lambda high: bell(high, 0.6),
                                                      [yo(n) for n in (8, 10, 13)], 0.1))),
        "lantern.brazier": effect(-6, 0.25, (0, 1, breath(0.5, 250, 1200, 600, sharpness=1.5, crest=0.2)),
                                  (0.08, 0.7, bell(yo(3), 0.9)), (0.1, 0.3, scatter(pebble, 9, 0.5, 2500, 6000))),
    }


def hunters() -> dict[str, Effect]:
    return monkey() | bat() | wisp()
