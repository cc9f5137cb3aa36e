"""The spitter, a wayside statue of 22x24 with its mouth 12 pixels up, and its seed, 18x10."""
from actors.enemies.beating import add_beating
from actors.shapes import ball, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, grid, grids, moved, outline, stack

HEIGHT, SEED_HEIGHT = 24, 10

SLAB = moved(grid("""
wwwwwwwwwwwwwwwwwwwwww
eiiiheeeeeeedeeeeeeeed
.hhghccccccbccccccccb.
"""), -11, 0)
PLINTH = moved(grid("""
...qrrrrrrrrrrrrrrq...
..deeqrssrrrrrrqqdcb..
..dedcdqrrrrrqqdeddb..
..hddeeeeqqqqeeddcbb..
eiihbbbbbbbbbbbbbbbbdd
hhgeeeeeeedeeeeeeeeddc
ggcccccccbcccccccbbbbb
"""), -11, 16)
HEAD = moved(grid("""
...ccccccccccccc...
..cddddddddddddcc..
.cdeeeeeeeeeeeeddc.
.deeeeeeeeeeeeeedc.
cdeeeeeeeeeeeeeedc.
dcdeeeeeeeeedeeedc.
dcdeeeeeeeeeeeeeddc
dcdeeeeeeeeeeeeeddc
dcddeeeeeeeeeeedddc
dccdeeeeeeeeeeedddc
ccbddeeeeeeeeddddc.
...cddddddddddddc..
....cccccccccccb...
"""), -10, 3)
HOLLOW, BURNING, SHUT, CRACKED = (moved(eyes, -6, 5) for eyes in grids("""
kk.........kk kk.........kk .kk.......kk. .k.k..k..k.k.
dkkkk...kkkd. .kkkk...kkk.. ...kk...kk... ..k..k....k..
.dwwk.w.kwd.. .syyk.w.kys.. .kk...w...kk. .k.k.k...k.k.
..dd..wd.d... ..ss..wd.s... ......wd..... ......k......
............. ............. ............. k............
............. ............. ............. .k...........
............. ............. ............. .k...........
"""))
PURSED, BULGING, GAPING = (moved(mouth, -6, 9) for mouth in grids("""
........www.. .wwww......www. .......wwwww..
.......wkkkw. w9999w....w999d ......wkkkkkw.
......ekkkkke 9ssss9....9sssd .....wkkkkkkke
......ekkkkkd 9ssss9.kkk.sssd .....ekkpppkke
.......dkkkd. d9ss9d.....9sd. .....ekpqrqpkd
........ccc.. .cccc......cc.. ......dkqrqkd.
............. ............... .......ccccc..
"""))
SEED = moved(grid("""
.wwwwwwwwwwwwwwww...
tottkyyyyyyyyyyyyt..
ototktyywwyyyytttto.
tonokttttttttttooooo
ononkttttttttoooon..
nonnkooooooooooon...
mnmnkoooooooonnn....
nmnmknnnnnnnnm......
.mmm..mmmmm.........
"""), -9, 0)
PEERING = moved(grid("""
.wkk.....kkw.
wwkkw...wkkww
wwwww.w.wwwww
.ddd..wd.ddd.
"""), -6, 4)
SPROUTS = grids("""
jji... ...... ......
.iih.. jjii.. ......
..hhgg .hhhgg jjiigg
.iih.. jjii.. ......
jih... ...... ......
""")


def statue(eyes: Picture, mouth: Picture, shake: int = 0) -> Picture:
    head = moved(outline(stack(HEAD, eyes, mouth)), shake, 0)
    return moved(stack(head, outline(PLINTH), outline(SLAB)), 0, -HEIGHT)


def blast(age: int) -> Picture:
    """A ring of dust that leaves its mouth, with a flash at first."""
    x, size = 14 + 4 * age, 5 + 1.6 * age
    ring = ball(x, -12, size * .55, size, "wed" if age < 2 else "edc")
    hole = ball(x + .5, -12, size * .55 - 2 + age * .35, size - 2.4 + age * .4, "k")
    rays = [stroke("y", (12, -12 + way * 2, 1), (23, -12 + way * 9, .4)) for way in (-1, 1) if age == 0]
    return stack({point: c for point, c in ring.items() if point not in hole}, *rays)


def draw_all(atlas: Atlas) -> None:
    atlas.animation("spitter.idle", [statue(HOLLOW, PURSED), statue(HOLLOW, PURSED, -1)], (70, 14))
    atlas.animation("spitter.idle.ridden", [statue(PEERING, PURSED), statue(SHUT, PURSED)], (50, 8))
    atlas.animation("spitter.warn", [statue(BURNING, BULGING, shake) for shake in (0, -1)], 3)
    atlas.animation("spitter.spit", [statue(SHUT, GAPING, 2), statue(SHUT, GAPING, 1), statue(HOLLOW, PURSED, -1)],
                    (4, 7, 6), once=True)
    recoil = [stack(statue(BURNING, GAPING, shake), blast(age)) for age, shake in enumerate((-3, -2, 1, 1))]
    atlas.animation("spitter.blast", [*recoil, statue(PEERING, PURSED)], (3, 3, 3, 4, 7), once=True)
    atlas.animation("spitter.stunned", [statue(CRACKED, GAPING, shake) for shake in (-1, 0, 1, 0)], 9)
    add_beating(atlas, "spitter", [statue(SHUT, GAPING, -3), statue(SHUT, PURSED, -1)],
                [statue(CRACKED, GAPING, shake) for shake in (0, 1)])
    seeds = [moved(outline(stack(SEED, moved(SPROUTS[n], -15, 2))), 0, -SEED_HEIGHT) for n in (0, 1, 2, 1)]
    atlas.animation("seed.fly", seeds, 4)
    atlas.animation("seed.fly.ridden", seeds, 2)
