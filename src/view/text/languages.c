#include "languages.h"

#include "art/art_set.h"
#include "text_piece.h"

#include <kodama/csv/csv.h>
#include <kodama/os/path.h>
#include <kodama/view/phrases.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_PACK_LANGUAGES = 64 };
enum { KEY, TEXT, COLUMN_COUNT };
static const char *const HEADER[] = {"key", "text"};

static const char ENGLISH_FILE[] = "en.csv";

static bool is_known_word(const void *context, const char *text)
{
    (void)context;
    return phrase_is_key(text) || word_find(text, HEADER, COLUMN_COUNT) >= 0;
}

/* A row with no text has yet to be translated. */
static void read_phrase(Language *language, Csv *csv, const int *columns, int column_count)
{
    const char *key = csv_cell(csv, columns[KEY]);
    const char *text = csv_cell(csv, columns[TEXT]);
    if (csv_count(csv) > column_count) {
        csv_error(csv, column_count, "this cell has no heading; put a text with commas in quotes");
    } else if (name_table_find(&language->phrases, key)) {
        csv_error(csv, columns[KEY], "\"%s\" has a row already", key);
    } else if (*key && *text) {
        size_t size = strlen(text) + 1;
        memcpy(name_table_add(&language->phrases, key, size), text, size);
    }
}

/* Where a file comes from. Both are NULL for one of the game's. */
typedef struct {
    const Art *game;
    ArtAllowance *allowance;
} Source;

static bool read_file(Language *language, const char *path, Source source, Problems *problems)
{
    int columns[COLUMN_COUNT];
    Csv *csv = allowance_open_table(source.allowance, path, problems);
    if (csv) {
        csv_expect_words(csv, is_known_word, NULL);
    }
    if (csv && csv_header(csv, HEADER, COLUMN_COUNT, COLUMN_COUNT, columns)) {
        for (int column_count = csv_count(csv); allowance_next_row(source.allowance, csv);) {
            const char *key = csv_cell(csv, columns[KEY]);
            if (source.game && phrase_is_key(key) && phrase(source.game, key) != key) {
                csv_warn(csv, columns[KEY], "a pack cannot reword the game's own \"%s\"", key);
            }
            read_phrase(language, csv, columns, column_count);
        }
    }
    return csv_close(csv);
}

static void free_language(Language *language)
{
    free(language->code);
    name_table_free(&language->phrases, free);
}

static bool add_language(Languages *languages, const char *path, Source source, Problems *problems)
{
    Language language = {.code = path_stem(path)};
    if (!read_file(&language, path, source, problems)) {
        free_language(&language);
        return false;
    }
    languages->items = array_reserve(languages->items, &languages->capacity, languages->count + 1,
                                     sizeof language);
    languages->items[languages->count++] = language;
    return true;
}

/* A translation with errors is left out, with warnings. Returns false only if the machine
 * failed. */
static bool add_translation(Languages *languages, const char *path, Problems *problems)
{
    Problems own = {0};
    add_language(languages, path, (Source){0}, &own);
    bool ok = !problems_take_transient_error(problems, &own, path);
    for (int i = 0; ok && i < own.count; i++) {
        const Problem *problem = &own.items[i];
        problems_warn(problems, (Place){.file = path, .line = problem->line}, "%s%s",
                      problem->message,
                      problem->severity == SEVERITY_ERROR ? "; this language is left out" : "");
    }
    problems_free(&own);
    return ok;
}

bool languages_load(Languages *languages, const char *assets_folder, Problems *problems)
{
    char *folder = path_join(assets_folder, "text");
    char *english = path_join(folder, ENGLISH_FILE);
    bool ok = add_language(languages, english, (Source){0}, problems);
    PathList files = {0};
    FileError error = ok ? folder_list(folder, ".csv", &files) : 0;
    if (error) {
        problems_file_error(problems, folder, "open", error);
        ok = false;
    }
    for (int i = 0; ok && i < files.count; i++) {
        ok = strcmp(path_name(files.paths[i]), ENGLISH_FILE) == 0 ||
             add_translation(languages, files.paths[i], problems);
    }
    path_list_free(&files);
    free(english);
    free(folder);
    return ok;
}

bool languages_load_pack(Languages *languages, const Art *game, const char *pack_folder,
                         ArtAllowance *allowance, Problems *problems)
{
    char *folder = path_join(pack_folder, "text");
    PathList files = {0};
    FileError error = folder_exists(folder) ? folder_list(folder, ".csv", &files) : 0;
    bool ok = !error && files.count <= MAX_PACK_LANGUAGES;
    if (error) {
        problems_file_error(problems, folder, "open", error);
    } else if (!ok) {
        problems_error(problems, (Place){.file = folder}, "a pack can have %d languages at most",
                       MAX_PACK_LANGUAGES);
    }
    for (int i = 0; i < files.count && files.count <= MAX_PACK_LANGUAGES; i++) {
        ok = add_language(languages, files.paths[i], (Source){game, allowance}, problems) && ok;
    }
    path_list_free(&files);
    free(folder);
    return ok;
}

void languages_free(Languages *languages)
{
    for (int i = 0; i < languages->count; i++) {
        free_language(&languages->items[i]);
    }
    free(languages->items);
    *languages = (Languages){0};
}

int language_count(const Art *art)
{
    return art_game(art)->languages.count;
}

const char *language_code(const Art *art, int language)
{
    return art_game(art)->languages.items[language].code;
}

const char *language_name(const Art *art, int language)
{
    const char *name =
        name_table_find(&art_game(art)->languages.items[language].phrases, "language:name");
    return name ? name : language_code(art, language);
}

/* A font that has the letters of a language's own name has the rest. */
bool language_can_show(const Art *art, int language)
{
    const Sprite *missing = art_sprite(art_game(art), "font.missing");
    for (const char *at = language_name(art, language); *at;) {
        TextPiece piece = text_piece_at(art, at);
        if (missing && piece.glyph == missing) {
            return false;
        }
        at = piece.end;
    }
    return true;
}

/* "pt_BR.UTF-8" becomes "pt-br". */
static void fold_locale(const char *locale, char word[WORD_SIZE])
{
    word_fold(locale, word);
    word[strcspn(word, ".@")] = '\0';
    for (char *mark = strchr(word, '_'); mark; mark = strchr(mark, '_')) {
        *mark = '-';
    }
}

/* With an Art, only a language that it can show counts. */
static int find_code(const Languages *languages, const Art *art, const char *locale)
{
    char wanted[WORD_SIZE];
    fold_locale(locale, wanted);
    while (*wanted) {
        for (int i = 0; i < languages->count; i++) {
            char code[WORD_SIZE];
            fold_locale(languages->items[i].code, code);
            if (strcmp(code, wanted) == 0 && (!art || language_can_show(art, i))) {
                return i;
            }
        }
        char *last_part = strrchr(wanted, '-');
        *(last_part ? last_part : wanted) = '\0';
    }
    return -1;
}

int languages_find(const Languages *languages, const char *code)
{
    return find_code(languages, NULL, code);
}

int language_find(const Art *art, const char *locale)
{
    return find_code(&art_game(art)->languages, art, locale);
}

void language_choose(Art *art, int language)
{
    art = art->game ? art->game : art;
    art->languages.chosen = language > 0 && language < language_count(art) ? language : 0;
}

int language_chosen(const Art *art)
{
    return art_game(art)->languages.chosen;
}
