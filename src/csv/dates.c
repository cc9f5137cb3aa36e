#include <kodama/csv/dates.h>

#include <stdio.h>
#include <string.h>

enum { MONTH_COUNT = 12, LAST_DAY = 31 };

/* As Excel shortens them in English, then in German, French, Spanish, Italian and Portuguese. */
static const char *const MONTHS[MONTH_COUNT] = {
    "jan janv ene gen", "feb févr fev", "mar mrz mär mars",
    "apr avr abr",      "may mai mag",  "jun juin giu",
    "jul juil lug",     "aug août ago", "sep sept set",
    "oct okt ott out",  "nov",          "dec dez déc dic",
};

/* One or two digits, which `*text` moves past. 0 if there are none. */
static int read_number(const char **text)
{
    int number = 0;
    for (int digits = 0; digits < 2 && **text >= '0' && **text <= '9'; digits++) {
        number = number * 10 + (*(*text)++ - '0');
    }
    return number;
}

static bool skip(const char **text, const char *expected)
{
    bool found = strncmp(*text, expected, strlen(expected)) == 0;
    *text += found ? strlen(expected) : 0;
    return found;
}

/* From 1, or 0 if it is none. */
static int find_month(const char *name, bool english_only)
{
    for (int month = 0; month < MONTH_COUNT; month++) {
        const char *names = MONTHS[month];
        char word[WORD_SIZE];
        for (bool more = true; more && word_next(&names, word); more = !english_only) {
            if (strcmp(word, name) == 0) {
                return month + 1;
            }
        }
    }
    return 0;
}

static int add_origin(char origins[2][WORD_SIZE], int count, int first, int second)
{
    snprintf(origins[count], WORD_SIZE, "%d-%d", first, second);
    return count + 1;
}

/* `Jan-13`: a number that is no month was taken for the year. */
static int origin_of_year(char *word, char origins[2][WORD_SIZE])
{
    char *dash = strchr(word, '-');
    if (!dash) {
        return 0;
    }
    *dash = '\0';
    const char *rest = dash + 1;
    int month = find_month(word, true);
    int year = read_number(&rest);
    return month && !*rest && rest == dash + 3 ? add_origin(origins, 0, month, year) : 0;
}

int date_origins(const char *text, char origins[2][WORD_SIZE])
{
    char word[WORD_SIZE];
    word_fold(text, word);
    const char *rest = word;
    int first = read_number(&rest);
    if (first == 0 || first > LAST_DAY) {
        return origin_of_year(word, origins);
    }
    if (skip(&rest, "月") || skip(&rest, "월 ")) {
        int day = read_number(&rest);
        bool whole = day > 0 && (skip(&rest, "日") || skip(&rest, "일")) && !*rest;
        return whole ? add_origin(origins, 0, first, day) : 0;
    }
    /* Only English has days of one digit, so 1-Mars is a name. */
    bool english_only = rest == word + 1;
    bool day_came_first = !english_only && (skip(&rest, ". ") || skip(&rest, "/"));
    int month = day_came_first || skip(&rest, "-") ? find_month(rest, english_only) : 0;
    if (month == 0) {
        return 0;
    }
    if (day_came_first || first == month) {
        return add_origin(origins, 0, first, month);
    }
    return add_origin(origins, add_origin(origins, 0, month, first), first, month);
}

bool date_could_be(const char *text)
{
    char origins[2][WORD_SIZE];
    const char *rest = text;
    int first = read_number(&rest);
    if (first > 0 && first <= LAST_DAY && *rest && strchr("-/.", *rest)) {
        rest++;
        if (read_number(&rest) > 0 && !rest[strspn(rest, "-/.0123456789")]) {
            return true;
        }
    }
    return (first > 0 || strchr(text, '-')) && date_origins(text, origins) > 0;
}
