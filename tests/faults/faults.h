/* Runs some work again and again, and each time makes a later one of its calls to the system fail:
 * an open, a read, a write, a rename. The linker sends those calls through here, so the game
 * has no hooks for it.
 *
 *     for (Faults faults = faults_begin(); faults_next(&faults);) {
 *         Problems problems = {0};
 *         faults_arm(&faults);
 *         bool loaded = thing_load(&thing, path, &problems);
 *         faults_disarm(&faults);
 *         faults_check_result(&faults, loaded, &problems);
 *         EXPECT(&faults, !loaded || is_whole(&thing));
 *         thing_free(&thing);
 *     }
 *
 * Each call fails in two rounds: alone, and with every later call of its sort. The first round and
 * the last have no fault. Each but the first must give back all the memory and files that it took.
 * Only the calls of the thread that armed fail, and only the game's own: each call that src/os
 * makes of libuv. */
#pragma once

#include <support/unit.h>

#include <kodama/csv/problems.h>

enum { FAULT_STACK_DEPTH = 24 };

typedef struct {
    int rounds, mismatches;
    long first_call;    /* the earliest that may fail in this round */
    bool keeps_failing; /* later calls of the sort fail too */

    /* Of this round. */
    long calls;
    const char *failed_call; /* the function that failed; NULL if none has */
    int error;
    void *stack[FAULT_STACK_DEPTH];
    int depth;
    long blocks_before;
    int descriptors_before;
} Faults;

Faults faults_begin(void);

/* Not for rounds: once it is armed, the call of that number fails, counting from 0. */
Faults faults_once(long call);

/* False after the last round, and then it fails the test if anything was not as expected. */
bool faults_next(Faults *faults);

void faults_arm(Faults *faults);
void faults_disarm(Faults *faults);

/* Prints the condition and the call that failed, and goes on: one run shows all that is wrong. */
#define EXPECT(faults, condition) faults_expect(faults, condition, #condition, __LINE__)
bool faults_expect(Faults *faults, bool holds, const char *text, int line);

/* Whether the text, as a user would be shown it, gives this round's true cause. */
bool faults_explained_by(const Faults *faults, const char *text);
bool faults_explained(const Faults *faults, const Problems *problems);

/* Work may fail only for a fault, and then must say why. Frees the problems. */
void faults_check_result(Faults *faults, bool succeeded, Problems *problems);

/* The blocks of memory that the game holds, on all threads. */
long faults_live_blocks(void);
