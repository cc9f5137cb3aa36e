#include "header.h"

#include "marks.h"
#include "name_set.h"
#include <kodama/csv/sections.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    KEY_FORMAT,
    KEY_RULES,
    KEY_STAGE,
    KEY_RESULT,
    KEY_TIME,
    KEY_LANTERN,
    KEY_ABILITIES,
    KEY_EQUIPMENT,
    KEY_ASSISTS,
    KEY_AMULETS,
    KEY_EXTRA_HEARTS,
    KEY_HELPS,
    KEY_WITHOUT,
    KEY_STATE,
    KEY_PLAYER,
    KEY_STAGE_NAME,
    KEY_CAVE,
    KEY_COUNT
};

/* Columns. */
enum { VALUE = 1, LANTERN_X, LANTERN_Y };
enum { CAVE_SEED = 1, CAVE_FLOOR };
enum { STATE_TICK = 1, STATE_HASH, STATE_HERO, STATE_WORLD };

enum { HASH_DIGITS = 16 };

static const char *const KEYS[KEY_COUNT] = {
    "format",    "rules",     "stage",   "result",     "time",         "lantern",
    "abilities", "equipment", "assists", "amulets",    "extra_hearts", "helps",
    "without",   "state",     "player",  "stage_name", "cave"};
static const char *const RESULTS[] = {
    [STATE_PLAYING] = "unfinished", [STATE_CLEARED] = "cleared", [STATE_DEAD] = "dead"};
static const char NONE[] = "none";

const char *help_name(int index)
{
    static const char *const NAMES[HELP_COUNT] = {"no_damage", "slow", "rewind", "show_me"};
    return NAMES[index];
}

void replay_header_refuse_newer(Csv *csv)
{
    if (word_equals(csv_cell(csv, 0), KEYS[KEY_FORMAT])) {
        section_refuse_newer_format(csv, csv_value(csv, VALUE), REPLAY_FORMAT_VERSION);
    }
}

/* 0 if the text is not a hash. */
static uint64_t parse_hash(const char *text)
{
    bool valid =
        strlen(text) == HASH_DIGITS && strspn(text, "0123456789abcdefABCDEF") == HASH_DIGITS;
    return valid ? strtoull(text, NULL, 16) : 0;
}

static int32_t read_count(Csv *csv, int column, int min, int max)
{
    int value = 0;
    csv_int(csv, column, min, max, &value);
    return value;
}

static void read_lantern(Replay *replay, Csv *csv)
{
    if (!word_equals(csv_cell(csv, VALUE), NONE)) {
        replay->start.lantern = read_count(csv, VALUE, 1, MAX_CHARACTERS - 1);
        replay->lantern_cell.x = read_count(csv, LANTERN_X, -STAGE_MAX_SIDE, STAGE_MAX_SIDE);
        replay->lantern_cell.y = read_count(csv, LANTERN_Y, -STAGE_MAX_SIDE, STAGE_MAX_SIDE);
    }
}

static void read_omission(Replay *replay, Csv *csv, const char *word)
{
    Suggestion suggestion = {.typed = word};
    for (int i = 0; i < OMISSION_COUNT; i++) {
        const char *name = omission_name(omission_at(i));
        if (word_equals(suggestion.typed, name)) {
            replay->without.has[i] = true;
            return;
        }
        suggestion_offer(&suggestion, name);
    }
    if (!word_equals(suggestion.typed, NONE)) {
        csv_error(csv, VALUE, "\"%s\" is neither a kind nor an ability%s", suggestion.typed,
                  suggestion_text(&suggestion));
    }
}

static void read_without(Replay *replay, Csv *csv)
{
    const char *list = csv_cell(csv, VALUE);
    char word[WORD_SIZE];
    while (!csv_has_given_up(csv) && word_next(&list, word)) {
        read_omission(replay, csv, word);
    }
}

static bool holds_marks(const char *text, int64_t count)
{
    return strlen(text) == (size_t)count * MARK_LENGTH && !text[strspn(text, MARK_LETTERS)];
}

static uint16_t mark_at(const char *text, int index)
{
    static const char LETTERS[] = MARK_LETTERS;
    const char *pair = text + index * MARK_LENGTH;
    return (uint16_t)((strchr(LETTERS, pair[0]) - LETTERS) * MARK_BASE +
                      (strchr(LETTERS, pair[1]) - LETTERS));
}

