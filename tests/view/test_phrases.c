/* Looking words up, and that the language files are in step with each other and with the code. */
#include "art/art_set.h"
#include "shipped_art.h"

#include <support/program.h>
#include <support/unit.h>

#include <kodama/csv/utf8.h>
#include <kodama/os/path.h>
#include <kodama/platform/locales.h>
#include <kodama/sim/geometry.h>
#include <kodama/sim/leg_start.h>
#include <kodama/stage/schema.h>
#include <kodama/stage/stage_file.h>
#include <kodama/store/campaign_file.h>
#include <kodama/view/phrases.h>

#include <SDL.h>

#include <stdlib.h>
#include <string.h>

#define ENGLISH "key,text\na:one,One\na:two,Two\na:fill,{2} before {1} {jump} {3}\n"

/* With one more file beside the English. */
static Art *load(const char *name, const char *text, Problems *problems)
{
    TempFolder folder = temp_folder_make();
    temp_write(&folder, "sprites/none.txt", "");
    temp_write(&folder, "animations/none.txt", "");
    temp_write(&folder, "text/en.csv", ENGLISH);
    temp_write(&folder, name, text);
    Art *art = art_load(folder.path, image_file_decode, problems);
    temp_folder_remove(&folder);
    assert_non_null(art);
    return art;
}

TEST(a_new_file_is_a_new_language_and_what_it_lacks_is_english)
{
    Problems problems = {0};
    Art *art =
        load("text/pt-BR.csv", "key;text\na:one;Um\na:two;\n\"Hold, then go\";Segure\n", &problems);
    assert_int_equal(problems.count, 0);
    assert_string_equal(phrase(art, "a:one"), "One");
    language_choose(art, language_find(art, "pt_BR.UTF-8"));
    assert_string_equal(phrase(art, "a:one"), "Um");
    assert_string_equal(phrase(art, "a:two"), "Two");
    assert_string_equal(phrase(art, "a:none"), "a:none");
    assert_string_equal(phrase_translate(art, "Hold, then go"), "Segure");
    assert_string_equal(phrase_translate(art, "a:one"), "a:one");
    assert_int_equal(language_find(art, "en_GB"), 0);
    assert_int_equal(language_find(art, "fr"), -1);
    art_destroy(art);
}

TEST(a_broken_translation_is_named_and_left_out)
{
    Problems problems = {0};
    Art *art = load("text/de.csv", "key,text\na:one,Eins\na:two,Zwei, drei\n", &problems);
    assert_int_equal(language_count(art), 1);
    assert_int_equal(problems.error_count, 0);
    assert_int_equal(problems.warning_count, 1);
    assert_contains(problems.items[0].file, "de.csv");
    assert_int_equal(problems.items[0].line, 3);
    problems_free(&problems);
    art_destroy(art);
}

TEST(what_is_filled_in_stays_text_and_is_cut_between_letters)
{
    Problems problems = {0};
    Art *art = load("text/notes.txt", "", &problems);
    assert_string_equal(phrase_fill(art, "a:fill", "%s%n", "{1}").text,
                        "{1} before %s%n {jump} {3}");
    char wide[2 * PHRASE_SIZE + 1] = "";
    for (int i = 0; i < PHRASE_SIZE; i++) {
        memcpy(&wide[2 * i], "é", sizeof "é");
    }
    PhraseText cut = phrase_fill(art, "a:fill", "", wide);
    assert_int_equal(strlen(cut.text), PHRASE_SIZE - 2);
    assert_int_equal(utf8_valid_length(cut.text), PHRASE_SIZE - 2);
    art_destroy(art);
}

static const NameTable *rows_of(const Art *art, int language)
{
    return &art->languages.items[language].phrases;
}

static bool has_braces_of(const char *text, const char *other)
{
    for (const char *at = strchr(other, '{'); at; at = strchr(at + 1, '{')) {
        char *field = string_format("%.*s", (int)strcspn(at, "}") + 1, at);
        bool found = strstr(text, field);
        free(field);
        if (!found) {
            return false;
        }
    }
    return true;
}

