"""The kettle lord's voice, his poor imitations, and his gong."""
from .creatures import beaten, caw, croak, cry, grunt, hoof, mounted, warning, wingbeat
from .effects import Effect, effect, pebble
from .instruments import bell, breath, bubble, burst, flute, phrase, scatter, taiko, wood, yo
from .samples import Signal, mix


def hoot(seconds: float, *pitches: float) -> Signal:
    """A round voice, from inside a pot."""
    return cry(seconds, pitches, (430, 760, 2400), 7)


def laugh(*pitches: float) -> Signal:
    return phrase(lambda low: hoot(0.14, 1.15 * low, low), pitches, 0.17)


def clank(frequency: float) -> Signal:
    return mix((0, 1, bell(frequency, 0.09)), (0, 0.5, pebble(3 * frequency)))


def rattle(count: int) -> Signal:
    """His lid."""
    return phrase(clank, [620 + 14 * n + n % 2 * 130 for n in range(count)], 0.06)


def gong(seconds: float) -> Signal:
    return mix((0, 1, bell(yo(-5), seconds)), (0, 0.6, bell(1.47 * yo(-5), 0.8 * seconds)), (0, 0.6, taiko(90, 0.25)),
               (0.02, 0.25, breath(0.6 * seconds, 2600, 1500, crest=0.1)))


def kettle_lord() -> dict[str, Effect]:
    """By EVENT.KIND, or EVENT.ATTACK."""
    return {
        "entrance.kettle_lord": effect(-5, 0.2, (0, 0.6, rattle(7)), (0.45, 0.7, bubble(260, 0.16)),
                                       (1, 0.8, bubble(380, 0.16)), (1.6, 1, taiko(yo(-3), 0.3)),
                                       (1.85, 1, laugh(230, 205, 180, 150))),
        "emerge.kettle_lord": effect(-7, 0.15, (0, 1, taiko(yo(-2), 0.22)), (0, 0.7, breath(0.4, 2400, 500, crest=0.1)),
                                     (0.1, 0.5, phrase(lambda high: wood(high, 0.07), [yo(5), yo(7), yo(10)], 0.06))),
        "rouse.kettle_lord": effect(-6, 0.15, (0, 1, hoot(0.7, 130, 240, 260, 170)), (0.3, 0.5, rattle(14)),
                                    (0.4, 0.45, flute(0.9, 1300, 1900, 2000))),
        "warn.kettle_spores": warning((0.02, 1, phrase(lambda low: bubble(low, 0.17), [150, 190, 240, 300], 0.16))),
        "attack.kettle_spores": effect(-9, 0.12, (0, 1, hoot(0.2, 220, 150))),
        "warn.kettle_leap": warning((0.02, 0.9, croak(0.2, 80, 100)), (0.3, 1, hoot(0.35, 110, 210))),
        "attack.kettle_leap": effect(-7, 0.12, (0, 1, bubble(110, 0.4)), (0, 0.6, croak(0.18, 110, 200))),
        "warn.kettle_charge": warning((0.02, 1, phrase(lambda low: grunt(0.14, low, 1.5 * low), [130, 130], 0.2)),
                                      (0.45, 0.9, hoot(0.3, 250, 330))),
        "attack.kettle_charge": effect(-7, 0.12, (0, 1, phrase(hoof, [110, 90] * 4, 0.08)), (0, 0.5, rattle(10))),
        "warn.kettle_swoop": warning((0.02, 1, caw(0.25, 240, 290, 220)), (0.35, 0.9, hoot(0.3, 300, 340, 190))),
        "attack.kettle_swoop": effect(-8, 0.12, (0, 0.9, phrase(wingbeat, [600, 700, 600], 0.1)),
                                      (0.3, 1, breath(0.5, 2200, 500, sharpness=5))),
        "warn.kettle_drip": warning((0.02, 1, hoot(0.8, 200, 290, 210, 300, 190))),
        "attack.kettle_drip": effect(-10, 0.12, (0, 1, breath(0.5, 300, 900)),
                                     (0.1, 0.6, scatter(bubble, 6, 0.4, 300, 700))),
        "warn.kettle_twirl": warning((0.02, 1, phrase(wingbeat, [700 + 160 * n for n in range(7)], 0.1))),
        "attack.kettle_twirl": effect(-8, 0.12, (0, 1, burst(0.12, 900, 400)),
                                      (0.03, 0.7, scatter(bubble, 9, 0.3, 400, 1100))),
        "warn.kettle_whistle": warning((0.02, 0.35, flute(0.85, 900, 1500, 1750))),
        "attack.kettle_whistle": effect(-8, 0.15, (0, 1, taiko(70, 0.4)), (0, 0.6, scatter(bubble, 12, 0.6, 150, 450))),
        "warn.kettle_boil": warning((0.02, 0.8, rattle(13)), (0.2, 0.5, flute(0.6, 1500, 2300))),
        "attack.kettle_boil": effect(-7, 0.15, (0, 1, breath(0.55, 4500, 2500, crest=0.08)), (0, 0.7, clank(420))),
        "block.kettle_lord": effect(-9, 0.12, (0, 1, bell(yo(1), 0.22)), (0, 0.7, pebble(2000))),
        "mount.kettle_lord": mounted(mix((0, 0.7, clank(520)), (0.03, 1, hoot(0.2, 180, 320)))),
        "jump.kettle_lord": effect(-9, 0.1, (0, 1, bubble(130, 0.3))),
        "swell.kettle_lord": effect(-10, 0.12, (0, 1, rattle(9)), (0, 0.7, scatter(bubble, 10, 0.55, 200, 600))),
        "spring.kettle_lord": effect(-7, 0.15, (0, 0.8, clank(380)), (0, 1, breath(0.6, 700, 2600, crest=0.2))),
        "crash.kettle_lord": effect(-6, 0.15, (0, 1, clank(300)), (0.12, 0.9, hoot(0.6, 340, 380, 140))),
        "defeat.kettle_lord": beaten(hoot(0.7, 300, 220, 90)),
        "switch.gong": effect(-4, 0.25, (0, 1, gong(1.8))),
        "block.gong": effect(-13, 0.15, (0, 1, bell(yo(9), 0.15))),
        "throw.tea_drop": effect(-13, 0.1, (0, 1, bubble(340, 0.12))),
        "crash.tea_chests": effect(-7, 0.12, (0, 1, burst(0.1, 900, 400)), (0, 0.8, scatter(wood, 8, 0.3, 300, 900))),
        "swell.plume": effect(-16, 0.12, (0, 1, scatter(bubble, 12, 0.65, 350, 1000))),
        "flow.plume": effect(-12, 0.12, (0, 1, breath(0.6, 3000, 4800, crest=0.1))),
    }