/* A row has the marks of the ticks since the last row, and the hash of its own tick. */
static bool read_state(Replay *replay, Csv *csv)
{
    const char *hero = csv_cell(csv, STATE_HERO);
    const char *world = csv_cell(csv, STATE_WORLD);
    uint64_t hash = parse_hash(csv_cell(csv, STATE_HASH));
    int64_t tick = 0;
    if (!word_integer(csv_cell(csv, STATE_TICK), &tick) || tick < replay->mark_count ||
        tick > REPLAY_MAX_MARKED_TICKS || !hash) {
        return false;
    }
    int count = (int)tick + 1 - replay->mark_count;
    bool valid = holds_marks(hero, count) && holds_marks(world, count);
    for (int i = 0; valid && i < count; i++) {
        TickMark mark = {mark_at(hero, i), mark_at(world, i), i == count - 1 ? hash : 0};
        marks_append(replay, mark);
    }
    return valid;
}

static void read_value(Replay *replay, Csv *csv, int key)
{
    int result = STATE_PLAYING;
    switch (key) {
    case KEY_FORMAT:
        read_count(csv, VALUE, 1, REPLAY_FORMAT_VERSION);
        break;
    case KEY_RULES:
        replay->rules_version = read_count(csv, VALUE, 1, INT32_MAX);
        break;
    case KEY_STAGE:
        replay->stage_hash = parse_hash(csv_cell(csv, VALUE));
        if (!replay->stage_hash) {
            csv_warn(csv, VALUE,
                     "this is not a hash of 16 hex digits, so the stage is not compared");
        }
        break;
    case KEY_RESULT:
        csv_choice(csv, VALUE, RESULTS, COUNT_OF(RESULTS), &result);
        replay->result.state = (PlayState)result;
        break;
    case KEY_TIME:
        replay->result.time = read_count(csv, VALUE, 0, INPUT_MAX_TICKS);
        break;
    case KEY_LANTERN:
        read_lantern(replay, csv);
        break;
    case KEY_ABILITIES:
        replay->start.abilities = name_set_read(csv, VALUE, ABILITY_NAMES);
        break;
    case KEY_EQUIPMENT:
        replay->start.equipment = name_set_read(csv, VALUE, EQUIPMENT_NAMES);
        break;
    case KEY_AMULETS:
        replay->start.amulets = name_set_read(csv, VALUE, AMULET_NAMES);
        break;
    case KEY_EXTRA_HEARTS:
        replay->start.extra_hearts = read_count(csv, VALUE, 0, MAX_EXTRA_HEARTS);
        break;
    case KEY_WITHOUT:
        read_without(replay, csv);
        break;
    case KEY_HELPS:
        replay->helps = name_set_read(csv, VALUE, HELP_NAMES);
        break;
    default:
        replay->start.assists = name_set_read(csv, VALUE, ASSIST_NAMES);
        break;
    }
    csv_expect_end(csv, key == KEY_LANTERN ? LANTERN_Y + 1 : VALUE + 1);
}

/* Version 0.1.0 only warned of these keys, so no row with one of them is an error. */
static void read_label(Replay *replay, Csv *csv, int key)
{
    int seed = 0;
    int floor = 0;
    csv_soften_errors(csv, true);
    if (key == KEY_PLAYER) {
        replay->player = plain_name(csv_cell(csv, VALUE), PLAYER_NAME_LETTERS);
    } else if (key == KEY_STAGE_NAME) {
        replay->stage_name = plain_name(csv_cell(csv, VALUE), STAGE_NAME_LETTERS);
    } else if (csv_int(csv, CAVE_SEED, 0, CAVES_MAX_SEED, &seed) &&
               csv_int(csv, CAVE_FLOOR, 1, CAVES_MAX_FLOOR, &floor)) {
        replay->cave = (Depth){seed, floor};
    }
    csv_soften_errors(csv, false);
}

void replay_header_read(Replay *replay, Csv *csv)
{
    bool seen[KEY_COUNT] = {0};
    bool marks_sound = true;
    while (section_next(csv)) {
        Suggestion suggestion = {.typed = csv_cell(csv, 0)};
        int key = word_find(suggestion.typed, KEYS, KEY_COUNT);
        if (key < 0) {
            csv_warn(csv, 0, "unknown key \"%s\"%s", suggestion.typed,
                     suggestion_among(&suggestion, KEYS, KEY_COUNT));
        } else if (key == KEY_STATE) {
            if (marks_sound && !read_state(replay, csv)) {
                csv_warn(csv, CSV_NO_COLUMN,
                         "this row of hashes cannot be read, so ticks from %d on are not compared",
                         replay->mark_count);
                marks_sound = false;
            }
        } else if (key >= KEY_PLAYER) {
            read_label(replay, csv, key);
        } else if (seen[key]) {
            csv_error(csv, 0, "a second \"%s\"", KEYS[key]);
        } else {
            seen[key] = true;
            read_value(replay, csv, key);
        }
    }
}

