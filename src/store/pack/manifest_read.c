#include "manifest_tables.h"

#include <kodama/csv/sections.h>
#include <kodama/csv/utf8.h>
#include <kodama/os/path.h>
#include <kodama/store/campaign_file.h>

#include <stdlib.h>

enum { KEY, VALUE, KEY_FORMAT = PACK_FIELD_COUNT, KEY_OPEN, KEY_COUNT };
enum { HARDEST = 10 };

const char *const PACK_FIELD_NAMES[] = {"title", "author", "about", "version",
                                        "id",    "cover",  "map",   "music"};
const char *const STORY_TIME_NAMES[] = {"start", "before", "after", "end", "visit", "true_end"};

/* NULL for an empty cell. */
static char *read_text(Csv *csv, int column)
{
    const char *text = csv_cell(csv, column);
    if (strlen(text) > PACK_MAX_TEXT_BYTES) {
        csv_error(csv, column, "a text can be %d bytes at most", PACK_MAX_TEXT_BYTES);
        return NULL;
    }
    return *text ? string_copy(text) : NULL;
}

/* A sentence that was typed with commas, and no quotes, is still one sentence. */
static char *read_sentence(Csv *csv)
{
    char *text = read_text(csv, VALUE);
    int column = VALUE + 1;
    bool goes_on = text && csv_quotes_seem_missing(csv, column);
    for (; goes_on && strlen(text) < PACK_MAX_TEXT_BYTES && column < csv_count(csv) &&
           csv_cell(csv, column)[0] != '#';
         column++) {
        char *longer = string_format("%s, %s", text, csv_cell(csv, column));
        free(text);
        text = longer;
    }
    if (csv_cell(csv, column)[0] != '#') {
        csv_expect_end(csv, column);
    }
    return text;
}

static void read_setting(Manifest *manifest, Csv *csv)
{
    const char *keys[KEY_COUNT] = {[KEY_FORMAT] = FORMAT_KEY, [KEY_OPEN] = OPEN_KEY};
    memcpy((void *)keys, PACK_FIELD_NAMES, sizeof PACK_FIELD_NAMES);
    int key = word_equals(csv_cell(csv, KEY), "name") ? PACK_TITLE : -1;
    int value = 0;
    if (key < 0 && !csv_choice(csv, KEY, keys, KEY_COUNT, &key)) {
        return;
    }
    if (key == KEY_FORMAT) {
        section_refuse_newer_format(csv, csv_value(csv, VALUE), MANIFEST_FORMAT_VERSION);
        if (!csv_has_given_up(csv)) {
            csv_int(csv, VALUE, 1, MANIFEST_FORMAT_VERSION, &value);
        }
    } else if (key == KEY_OPEN) {
        manifest->in_order = csv_choice(csv, VALUE, OPENINGS, COUNT_OF(OPENINGS), &value) && value;
    } else if (manifest->field_lines[key] > 0) {
        csv_error(csv, KEY, "the %s is already given on line %d", keys[key],
                  manifest->field_lines[key]);
    } else {
        manifest->fields[key] = read_sentence(csv);
        manifest->field_lines[key] = csv_mark(csv).line;
    }
}

static bool has_room(Csv *csv, int count, int most, const char *what)
{
    if (count == most) {
        csv_error(csv, CSV_NO_COLUMN, "a pack can have %d %s at most", most, what);
        csv_give_up(csv);
    }
    return count < most;
}

static void read_stage(Manifest *manifest, Csv *csv, const int *at)
{
    ManifestStage stage = {.file = read_text(csv, at[STAGE_FILE]),
                           .place = read_text(csv, at[STAGE_PLACE]),
                           .difficulty = NOT_RATED,
                           .line = csv_mark(csv).line};
    double difficulty = 0;
    if (!stage.file) {
        csv_error(csv, at[STAGE_FILE], "name the stage's file");
    }
    if (*csv_cell(csv, at[STAGE_BELLS])) {
        csv_int(csv, at[STAGE_BELLS], 0, MAP_MAX_BELLS, &stage.bells);
    }
    if (*csv_cell(csv, at[STAGE_DIFFICULTY]) &&
        csv_number(csv, at[STAGE_DIFFICULTY], 0, HARDEST, &difficulty)) {
        stage.difficulty = (int)(difficulty * TENTHS * 2 + 1) / 2;
    }
    manifest->stages = array_reserve(manifest->stages, &manifest->stage_capacity,
                                     manifest->stage_count + 1, sizeof stage);
    manifest->stages[manifest->stage_count++] = stage;
}

