#include "faults.h"

#include "wrappers.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <unwind.h>

enum { MAX_DESCRIPTORS = 64, MAX_MISMATCHES = 12, SHOWN_FRAMES = 9 };

/* A wrapper is given no context, so this has no other place. */
static _Thread_local Faults *armed;

// NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizers' name
void __sanitizer_symbolize_pc(void *place, const char *format, char *text, size_t size)
    __attribute__((weak));

static _Unwind_Reason_Code note_frame(struct _Unwind_Context *frame, void *context)
{
    Faults *faults = context;
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    faults->stack[faults->depth++] = (void *)_Unwind_GetIP(frame);
    return faults->depth < FAULT_STACK_DEPTH ? _URC_NO_REASON : _URC_END_OF_STACK;
}

bool faults_should_fail(const char *function, int error)
{
    Faults *faults = armed;
    if (!faults) {
        return false;
    }
    bool fails = faults->failed_call && faults->keeps_failing && faults->error == error;
    if (!faults->failed_call && faults->calls++ >= faults->first_call) {
        faults->depth = 0;
        _Unwind_Backtrace(note_frame, faults);
        faults->first_call = faults->calls - 1;
        faults->failed_call = function;
        faults->error = error;
        fails = true;
    }
    return fails;
}

static int open_descriptors(void)
{
    int count = 0;
    for (int descriptor = 0; descriptor < MAX_DESCRIPTORS; descriptor++) {
        count += fcntl(descriptor, F_GETFD) != -1;
    }
    return count;
}

Faults faults_begin(void)
{
    return (Faults){0};
}

Faults faults_once(long call)
{
    return (Faults){.rounds = 2, .first_call = call};
}

bool faults_next(Faults *faults)
{
    if (faults->rounds > 1) {
        EXPECT(faults, faults_live_blocks() == faults->blocks_before);
        EXPECT(faults, open_descriptors() == faults->descriptors_before);
        if (!faults->failed_call || faults->mismatches >= MAX_MISMATCHES) {
            print_message("%d rounds, of %ld calls; %.1f s so far\n", faults->rounds, faults->calls,
                          (double)clock() / CLOCKS_PER_SEC);
            assert_int_equal(faults->mismatches, 0);
            assert_true(faults->rounds > 2);
            return false;
        }
        faults->first_call += faults->keeps_failing;
        faults->keeps_failing = !faults->keeps_failing;
    }
    faults->rounds++;
    faults->calls = 0;
    faults->failed_call = NULL;
    faults->blocks_before = faults_live_blocks();
    faults->descriptors_before = open_descriptors();
    return true;
}

void faults_arm(Faults *faults)
{
    armed = faults->rounds > 1 ? faults : NULL;
}

void faults_disarm(Faults *faults)
{
    assert_true(armed == faults || faults->rounds == 1);
    armed = NULL;
}

bool faults_expect(Faults *faults, bool holds, const char *text, int line)
{
    if (holds) {
        return true;
    }
    faults->mismatches++;
    print_error("line %d: %s\n", line, text);
    if (!faults->failed_call) {
        print_error("    with no fault\n");
        return false;
    }
    print_error("    after call %ld, %s, failed%s\n", faults->first_call, faults->failed_call,
                faults->keeps_failing ? " for good" : "");
    for (int i = 2; __sanitizer_symbolize_pc && i < faults->depth && i < SHOWN_FRAMES; i++) {
        char place[512];
        __sanitizer_symbolize_pc(faults->stack[i], "%f %s:%l", place, sizeof place);
        print_error("        %s\n", place);
    }
    faults->descriptors_before = open_descriptors(); /* naming the frames opens some */
    return false;
}

bool faults_explained_by(const Faults *faults, const char *text)
{
    return faults->failed_call && strstr(text, strerror(faults->error));
}

bool faults_explained(const Faults *faults, const Problems *problems)
{
    char text[1 << 14] = "";
    FILE *stream = fmemopen(text, sizeof text - 1, "w");
    assert_non_null(stream);
    problems_print(problems, stream);
    fclose(stream);
    return faults_explained_by(faults, text);
}

void faults_check_result(Faults *faults, bool succeeded, Problems *problems)
{
    bool is_right = succeeded ? problems->error_count == 0
                              : problems->error_count > 0 && faults_explained(faults, problems) &&
                                    (problems->transient_error || faults->error == ENOSPC);
    if (!faults_expect(faults, is_right,
                       succeeded ? "it succeeded with errors" : "it gave no cause", __LINE__)) {
        problems_print(problems, stderr);
    }
    problems_free(problems);
}
