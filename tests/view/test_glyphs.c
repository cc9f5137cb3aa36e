/* Borrowed letters, from a make-believe font whose every glyph is a block. */
#include "shipped_art.h"
#include "support/unit.h"

#include <kodama/csv/utf8.h>
#include <kodama/view/glyphs.h>
#include <kodama/view/text.h>

#include <stdlib.h>
#include <string.h>

enum { BLOCK = 12, BASELINE = 10 };

typedef struct {
    Art *art;
    int asked, closed;
    char last[128];
    DrawList list;
} Fixture;

/* A glyph's red is its text's last byte, to tell it by. The font has no star. */
static bool paint_block(void *context, GlyphRequest request, GlyphPicture *picture)
{
    Fixture *fixture = context;
    fixture->asked++;
    (void)snprintf(fixture->last, sizeof fixture->last, "%s", request.text);
    if (strcmp(request.text, "★") == 0) {
        return false;
    }
    Color *pixels = malloc(sizeof *pixels * BLOCK * BLOCK);
    for (int i = 0; pixels && i < BLOCK * BLOCK; i++) {
        pixels[i] = (Color){(uint8_t)request.text[strlen(request.text) - 1], 0, 0, UINT8_MAX};
    }
    *picture = (GlyphPicture){{BLOCK, BLOCK, pixels, 0, NULL}, BASELINE};
    return pixels != NULL;
}

static void note_closing(void *context)
{
    ((Fixture *)context)->closed++;
}

static int open_rig(void **state)
{
    Fixture *fixture = calloc(1, sizeof *fixture);
    void *art = NULL;
    *state = fixture;
    if (!fixture || load_shipped_art(&art)) {
        return 1;
    }
    fixture->art = art;
    art_borrow_glyphs(fixture->art, (GlyphSource){fixture, paint_block, note_closing});
    return 0;
}

static int close_rig(void **state)
{
    Fixture *fixture = *state;
    void *art = fixture->art;
    free_shipped_art(&art);
    int closed = fixture->closed;
    draw_list_free(&fixture->list);
    free(fixture);
    return closed != 1;
}

/* With room for that many blocks on a line; 0 for any number. */
static TextSize write_text(Fixture *fixture, const char *text, int blocks)
{
    TextStyle style = text_style(COLOR_PAPER, 0);
    style.max_width = blocks * (BLOCK + 1);
    draw_list_clear(&fixture->list);
    return text_draw(fixture->art, &fixture->list, text, (Point){20, 20}, style);
}

static Point place_of(const Fixture *fixture, int item)
{
    return fixture->list.items[item].draw.at;
}

static uint8_t mark_of(const Fixture *fixture, int item)
{
    Sprite sprite = fixture->list.items[item].sprite;
    const Image *page = images_get(art_images(fixture->art), sprite.image);
    return page->pixels[sprite.source.y * page->width + sprite.source.x].r;
}

TEST(only_what_the_pixel_font_lacks_is_asked_for_and_only_once)
{
    Fixture *fixture = *state;
    write_text(fixture, "Größe 森★森★ \xFF\x01\x7F\xE2\x80\x8D", 0);
    write_text(fixture, "★森", 0);
    assert_int_equal(fixture->asked, 2);
}

TEST(a_letter_that_no_font_has_is_a_box)
{
    Fixture *fixture = *state;
    write_text(fixture, "★", 0);
    assert_memory_equal(&fixture->list.items[0].sprite, art_sprite(fixture->art, "font.missing"),
                        sizeof(Sprite));
}

TEST(every_glyph_keeps_its_picture_as_the_pages_fill)
{
    Fixture *fixture = *state;
    for (uint32_t i = 0; i < 2000; i++) {
        char text[UTF8_MAX_BYTES + 1] = {0};
        int size = utf8_put(0x4E00 + i % 1000, text);
        write_text(fixture, text, 0);
        assert_int_equal(mark_of(fixture, 0), (uint8_t)text[size - 1]);
    }
    assert_int_equal(fixture->asked, 1000);
}

TEST(japanese_wraps_without_spaces_and_its_lines_do_not_touch)
{
    Fixture *fixture = *state;
    write_text(fixture, "A 苔の表参道", 3);
    assert_int_equal(place_of(fixture, 3).y, place_of(fixture, 0).y);
    assert_true(place_of(fixture, 4).y > place_of(fixture, 3).y + BLOCK);
}

TEST(a_full_stop_stays_with_its_sentence_and_a_korean_word_stays_whole)
{
    Fixture *fixture = *state;
    assert_int_equal(write_text(fixture, "森の道。", 3).lines, 2);
    assert_int_equal(place_of(fixture, 2).y, place_of(fixture, 3).y);
    write_text(fixture, "숲 삼나무", 3);
    assert_int_equal(place_of(fixture, 1).y, place_of(fixture, 3).y);
}

TEST(a_mark_is_drawn_with_its_letter)
{
    Fixture *fixture = *state;
    write_text(fixture, "e\xCC\x81", 0);
    assert_int_equal(fixture->list.count, 1);
    assert_string_equal(fixture->last, "e\xCC\x81");
}

TEST(hebrew_words_are_whole_and_run_from_the_right)
{
    Fixture *fixture = *state;
    write_text(fixture, "A יער הארזים B", 0);
    assert_string_equal(fixture->last, "הארזים");
    assert_true(place_of(fixture, 0).x < place_of(fixture, 4).x);
    assert_true(place_of(fixture, 4).x < place_of(fixture, 2).x);
    assert_true(place_of(fixture, 2).x < place_of(fixture, 6).x);
}

TEST(a_button_is_never_split_between_lines)
{
    Fixture *fixture = *state;
    assert_int_equal(write_text(fixture, TEXT_KEY("Left Shift"), 1).lines, 1);
    assert_int_equal(write_text(fixture, TEXT_PAD("A") TEXT_PAD("B"), 1).lines, 2);
}

#define WITH_RIG(test) cmocka_unit_test_setup_teardown(test, open_rig, close_rig)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_RIG(only_what_the_pixel_font_lacks_is_asked_for_and_only_once),
        WITH_RIG(a_letter_that_no_font_has_is_a_box),
        WITH_RIG(every_glyph_keeps_its_picture_as_the_pages_fill),
        WITH_RIG(japanese_wraps_without_spaces_and_its_lines_do_not_touch),
        WITH_RIG(a_full_stop_stays_with_its_sentence_and_a_korean_word_stays_whole),
        WITH_RIG(a_mark_is_drawn_with_its_letter),
        WITH_RIG(hebrew_words_are_whole_and_run_from_the_right),
        WITH_RIG(a_button_is_never_split_between_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
