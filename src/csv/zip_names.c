#include <kodama/csv/zip_names.h>

#include "convert.h"

#include <stdlib.h>
#include <string.h>

char *zip_names_to_utf8(const char *names)
{
    Problems unseen = {0};
    RawFile source = {"", names, strlen(names), &unseen};
    Converted result = guess_legacy(&source, 0);
    if (strcmp(result.encoding, "CP932") != 0) {
        free(result.text);
        result = convert_to_utf8(&source, "CP850");
    }
    problems_free(&unseen);
    return result.text;
}
