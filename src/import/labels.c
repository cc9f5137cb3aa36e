#include "labels.h"

#include <string.h>

#define OF_KIND(id) (TILE_COUNT + KIND_##id)

typedef struct {
    Meaning meaning;
    const char *words;
} Synonyms;

static const Synonyms SYNONYMS[] = {
    {TILE_SOLID, "terrain ground floor wall collision collider collide collidable block intgrid"},
    {TILE_PLANK, "oneway onewayplatform jumpthrough semisolid bridge"},
    {TILE_THORNS, "thorn spike hazard lava"},
    {OF_KIND(PLAYER), "hero start spawn spawnpoint playerstart playerspawn"},
    {OF_KIND(GOAL), "exit finish levelend"},
    {OF_KIND(WALKER), "enemy enemies monster"},
    {OF_KIND(FLYER), "bird crow"},
    {OF_KIND(COIN), "gem collectible collectable"},
    {OF_KIND(LANTERN), "checkpoint savepoint"},
    {OF_KIND(PLATFORM), "movingplatform elevator lift"},
    {OF_KIND(SPRING), "bouncepad jumppad trampoline"},
    {OF_KIND(SWITCH), "switches button lever"},
    {MEANING_SCENERY,
     "background bg backdrop back backwall behind rear decoration decor deco detail scenery"},
};

/* Whether the word is the name or its plural, with no regard to underscores. */
static bool spells(const char *word, const char *name)
{
    for (; *name; name++) {
        if (*name != '_' && *name != *word++) {
            return false;
        }
    }
    return !word[0] || strcmp(word, "s") == 0;
}

static Meaning meaning_of_word(const char *word)
{
    for (Meaning meaning = 0; meaning != NO_MEANING; meaning = meaning_next(meaning)) {
        if (spells(word, meaning_name(meaning))) {
            return meaning;
        }
    }
    for (int i = 0; i < COUNT_OF(SYNONYMS); i++) {
        char synonym[WORD_SIZE];
        for (const char *list = SYNONYMS[i].words; word_next(&list, synonym);) {
            if (spells(word, synonym)) {
                return SYNONYMS[i].meaning;
            }
        }
    }
    return NO_MEANING;
}

static bool is_capital(char c)
{
    return c >= 'A' && c <= 'Z';
}

static bool is_letter(char c)
{
    return is_capital(c) || (c >= 'a' && c <= 'z') || (unsigned char)c >= 0x80;
}

/* The letters up to `end`, in lower case. */
static const char *fold_letters(const char *text, const char *end, char word[WORD_SIZE])
{
    char letters[WORD_SIZE] = "";
    for (int length = 0; text < end && length < WORD_SIZE - 1; text++) {
        if (is_letter(*text)) {
            letters[length++] = *text;
        }
    }
    word_fold(letters, word);
    return word;
}

/* Moves past the next word, which ends at what is no letter, or where a capital starts another. */
static bool next_word(const char **text, char word[WORD_SIZE])
{
    const char *start = *text;
    while (*start && !is_letter(*start)) {
        start++;
    }
    const char *end = start;
    while (is_letter(*end) && (end == start || !is_capital(*end) || is_capital(end[-1]))) {
        end++;
    }
    *text = end;
    fold_letters(start, end, word);
    return end > start;
}

Meaning label_exact(const char *text)
{
    return meaning_find(text);
}

Meaning label_whole(const char *text)
{
    char word[WORD_SIZE];
    Meaning meaning =
        text[0] ? meaning_of_word(fold_letters(text, text + strlen(text), word)) : NO_MEANING;
    return meaning == MEANING_SCENERY ? NO_MEANING : meaning;
}

/* After another word, "spawn" or "start" says where that thing is, and not the player. */
static bool only_marks_a_place(const char *word, Meaning meaning)
{
    return meaning == OF_KIND(PLAYER) && !spells(word, kind_name(KIND_PLAYER));
}

/* Whether "solid", or a word for it, is denied, as in `non-solid` and `NoCollision`. */
static bool denies_being_solid(const char *text)
{
    static const char *const DENIALS[] = {"no", "non", "not", "un", "without"};
    bool denied = false;
    for (char word[WORD_SIZE]; next_word(&text, word);) {
        if (denied && meaning_of_word(word) == TILE_SOLID) {
            return true;
        }
        for (int i = 0; i < COUNT_OF(DENIALS); i++) {
            size_t length = strlen(DENIALS[i]);
            if (strncmp(word, DENIALS[i], length) == 0 && word[length] &&
                meaning_of_word(word + length) == TILE_SOLID) {
                return true;
            }
        }
        /* In "no. 2 ground" it is a number. */
        denied = word_find(word, DENIALS, COUNT_OF(DENIALS)) >= 0 &&
                 is_letter(text[strspn(text, " -_")]);
    }
    return false;
}

Meaning label_of_object(const char *text)
{
    if (denies_being_solid(text)) {
        return NO_MEANING;
    }
    Meaning whole = label_whole(text);
    Meaning meaning = whole;
    for (char word[WORD_SIZE]; whole == NO_MEANING && next_word(&text, word);) {
        Meaning own = label_whole(word);
        meaning = only_marks_a_place(word, own) ? meaning : own;
    }
    return meaning;
}

/* Nobody paints areas or markers cell by cell: "Zone 1" and "Waterfall" name a place or a picture.
 */
static Meaning if_paintable(Meaning meaning)
{
    Kind kind = meaning_kind(meaning);
    bool is_place = kind != KIND_NONE && kind_info(kind)->roles & (ROLE_AREA | ROLE_MARKER);
    return is_place ? NO_MEANING : meaning;
}

Meaning label_of_layer(const char *text)
{
    if (denies_being_solid(text)) {
        return MEANING_SCENERY;
    }
    Meaning whole = if_paintable(label_whole(text));
    Meaning meaning = whole;
    for (char word[WORD_SIZE]; whole == NO_MEANING && next_word(&text, word);) {
        Meaning own = if_paintable(meaning_of_word(word));
        if (own == MEANING_SCENERY) {
            return own;
        }
        bool adds_nothing = own == NO_MEANING || (meaning >= 0 && only_marks_a_place(word, own));
        meaning = adds_nothing ? meaning : own;
    }
    return meaning == TILE_AIR ? NO_MEANING : meaning;
}

bool label_is_own(const char *text, Meaning meaning)
{
    char word[WORD_SIZE];
    return spells(fold_letters(text, text + strlen(text), word), meaning_name(meaning));
}
