"""The rewards of a blow, the mounts' attacks, the stun and the whistle."""
from .creatures import caw, croak, grunt, shout, wingbeat
from .effects import Effect, chime, effect, pebble
from .instruments import bell, breath, bubble, burst, flute, in_, koto, phrase, scatter, taiko, wood, yo


def fighting() -> dict[str, Effect]:
    return {
        "recharge": effect(-12, 0.15, (0, 0.5, breath(0.12, 1500, 5000, crest=0.7)),
                           (0.03, 1, phrase(lambda note: bell(note, 0.25), [yo(10), yo(15)], 0.05))),
        "head": effect(-15, 0.12, (0, 0.7, breath(0.16, 500, 1700, sharpness=1)), (0.03, 1, koto(yo(8), 0.2))),
        "stun": effect(-11, 0.15, (0, 0.8, wood(yo(0), 0.1)),
                       (0.04, 1, flute(0.42, yo(12), yo(9), yo(11), yo(8), yo(10), yo(7)))),
        "whistle": effect(-11, 0.25, (0, 0.8, flute(0.12, yo(10), yo(13), yo(13))),
                          (0.13, 1, flute(0.26, yo(11), yo(10), yo(15), yo(15)))),

        "mount_attack": effect(-9, 0.1, (0, 1, breath(0.2, 500, 1800, 700)), (0, 0.7, taiko(130, 0.14))),
        "mount_attack.walker": effect(-8, 0.12, (0, 0.8, bubble(150, 0.1)),
                                      (0.04, 1, breath(0.38, 1500, 500, sharpness=0.8, crest=0.08)),
                                      (0.1, 0.2, scatter(chime, 5, 0.25, yo(14), yo(18)))),
        "mount_attack.hopper": effect(-8, 0.08, (0, 0.6, croak(0.07, 260, 340)), (0.02, 1, bubble(480, 0.1)),
                                      (0.1, 0.7, burst(0.025, 2600, sharpness=2)), (0.16, 0.8, bubble(240, 0.09))),
        "mount_attack.flyer": effect(-8, 0.12, (0, 0.8, caw(0.14, 640, 760, 600)),
                                     (0.02, 1, breath(0.24, 3800, 700, sharpness=4, crest=0.6)),
                                     (0.24, 0.7, phrase(wingbeat, [900, 1100], 0.09))),
        "mount_attack.charger": effect(-6, 0.12, (0, 1, grunt(0.2, 85, 130, 220)), (0.03, 0.8, taiko(90, 0.18)),
                                       (0.03, 0.6, breath(0.22, 400, 2200))),
        "mount_attack.spitter": effect(-9, 0.1, (0, 0.7, scatter(pebble, 4, 0.05, 400, 900)),
                                       (0.01, 1, bubble(260, 0.09)), (0, 0.6, taiko(150, 0.1))),
        "mount_attack.floater": effect(-9, 0.15, (0, 1, breath(0.34, 1500, 300, sharpness=0.9, crest=0.12)),
                                       (0.02, 0.4, scatter(pebble, 7, 0.3, 2200, 5200))),
        "mount_attack.guard": effect(-6, 0.14, (0, 0.8, shout(0.12, 200, 260)), (0.06, 1, taiko(95, 0.22)),
                                     (0.06, 0.6, bell(in_(0), 0.4))),
    }