/* A bare list of files needs no header. */
static void read_stages(Manifest *manifest, Csv *csv)
{
    int at[STAGE_COLUMNS] = {0, CSV_NO_COLUMN, CSV_NO_COLUMN, CSV_NO_COLUMN};
    if (!section_next(csv)) {
        return;
    }
    bool has_header = false;
    for (int i = 0; i < csv_count(csv); i++) {
        has_header |= word_equals(csv_cell(csv, i), STAGE_HEADER[STAGE_FILE]);
    }
    manifest->has_stage_header |= has_header;
    csv_seek(csv, csv_mark(csv));
    if (has_header && !csv_header(csv, STAGE_HEADER, STAGE_COLUMNS, 1, at)) {
        csv_give_up(csv);
    }
    while (section_next(csv) && has_room(csv, manifest->stage_count, PACK_MAX_STAGES, "stages")) {
        read_stage(manifest, csv, at);
        if (!has_header) {
            csv_expect_end(csv, 1);
        }
    }
}

static void check_page(const ManifestPage *page, Csv *csv, const int *at)
{
    bool needs_place = story_time_has_place(page->when);
    if (needs_place && !page->place) {
        csv_error(csv, at[PAGE_PLACE], "name under \"place\" the %s that this page is for",
                  page->when == TOLD_ON_VISIT ? "site" : "stage");
    } else if (!needs_place && page->place) {
        csv_error(csv, at[PAGE_PLACE], "a page for the %s has no place",
                  STORY_TIME_NAMES[page->when]);
    } else if (csv_quotes_seem_missing(csv, at[PAGE_TEXT] + 1)) {
        csv_error(csv, at[PAGE_TEXT], "a text with commas needs double quotes round it");
    } else if (page->file ? page->text || page->picture : !page->text && !page->picture) {
        csv_error(csv, CSV_NO_COLUMN, "a page has a text, a picture or both; or else a file");
    }
}

static void read_story(Manifest *manifest, Csv *csv)
{
    int at[PAGE_COLUMNS];
    if (!section_next(csv)) {
        return;
    }
    csv_seek(csv, csv_mark(csv));
    if (!csv_header(csv, PAGE_HEADER, PAGE_COLUMNS, 1, at)) {
        csv_give_up(csv);
    }
    while (section_next(csv) && has_room(csv, manifest->page_count, PACK_MAX_PAGES, "pages")) {
        int when = TOLD_AT_START;
        bool has_time = csv_choice(csv, at[PAGE_WHEN], STORY_TIME_NAMES, STORY_TIME_COUNT, &when);
        ManifestPage page = {(StoryTime)when,
                             read_text(csv, at[PAGE_PLACE]),
                             read_text(csv, at[PAGE_TEXT]),
                             read_text(csv, at[PAGE_PICTURE]),
                             read_text(csv, at[PAGE_FILE]),
                             read_text(csv, at[PAGE_MUSIC]),
                             csv_mark(csv).line};
        if (has_time) {
            check_page(&page, csv, at);
        }
        manifest->pages = array_reserve(manifest->pages, &manifest->page_capacity,
                                        manifest->page_count + 1, sizeof page);
        manifest->pages[manifest->page_count++] = page;
    }
}

static bool knows(const void *context, const char *text)
{
    (void)context;
    return word_find(text, PACK_FIELD_NAMES, PACK_FIELD_COUNT) >= 0 ||
           word_find(text, STORY_TIME_NAMES, STORY_TIME_COUNT) >= 0 ||
           word_find(text, SECTIONS, SECTION_COUNT) >= 0 ||
           word_find(text, STAGE_HEADER, STAGE_COLUMNS) >= 0 || word_equals(text, FORMAT_KEY);
}

void manifest_read(Manifest *manifest, Csv *csv)
{
    csv_expect_words(csv, knows, NULL);
    csv_warn_of_swallowed_rows(csv, knows, NULL);
    /* Rows above any heading are the pack's own. */
    for (int section = SECTION_PACK; section >= 0;) {
        while (section == SECTION_PACK && section_next(csv)) {
            read_setting(manifest, csv);
        }
        if (section == SECTION_STAGES) {
            read_stages(manifest, csv);
        } else if (section == SECTION_STORY) {
            read_story(manifest, csv);
        }
        bool has_more = csv_count(csv) > 0 && !csv_has_given_up(csv);
        section = has_more ? section_identify(csv, SECTIONS, SECTION_COUNT) : -1;
    }
}

bool manifest_load(Manifest *manifest, const char *path, Problems *problems)
{
    *manifest = (Manifest){0};
    Csv *csv = csv_open(path, problems);
    if (csv) {
        manifest_read(manifest, csv);
    }
    return csv_close(csv);
}

void manifest_free(Manifest *manifest)
{
    for (int i = 0; i < PACK_FIELD_COUNT; i++) {
        free(manifest->fields[i]);
    }
    for (int i = 0; i < manifest->stage_count; i++) {
        free(manifest->stages[i].file);
        free(manifest->stages[i].place);
    }
    for (int i = 0; i < manifest->page_count; i++) {
        const ManifestPage *page = &manifest->pages[i];
        free(page->place);
        free(page->text);
        free(page->picture);
        free(page->file);
        free(page->music);
    }
    free(manifest->stages);
    free(manifest->pages);
    *manifest = (Manifest){0};
}

int manifest_compare_versions(const char *version, const char *other)
{
    return path_compare(version ? version : "", other ? other : "");
}
