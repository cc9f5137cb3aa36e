#include "scenery_fixture.h"
#include "support/unit.h"

#include "scenery/foreground.h"

#include <stdlib.h>

enum { COLUMNS = 200, ROWS = 30, FLOOR_ROW = 20, LAST_CAMERA_X = COLUMNS * 24 - TARGET_WIDTH };
enum { WALKING_CAMERA_Y = FLOOR_ROW * 24 - 168, LIP = 8 };

/* Thick, level ground. */
static SceneryFixture *open_plain(const char *theme, const char *layers)
{
    char *text = flat_stage_text("", COLUMNS, ROWS, layers);
    SceneryFixture *fixture = fixture_open_in(theme, text);
    free(text);
    for (int i = FLOOR_ROW * COLUMNS; i < ROWS * COLUMNS; i++) {
        stage_set_tile(&fixture->file.stage, (Cell){i % COLUMNS, i / COLUMNS}, TILE_SOLID);
    }
    fixture_reload(fixture);
    return fixture;
}

/* The next piece of the foreground in the list, from `*index` on; NULL after the last. */
static const DrawItem *next_piece(const SceneryFixture *fixture, int *index)
{
    while (*index < fixture->list.count) {
        const DrawItem *item = &fixture->list.items[(*index)++];
        if (item->draw.z == Z_FOREGROUND) {
            return item;
        }
    }
    return NULL;
}

static Rect shown_part(const DrawItem *item)
{
    Rect whole = draw_bounds(item->sprite, item->draw);
    int left = int_max(0, whole.x);
    int top = int_max(0, whole.y);
    return (Rect){left, top, int_min(TARGET_WIDTH, whole.x + whole.width) - left,
                  int_min(TARGET_HEIGHT, whole.y + whole.height) - top};
}

/* In pixels, by the pieces' rectangles, averaged over a walk through the stage. */
static int mean_cover(SceneryFixture *fixture)
{
    int area = 0;
    int frames = 0;
    for (int x = 0; x < LAST_CAMERA_X; x += 50, frames++) {
        fixture_draw(fixture, x, WALKING_CAMERA_Y);
        const DrawItem *piece = NULL;
        for (int i = 0; (piece = next_piece(fixture, &i));) {
            area += shown_part(piece).width * shown_part(piece).height;
        }
    }
    return area / frames;
}

TEST(a_bare_stage_has_a_sparse_foreground_in_every_theme)
{
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        SceneryFixture *fixture = open_plain(THEMES[i], "");
        int view = TARGET_WIDTH * TARGET_HEIGHT;
        assert_between(mean_cover(fixture), view / 50, view / 8);
        fixture_close(fixture);
    }
}

TEST(a_stage_with_a_foreground_of_its_own_gets_no_other)
{
    SceneryFixture *fixture = open_plain("forest", "[layer],z,5,parallax,1.4\ngrass");
    assert_int_equal(mean_cover(fixture), 0);
    fixture_close(fixture);
}

static void assert_hides_nothing(const Stage *stage, Rect part, Point camera)
{
    for (int y = camera.y + part.y; y < camera.y + part.y + part.height; y++) {
        for (int x = camera.x + part.x; x < camera.x + part.x + part.width; x++) {
            Cell cell = {x / 24, y / 24};
            Tile tile = stage_tile(stage, cell);
            if (tile == TILE_SOLID) {
                assert_int_equal(continued_tile(stage, cell.x, floor_div(y - LIP, 24)), TILE_SOLID);
            } else {
                assert_int_equal(tile, TILE_AIR);
                assert_int_equal(continued_tile(stage, cell.x, cell.y + 1), TILE_AIR);
                assert_int_equal(continued_tile(stage, cell.x, cell.y + 2), TILE_AIR);
            }
        }
    }
}

TEST(the_foreground_never_covers_a_hazard_a_floor_or_the_way_over_it)
{
    static const Tile STREWN[] = {TILE_THORNS, TILE_PLANK, TILE_SOLID, TILE_AIR, TILE_WATER};
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        SceneryFixture *fixture = open_plain(THEMES[i], "");
        Stage *stage = &fixture->file.stage;
        for (int n = 0; n < 120; n++) {
            stage_set_tile(stage, (Cell){hash_place(n, i, 0, COLUMNS), hash_place(n, i, 1, ROWS)},
                           STREWN[n % COUNT_OF(STREWN)]);
        }
        fixture_reload(fixture);
        int seen = 0;
        for (int x = 0; x < LAST_CAMERA_X; x += 9) {
            Point camera = {x, int_abs(x % 960 - 480)};
            fixture_draw(fixture, camera.x, camera.y);
            const DrawItem *piece = NULL;
            for (int j = 0; (piece = next_piece(fixture, &j)); seen++) {
                assert_hides_nothing(stage, shown_part(piece), camera);
            }
        }
        assert_true(seen > 100);
        fixture_close(fixture);
    }
}

TEST(the_hero_shows_through_the_foreground)
{
    SceneryFixture *fixture = open_plain("forest", "");
    const DrawItem *piece = NULL;
    Point camera = {0, 0};
    for (int i = 0; !piece && camera.x < LAST_CAMERA_X; i = 0) {
        camera.x += TARGET_WIDTH;
        fixture_draw(fixture, camera.x, camera.y);
        piece = next_piece(fixture, &i);
    }
    assert_non_null(piece);
    assert_int_equal(piece->draw.tint.a, UINT8_MAX);
    Rect part = shown_part(piece);
    fixture->world->characters[HERO_SLOT].position =
        vec(PX(2 * (camera.x + part.x)), PX(2 * part.height));
    fixture_draw(fixture, camera.x, camera.y);
    int first = 0;
    assert_between(next_piece(fixture, &first)->draw.tint.a, 1, UINT8_MAX / 3);
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bare_stage_has_a_sparse_foreground_in_every_theme),
        cmocka_unit_test(a_stage_with_a_foreground_of_its_own_gets_no_other),
        cmocka_unit_test(the_foreground_never_covers_a_hazard_a_floor_or_the_way_over_it),
        cmocka_unit_test(the_hero_shows_through_the_foreground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
