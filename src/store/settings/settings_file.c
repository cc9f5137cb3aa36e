#include <kodama/store/settings.h>

#include <kodama/csv/csv.h>
#include <kodama/csv/csv_writer.h>
#include <kodama/sim/geometry.h>
#include <kodama/store/folder_lock.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_NAMES = 100, FIRST_FORMAT_VERSION = 1 };

/* Columns. */
enum { WORD, VALUE, FIRST_KEY };

/* The words that start a row: those of the settings, and then these. */
enum {
    ROW_LANGUAGE = SETTING_COUNT,
    ROW_PLAYER,
    ROW_DEVICES,
    ROW_COUNT = ROW_DEVICES + DEVICE_COUNT
};

static const char FORMAT[] = "settings";
static const char SYSTEM_LANGUAGE[] = "system";
static const char *const SWITCH_WORDS[] = {"off", "on"};

static const char *row_word(int row)
{
    static const char *const OTHERS[] = {"language", "player", "keyboard", "pad"};
    return row < SETTING_COUNT ? setting_info((Setting)row)->word : OTHERS[row - SETTING_COUNT];
}

static void read_value(Settings *settings, Csv *csv, Setting setting)
{
    const SettingInfo *info = setting_info(setting);
    if (info->most == 1) {
        csv_choice(csv, VALUE, SWITCH_WORDS, COUNT_OF(SWITCH_WORDS), &settings->values[setting]);
    } else {
        csv_int(csv, VALUE, info->least, info->most, &settings->values[setting]);
    }
}

static void read_language(Settings *settings, Csv *csv)
{
    const char *code = csv_cell(csv, VALUE);
    if (strlen(code) >= LANGUAGE_CODE_SIZE) {
        csv_error(csv, VALUE, "this is too long for a language's code, such as en or ja");
    } else if (!word_equals(code, SYSTEM_LANGUAGE)) {
        memcpy(settings->language, code, strlen(code) + 1);
    }
}

/* The places whose key the file names by another word than the one that is written for it. */
typedef struct {
    bool at[DEVICE_COUNT][CONTROL_COUNT][KEYS_A_CONTROL];
} Synonyms;

static void read_keys(Settings *settings, Synonyms *synonyms, Csv *csv, Device device)
{
    const char *words[CONTROL_COUNT];
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        words[control] = control_word(control);
    }
    int control = 0;
    if (!csv_choice(csv, VALUE, words, CONTROL_COUNT, &control)) {
        return;
    }
    for (int choice = 0; choice < KEYS_A_CONTROL; choice++) {
        const char *word = csv_cell(csv, FIRST_KEY + choice);
        Key key = settings->keys->key_of(device, word);
        if (*word && key == NO_KEY) {
            csv_error(csv, FIRST_KEY + choice, "\"%s\" is no %s that can be bound", word,
                      device == DEVICE_PAD ? "button" : "key");
        }
        settings->bindings.keys[device][control][choice] = key;
        synonyms->at[device][control][choice] =
            !word_equals(word, settings->keys->word_of(device, key));
    }
}

/* In 0.1.0 "Menu" and "Application" were two keys, so its files may bind both. */
static void release_synonyms(Settings *settings, const Synonyms *synonyms)
{
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        for (Control control = 0; control < CONTROL_COUNT; control++) {
            for (int choice = 0; choice < KEYS_A_CONTROL; choice++) {
                if (synonyms->at[device][control][choice]) {
                    settings->keys->release_if_shared(&settings->bindings,
                                                      (Binding){device, control, choice});
                }
            }
        }
    }
}

static void read_row(Settings *settings, Synonyms *synonyms, Csv *csv)
{
    const char *words[ROW_COUNT];
    for (int row = 0; row < ROW_COUNT; row++) {
        words[row] = row_word(row);
    }
    int row = 0;
    if (!csv_choice(csv, WORD, words, ROW_COUNT, &row)) {
        return;
    }
    if (row < SETTING_COUNT) {
        read_value(settings, csv, (Setting)row);
        settings->has_shape |= row == SETTING_WIDE;
    } else if (row == ROW_LANGUAGE) {
        read_language(settings, csv);
    } else if (row == ROW_PLAYER) {
        settings->player = plain_name(csv_cell(csv, VALUE), PLAYER_NAME_LETTERS);
    } else {
        read_keys(settings, synonyms, csv, (Device)(row - ROW_DEVICES));
    }
    csv_expect_end(csv, row < ROW_DEVICES ? VALUE + 1 : FIRST_KEY + KEYS_A_CONTROL);
}

