#include "shipped_art.h"
#include "support/unit.h"

#include <kodama/view/panel.h>
#include <kodama/view/text.h>

static const Point PLACE = {100, 50};

static TextStyle plain(void)
{
    return text_style(COLOR_PAPER, 0);
}

static int width_of(const Art *art, const char *text)
{
    return text_measure(art, text, plain()).width;
}

/* The text, in the style, is glyph for glyph what `expected` is with no limits. */
static void assert_shows(const Art *art, const char *text, TextStyle style, const char *expected)
{
    DrawList seen = {0};
    DrawList wanted = {0};
    text_draw(art, &seen, text, PLACE, style);
    text_draw(art, &wanted, expected, PLACE, plain());
    assert_int_equal(seen.count, wanted.count);
    for (int i = 0; i < seen.count; i++) {
        assert_memory_equal(&seen.items[i].sprite, &wanted.items[i].sprite, sizeof(Sprite));
        assert_memory_equal(&seen.items[i].draw.at, &wanted.items[i].draw.at, sizeof(Point));
    }
    draw_list_free(&seen);
    draw_list_free(&wanted);
}

static TextStyle limited(const Art *art, const char *widest, int max_lines)
{
    TextStyle style = plain();
    style.max_width = width_of(art, widest);
    style.max_lines = max_lines;
    return style;
}

TEST(letters_have_their_own_widths_with_one_pixel_between)
{
    assert_true(width_of(*state, "i") < width_of(*state, "W"));
    assert_int_equal(width_of(*state, "Wi"), width_of(*state, "W") + 1 + width_of(*state, "i"));
    assert_int_equal(text_measure(*state, "", plain()).lines, 0);
}

TEST(scale_multiplies_the_size)
{
    TextStyle style = plain();
    style.scale = 2;
    TextSize size = text_measure(*state, "one\ntwo", style);
    assert_int_equal(size.width, 2 * width_of(*state, "one\ntwo"));
    assert_int_equal(size.height, 2 * (TEXT_LINE_HEIGHT + TEXT_CAP_HEIGHT));
}

TEST(text_wraps_at_spaces)
{
    assert_shows(*state, "nnn nn  nnnn nnn n", limited(*state, "nnn nn", 0), "nnn nn\nnnnn\nnnn n");
}

TEST(a_word_too_long_for_the_line_is_broken_between_letters)
{
    assert_shows(*state, "ööööööö", limited(*state, "ööö", 0), "ööö\nööö\nö");
    assert_shows(*state, "WW", limited(*state, "i", 0), "W\nW");
}

TEST(what_does_not_fit_ends_in_an_ellipsis)
{
    assert_shows(*state, "nnnnnnnnnnnn", limited(*state, "nnn...", 1), "nnn...");
    assert_shows(*state, "one\ntwo\nthree", limited(*state, "a wide line", 2), "one\ntwo...");
    assert_shows(*state, "just fits \n", limited(*state, "just fits", 1), "just fits");
}

TEST(unknown_characters_and_broken_bytes_show_as_one_box_each)
{
    int box = art_sprite(*state, "font.missing")->source.width;
    assert_int_equal(width_of(*state, "\xF0\x9F\x8D\x84"), box);
    assert_int_equal(width_of(*state, "\xFF"), box);
}

TEST(alignment_puts_the_middle_or_the_end_at_the_place)
{
    TextStyle style = plain();
    int width = width_of(*state, "ab");
    DrawList list = {0};
    style.align = ALIGN_CENTRE;
    text_draw(*state, &list, "ab", PLACE, style);
    style.align = ALIGN_RIGHT;
    text_draw(*state, &list, "ab", PLACE, style);
    assert_int_equal(list.items[0].draw.at.x, PLACE.x - width / 2);
    assert_int_equal(list.items[2].draw.at.x, PLACE.x - width);
    draw_list_free(&list);
}

TEST(an_outline_is_behind_every_letter)
{
    TextStyle style = plain();
    style.edge = EDGE_OUTLINE;
    DrawList list = {0};
    text_draw(*state, &list, "ab", PLACE, style);
    assert_int_equal(list.count, 2 * 9);
    for (int i = 0; i < list.count; i++) {
        assert_int_equal(list.items[i].draw.tint.r, (i < 2 * 8 ? COLOR_INK : COLOR_PAPER).r);
    }
    draw_list_free(&list);
}

TEST(a_panel_of_any_size_covers_exactly_its_rectangle)
{
    for (int width = 1; width < 40; width++) {
        Rect panel = {5, 7, width, 41 - width};
        DrawList list = {0};
        panel_draw(*state, &list, PANEL_MENU, panel, COLOR_WHITE, 0);
        int area = 0;
        for (int i = 0; i < list.count; i++) {
            Rect piece = draw_bounds(list.items[i].sprite, list.items[i].draw);
            assert_between(piece.x, panel.x, panel.x + panel.width - piece.width);
            assert_between(piece.y, panel.y, panel.y + panel.height - piece.height);
            area += piece.width * piece.height;
        }
        assert_int_equal(area, panel.width * panel.height);
        draw_list_free(&list);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_have_their_own_widths_with_one_pixel_between),
        cmocka_unit_test(scale_multiplies_the_size),
        cmocka_unit_test(text_wraps_at_spaces),
        cmocka_unit_test(a_word_too_long_for_the_line_is_broken_between_letters),
        cmocka_unit_test(what_does_not_fit_ends_in_an_ellipsis),
        cmocka_unit_test(unknown_characters_and_broken_bytes_show_as_one_box_each),
        cmocka_unit_test(alignment_puts_the_middle_or_the_end_at_the_place),
        cmocka_unit_test(an_outline_is_behind_every_letter),
        cmocka_unit_test(a_panel_of_any_size_covers_exactly_its_rectangle),
    };
    return cmocka_run_group_tests(tests, load_shipped_art, free_shipped_art);
}
