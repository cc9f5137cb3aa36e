#include "support/unit.h"
#include "view/shipped_art.h"

#include <kodama/os/file.h>
#include <kodama/platform/system_fonts.h>
#include <kodama/view/text.h>

static Sprite glyph_of(Art *art, const char *letter)
{
    DrawList list = {0};
    art_borrow_glyphs(art, system_fonts_open());
    text_draw(art, &list, letter, (Point){20, 20}, text_style(COLOR_PAPER, 0));
    assert_int_equal(list.count, 1);
    Sprite glyph = list.items[0].sprite;
    draw_list_free(&list);
    return glyph;
}

static void assert_box(Art *art, const char *letter)
{
    Sprite glyph = glyph_of(art, letter);
    assert_memory_equal(&glyph, art_sprite(art, "font.missing"), sizeof glyph);
}

TEST(cyrillic_matches_the_pixel_font_with_sdl2_ttf_and_is_a_box_without)
{
#ifdef KODAMA_HAS_TTF
    if (!file_exists("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")) {
        skip();
    }
    Sprite glyph = glyph_of(*state, "Ж");
    assert_int_not_equal(glyph.image, art_sprite(*state, "font.missing")->image);
    assert_int_equal(glyph.source.height, TEXT_CAP_HEIGHT);
    assert_int_equal(glyph.origin.y, TEXT_CAP_HEIGHT);
#else
    assert_box(*state, "Ж");
#endif
}

TEST(a_code_point_that_is_no_letter_is_a_box)
{
    assert_box(*state, "\xF4\x8F\xBF\xBF");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cyrillic_matches_the_pixel_font_with_sdl2_ttf_and_is_a_box_without),
        cmocka_unit_test(a_code_point_that_is_no_letter_is_a_box),
    };
    return cmocka_run_group_tests(tests, load_shipped_art, free_shipped_art);
}