static bool read_format(Csv *csv)
{
    int version = 0;
    if (!csv_next(csv) || !word_equals(csv_cell(csv, WORD), FORMAT)) {
        csv_report(csv, SEVERITY_ERROR, (CsvMark){0}, CSV_NO_COLUMN,
                   "it does not start with \"%s,%d\"", FORMAT, SETTINGS_FORMAT_VERSION);
    } else if (csv_int(csv, VALUE, 1, INT32_MAX, &version) && version > SETTINGS_FORMAT_VERSION) {
        csv_error(csv, VALUE, "format %d is from a newer Kodama", version);
    }
    return !csv_has_errors(csv);
}

static void check_bindings(const Settings *settings, Csv *csv)
{
    for (Device device = 0; device < DEVICE_COUNT && !csv_has_errors(csv); device++) {
        Control control = settings->keys->first_invalid(&settings->bindings, device);
        if (control != CONTROL_COUNT) {
            csv_report(csv, SEVERITY_ERROR, (CsvMark){0}, CSV_NO_COLUMN,
                       "on the %s, %s needs a key that nothing else has%s",
                       row_word(ROW_DEVICES + (int)device), control_word(control),
                       control == CONTROL_PAUSE ? ", and Escape or start as its first" : "");
        }
    }
}

/* The file that holds the settings, or would. */
typedef struct {
    char *path; /* NULL if there is none */
    bool exists;
    Settings settings;
    FileError unread; /* the machine failed, so it is not known what the file holds */
} SettingsFile;

/* False, with a warning, if the file must be left alone. */
static bool read_file(SettingsFile *file, const char *path, Problems *problems)
{
    Problems own = {0};
    Settings read = settings_default(file->settings.keys);
    Csv *csv = file_is_regular_or_report(path, &own) ? csv_open(path, &own) : NULL;
    if (csv && read_format(csv)) {
        Synonyms synonyms = {0};
        while (csv_next(csv)) {
            read_row(&read, &synonyms, csv);
        }
        release_synonyms(&read, &synonyms);
        check_bindings(&read, csv);
    }
    bool valid = csv_close(csv);
    if (valid) {
        file->settings = read;
    }
    file->unread = valid ? 0 : own.transient_error;
    for (int i = 0; !file->unread && i < own.count; i++) {
        const Problem *problem = &own.items[i];
        if (problem->severity == SEVERITY_ERROR) {
            problems_warn(problems, (Place){path, problem->line, problem->column},
                          "%s; the file is not used, and is left as it is", problem->message);
            break;
        }
    }
    problems_free(&own);
    return valid;
}

static SettingsFile find(const KeyScheme *keys, const char *folder, Problems *problems)
{
    SettingsFile file = {.settings = settings_default(keys)};
    for (int number = 1; folder && !file.unread && number <= MAX_NAMES; number++) {
        char *path = number == 1 ? string_format("%s/settings.csv", folder)
                                 : string_format("%s/settings-%d.csv", folder, number);
        file.exists = file_exists(path);
        if (!file.exists || read_file(&file, path, problems)) {
            file.path = path;
            break;
        }
        free(path);
    }
    return file;
}

Settings settings_load(const KeyScheme *keys, const char *folder, Problems *problems)
{
    SettingsFile file = find(keys, folder, problems);
    if (file.unread) {
        problems_warn(problems, (Place){.file = folder},
                      "cannot read the settings: %s; the usual ones are used",
                      file_error_text(file.unread));
    }
    free(file.path);
    return file.settings;
}

