#include <kodama/csv/words.h>

#include <kodama/sim/geometry.h>

#include <stdio.h>
#include <string.h>

/* A name is near if it needs one edit for each three letters, and no more than three in all. It is
 * also near if one word starts with the other, which must have three letters. */
enum { LETTERS_PER_EDIT = 3, MAX_EDITS = 3, MIN_PREFIX = 3 };

/* How many letters must be added, dropped, changed, or swapped with a neighbour. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int edits[WORD_SIZE][WORD_SIZE] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            int best = int_min(edits[i - 1][j], edits[i][j - 1]) + 1;
            best = int_min(best, edits[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                best = int_min(best, edits[i - 2][j - 2] + 1);
            }
            edits[i][j] = best;
        }
    }
    return edits[a_length][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *name)
{
    char typed[WORD_SIZE];
    char offered[WORD_SIZE];
    word_fold(suggestion->typed, typed);
    word_fold(name, offered);
    int typed_length = (int)strlen(typed);
    int offered_length = (int)strlen(offered);
    int shorter = int_min(typed_length, offered_length);
    int allowed = int_min(int_max(typed_length, offered_length) / LETTERS_PER_EDIT, MAX_EDITS);
    int distance = edit_distance(typed, typed_length, offered, offered_length);
    if (shorter >= MIN_PREFIX && strncmp(typed, offered, (size_t)shorter) == 0) {
        distance = int_min(distance, allowed);
    }
    bool near = distance <= allowed || suggestion->however_far;
    if (near && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}

void suggestion_offer_all(Suggestion *suggestion, const char *const *names, int count)
{
    for (int i = 0; i < count; i++) {
        suggestion_offer(suggestion, names[i]);
    }
}

const char *suggestion_text(Suggestion *suggestion)
{
    if (!suggestion->best) {
        return "";
    }
    snprintf(suggestion->text, sizeof suggestion->text, "; did you mean \"%s\"?", suggestion->best);
    return suggestion->text;
}

const char *suggestion_among(Suggestion *suggestion, const char *const *names, int count)
{
    suggestion_offer_all(suggestion, names, count);
    if (suggestion->best || count == 0) {
        return suggestion_text(suggestion);
    }
    size_t length = 0;
    for (int i = 0; i < count && length < sizeof suggestion->text; i++) {
        const char *before = i == 0 ? "; write " : i == count - 1 ? " or " : ", ";
        length += (size_t)snprintf(suggestion->text + length, sizeof suggestion->text - length,
                                   "%s%s", before, names[i]);
    }
    return suggestion->text;
}