static void write_hash(CsvWriter *writer, uint64_t hash)
{
    char text[HASH_DIGITS + 1];
    snprintf(text, sizeof text, "%016" PRIx64, hash);
    csv_write_text(writer, text);
}

static void write_set_row(CsvWriter *writer, int key, NameSet set, int32_t bits)
{
    if (bits == 0) {
        csv_write_text_row(writer, KEYS[key], NONE);
    } else {
        name_set_write_row(writer, KEYS[key], bits, set);
    }
}

static void spell_mark(char *text, uint16_t mark)
{
    text[0] = MARK_LETTERS[mark / MARK_BASE];
    text[1] = MARK_LETTERS[mark % MARK_BASE];
    text[2] = '\0';
}

static void write_states(const Replay *replay, CsvWriter *writer)
{
    char hero[REPLAY_HASH_INTERVAL * MARK_LENGTH + 1];
    char world[sizeof hero];
    int count = 0;
    for (int tick = 0; tick < replay->mark_count; tick++) {
        TickMark mark = replay->marks[tick];
        spell_mark(hero + count * MARK_LENGTH, mark.hero);
        spell_mark(world + count * MARK_LENGTH, mark.world);
        if (++count == REPLAY_HASH_INTERVAL || mark.hash) {
            csv_write_text(writer, KEYS[KEY_STATE]);
            csv_write_int(writer, tick);
            write_hash(writer, mark.hash);
            csv_write_text(writer, hero);
            csv_write_text(writer, world);
            csv_write_end_row(writer);
            count = 0;
        }
    }
}

static void write_labels(const Replay *replay, CsvWriter *writer)
{
    if (*replay->player.text) {
        csv_write_text_row(writer, KEYS[KEY_PLAYER], replay->player.text);
    }
    if (*replay->stage_name.text) {
        csv_write_text_row(writer, KEYS[KEY_STAGE_NAME], replay->stage_name.text);
    }
    if (replay->cave.floor > 0) {
        csv_write_text(writer, KEYS[KEY_CAVE]);
        csv_write_int(writer, replay->cave.seed);
        csv_write_int(writer, replay->cave.floor);
        csv_write_end_row(writer);
    }
}

void replay_header_write(const Replay *replay, CsvWriter *writer)
{
    const Start *start = &replay->start;
    csv_write_int_row(writer, KEYS[KEY_FORMAT], REPLAY_FORMAT_VERSION);
    write_labels(replay, writer);
    csv_write_int_row(writer, KEYS[KEY_RULES], replay->rules_version);
    csv_write_text(writer, KEYS[KEY_STAGE]);
    write_hash(writer, replay->stage_hash);
    csv_write_end_row(writer);
    csv_write_text_row(writer, KEYS[KEY_RESULT], RESULTS[replay->result.state]);
    csv_write_int_row(writer, KEYS[KEY_TIME], replay->result.time);
    if (start->lantern != 0) {
        csv_write_text(writer, KEYS[KEY_LANTERN]);
        csv_write_int(writer, start->lantern);
        csv_write_int(writer, replay->lantern_cell.x);
        csv_write_int(writer, replay->lantern_cell.y);
        csv_write_end_row(writer);
    } else {
        csv_write_text_row(writer, KEYS[KEY_LANTERN], NONE);
    }
    write_set_row(writer, KEY_ABILITIES, ABILITY_NAMES, start->abilities);
    write_set_row(writer, KEY_EQUIPMENT, EQUIPMENT_NAMES, start->equipment);
    write_set_row(writer, KEY_ASSISTS, ASSIST_NAMES, start->assists);
    if (start->amulets != 0) {
        write_set_row(writer, KEY_AMULETS, AMULET_NAMES, start->amulets);
    }
    if (start->extra_hearts != 0) {
        csv_write_int_row(writer, KEYS[KEY_EXTRA_HEARTS], start->extra_hearts);
    }
    if (replay->helps != 0) {
        write_set_row(writer, KEY_HELPS, HELP_NAMES, replay->helps);
    }
    char *without = omission_set_names(&replay->without, " ");
    if (without) {
        csv_write_text_row(writer, KEYS[KEY_WITHOUT], without);
    }
    free(without);
    write_states(replay, writer);
}