static void write_keys(const Settings *settings, Device device, CsvWriter *writer)
{
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        csv_write_text(writer, row_word(ROW_DEVICES + (int)device));
        csv_write_text(writer, control_word(control));
        for (int choice = 0; choice < KEYS_A_CONTROL; choice++) {
            Key key = settings->bindings.keys[device][control][choice];
            csv_write_text(writer, settings->keys->word_of(device, key));
        }
        csv_write_end_row(writer);
    }
}

static void write_rows(const Settings *settings, bool with_shape, CsvWriter *writer)
{
    bool has_name = *settings->player.text;
    bool races_route = settings->values[SETTING_ROUTE_GHOST];
    csv_write_int_row(writer, FORMAT,
                      has_name || races_route ? SETTINGS_FORMAT_VERSION : FIRST_FORMAT_VERSION);
    if (has_name) {
        csv_write_text_row(writer, row_word(ROW_PLAYER), settings->player.text);
    }
    csv_write_text_row(writer, row_word(ROW_LANGUAGE),
                       *settings->language ? settings->language : SYSTEM_LANGUAGE);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingInfo *info = setting_info(setting);
        if ((setting == SETTING_WIDE && !with_shape) ||
            (setting == SETTING_ROUTE_GHOST && !races_route)) {
            continue;
        }
        if (info->most == 1) {
            csv_write_text_row(writer, info->word, SWITCH_WORDS[settings->values[setting]]);
        } else {
            csv_write_int_row(writer, info->word, settings->values[setting]);
        }
    }
    write_keys(settings, DEVICE_KEYBOARD, writer);
    write_keys(settings, DEVICE_PAD, writer);
}

/* Two changes may have given one key to two controls. Then the later, ours, is taken whole. */
static void apply_key_changes(Settings *settings, const Bindings *now, const Bindings *before,
                              Device device)
{
    Bindings *to = &settings->bindings;
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        const Key *keys = now->keys[device][control];
        size_t size = sizeof now->keys[device][control];
        if (memcmp(keys, before->keys[device][control], size) != 0) {
            memcpy(to->keys[device][control], keys, size);
        }
    }
    if (settings->keys->first_invalid(to, device) != CONTROL_COUNT) {
        memcpy(to->keys[device], now->keys[device], sizeof now->keys[device]);
    }
}

static void apply_changes(Settings *to, const Settings *now, const Settings *before)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (now->values[setting] != before->values[setting]) {
            to->values[setting] = now->values[setting];
        }
    }
    if (strcmp(now->language, before->language) != 0) {
        memcpy(to->language, now->language, sizeof to->language);
    }
    if (strcmp(now->player.text, before->player.text) != 0) {
        to->player = now->player;
    }
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        apply_key_changes(to, &now->bindings, &before->bindings, device);
    }
}

static bool save_changes(const Settings *settings, const Settings *saved, const char *folder,
                         Problems *problems)
{
    Problems told_on_loading = {0};
    SettingsFile file = find(settings->keys, folder, &told_on_loading);
    problems_free(&told_on_loading);
    if (file.unread) {
        problems_file_error(problems, folder, "read the settings in", file.unread);
        return false;
    }
    if (!file.path) {
        problems_error(problems, (Place){.file = folder ? folder : "kodama"},
                       "there is nowhere to keep the settings; set KODAMA_HOME to a new folder");
        return false;
    }
    apply_changes(&file.settings, settings, saved);
    CsvWriter writer = {0};
    bool with_shape = file.settings.has_shape || !settings->shape_follows_display ||
                      settings->values[SETTING_WIDE] != saved->values[SETTING_WIDE];
    write_rows(file.exists ? &file.settings : settings, with_shape, &writer);
    bool written =
        folder_make_or_report(folder, problems) && csv_writer_save(&writer, file.path, problems);
    csv_writer_free(&writer);
    free(file.path);
    return written;
}

bool settings_save(const Settings *settings, const Settings *saved, const char *folder,
                   Problems *problems)
{
    FileLock *lock = folder ? folder_lock(folder) : NULL;
    bool written = save_changes(settings, saved, folder, problems);
    file_unlock(lock);
    return written;
}
