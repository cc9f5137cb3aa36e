/* Tells whether a stage that `import` or `generate` wrote has been edited since.
 *
 * Such a file has a comment that holds a hash of all its other cells, comments too, except those
 * under [proof]. It is a hash of cells and not of bytes, so it survives a spreadsheet's choice of
 * separator, quotes, encoding, line ends and decimal mark. */
#pragma once

#include <kodama/os/file.h>

/* Appends the comment to what design_write made. Only a [proof] may be added after it. */
void fingerprint_add(Bytes *stage);

typedef enum { FINGERPRINT_NONE, FINGERPRINT_MATCHES, FINGERPRINT_DIFFERS } FingerprintState;

FingerprintState fingerprint_verify(Bytes stage);

/* For an old stage with no fingerprint: whether it is the same stage as the other, however each is
 * spelled and whatever their proofs, and has no comment that the other lacks. The path locates the
 * images of both. */
bool fingerprint_same_stage(const char *path, Bytes old, Bytes other);

/* Appends the old stage's [proof], if it has one. */
void fingerprint_keep_proof(Bytes *stage, Bytes old);
