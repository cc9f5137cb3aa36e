/* Numbers are read by hand, since strtod follows the locale and takes hex, "inf" and "nan". */

#include <kodama/format/words.h>

#include <string.h>

enum { MAX_INTEGER_DIGITS = 18, MAX_EXPONENT = 99, DIGITS_IN_A_GROUP = 3 };

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_decimal_mark(char c)
{
    return c == '.' || c == ',';
}

static int read_sign(const char **text)
{
    char first = **text;
    *text += first == '-' || first == '+';
    return first == '-' ? -1 : 1;
}

/* Appends digits to the value, and returns how many there were. */
static int read_digits(const char **text, double *value)
{
    int count = 0;
    for (; is_digit(**text); ++*text, count++) {
        *value = *value * 10 + (**text - '0');
    }
    return count;
}

bool word_integer(const char *text, int64_t *value)
{
    char word[WORD_SIZE];
    if (!word_fold(text, word)) {
        return false;
    }
    const char *next = word;
    int sign = read_sign(&next);
    int64_t size = 0;
    int digits = 0;
    for (; is_digit(*next) && digits < MAX_INTEGER_DIGITS; next++, digits++) {
        size = size * 10 + (*next - '0');
    }
    if (is_decimal_mark(*next)) {
        size_t zeros = strspn(++next, "0");
        if (zeros == DIGITS_IN_A_GROUP && digits <= DIGITS_IN_A_GROUP && size != 0) {
            return false;
        }
        next += zeros;
    }
    if (digits == 0 || *next) {
        return false;
    }
    *value = sign * size;
    return true;
}

/* One multiplication or division, so that a short decimal gives the nearest double. */
static double scale_by_ten(double value, int exponent)
{
    double power = 1;
    for (int i = 0; i < exponent || i < -exponent; i++) {
        power *= 10;
    }
    return exponent < 0 ? value / power : value * power;
}

bool word_number(const char *text, double *value)
{
    char word[WORD_SIZE];
    if (!word_fold(text, word)) {
        return false;
    }
    const char *next = word;
    int sign = read_sign(&next);
    double size = 0;
    int digits = read_digits(&next, &size);
    int exponent = 0;
    if (is_decimal_mark(*next)) {
        next++;
        exponent = -read_digits(&next, &size);
        digits -= exponent;
    }
    if (*next == 'e') {
        next++;
        int exponent_sign = read_sign(&next);
        double written = 0;
        if (read_digits(&next, &written) == 0 || written > MAX_EXPONENT) {
            return false;
        }
        exponent += exponent_sign * (int)written;
    }
    bool percent = strcmp(next, "%") == 0 || strcmp(next, " %") == 0;
    if (digits == 0 || (*next && !percent)) {
        return false;
    }
    *value = sign * scale_by_ten(size, percent ? exponent - 2 : exponent);
    return true;
}
