/* What `kodama review` prints. */
#pragma once

#include <kodama/review/review.h>
#include <kodama/stage/stage_file.h>

/* A ReviewOptions.on_progress. It rewrites one line of a terminal. */
void review_print_progress(void *path, const Review *review);

void review_print_text(const StageFile *file, const Review *review);

/* `path` is NULL unless the line is one of several. */
void review_print_json(const Review *review, const char *path);

/* A row of the table that ends the review of several stages. The caller frees it. */
char *review_table_row(const StageFile *file, const Review *review);
void review_print_table_heading(void);
