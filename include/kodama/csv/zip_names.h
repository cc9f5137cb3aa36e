/* The names in a zip that Windows made are in its console's code page, and nothing says which. */
#pragma once

/* Returns the text as UTF-8, on the heap: from CP932 if it reads as Japanese, and otherwise from
 * CP850, which is Western Europe's. The more names the text holds, the better the guess. */
char *zip_names_to_utf8(const char *names);
