"""What the hero collects, and the paper charm that it throws."""
from math import cos, pi, sin

from actors.shapes import around, centred, leaned, star
from pixels.atlas import Atlas
from pixels.picture import Picture, bounds, grid, grids, moved, outline, put, recolour, stack

COIN_FACE, COIN_TURNED, COIN_NARROW, COIN_EDGE = grids("""
...wwwy... ..wwy... .wwy. wy
.wwyyyyyt. .wyyyyt. wyyyt wy
.wyyyyyyt. .wyyyyt. wyyyt wt
wyynnnnyyt wyynnyyt wynyt wt
wyynkkwyyt wyynkwyt wykwo wt
wyynkmwyyo wyynmwyo yykwo yt
yyywwwwyto yyywwwto yywyo yt
.tyyyyyto. .tyyyto. yyyto yo
.ttyyttoo. .ttytoo. tytto to
...tooo... ..tooo.. .too. to
""")
HEART, BELL, CAPE, CHARM = grids("""
..sss...sss.. ...rrr..rrr... .....rr..rr..... ...rr...
.swwss.ssrrr. ...r.rqqr.r... ....ttrrrrtt.... .wwwwww.
swwsssssrrrrq ....rr..qq.... ...yyytrqyyto... wwwwwwwe
swsssrrrrrrrq .....yyyt..... ..yytyyrytytoo.. wvvvvvve
sssrrrrrrrrrq ....ywwyyt.... .yytyytyytyotoo. wwwuwwwe
srrrrrrrrrrqq ...ywwyyyto... yytyytyyytytooon wwuuuwwe
.rrrrrrrrrqq. ...ywyyyyto... y.tn.ynty.tn.o.n wuwuwuwe
..rrrrrrrqq.. ...ywyyyyto... ..nnonnnonnnmm.. wwwuwwwe
...rrrrrqq... ...rssrrrqq... ..yytyytyytoto.. wwwuwwwe
....rrrqq.... ..ywwyyyytto.. .yytyyytyytotoo. wwwuwwwe
.....rqq..... ..ywyyyyytto.. .ytyyytyyytootn. wwwwwwwe
......q...... .ywwyyyyyttoo. yytyytyyytyotoon wwrrrwwe
............. ywwyyyyyyyttoo ytyyytyyytyootnn wwrwrwwe
............. .nnnmmyymmnnn. yt.yt.yty.to.o.n wwrrrwwe
............. ......to...... y..y..y.y..o.o.. weewweee
""")
BLADE = grid("""
................ww
...............wxw
..............vxw.
.............vxww.
............vxww..
...........vxww...
..........vxww....
.........vxww.....
........vxww......
.......vxww.......
...yy.vxww........
....yyxww.........
....ryyw..........
...rwqyt..........
..rwq..tt.........
.rwq..............
yyq...............
yt................
""")
SCROLL = grid("""
ytSSSSSSSSSSSSty
toRRRRRRRRRRRRon
..eeeeeeeeeeee..
..wwwwwwwwwwwe..
..wwwwwwwwwwwe..
..wwwwwwwwwwwe..
..wwwwwwwwwwwe..
..wwwwwwwwwwwe..
..wwwwwwwwwwwe..
..wwwwwwwwwwwe..
..wwwwwwwwwwwe..
..wwwwwwwwwwwe..
..wwwwwwwwwwwe..
..wwwwwwwwwwee..
ytSSSSSSSSSSSSty
toRRRRRRRRRRRRon
""")
EMBLEMS = grids("""
.......qq ......... .........
......qrq ...33333. uu..uu...
.....qrq. 66.3www3. .uu..uu..
....qrq.. ...3wrw3. ..vv..vv.
.k.qrq... 6663wrw3. ...vv..vv
..krq.... ...3wrw3. ..vv..vv.
..kk..... 66.3www3. .uu..uu..
.k..k.... ...33333. uu..uu...
k........ ......... .........
""")
ROD_COLOURS = {"slash": "rq", "throw": "76", "dash": "vu"}
THROWN = grid("""
wwwwwwwwwww
eewewwwrrrw
wwwwwwwrrrw
eeeeewwwwww
""")


def hovering(item: Picture, height: int, halo: bool = False) -> list[Picture]:
    """The item bobs about a height while a gleam comes and goes; a halo of motes marks what changes the hero."""
    body = centred(outline(item))
    _, top, width, _ = bounds(body)
    frames = []
    for n, gleam in enumerate((0, 0, 0, 0, 1, 3, 2, 0)):
        frame: Picture = {}
        for x, y in around(5 * halo, 13, n * pi / 20):
            put(frame, star(1, "wy"), round(x), round(y))
        put(frame, body, 0, round(1.4 * sin(n * pi / 4)))
        frames.append(moved(put(frame, star(gleam) if gleam else {}, width // 2 - 3, top + 2), 0, -height))
    return frames


def thrown(phase: float, piercing: bool) -> Picture:
    paper = {(x, y + round(cos(x * .5 + phase) * max(0, 7 - x) / 5)): c for (x, y), c in THROWN.items()}
    picture = moved(outline(recolour(paper, "re", "ux"), "v") if piercing else outline(paper), -5, -5)
    for y in (-5, -3, -1) if piercing else (-3,):
        length = round((7 if piercing else 3) + 2 * sin(phase + y))
        put(picture, {(-8 - i, y): "xv"[i > length / 2] if piercing else "e" for i in range(length)})
    return picture


def draw_all(atlas: Atlas) -> None:
    spin = (COIN_FACE, COIN_TURNED, COIN_NARROW, COIN_EDGE, recolour(COIN_NARROW, "wyt", "yto"),
            recolour(COIN_TURNED, "w", "y"))
    atlas.animation("coin.idle", [moved(centred(outline(coin)), 0, -10) for coin in spin], (12, 5, 4, 4, 4, 5))
    atlas.animation("heart.idle", hovering(HEART, 10), 7)
    atlas.animation("bell.idle", [leaned(frame, .1 * sin(n * pi / 4), -16)
                                  for n, frame in enumerate(hovering(BELL, 11))], 7)
    for name, item in (("straw_cape", CAPE), ("long_blade", BLADE), ("piercing_charm", CHARM)):
        atlas.animation(f"{name}.idle", hovering(item, 13, halo=True), 7)
    for (name, colours), emblem in zip(ROD_COLOURS.items(), EMBLEMS, strict=True):
        atlas.animation(f"scroll.{name}", hovering(stack(recolour(SCROLL, "SR", colours), moved(emblem, 3, 4)), 13,
                                                   halo=True), 7)
    for name in ("fly", "pierce"):
        atlas.animation(f"charm.{name}", [thrown(n * pi / 2, name == "pierce") for n in range(4)], 3)
