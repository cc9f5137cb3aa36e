"""The voices of the umbrella and the tanuki, and the town's steam, geysers and screens."""
from .creatures import beaten, cry, mounted, warning
from .effects import Effect, effect
from .hazards import grind, steam, tick, water
from .instruments import breath, bubble, burst, flute, phrase, scatter, taiko, wood, yo
from .samples import Signal, mix
from .wild import gust, rousing, won


def flap(frequency: float) -> Signal:
    """Oiled paper, snapped taut."""
    return mix((0, 1, burst(0.06, frequency, frequency / 2, sharpness=1.5)), (0, 0.7, taiko(frequency / 6, 0.08)))


def cackle(frequency: float) -> Signal:
    return cry(0.08, (frequency, 0.85 * frequency), (950, 2300), 0)


def chuckle(frequency: float) -> Signal:
    return cry(0.1, (frequency, 0.8 * frequency), (480, 900), 0)


def belly(frequency: float, seconds: float = 0.35) -> Signal:
    return mix((0, 1, taiko(frequency, seconds)), (0, 0.5, wood(2 * frequency, seconds / 2)),
               (0.01, 0.3, bubble(frequency, 0.15)))


def town_rides() -> dict[str, Effect]:
    """By EVENT.KIND, or EVENT.ATTACK."""
    beats = {f"attack.tanuki_{name}": effect(-6, 0.18, (0, 1, belly(yo(step))),
                                             (0.03, 0.25, breath(0.25, 600, 1500 + 600 * n, crest=0.3)))
             for n, (name, step) in enumerate((("low", -5), ("middle", -2), ("high", 0)))}
    return beats | {
        "warn.umbrella": warning((0.03, 0.9, phrase(cackle, [520, 580, 660, 740], 0.09))),
        "attack.umbrella": effect(-8, 0.1, (0, 1, wood(yo(3), 0.07)), (0.01, 0.7, breath(0.25, 700, 2400, crest=0.2))),
        "jump.umbrella": effect(-9, 0.12, (0, 0.5, breath(0.07, 900, 2200, crest=0.9)), (0.06, 1, flap(1100))),
        "flow.umbrella": effect(-9, 0.15, (0, 0.8, flap(800)), (0.02, 0.7, flute(0.4, yo(5), yo(8), yo(10)))),
        "pogo.umbrella": effect(-7, 0.12, (0, 1, flap(1300)), (0.02, 0.6, bubble(yo(3), 0.16))),
        "mount_attack.umbrella": effect(-8, 0.1, (0, 0.8, flap(1600)), (0, 1, phrase(gust, [1300, 1000, 750], 0.06))),
        "tame.umbrella": won(mix((0, 1, flap(900)), (0.04, 0.7, cry(0.24, (700, 760, 380), (950, 2300), 18)))),
        "rouse.umbrella": rousing(phrase(flap, [800, 900, 1000, 1150, 1300], 0.1)),
        "mount.umbrella": mounted(mix((0, 1, flap(1000)), (0.03, 0.6, cackle(700)))),
        "defeat.umbrella": beaten(mix((0, 1, grind(0.22, 3200, 1500)), (0.1, 0.6, scatter(tick, 6, 0.25, 600, 1500)))),
        "pop.drip": effect(-16, 0.15, (0, 1, bubble(1100, 0.07)), (0.02, 0.3, breath(0.12, 5000, 4000))),

        "pop.tanuki": effect(-8, 0.2, (0, 1, breath(0.22, 1600, 400, crest=0.1)), (0, 0.8, bubble(260, 0.14))),
        "warn.tanuki": warning((0.05, 0.9, phrase(lambda low: belly(low, 0.12), [150, 180] * 2, 0.13))),
        "attack.tanuki": effect(-8, 0.1, (0, 1, cry(0.22, (190, 330), (480, 900), 0)), (0, 0.5, gust(600))),
        "block.tanuki": effect(-8, 0.12, (0, 1, belly(130, 0.2)), (0.1, 0.6, phrase(chuckle, [260, 230], 0.1))),
        "mount_attack.tanuki": effect(-5, 0.25, (0, 0.3, gust(500)), (0.066, 1, belly(yo(-10), 0.7))),
        "tame.tanuki": won(mix((0, 0.8, belly(110)), (0.02, 1, cry(0.28, (340, 300, 150), (480, 900), 14)))),
        "rouse.tanuki": rousing(phrase(chuckle, [170, 190, 220, 260], 0.13)),
        "mount.tanuki": mounted(chuckle(250)),
        "defeat.tanuki": beaten(mix((0, 1, cry(0.35, (420, 380, 140), (480, 900), 12)), (0.1, 0.5, belly(90)))),
    }


def town_dangers() -> dict[str, Effect]:
    return {
        "swell.steam": effect(-14, 0.12, (0, 0.7, phrase(tick, [1500, 1700] * 4, 0.06)),
                              (0.05, 1, breath(0.55, 2200, 3400, sharpness=14, crest=0.85))),
        "attack.steam": effect(-11, 0.12, (0, 1, breath(0.9, 4200, 3400, 2600, sharpness=1.1, crest=0.08)),
                               (0, 0.4, steam(0.8, 0))),
        "swell.geyser": effect(-12, 0.15, (0, 1, scatter(bubble, 14, 0.55, 160, 520)),
                               (0.1, 0.5, phrase(tick, [420, 500] * 4, 0.06))),
        "attack.geyser": effect(-8, 0.18, (0, 0.8, taiko(70, 0.3)), (0, 0.7, breath(0.5, 500, 2200, crest=0.15)),
                                (0, 1, water(1.1, 4))),
        "spring.geyser": effect(-10, 0.15, (0, 1, bubble(240, 0.2)), (0, 0.6, breath(0.25, 900, 2800, crest=0.2))),
        "swell.screen": effect(-14, 0.1, (0, 1, phrase(tick, [620, 760] * 3, 0.06))),
        "attack.screen": effect(-13, 0.1, (0, 1, grind(0.45, 700, 1200, 1000))),
        "switch.screen": effect(-10, 0.18, (0, 1, wood(yo(2), 0.1)), (0, 0.5, flap(900))),
        "hit.screen": effect(-8, 0.12, (0, 1, flap(1000)), (0, 0.7, wood(yo(0), 0.1))),
    }
