#include <kodama/stage/script.h>

#include <kodama/csv/words.h>
#include <kodama/stage/schema.h>

#include <stdio.h>
#include <string.h>

enum { PAGE_BREAK = '|' };

static const char LANGUAGE_MARK[] = "lang";
static const char FACE_MARK[] = "who";
static const char WIDE_SPACE[] = "\xE3\x80\x80";

typedef struct {
    char text[WORD_SIZE];
} Word;

static Word word_of(Passage passage)
{
    Word word;
    int length = passage.length < WORD_SIZE ? (int)passage.length : WORD_SIZE;
    (void)snprintf(word.text, sizeof word.text, "%.*s", length, passage.start);
    return word;
}

static Passage between(const char *start, const char *end)
{
    size_t wide = strlen(WIDE_SPACE);
    while (start < end && ((unsigned char)*start <= ' ' || strncmp(start, WIDE_SPACE, wide) == 0)) {
        start += (unsigned char)*start <= ' ' ? 1 : wide;
    }
    while (end > start && (unsigned char)end[-1] <= ' ') {
        end--;
    }
    return (Passage){start, (size_t)(end - start)};
}

/* If `{KEY:VALUE}` starts here, returns what follows it. Otherwise returns NULL. */
static const char *take_mark(const char *at, const char *key, Passage *value)
{
    if (*at != '{') {
        return NULL;
    }
    const char *colon = at + 1 + strcspn(at + 1, ":={}|");
    if ((*colon != ':' && *colon != '=') ||
        !word_equals(word_of(between(at + 1, colon)).text, key)) {
        return NULL;
    }
    const char *close = colon + strcspn(colon, "{}|");
    *value = between(colon + 1, close);
    return *close == '}' ? close + 1 : NULL;
}

/* `code` is empty for the text before the first mark. */
static Passage take_language(const char **text, Passage *code)
{
    const char *start = take_mark(*text, LANGUAGE_MARK, code);
    if (!start) {
        start = *text;
        *code = (Passage){start, 0};
    }
    const char *end = start;
    while (*end && !take_mark(end, LANGUAGE_MARK, &(Passage){0})) {
        end++;
    }
    *text = end;
    return between(start, end);
}

bool script_take_language(const char **text, Passage *passage)
{
    bool has_more = **text != '\0';
    *passage = take_language(text, &(Passage){0});
    return has_more;
}

/* A locale writes pt_BR where a language's file has pt-BR. */
static Word language_word(Passage code)
{
    Word word = word_of(code);
    char *part = strchr(word.text, '_');
    if (part) {
        *part = '-';
    }
    return word;
}

bool script_in_language(const char *text, const char *code, Passage *passage)
{
    Word wanted = language_word((Passage){code, strlen(code)});
    Word family = word_of((Passage){code, strcspn(code, "-_")});
    bool found = false;
    *passage = (Passage){text, 0};
    while (*text) {
        Passage own_code;
        Passage own = take_language(&text, &own_code);
        Word language = language_word(own_code);
        if (own.length > 0 && word_equals(language.text, wanted.text)) {
            *passage = own;
            return true;
        }
        bool is_related = own.length > 0 && word_equals(language.text, family.text);
        *passage = is_related || passage->length == 0 ? own : *passage;
        found |= is_related;
    }
    return found;
}

bool script_take_page(Passage *passage, ScriptPage *page)
{
    while (passage->length > 0) {
        const char *limit = passage->start + passage->length;
        const char *stop = memchr(passage->start, PAGE_BREAK, passage->length);
        const char *end = stop ? stop : limit;
        *page = (ScriptPage){between(passage->start, end), {end, 0}};
        *passage = between(stop ? stop + 1 : limit, limit);
        Passage who;
        const char *words =
            page->words.length > 0 ? take_mark(page->words.start, FACE_MARK, &who) : NULL;
        if (words) {
            *page = (ScriptPage){between(words, end), who};
        }
        if (page->words.length > 0) {
            return true;
        }
    }
    return false;
}

static const char *const *faces_of(Kind kind)
{
    return option_spec(kind, option_find(kind, FACE_MARK)).choices;
}

const char *const *script_faces(void)
{
    return faces_of(KIND_VOICE);
}

const char *script_face(const Placement *speaker, ScriptPage page)
{
    if (page.who.length == 0) {
        return faces_of(speaker->kind)[speaker->options[option_find(speaker->kind, FACE_MARK)]];
    }
    const char *const *face = script_faces();
    while (*face && !word_equals(word_of(page.who).text, *face)) {
        face++;
    }
    return *face;
}
