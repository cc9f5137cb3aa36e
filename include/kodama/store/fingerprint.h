/* Tells whether a stage that `import` or `generate` wrote has been edited since.
 *
 * Such a file has a comment that holds a hash of all its other cells, comments too, except those
 * under [proof]. It is a hash of cells and not of bytes, so it survives a spreadsheet's choice of
 * separator, quotes, encoding, line ends and decimal mark. */
#pragma once

#include <kodama/csv/csv_writer.h>

/* Appends the comment. Only a [proof] may be added after it. */
void fingerprint_add(CsvWriter *stage);

typedef enum { FINGERPRINT_NONE, FINGERPRINT_MATCHES, FINGERPRINT_DIFFERS } FingerprintState;

FingerprintState fingerprint_verify(Bytes stage);

/* Whether the two differ in nothing but their fingerprints and their proofs. */
bool fingerprint_same_stage(Bytes stage, Bytes other);

/* Appends the old stage's [proof], if it has one. */
void fingerprint_keep_proof(CsvWriter *stage, Bytes old);
