/* The cave generator in a background job, so that play goes on while a floor is made. */
#pragma once

#include <kodama/caves/caves.h>
#include <kodama/store/caves_file.h>

typedef struct CaveJob CaveJob;

CaveJob *cave_job_start(Depth depth);

bool cave_job_is_for(const CaveJob *job, Depth depth); /* NULL is fine */
bool cave_job_has_ended(const CaveJob *job);           /* true of NULL */

/* Waits for it, destroys it, and hands over what it made. */
CaveResult cave_job_finish(CaveJob **job, Cave *cave);

/* Stops it, and waits the moment that this takes. NULL is fine. */
void cave_job_cancel(CaveJob **job);
