/* Numbers are read by hand, since strtod follows the locale and takes hex, "inf" and "nan". */

#include <kodama/csv/words.h>

#include <string.h>

enum { MAX_EXPONENT = 99, DIGITS_IN_A_GROUP = 3 };

/* Every whole number below this is exact in a double. */
static const double LARGEST_EXACT = 9e15;

/* The digits, as one number, times ten to the exponent. */
typedef struct {
    double digits;
    int exponent;
    int whole_count, fraction_count; /* of digits before and after the decimal mark */
    bool percent;
} Decimal;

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
    for (; **text >= '0' && **text <= '9'; ++*text, count++) {
        *value = *value * 10 + (**text - '0');
    }
    return count;
}

static bool read_decimal(const char *text, Decimal *decimal)
{
    char word[WORD_SIZE];
    if (!word_fold(text, word)) {
        return false;
    }
    *decimal = (Decimal){0};
    const char *next = word;
    int sign = read_sign(&next);
    decimal->whole_count = read_digits(&next, &decimal->digits);
    if (*next == '.' || *next == ',') {
        next++;
        decimal->fraction_count = read_digits(&next, &decimal->digits);
    }
    decimal->digits *= sign;
    decimal->exponent = -decimal->fraction_count;
    if (*next == 'e') {
        next++;
        int exponent_sign = read_sign(&next);
        double written = 0;
        if (read_digits(&next, &written) == 0 || written > MAX_EXPONENT) {
            return false;
        }
        decimal->exponent += exponent_sign * (int)written;
    }
    decimal->percent = *next && (strcmp(next, "%") == 0 || strcmp(next, " %") == 0);
    decimal->exponent -= decimal->percent ? 2 : 0;
    return decimal->whole_count + decimal->fraction_count > 0 && (!*next || decimal->percent);
}

/* One multiplication or division, so that a short decimal gives the nearest double. */
static double value_of(Decimal decimal)
{
    double power = 1;
    for (int i = 0; i < decimal.exponent || i < -decimal.exponent; i++) {
        power *= 10;
    }
    return decimal.exponent < 0 ? decimal.digits / power : decimal.digits * power;
}

bool word_integer(const char *text, int64_t *value)
{
    Decimal decimal;
    /* In 2.15E+09 a spreadsheet has rounded digits away. */
    if (!read_decimal(text, &decimal) || decimal.percent || decimal.exponent > 0) {
        return false;
    }
    double number = value_of(decimal);
    bool may_be_thousands = decimal.exponent == -DIGITS_IN_A_GROUP &&
                            decimal.fraction_count == DIGITS_IN_A_GROUP &&
                            decimal.whole_count <= DIGITS_IN_A_GROUP && number != 0;
    if (may_be_thousands || number > LARGEST_EXACT || number < -LARGEST_EXACT ||
        number != (double)(int64_t)number) {
        return false;
    }
    *value = (int64_t)number;
    return true;
}

bool word_number(const char *text, double *value)
{
    Decimal decimal;
    if (!read_decimal(text, &decimal)) {
        return false;
    }
    *value = value_of(decimal);
    return true;
}