static int fault(bool is_wrong, const char *where, const char *what, const char *key)
{
    if (is_wrong) {
        print_error("%s %s: %s\n", where, what, key);
    }
    return is_wrong;
}

TEST(every_language_has_the_keys_and_the_braces_of_english)
{
    const Art *art = *state;
    const NameTable *english = rows_of(art, 0);
    int faults = 0;
    assert_true(language_count(art) >= 2);
    for (int language = 1; language < language_count(art); language++) {
        const NameTable *rows = rows_of(art, language);
        const char *code = language_code(art, language);
        for (const NameEntry *row = name_table_first(english); row; row = name_table_next(row)) {
            const char *key = row->name;
            faults += fault(!name_table_find(rows, key), code, "lacks", key);
        }
        for (const NameEntry *row = name_table_first(rows); row; row = name_table_next(row)) {
            const char *key = row->name;
            const char *text = row->value;
            const char *source = phrase_is_key(key) ? name_table_find(english, key) : key;
            faults += fault(!source, code, "has what English has not", key);
            faults += fault(source && !(has_braces_of(text, source) && has_braces_of(source, text)),
                            code, "has other braces than English in", key);
        }
    }
    assert_int_equal(faults, 0);
}

/* Adds the words in a text that are shaped as keys: between quotes in C, and as whole cells in CSV.
 * One that ends in a printf field is kept up to and with its percent sign. */
static void find_keys(char *text, const char *bounds, NameTable *found)
{
    for (char *at = text; *(at += strcspn(at, bounds));) {
        char *word = ++at;
        size_t length = strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789_:");
        char end = word[length];
        char key[ART_NAME_SIZE];
        snprintf(key, sizeof key, "%.*s%s", (int)length, word, end == '%' ? "_" : "");
        if (end && (end == '%' || strchr(bounds, end)) && phrase_is_key(key)) {
            key[length] = end == '%' ? '%' : '\0';
            if (!name_table_find(found, key)) {
                name_table_add(found, key, 1);
            }
        }
    }
}

static void search_tree(const char *root, const char *suffix, const char *bounds, NameTable *found)
{
    PathList folders;
    folder_list_tree(root, &folders);
    for (int i = 0; i < folders.count; i++) {
        PathList files = {0};
        const char *name = path_name(folders.paths[i]);
        /* The layers of an animation are written `tag:sprite`. */
        bool is_skipped = strcmp(name, "text") == 0 || strcmp(name, "animations") == 0;
        if (!is_skipped || strcmp(suffix, ".csv") != 0) {
            folder_list(folders.paths[i], suffix, &files);
        }
        for (int file = 0; file < files.count; file++) {
            Bytes bytes;
            assert_int_equal(file_read(files.paths[file], SIZE_MAX, &bytes), 0);
            find_keys(bytes.data, bounds, found);
            free(bytes.data);
        }
        path_list_free(&files);
    }
    path_list_free(&folders);
}

static bool asks_for(const char *use, const char *key)
{
    size_t stem = use ? strcspn(use, "%") : 0;
    return use && key && (use[stem] ? strncmp(use, key, stem) : strcmp(use, key)) == 0;
}

/* The schema makes these keys, and the editor does without any that a language lacks. */
static bool is_about_a_stage_setting(const char *key)
{
    for (StageSetting setting = 0; setting < STAGE_SETTING_COUNT; setting++) {
        const ValueSpec *spec = stage_setting_spec(setting);
        if (strcmp(key, spec->label) == 0 || strcmp(key, spec->tip) == 0) {
            return true;
        }
    }
    return false;
}

