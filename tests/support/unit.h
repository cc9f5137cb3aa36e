/* cmocka, with the headers that it needs before it. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Defines a test. Its name is the rule that it checks. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* Fails unless low <= value <= high. All three are signed, and each is evaluated once. */
#define assert_between(value, low, high) \
    check_between((intmax_t)(value), (intmax_t)(low), (intmax_t)(high), #value, __FILE__, __LINE__)

/* cmocka 2 deprecates this, and cmocka 1 lacks what replaces it. */
#undef assert_in_range

static inline void check_between(intmax_t value, intmax_t low, intmax_t high, const char *text,
                                 const char *file, int line)
{
    if (value < low || value > high) {
        print_error("%s is %jd, and should be from %jd to %jd\n", text, value, low, high);
        _fail(file, line);
    }
}
