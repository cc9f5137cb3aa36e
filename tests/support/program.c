#include "program.h"

#include "unit.h"

#include <fcntl.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_OUTPUT = 256 * 1024 * 1024, OUTPUT_MODE = 0600 };

static bool redirect(int stream, const char *path)
{
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, OUTPUT_MODE);
    return file >= 0 && dup2(file, stream) >= 0;
}

static void become(Program program, const char *out, const char *err)
{
    struct rlimit limit = {program.memory_limit, program.memory_limit};
    if (redirect(STDOUT_FILENO, program.output ? program.output : out) &&
        redirect(STDERR_FILENO, err) && (!program.folder || chdir(program.folder) == 0) &&
        (program.memory_limit == 0 || setrlimit(RLIMIT_AS, &limit) == 0)) {
        execvp(program.words[0], (char *const *)program.words);
    }
    _exit(EXIT_NOT_STARTED);
}

static char *read_back(const char *path)
{
    Bytes bytes;
    assert_int_equal(file_read(path, MAX_OUTPUT, &bytes), 0);
    return bytes.data;
}

Outcome program_run(Program program)
{
    TempFolder folder = temp_folder_make();
    const char *out = temp_write(&folder, "out", "");
    const char *err = temp_write(&folder, "err", "");
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        become(program, out, err);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    Outcome outcome = {WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_BY_SIGNAL + WTERMSIG(status),
                       read_back(out), read_back(err)};
    temp_folder_remove(&folder);
    return outcome;
}

void outcome_free(Outcome *outcome)
{
    free(outcome->out);
    free(outcome->err);
    *outcome = (Outcome){0};
}

void use_comma_locale(TempFolder *folder)
{
    /* Written here, because a bare system has no locale's source. */
    const char *charmap = temp_write(folder, "ascii.charmap",
                                     "<code_set_name> ANSI_X3.4-1968\n"
                                     "CHARMAP\n<U0000>..<U007F> \\x00\nEND CHARMAP\n");
    const char *source = temp_write(folder, "comma.source",
                                    "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\n"
                                    "grouping -1\nEND LC_NUMERIC\n");
    Outcome built = program_run((Program){.words = WORDS("localedef", "-c", "-i", source, "-f",
                                                         charmap, temp_path(folder, "comma"))});
    outcome_free(&built);
    setenv("LOCPATH", folder->path, 1);
    setenv("LC_ALL", "comma", 1);
    if (!setlocale(LC_NUMERIC, "") || strcmp(localeconv()->decimal_point, ",") != 0) {
        temp_folder_remove(folder);
        skip();
    }
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part)) {
        fail_msg("expected to find\n%s\nin\n%.2000s", part, text);
    }
}