TEST(english_has_just_the_keys_that_the_code_and_its_data_use)
{
    const NameTable *english = rows_of(*state, 0);
    NameTable uses = {0};
    search_tree(PROJECT_DIR "/src", ".c", "\"", &uses);
    search_tree(PROJECT_DIR "/assets", ".csv", ",\n", &uses);
    search_tree(PROJECT_DIR "/stages/story", ".csv", ",\n", &uses);
    int faults = 0;
    for (const NameEntry *row = name_table_first(&uses); row; row = name_table_next(row)) {
        const char *use = row->name;
        faults += fault(!strchr(use, '%') && !name_table_find(english, use), "en", "lacks", use);
    }
    for (const NameEntry *row = name_table_first(english); row; row = name_table_next(row)) {
        const char *key = row->name;
        bool used = is_about_a_stage_setting(key);
        for (const NameEntry *use = name_table_first(&uses); use; use = name_table_next(use)) {
            used = used || asks_for(use->name, key);
        }
        faults += fault(!used, "en", "has a row that nothing uses", key);
    }
    name_table_free(&uses, free);
    assert_int_equal(faults, 0);
}

TEST(the_systems_first_language_that_has_a_file_is_the_default)
{
    Problems problems = {0};
    Art *art = load("text/de.csv", "key,text\na:one,Eins\n", &problems);
    SDL_SetHint(SDL_HINT_PREFERRED_LOCALES, "fr_FR,de_AT,en");
    assert_string_equal(language_code(art, locales_best_language(art)), "de");
    SDL_SetHint(SDL_HINT_PREFERRED_LOCALES, "fr");
    assert_int_equal(locales_best_language(art), 0);
    SDL_Quit();
    art_destroy(art);
}

static int count_untranslated(const Art *art, const char *where, const char *english)
{
    int faults = 0;
    for (int language = 1; english && *english && language < language_count(art); language++) {
        char *what = string_format("has no row in %s.csv for", language_code(art, language));
        faults += fault(!name_table_find(rows_of(art, language), english), where, what, english);
        free(what);
    }
    return faults;
}

TEST(every_language_has_the_name_and_the_signs_of_each_campaign_stage)
{
    Problems problems = {0};
    Campaign *campaign = campaign_load(PROJECT_DIR "/stages/map.csv", &problems);
    assert_non_null(campaign);
    int faults = 0;
    int signs = 0;
    for (int i = 0; i < campaign->place_count; i++) {
        const MapPlace *place = &campaign->places[i];
        if (place->kind != PLACE_STAGE && place->kind != PLACE_VILLAGE) {
            faults += count_untranslated(*state, place->id, place->name);
            continue;
        }
        char *path = string_format(PROJECT_DIR "/stages/%s", place->file);
        StageFile file;
        assert_true(stage_file_load(&file, path, NULL, &problems));
        faults += count_untranslated(*state, place->id, file.name);
        for (int32_t slot = 0; slot < file.stage.placement_count; slot++) {
            const Placement *placement = &file.stage.placements[slot];
            const char *text = kind_starts_leg(placement->kind) ? NULL : placement->text;
            faults += count_untranslated(*state, place->id, text);
            signs += text && *text;
        }
        stage_file_free(&file);
        free(path);
    }
    campaign_destroy(campaign);
    problems_free(&problems);
    assert_true(signs > 0);
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_file_is_a_new_language_and_what_it_lacks_is_english),
        cmocka_unit_test(a_broken_translation_is_named_and_left_out),
        cmocka_unit_test(what_is_filled_in_stays_text_and_is_cut_between_letters),
        cmocka_unit_test(every_language_has_the_keys_and_the_braces_of_english),
        cmocka_unit_test(english_has_just_the_keys_that_the_code_and_its_data_use),
        cmocka_unit_test(the_systems_first_language_that_has_a_file_is_the_default),
        cmocka_unit_test(every_language_has_the_name_and_the_signs_of_each_campaign_stage),
    };
    return cmocka_run_group_tests(tests, load_shipped_art, free_shipped_art);
}
